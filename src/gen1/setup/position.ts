// Starting in mid-battle: the stages and volatile effects of a Pokémon that is already out.
import { setupCheck as check } from '../../core/check.js';
import { Head } from '../../core/machine.js';
import type { ActiveSetup } from '../../core/setup.js';
import { hideAnyCount } from '../../core/unseen.js';
import { RED_STAGE_NAMES } from '../data/types.js';
import { disableSlot } from '../effects/disable.js';
import { copyFoe } from '../effects/transform.js';
import { load } from '../move/use.js';
import { BOTH_SIDES, countMoves, foeOf, has, maxHpOf, type Gen1Machine } from '../state/machine.js';
import { DISABLED_SLOT, VOLATILES, volatilesIn, type Counter, type Volatile } from '../state/names.js';
import { Active, Has, SideField, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { Limit, rebuildStats, withStage } from '../state/stats.js';
import { positionsToAsk } from '../state/stops.js';
import { start } from '../state/volatiles.js';
import { sendOut } from '../turn/switching.js';

const EFFECT_IDS = [...VOLATILES.map(({ id }) => id), DISABLED_SLOT];

/** The effects that are a move going on, with how to know that move. */
const ONGOING = new Map<Has, (move: Move) => boolean>([
  [Has.Bide, (move) => move.effect === 'bide'],
  [Has.Thrash, (move) => move.effect === 'thrash'],
  [Has.Trapping, (move) => move.effect === 'trap'],
  [Has.Rage, (move) => move.effect === 'rage'],
  [Has.Recharge, (move) => move.effect === 'hyperBeam'],
  [Has.Charging, (move) => move.charges !== null],
]);

/** `true` is a full Substitute, fresh bad poison, or any value of a count that the game hides. */
function readCounter(
  b: Gen1Machine,
  side: Battler,
  flag: Has,
  counter: Counter,
  value: unknown,
  where: string,
): number {
  const min = flag === Has.Trapping ? 1 : counter.min;
  const max = flag === Has.Substitute ? maxHpOf(b, side) >> 2 : counter.max;
  if (value !== true) return check.integer(value, where, min, max);
  if (counter.oddsAt !== undefined) return hideAnyCount(b, side + counter.oddsAt, max);
  return flag === Has.Substitute ? max : min;
}

function placeEffect(b: Gen1Machine, side: Battler, { flag, counter }: Volatile, value: unknown, where: string): void {
  if (counter) b.s[side + counter.at] = readCounter(b, side, flag, counter, value, where);
  else check.boolean(value, where);
  if (flag === Has.Transform) copyFoe(b, side);
  start(b, side, flag);
}

/** Selects the first move that it knows which can be the one going on. */
function selectOngoingMove(b: Gen1Machine, side: Battler, where: string): void {
  const s = b.s;
  const [effect, another] = volatilesIn(s[side + Active.Flags]).filter(({ flag }) => ONGOING.has(flag));
  if (!effect) return;
  if (another) check.fail(where, `It cannot have both ${effect.id} and ${another.id}.`);
  const known = Array.from(s.subarray(side + Active.Moves, side + Active.Pp), (number) => b.rules.moves[number]);
  const candidates = known.filter((move) => ONGOING.get(effect.flag)?.(move));
  const hidden = has(b, side, Has.Invulnerable);
  const move = candidates.find(({ charges }) => (charges === 'hidden') === hidden) ?? candidates.at(0);
  if (!move)
    return check.fail(
      `${where}.${effect.id}`,
      'It knows no move that has this effect. Give it one, or leave the effect out.',
    );
  s[side + SideField.Cursor] = known.indexOf(move);
  s[side + SideField.Selected] = move.number;
  load(b, side, move.loaded);
  if (effect.flag === Has.Rage) s[side + Active.LockedAccuracy] = move.accuracy;
  if (effect.flag === Has.Charging && move.charges === 'hidden') s[side + Active.Flags] |= Has.Invulnerable;
}

function placeEffects(b: Gen1Machine, side: Battler, given: unknown, where: string): void {
  const effects = check.fields(given ?? {}, where, EFFECT_IDS);
  for (const volatile of VOLATILES) {
    const value = effects[volatile.id] ?? false;
    if (value !== false) placeEffect(b, side, volatile, value, `${where}.${volatile.id}`);
  }
  const slotWhere = `${where}.${DISABLED_SLOT}`;
  if (has(b, side, Has.Disable)) {
    const slot = check.integer(effects[DISABLED_SLOT] ?? 1, slotWhere, 1, countMoves(b, side + Active.Moves));
    disableSlot(b, side, slot - 1, b.s[side + Active.DisableTurns]);
  } else if (effects[DISABLED_SLOT] !== undefined) {
    check.fail(slotWhere, 'This needs the effect "disable".');
  }
  selectOngoingMove(b, side, where);
  if (has(b, side, Has.Trapping) && has(b, foeOf(side), Has.Trapping)) {
    check.fail(`${where}.trapping`, 'Two Pokémon cannot trap each other.');
  }
}

/** Stages, status and badges each count once, even for the computer: as if they came while it was out. */
export function placeActive(b: Gen1Machine, side: Battler, active: ActiveSetup, where: string): void {
  const stages = check.integers(active.boosts, `${where}.boosts`, RED_STAGE_NAMES, -Limit.Stage, Limit.Stage, 0);
  placeEffects(b, side, active.effects, `${where}.effects`);
  // Transform has copied the foe's stages, which stand unless others are given.
  if (active.boosts) b.s[side + Active.Stages] = stages.reduce((word, stage, stat) => withStage(word, stat, stage), 0);
  rebuildStats(b, side);
}

export function putOut(b: Gen1Machine, slots: ReadonlyMap<number, number>): void {
  for (const [position, slot] of slots) sendOut(b, BOTH_SIDES[position], slot);
  b.s[Head.Asked] = positionsToAsk(b);
}
