// Effects as a view shows them.
import { lowestBit } from '../../core/bits.js';
import type { Effects } from '../../core/setup.js';
import { has, hasStatus, memberAt, slotOfMove } from './battler.js';
import type { Scope } from './custom.js';
import { Stance, Status, Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, SideField, Spot } from './offsets.js';
import { FULL_STOCKPILE, FURY_CUTTER_STEPS, MOST_SPIKES, ROLLOUT_TURNS, SCREEN_TURNS, SIDE_TIMERS } from './ranges.js';
import { bitNumber, countOf, STANCE_IDS, VOLATILE_IDS } from './volatiles.js';

type Shown = Record<string, number | boolean>;

/** An effect that is one word, which is 0 while it is absent. */
export interface Counter {
  readonly id: string;
  readonly at: number;
  readonly max: number;
  readonly initial: number;
}

export const SIDE_COUNTERS: readonly Counter[] = [
  ...Object.entries(SIDE_TIMERS).map(([id, at]) => ({ id, at, max: SCREEN_TURNS, initial: SCREEN_TURNS })),
  { id: 'spikes', at: SideField.Spikes, max: MOST_SPIKES, initial: 1 },
];

export const POKEMON_COUNTERS: readonly Counter[] = [
  { id: 'stockpile', at: Active.Stockpile, max: FULL_STOCKPILE, initial: 1 },
  { id: 'furycutter', at: Active.FuryCutter, max: FURY_CUTTER_STEPS, initial: 1 },
  { id: 'rollout', at: Active.RolloutTurns, max: ROLLOUT_TURNS - 1, initial: ROLLOUT_TURNS - 1 },
  { id: 'wish', at: Spot.WishTurns, max: 2, initial: 1 },
];

export function countersIn(b: Gen3Machine, scope: Scope, builtIn: readonly Counter[] = []): readonly Counter[] {
  const { custom } = b.rules;
  return custom.length === 0
    ? builtIn
    : [...builtIn, ...custom.filter((effect) => effect.shown && effect.scope === scope)];
}

function showCounters(b: Gen3Machine, counters: readonly Counter[], index: number, shown: Shown): Shown {
  for (const { id, at } of counters) if (b.s[at + index] !== 0) shown[id] = b.s[at + index];
  return shown;
}

export function sideEffects(b: Gen3Machine, side: number): Effects {
  return showCounters(b, countersIn(b, 'side', SIDE_COUNTERS), side, {});
}

export function fieldEffects(b: Gen3Machine): Effects {
  return showCounters(b, countersIn(b, 'field'), 0, {});
}

function showDetails(b: Gen3Machine, p: number, shown: Shown): void {
  const s = b.s;
  const disabled = has(b, p, Volatile.Disable) ? slotOfMove(b, p, s[Active.DisabledMove + p]) : -1;
  const choice = s[Active.ChoiceMove + p] === 0 ? -1 : slotOfMove(b, p, s[Active.ChoiceMove + p]);
  if (disabled >= 0) shown.disabledslot = disabled + 1;
  if (has(b, p, Volatile.Encore)) shown.encoredslot = s[Active.EncoredSlot + p] + 1;
  if (choice >= 0) shown.choicelock = choice + 1;
  if (hasStatus(b, p, Status.ToxicTurns)) shown.toxic = (s[Active.Status + p] & Status.ToxicTurns) / Status.ToxicTurn;
}

export function pokemonEffects(b: Gen3Machine, p: number): Effects {
  const shown: Shown = {};
  for (let bits = b.s[Active.Volatiles + p] & ~Volatile.Flinch; bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    shown[VOLATILE_IDS[bitNumber(bit)]] = bit & Volatile.Counted ? countOf(b, p, bit) : true;
  }
  for (let bits = b.s[Active.Stances + p] & ~(Stance.Intimidating | Stance.Tracing); bits !== 0; bits &= bits - 1) {
    shown[STANCE_IDS[lowestBit(bits)]] = true;
  }
  showDetails(b, p, shown);
  showCounters(b, countersIn(b, 'member'), memberAt(b, p), shown);
  return showCounters(b, countersIn(b, 'pokemon', POKEMON_COUNTERS), p, shown);
}
