import type { Battle } from '../../core/battle.js';
import { Action, itemChoice, type Choice } from '../../core/choice.js';
import { legalChoices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { Trait } from '../../core/unseen.js';
import { Fraction } from '../fraction.js';
import { wildsBehind } from '../knowledge/index.js';
import { probability, weigh, type Probability, type Survey } from '../weigh.js';

/** The player's ways out of a wild battle, each for one try made now. */
export interface WildOdds {
  /** Every ball in the game, whether or not it is in the bag. */
  readonly balls: readonly (Probability & { readonly ball: string })[];
  readonly flee: Probability;
}

const ATTEMPT: Survey<boolean> = {
  observe(note, event) {
    if (note === '' && event.type === 'ball') return String(event.caught);
    return note === '' && event.type === 'flee' ? String(event.escaped) : note;
  },
  until: (_, note) => note !== '',
  conclude: (_, note) => note === 'true',
};

function chanceOf(wilds: readonly [Machine, Fraction][], choice: Choice): Probability {
  const parts = wilds.map(([b, share]) => {
    const [successes] = weigh(b, [choice, Action.Pass, Action.None, Action.None], ATTEMPT, {});
    return share.times(successes.get(true) ?? Fraction.ZERO);
  });
  return probability(Fraction.sum(parts));
}

function paceOf(b: Machine): string {
  const [{ stats, ability }] = b.engine.view(b).sides[1].active;
  return `${stats.spe} ${ability}`;
}

/** The exact chances of a catch and of an escape, or null unless the player is choosing a turn of a wild battle. */
export function wildOdds(battle: Battle): WildOdds | null {
  const b = machineOf(battle);
  const legal = legalChoices(b, 0);
  if (b.live[Head.Stop] !== Stop.Turn || b.engine.kind(b) !== 'wild' || legal.length === 0) return null;
  const { items } = b.rules.dex;
  const bySize = wildsBehind(b, Trait.MaxHp, (wild) => String(wild.engine.maxHp(wild, 1, 0)));
  const byPace = legal.includes(Action.Run) ? wildsBehind(b, Trait.Speed | Trait.Ability, paceOf) : [];
  return {
    balls: items.all
      .filter(({ battleUse }) => battleUse === 'ball')
      .map(({ id }) => ({ ball: id, ...chanceOf(bySize, itemChoice(items.numberOf(id))) })),
    flee: chanceOf(byPace, Action.Run),
  };
}
