// The ways in which a Pokémon loses its move.
import type { Cause } from '../../core/events.js';
import { baseDamage, Blow } from '../damage/formula.js';
import { Mark, TurnFlag } from '../state/flags.js';
import { checkFaint, hurt } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Turn, Type, Use } from '../state/offsets.js';
import { reportCant } from '../state/report.js';
import { Flow } from '../state/steps.js';
import { breakOffMove } from '../state/volatiles.js';
import { armHitItems, currentMove, mark } from './current.js';
import { applyRoll, spareLastHp } from './hit.js';
import { showResult } from './messages.js';

const SELF_HIT_POWER = 40;

/** A check costs the user its move, and breaks off any that it was in the middle of. */
export function loseMove(b: Gen3Machine, user: number, cause: Cause, move?: string): Flow {
  reportCant(b, user, cause, move);
  b.s[Turn.Flags + user] |= TurnFlag.Interrupted;
  endMoveHere(b);
  breakOffMove(b, user);
  return Flow.Stop;
}

/** The move is lost, and goes on to no other target. */
export function endMoveHere(b: Gen3Machine): void {
  mark(b, Mark.Unable);
}

/** The blow that a confused or disobedient Pokémon deals itself. A chosen Explosion still halves its Defense. */
export function hitItself(b: Gen3Machine, user: number, cause: Cause): void {
  b.s[Use.Target] = user;
  endMoveHere(b);
  const base = baseDamage(b, user, user, currentMove(b), SELF_HIT_POWER, Type.Normal, Blow.SelfHit);
  breakOffMove(b, user);
  const damage = spareLastHp(b, user, applyRoll(b, base));
  armHitItems(b, damage);
  hurt(b, user, damage, cause);
  showResult(b);
  checkFaint(b, user);
}
