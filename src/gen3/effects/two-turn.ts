// Moves that spend a turn getting ready, or a turn recovering.
import { POSITIONS } from '../../core/vocabulary.js';
import { connects } from '../move/accuracy.js';
import { addsStatus } from '../move/added.js';
import { currentMove, isMarked, mark } from '../move/current.js';
import { strike } from '../move/hit.js';
import { spendPp } from '../move/pp.js';
import { has, isStanding, weatherInEffect } from '../state/battler.js';
import { Mark, MoveFlag, Stance, Status, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Stat, Turn, Use, Weather } from '../state/offsets.js';
import { reportCant } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { shiftStage } from '../state/stages.js';
import { Flow, step } from '../state/steps.js';
import {
  breakOffMove,
  clearVolatiles,
  comeIntoReach,
  endVolatile,
  lockInto,
  startStance,
  startVolatile,
} from '../state/volatiles.js';
import { flinch } from './flinching.js';

/** Which turn this is gets settled before the checks, since Protect unlocks the user but does not send it back. */
export function noteSecondTurn(b: Gen3Machine, user: number): void {
  if (has(b, user, Volatile.Locked) || isMarked(b, Mark.Silent)) mark(b, Mark.Striking);
}

function gather(b: Gen3Machine, user: number): void {
  if (has(b, user, Volatile.Locked) || !isStanding(b, user)) return;
  lockInto(b, user, b.s[Use.Move]);
  b.s[Turn.Flags + user] |= TurnFlag.Charging;
}

/** The first turn pays for the move, and does not announce it. */
export function charge(b: Gen3Machine, user: number, hidingPlace: number): void {
  spendPp(b);
  gather(b, user);
  b.events?.push({ type: 'prepare', position: POSITIONS[user], move: currentMove(b).id });
  if (hidingPlace !== 0) startStance(b, user, hidingPlace);
}

/** Frees the user, and waives the PP that the first turn paid. */
export function release(b: Gen3Machine, user: number): void {
  clearVolatiles(b, user, Volatile.Locked);
  mark(b, Mark.Free);
  comeIntoReach(b, user);
}

function twoTurns(hidingPlace = 0, onCharge?: (b: Gen3Machine, user: number) => void): MoveEffect {
  return {
    flags: MoveFlag.TwoTurn | MoveFlag.Plain,
    prepare: noteSecondTurn,
    use(b, user, target) {
      if (!isMarked(b, Mark.Striking)) {
        charge(b, user, hidingPlace);
        return onCharge?.(b, user);
      }
      release(b, user);
      if (connects(b, user, target)) strike(b, user, target);
    },
  };
}

/** In sunlight it charges and pays before the checks, so a user that then cannot move has still spent the PP. */
function readySolarBeam(b: Gen3Machine, user: number): void {
  if (weatherInEffect(b) !== Weather.Sun) return noteSecondTurn(b, user);
  gather(b, user);
  spendPp(b);
  mark(b, Mark.Striking);
}

function exhaust(b: Gen3Machine, user: number): void {
  if (!isStanding(b, user)) return;
  startVolatile(b, user, Volatile.Recharge, 2);
  b.s[Active.LockedMove + user] = b.s[Use.Move];
}

function checkRecharge(b: Gen3Machine, user: number): Flow {
  reportCant(b, user, 'effect:recharge');
  endVolatile(b, user, Volatile.Recharge);
  breakOffMove(b, user);
  mark(b, Mark.Unable);
  return Flow.Stop;
}

export const RECHARGE_CHECK = step('recharge', 0, Volatile.Recharge, checkRecharge);

export const TWO_TURN: Mechanic = {
  effects: {
    razorwind: twoTurns(),
    skyattack: { ...twoTurns(), added: flinch, flags: MoveFlag.TwoTurn | MoveFlag.Plain | MoveFlag.HighCritical },
    skullbash: twoTurns(0, (b, user) => shiftStage(b, user, Stat.Defense, 1)),
    solarbeam: { ...twoTurns(), prepare: readySolarBeam, flags: MoveFlag.TwoTurn | MoveFlag.Plain | MoveFlag.Solar },
    semiinvulnerable: twoTurns(Stance.Airborne),
    'semiinvulnerable:dig': twoTurns(Stance.Underground),
    'semiinvulnerable:dive': twoTurns(Stance.Underwater),
    'semiinvulnerable:bounce': { ...twoTurns(Stance.Airborne), added: addsStatus(Status.Paralysis) },
    recharge: { added: exhaust, flags: MoveFlag.Certain | MoveFlag.AddsLate },
  },
};
