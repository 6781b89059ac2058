// Effects as a setup gives them.
import { setupCheck as check } from '../../core/check.js';
import { hideAnyCount } from '../../core/unseen.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Move } from '../data/ids.generated.js';
import { takeShape } from '../effects/copying.js';
import { orPartner } from '../move/targets.js';
import { has, hasStance, hasStatus, itemOf, memberAt, moveIn, moveRowIn, share, slotOfMove } from '../state/battler.js';
import { countersIn, POKEMON_COUNTERS, SIDE_COUNTERS, type Counter } from '../state/effect-views.js';
import { MoveFlag, Need, Stance, Status, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Spot } from '../state/offsets.js';
import { firstFoe, oppositeOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import {
  bitNumber,
  COUNT_RANGES,
  HIDDEN_COUNTS,
  lockInto,
  oddsAt,
  setVolatile,
  STANCE_IDS,
  VOLATILE_IDS,
} from '../state/volatiles.js';

type Given = Readonly<Record<string, unknown>>;

/** Baton Pass can hand a large Substitute to a small Pokémon. */
const MOST_SUBSTITUTE_HP = 255;

/** What is noted only until the moment passes, and so is neither shown nor given. */
const FLEETING = ['flinch', 'intimidating', 'tracing'];
/** Details: the move slot, from 1, of a Disable, an Encore and a Choice Band; bad poison's counter; Fake Out's turn. */
const DETAILS = ['disabledslot', 'encoredslot', 'choicelock', 'toxic', 'firstturn'];

function placeCounters(b: Gen3Machine, counters: readonly Counter[], index: number, given: Given, where: string): void {
  for (const { id, at, max, initial } of counters) {
    const value = Object.hasOwn(given, id) ? given[id] : false;
    b.s[at + index] = value === true ? initial : check.integer(value || 0, `${where}.${id}`, 0, max);
  }
}

/** A pack's effects on the whole field are given with either side's. */
export function placeSideEffects(b: Gen3Machine, side: number, effects: unknown, where: string): void {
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

/** Whatever has a source has it in the foe across the field. */
function placeVolatile(b: Gen3Machine, p: number, volatile: Volatile, value: unknown, where: string): void {
  const foe = orPartner(b, oppositeOf(p));
  const range = volatile === Volatile.Substitute ? [1, MOST_SUBSTITUTE_HP, share(b, p, 4)] : COUNT_RANGES.get(volatile);
  if (range === undefined) check.boolean(value, where);
  const [min, max, usual] = range ?? [0, 0, 0];
  const longest = HIDDEN_COUNTS.get(volatile);
  const unstated = value === true && longest ? hideAnyCount(b, oddsAt(p, volatile), longest) : usual;
  setVolatile(b, p, volatile, value === true ? unstated : check.integer(value, where, min, max), foe);
  if (volatile === Volatile.Transformed) takeShape(b, p, foe);
  if (volatile === Volatile.Bound) b.s[Active.BindingMove + p] = Move.Wrap;
  if (volatile === Volatile.Nightmare && !hasStatus(b, p, Status.Sleep))
    check.fail(where, 'It is not asleep. Give it the status "slp".');
}

function knownSlot(b: Gen3Machine, p: number, value: unknown, where: string): number {
  const count = slotOfMove(b, p, 0) < 0 ? MOVE_SLOTS : slotOfMove(b, p, 0);
  return check.integer(value === undefined || value === true ? 1 : value, where, 1, count) - 1;
}

function placeDetails(b: Gen3Machine, p: number, given: Given, where: string): void {
  const s = b.s;
  const detail = (id: string, isAllowed: boolean, lack: string): boolean =>
    Boolean(given[id]) && (isAllowed || check.fail(`${where}.${id}`, `This needs ${lack}.`));
  const slot = (id: string): number => knownSlot(b, p, given[id], `${where}.${id}`);
  detail('disabledslot', has(b, p, Volatile.Disable), 'the effect "disable"');
  detail('encoredslot', has(b, p, Volatile.Encore), 'the effect "encore"');
  if (has(b, p, Volatile.Disable)) s[Active.DisabledMove + p] = moveIn(b, p, slot('disabledslot'));
  if (has(b, p, Volatile.Encore))
    s[Active.EncoredMove + p] = moveIn(b, p, (s[Active.EncoredSlot + p] = slot('encoredslot')));
  if (detail('choicelock', (itemOf(b, p).traits & Need.ChoiceItem) !== 0, 'a Choice Band')) {
    s[Active.ChoiceMove + p] = moveIn(b, p, slot('choicelock'));
  }
  if (detail('toxic', hasStatus(b, p, Status.Toxic), 'the status "tox"') && given.toxic !== true) {
    s[Active.Status + p] |= Status.ToxicTurn * check.integer(given.toxic, `${where}.toxic`, 0, 15);
  }
  s[Active.Freshness + p] = Number(check.boolean(given.firstturn ?? false, `${where}.firstturn`));
}

/** The effects that are a move going on, with how to know that move. */
function ongoingMoves(b: Gen3Machine, p: number): [string, (move: MoveRow) => boolean][] {
  const hiding = b.s[Active.Stances + p] & Stance.OutOfReach;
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
    ['rollout', b.s[Active.RolloutTurns + p] !== 0, ({ effect }) => effect === 'rollout'],
    [STANCE_IDS[bitNumber(hiding)], hasStance(b, p, Stance.OutOfReach), hidesThere],
  ];
  const ongoing = all.filter(([, isOn]) => isOn).map(([id, , test]): [string, typeof test] => [id, test]);
  const charges = ({ flags, effect }: MoveRow): boolean => (flags & MoveFlag.TwoTurn) !== 0 && effect !== 'bide';
  return ongoing.length === 0 && has(b, p, Volatile.Locked) ? [['lockedin', charges]] : ongoing;
}

/** Locks the Pokémon into the first move that it knows which can be the one going on. */
function resumeMove(b: Gen3Machine, p: number, where: string): void {
  const [first, second] = ongoingMoves(b, p);
  if (first === undefined) return;
  if (second !== undefined) check.fail(where, `It cannot have both ${first[0]} and ${second[0]}.`);
  const slot = [0, 1, 2, 3].find((candidate) => first[1](moveRowIn(b, p, candidate)));
  if (slot === undefined)
    return check.fail(
      `${where}.${first[0]}`,
      'It knows no move that has this effect. Give it one, or leave the effect out.',
    );
  b.s[Spot.MoveSlot + p] = slot;
  b.s[Spot.MoveTarget + p] = has(b, p, Volatile.Bide) ? p : firstFoe(p);
  if (has(b, p, Volatile.Recharge)) b.s[Active.LockedMove + p] = moveIn(b, p, slot);
  else lockInto(b, p, moveIn(b, p, slot));
}

export function placePokemonEffects(b: Gen3Machine, p: number, effects: unknown, where: string): void {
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
    (id, bit) => (b.s[Active.Stances + p] |= Number(check.boolean(given[id] ?? false, `${where}.${id}`)) << bit),
  );
  placeCounters(b, counters, p, given, where);
  placeCounters(b, onMember, memberAt(b, p), given, where);
  placeDetails(b, p, given, where);
  resumeMove(b, p, where);
}
