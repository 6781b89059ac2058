// Moves that copy a Pokémon, a move or an ability.
import { MOVE_SLOTS, POSITIONS } from '../../core/vocabulary.js';
import { Ability, Move } from '../data/ids.generated.js';
import { failsOnSubstitute, reaches } from '../move/accuracy.js';
import { currentMove, pastMove } from '../move/current.js';
import { commit, fail, failOutright } from '../move/messages.js';
import { has, hasAbility, hasStance, memberAt, moveIn, moveRowIn, ppIn, slotOfMove } from '../state/battler.js';
import { MoveFlag, Stance, Volatile } from '../state/flags.js';
import { gainAbility, refreshTraits } from '../state/holdings.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Stride, Use } from '../state/offsets.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic, MoveRow } from '../state/rows.js';
import { endVolatile, setVolatile } from '../state/volatiles.js';
import { copyStages } from './stat-moves.js';

const BORROWED_PP = 5;

/** These moves leave no last move behind them, whether they work or not. */
function goOffRecord(b: Gen3Machine): void {
  b.s[Use.Chosen] = Move.Unavailable;
}

/** Takes on the target's species, stats, IVs, ability, types and moves. */
export function takeShape(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  setVolatile(b, user, Volatile.Transformed);
  s[Active.Mimicked + user] = 0;
  for (let at = Active.Attack; at < Active.Stages; at += Stride.Active) s[at + user] = s[at + target];
  for (let slot = 0; slot < MOVE_SLOTS; slot++)
    s[Active.Pp + slot * Stride.Active + user] = Math.min(moveRowIn(b, user, slot).pp, BORROWED_PP);
  refreshTraits(b, user);
}

/** Neither Protect nor a Substitute stops it. */
function transform(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  goOffRecord(b);
  if (has(b, target, Volatile.Transformed) || hasStance(b, target, Stance.OutOfReach)) return failOutright(b);
  endVolatile(b, user, Volatile.Disable);
  takeShape(b, user, target);
  const species = b.rules.dex.species.ids[b.s[Active.Species + user]];
  b.events?.push({ type: 'transform', position: POSITIONS[user], target: POSITIONS[target], species });
  copyStages(b, user, target);
}

function canLearn(b: Gen3Machine, user: number, move: MoveRow): boolean {
  return move.number !== 0 && !has(b, user, Volatile.Transformed) && slotOfMove(b, user, move.number) < 0;
}

function learn(b: Gen3Machine, user: number, move: MoveRow, pp: number): void {
  const slot = b.s[Use.Slot];
  b.s[Active.Moves + slot * Stride.Active + user] = move.number;
  b.s[Active.Pp + slot * Stride.Active + user] = pp;
  reportActivation(b, user, currentMove(b).effect, move.id);
}

function mimic(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || !reaches(b, user, target)) return;
  goOffRecord(b);
  const move = pastMove(b, b.s[Active.LastMove + target]);
  if (move.flags & MoveFlag.NoMimic || !canLearn(b, user, move)) return fail(b);
  learn(b, user, move, Math.min(move.pp, BORROWED_PP));
  b.s[Active.Mimicked + user] |= 1 << b.s[Use.Slot];
}

/** It writes all four moves to the party, so it makes a mimicked one permanent too. */
function sketch(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target)) return;
  goOffRecord(b);
  const move = pastMove(b, b.s[Active.LastAnnounced + target]);
  if (move.number === Move.Struggle || move.number === Move.Sketch || !canLearn(b, user, move)) return fail(b);
  learn(b, user, move, move.pp);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    b.s[Party.Moves + slot * Stride.Party + memberAt(b, user)] = moveIn(b, user, slot);
    b.s[Party.Pp + slot * Stride.Party + memberAt(b, user)] = ppIn(b, user, slot);
  }
}

function rolePlay(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!reaches(b, user, target)) return;
  if (hasAbility(b, target, Ability.None) || hasAbility(b, target, Ability.WonderGuard)) fail(b);
  else gainAbility(b, user, b.s[Active.Ability + target], currentMove(b).cause, target);
}

function skillSwap(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!reaches(b, user, target)) return;
  const own = b.s[Active.Ability + user];
  const theirs = b.s[Active.Ability + target];
  if ((own | theirs) === 0 || own === Ability.WonderGuard || theirs === Ability.WonderGuard || hadNoEffect(b))
    return fail(b);
  gainAbility(b, user, theirs, currentMove(b).cause, target);
  gainAbility(b, target, own, currentMove(b).cause, user);
}

export const COPYING: Mechanic = {
  effects: {
    transform: { use: transform },
    mimic: { use: mimic },
    sketch: { use: sketch },
    roleplay: { use: rolePlay },
    skillswap: { use: skillSwap },
  },
};
