import { createBattle, type BattleSetup } from '../../index.js';
import { replayBattle } from '../index.js';
import { againstBrock, PIDGEY, RATTATA } from '../sim/fights.fixture.js';

export const stocked: BattleSetup = againstBrock({ bag: { potion: 2, superpotion: 1, antidote: 1, xdefend: 1 } });

/** Foes that do no harm, two of them alike. */
export const DUMMIES = ['Geodude', 'Onix', 'Geodude'].map((species) => ({ species, level: 30, moves: ['Harden'] }));

export const doubles: BattleSetup = {
  game: 'emerald',
  doubles: true,
  sides: [{ party: [PIDGEY, RATTATA] }, { party: DUMMIES }],
};

/** Each choice of p1a in one battle, with what it could see. */
export function stops(plan: string, setup: BattleSetup = stocked, index = 0, turnLimit = 40) {
  const [fight] = replayBattle({ setup, plan, turnLimit }, index);
  const battle = createBattle(fight.setup);
  return fight.choices.map((choices) => {
    const { request, sides } = battle.view();
    const [own, foe] = sides.map(({ party, active }) => ({ ...party[active[0].slot - 1], boosts: active[0].boosts }));
    battle.step(choices);
    return { request, own, foe: foe.species, foeView: foe, choice: choices.p1a, partner: choices.p1b };
  });
}

export function choices(plan: string, setup?: BattleSetup): (string | undefined)[] {
  return stops(plan, setup).map(({ choice }) => choice);
}
