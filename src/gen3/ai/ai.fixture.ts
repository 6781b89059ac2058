import { enumerate } from '../../analysis/enumerate.js';
import { Action } from '../../core/choice.js';
import type { BattleEvent } from '../../core/events.js';
import { machineOf } from '../../core/live-battle.js';
import type { Boosts, Effects, PokemonSet, Weather } from '../../core/public.js';
import { definePack } from '../../packs/index.js';
import { scenario, type Scenario } from '../../testing/index.js';
import { AI_FLAGS } from './strategies.js';

/** A trainer for each strategy, with that one alone, and one with two; and moves for two effects that the game never uses. */
const SPECIALISTS = definePack({
  name: 'specialists',
  data: (['emerald', 'firered'] as const).map((game) => ({
    game,
    moves: ['accuracyup', 'specialattackdown'].map((effect) => ({
      name: `Test ${effect}`,
      effect,
      type: 'Normal',
      power: 0,
      accuracy: 100,
      pp: 5,
    })),
    trainers: [...AI_FLAGS.map((flag) => [flag]), ['checkbadmove', 'checkviability']].map((aiFlags) => ({
      name: aiFlags.join(' '),
      aiFlags,
      party: [{ species: 'Mew', level: 5 }],
    })),
  })),
});

/** A Mew with 100 HP unless it says otherwise, so that `hp` is also its percentage. */
type Active = Partial<PokemonSet> & { boosts?: Boosts; effects?: Effects; side?: Effects; alone?: boolean };

export interface Situation {
  game?: string;
  user?: Active;
  target?: Active;
  /** These two make it a double battle. */
  ally?: Active;
  otherFoe?: Active;
  slower?: boolean;
  weather?: Weather;
  /** The target's move on the turn before, in which the user did nothing. */
  after?: string;
}

function side(speed: number, ...mons: Active[]) {
  const sets = mons.map((mon) => {
    const entries = Object.entries(mon).filter(([key]) => !['boosts', 'effects', 'side', 'alone'].includes(key));
    return { species: 'Mew', stats: { hp: 100, spe: speed }, ...Object.fromEntries(entries) };
  });
  return {
    party: mons[0].alone ? sets : [...sets, { species: 'Mew', moves: ['splash'] }],
    active: mons.map(({ boosts = {}, effects = {} }) => ({ boosts, effects: { firstturn: true, ...effects } })),
    effects: mons[0].side ?? {},
  };
}

export function facing(
  flag: string,
  move: string,
  { game = 'emerald', user = {}, target = {}, ally, otherFoe, slower, weather, after }: Situation,
) {
  const doubles = (ally ?? otherFoe) !== undefined;
  const self = { ...user, moves: [move, ...(user.moves ?? [])] };
  const duel = scenario(game, {
    packs: [SPECIALISTS],
    doubles,
    ...(weather && { weather }),
    p1: doubles ? side(100, target, otherFoe ?? {}) : side(100, target),
    p2: {
      trainer: flag,
      ...(doubles ? side(200, self, { moves: ['splash'], ...ally }) : side(slower ? 50 : 200, self)),
    },
  });
  if (after) duel.play({ p1: after, p2: 'pass' });
  return duel;
}

/** In 256ths, the exact odds of each thing that `describe` makes of p2a's next decision. */
export function decisionOdds(
  duel: Scenario,
  describe = (event: Decision): string => event.choice,
): Record<string, number> {
  const branches = enumerate(machineOf(duel.battle), [Action.Pass, Action.None, Action.Pass, Action.Pass], {
    observe: (note, event) => (event.type === 'decision' ? describe(event) : note),
    until: (_, note) => note !== '',
  })!;
  const odds: Record<string, number> = {};
  for (const { note, chance } of branches) odds[note] = (odds[note] ?? 0) + 256 * chance.toNumber();
  return odds;
}

type Decision = Extract<BattleEvent, { type: 'decision' }>;

/** A change of score that is certain, or the odds in 256ths of each possible one. */
type Changes = number | Record<number, number>;

export function scoreChanges(flag: string, move: string, situation: Situation): Changes {
  const odds = decisionOdds(facing(flag, move, situation), ({ scores }) => String(scores![0] - 100));
  const changes = Object.keys(odds);
  return changes.length === 1 ? Number(changes[0]) : odds;
}

/** `change` with these odds in 256ths, and otherwise nothing; all on top of `base`. */
export function maybe(change: number, odds: number, base = 0): Changes {
  return { [base]: 256 - odds, [base + change]: odds };
}

export type Row = readonly [move: string, when: string, situation: Situation, changes: Changes];
