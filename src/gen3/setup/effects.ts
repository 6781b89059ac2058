// Effects as a setup gives them and a view shows them.
import { lowestBit } from '../../core/bits.js';
import { setupCheck as check } from '../../core/check.js';
import type { Effects } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { has, hasStance, hasStatus, itemOf, memberAt, moveIn, moveRowIn, share, slotOfMove } from '../battler.js';
import { Move } from '../data/ids.generated.js';
import { takeShape } from '../effects/copying.js';
import { FULL_STOCKPILE } from '../effects/healing.js';
import { FURY_CUTTER_STEPS, ROLLOUT_TURNS } from '../effects/rampages.js';
import { MOST_SPIKES, SCREEN_TURNS, SIDE_TIMERS } from '../effects/screens.js';
import { Ailment, MoveFlag, Need, Stance, Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { firstFoe, orPartner } from '../move/targets.js';
import type { Scope } from '../rules/custom.js';
import type { MoveRow } from '../rules/types.js';
import { Mon, Side, Spot } from '../state.js';
import { bitNumber, COUNT_RANGES, countOf, lockInto, setVolatile, STANCE_IDS, VOLATILE_IDS } from '../volatiles.js';

type Given = Readonly<Record<string, unknown>>;
type Shown = Record<string, number | boolean>;

/** An effect that is one word, which is 0 while it is absent. */
interface Counter {
  readonly id: string;
  readonly at: number;
  readonly max: number;
  readonly initial: number;
}

const SIDE_COUNTERS: readonly Counter[] = [
  ...Object.entries(SIDE_TIMERS).map(([id, at]) => ({ id, at, max: SCREEN_TURNS, initial: SCREEN_TURNS })),
  { id: 'spikes', at: Side.Spikes, max: MOST_SPIKES, initial: 1 },
];
const POKEMON_COUNTERS: readonly Counter[] = [
  { id: 'stockpile', at: Mon.Stockpile, max: FULL_STOCKPILE, initial: 1 },
  { id: 'furycutter', at: Mon.FuryCutter, max: FURY_CUTTER_STEPS, initial: 1 },
  { id: 'rollout', at: Mon.RolloutTurns, max: ROLLOUT_TURNS - 1, initial: ROLLOUT_TURNS - 1 },
  { id: 'wish', at: Spot.WishTurns, max: 2, initial: 1 },
];

/** Baton Pass can hand a large Substitute to a small Pokémon. */
const MOST_SUBSTITUTE_HP = 255;

/** What is noted only until the moment passes, and so is neither shown nor given. */
const FLEETING = ['flinch', 'intimidating', 'tracing'];
/** Details: the move slot, from 1, of a Disable, an Encore and a Choice Band; bad poison's counter; Fake Out's turn. */
const DETAILS = ['disabledslot', 'encoredslot', 'choicelock', 'toxic', 'firstturn'];

function countersIn(b: Emerald, scope: Scope, builtIn: readonly Counter[] = []): readonly Counter[] {
  const { custom } = b.rules;
  return custom.length === 0
    ? builtIn
    : [...builtIn, ...custom.filter((effect) => effect.shown && effect.scope === scope)];
}

function placeCounters(b: Emerald, counters: readonly Counter[], index: number, given: Given, where: string): void {
  for (const { id, at, max, initial } of counters) {
    const value = Object.hasOwn(given, id) ? given[id] : false;
    b.s[at + index] = value === true ? initial : check.integer(value || 0, `${where}.${id}`, 0, max);
  }
}

function showCounters(b: Emerald, counters: readonly Counter[], index: number, shown: Shown): Shown {
  for (const { id, at } of counters) if (b.s[at + index] !== 0) shown[id] = b.s[at + index];
  return shown;
}

/** A pack's effects on the whole field are given with either side's. */
export function placeSideEffects(b: Emerald, side: number, effects: unknown, where: string): void {
  const counters = countersIn(b, 'side', SIDE_COUNTERS);
  const onField = countersIn(b, 'field');
  const given = check.fields(
    effects ?? {},
    where,
    [...counters, ...onField].map(({ id }) => id),
  );
  placeCounters(b, counters, side, given, where);
  placeCounters(
    b,
    onField.filter(({ id }) => Object.hasOwn(given, id)),
    0,
    given,
    where,
  );
}

export function sideEffects(b: Emerald, side: number): Effects {
  return showCounters(b, countersIn(b, 'side', SIDE_COUNTERS), side, {});
}

export function fieldEffects(b: Emerald): Effects {
  return showCounters(b, countersIn(b, 'field'), 0, {});
}

/** Whatever has a source has it in the foe across the field. */
function placeVolatile(b: Emerald, p: number, volatile: Volatile, value: unknown, where: string): void {
  const foe = orPartner(b, p ^ 1);
  const range = volatile === Volatile.Substitute ? [1, MOST_SUBSTITUTE_HP, share(b, p, 4)] : COUNT_RANGES.get(volatile);
  if (range === undefined) check.boolean(value, where);
  const [min, max, usual] = range ?? [0, 0, 0];
  setVolatile(b, p, volatile, value === true ? usual : check.integer(value, where, min, max), foe);
  if (volatile === Volatile.Transformed) takeShape(b, p, foe);
  if (volatile === Volatile.Bound) b.s[Mon.BindingMove + p] = Move.Wrap;
  if (volatile === Volatile.Nightmare && !hasStatus(b, p, Ailment.Sleep)) check.fail(where, 'It is not asleep.');
}

function knownSlot(b: Emerald, p: number, value: unknown, where: string): number {
  const count = slotOfMove(b, p, 0) < 0 ? MOVE_SLOTS : slotOfMove(b, p, 0);
  return check.integer(value === undefined || value === true ? 1 : value, where, 1, count) - 1;
}

function placeDetails(b: Emerald, p: number, given: Given, where: string): void {
  const s = b.s;
  const detail = (id: string, isAllowed: boolean, lack: string): boolean =>
    Boolean(given[id]) && (isAllowed || check.fail(`${where}.${id}`, `This needs ${lack}.`));
  const slot = (id: string): number => knownSlot(b, p, given[id], `${where}.${id}`);
  detail('disabledslot', has(b, p, Volatile.Disable), 'the effect "disable"');
  detail('encoredslot', has(b, p, Volatile.Encore), 'the effect "encore"');
  if (has(b, p, Volatile.Disable)) s[Mon.DisabledMove + p] = moveIn(b, p, slot('disabledslot'));
  if (has(b, p, Volatile.Encore)) s[Mon.EncoredMove + p] = moveIn(b, p, (s[Mon.EncoredSlot + p] = slot('encoredslot')));
  if (detail('choicelock', (itemOf(b, p).traits & Need.ChoiceItem) !== 0, 'a Choice Band')) {
    s[Mon.ChoiceMove + p] = moveIn(b, p, slot('choicelock'));
  }
  if (detail('toxic', hasStatus(b, p, Ailment.Toxic), 'the status "tox"') && given.toxic !== true) {
    s[Mon.Status + p] |= Ailment.ToxicTurn * check.integer(given.toxic, `${where}.toxic`, 0, 15);
  }
  s[Mon.Freshness + p] = Number(check.boolean(given.firstturn ?? false, `${where}.firstturn`));
}

/** The effects that are a move going on, with how to know that move. */
function ongoingMoves(b: Emerald, p: number): [string, (move: MoveRow) => boolean][] {
  const hiding = b.s[Mon.Stances + p] & Stance.OutOfReach;
  const hidesThere = ({ effect, id, flags }: MoveRow): boolean => {
    if (hiding === Stance.Vanished) return (flags & MoveFlag.TwoTurn) !== 0 && effect !== 'semiinvulnerable';
    const place = id === 'dig' ? Stance.Underground : id === 'dive' ? Stance.Underwater : Stance.Airborne;
    return effect === 'semiinvulnerable' && place === hiding;
  };
  const all: [string, boolean, (move: MoveRow) => boolean][] = [
    ['uproar', has(b, p, Volatile.Uproar), ({ effect }) => effect === 'uproar'],
    ['bide', has(b, p, Volatile.Bide), ({ effect }) => effect === 'bide'],
    ['lockedmove', has(b, p, Volatile.Rampage), ({ effect }) => effect === 'rampage'],
    ['mustrecharge', has(b, p, Volatile.Recharge), ({ effect }) => effect === 'recharge'],
    ['rollout', b.s[Mon.RolloutTurns + p] !== 0, ({ effect }) => effect === 'rollout'],
    [STANCE_IDS[bitNumber(hiding)], hasStance(b, p, Stance.OutOfReach), hidesThere],
  ];
  const ongoing = all.filter(([, isOn]) => isOn).map(([id, , test]): [string, typeof test] => [id, test]);
  const charges = ({ flags, effect }: MoveRow): boolean => (flags & MoveFlag.TwoTurn) !== 0 && effect !== 'bide';
  return ongoing.length === 0 && has(b, p, Volatile.Locked) ? [['lockedin', charges]] : ongoing;
}

/** Locks the Pokémon into the first move that it knows which can be the one going on. */
function resumeMove(b: Emerald, p: number, where: string): void {
  const [first, second] = ongoingMoves(b, p);
  if (first === undefined) return;
  if (second !== undefined) check.fail(where, `It cannot have both ${first[0]} and ${second[0]}.`);
  const slot = [0, 1, 2, 3].find((candidate) => first[1](moveRowIn(b, p, candidate)));
  if (slot === undefined) return check.fail(`${where}.${first[0]}`, 'It knows no move that has this effect.');
  b.s[Spot.MoveSlot + p] = slot;
  b.s[Spot.MoveTarget + p] = has(b, p, Volatile.Bide) ? p : firstFoe(p);
  if (has(b, p, Volatile.Recharge)) b.s[Mon.LockedMove + p] = moveIn(b, p, slot);
  else lockInto(b, p, moveIn(b, p, slot));
}

export function placePokemonEffects(b: Emerald, p: number, effects: unknown, where: string): void {
  const counters = countersIn(b, 'pokemon', POKEMON_COUNTERS);
  const onMember = countersIn(b, 'member');
  const ids = [...VOLATILE_IDS, ...STANCE_IDS, ...DETAILS, ...[...counters, ...onMember].map(({ id }) => id)];
  const given = check.fields(
    effects ?? {},
    where,
    ids.filter((id) => !FLEETING.includes(id)),
  );
  VOLATILE_IDS.forEach((id, bit) => {
    if ((given[id] ?? false) !== false) placeVolatile(b, p, 1 << bit, given[id], `${where}.${id}`);
  });
  STANCE_IDS.forEach(
    (id, bit) => (b.s[Mon.Stances + p] |= Number(check.boolean(given[id] ?? false, `${where}.${id}`)) << bit),
  );
  placeCounters(b, counters, p, given, where);
  placeCounters(b, onMember, memberAt(b, p), given, where);
  placeDetails(b, p, given, where);
  resumeMove(b, p, where);
}

function showDetails(b: Emerald, p: number, shown: Shown): void {
  const s = b.s;
  const disabled = has(b, p, Volatile.Disable) ? slotOfMove(b, p, s[Mon.DisabledMove + p]) : -1;
  const choice = s[Mon.ChoiceMove + p] === 0 ? -1 : slotOfMove(b, p, s[Mon.ChoiceMove + p]);
  if (disabled >= 0) shown.disabledslot = disabled + 1;
  if (has(b, p, Volatile.Encore)) shown.encoredslot = s[Mon.EncoredSlot + p] + 1;
  if (choice >= 0) shown.choicelock = choice + 1;
  if (hasStatus(b, p, Ailment.ToxicTurns)) shown.toxic = (s[Mon.Status + p] & Ailment.ToxicTurns) / Ailment.ToxicTurn;
}

export function pokemonEffects(b: Emerald, p: number): Effects {
  const shown: Shown = {};
  for (let bits = b.s[Mon.Volatiles + p] & ~Volatile.Flinch; bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    shown[VOLATILE_IDS[bitNumber(bit)]] = bit & Volatile.Counted ? countOf(b, p, bit) : true;
  }
  for (let bits = b.s[Mon.Stances + p] & ~(Stance.Intimidating | Stance.Tracing); bits !== 0; bits &= bits - 1) {
    shown[STANCE_IDS[lowestBit(bits)]] = true;
  }
  showDetails(b, p, shown);
  showCounters(b, countersIn(b, 'member'), memberAt(b, p), shown);
  return showCounters(b, countersIn(b, 'pokemon', POKEMON_COUNTERS), p, shown);
}
