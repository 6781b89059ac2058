// Edits of seeded battles of every kind, at every turn's start.
import { expect } from 'vitest';
import { createBattle, SIDES, type Battle } from '../../index.js';
import { FORMATS, randomAnswers, randomSetup } from '../../testing/random-battles.fixture.js';
import { editBattle, placeBattle, type PokemonEdit, type PositionEdit } from '../index.js';
import { Dice } from '../players/dice.js';

const MOST_STEPS = 12;

/** All that can be seen of a position, said again. */
function restatement(battle: Battle): PositionEdit {
  const { sides, weather, kind } = battle.view();
  const [p1, p2] = sides.map(({ party, active, bag, trainer }, side) => {
    const standing = active.filter(({ slot }) => party[slot - 1].hp > 0);
    const members = battle
      .party(SIDES[side], { live: true })
      .map(({ level, hp, status = null, moves, pp, ivs, dvs, nature }, i) => {
        const { boosts } = standing.find(({ slot }) => slot === i + 1) ?? {};
        return [i + 1, { level, hp, status, moves, pp, ivs, dvs, nature, boosts }];
      });
    const hasBag = side === 0 ? kind !== 'link' : trainer !== null;
    return { out: standing.map(({ slot }) => slot), party: Object.fromEntries(members), bag: hasBag ? bag : undefined };
  });
  return { p1, p2, ...(battle.dex.features.weather && { weather }) };
}

function checkChange(battle: Battle, dice: Dice): void {
  const side = dice.below(2);
  const { party, active } = battle.view().sides[side];
  const isSwitch = dice.below(3) === 0;
  const { slot, maxHp } = isSwitch ? dice.pick(party) : party[dice.pick(active).slot - 1];
  const member = {
    hp: 1 + dice.below(maxHp),
    status: dice.pick([null, 'par', 'psn', 'slp'] as const),
    boosts: { def: dice.below(13) - 6 },
  } satisfies PokemonEdit;
  const edited = editBattle(battle, {
    [SIDES[side]]: { out: [slot], party: { [slot]: { ...member, effects: { focusenergy: true } } } },
  });
  const after = edited.view().sides[side];
  const out = after.active.find(
    (each) => each.slot === slot && after.party[slot - 1].hp > 0 && each.effects.focusenergy,
  );
  expect([after.party[slot - 1].hp, out?.status, out?.boosts.def ?? 0]).toEqual([
    member.hp,
    member.status,
    member.boosts.def,
  ]);
  edited.fastStep(...randomAnswers(edited, dice));
}

export function checkEdits(battles: number): void {
  for (let seed = 0; seed < battles; seed++) {
    const dice = new Dice().reset(seed);
    const setup = randomSetup(dice, FORMATS[seed % FORMATS.length]);
    const battle = createBattle(setup);
    expect(placeBattle(setup, { ...restatement(battle), p1: { out: [1] } }).battle.toJSON(), `seed ${seed}`).toEqual(
      battle.toJSON(),
    );
    for (let step = 0; step < MOST_STEPS && battle.request !== null; step++) {
      if (battle.request === 'turn') {
        expect(editBattle(battle, restatement(battle)).toJSON(), `seed ${seed}`).toEqual(battle.toJSON());
        checkChange(battle, dice);
      }
      battle.fastStep(...randomAnswers(battle, dice));
    }
  }
}
