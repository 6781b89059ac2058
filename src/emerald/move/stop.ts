import type { Cause } from '../../core/events.js';
import { Mark, TurnFlag } from '../flags.js';
import type { Emerald } from '../machine.js';
import { reportCant } from '../report.js';
import { Flow } from '../rules/steps.js';
import { Turn } from '../state.js';
import { breakOffMove } from '../volatiles.js';
import { mark } from './current.js';

/** A check costs the user its move, and breaks off any that it was in the middle of. */
export function loseMove(b: Emerald, user: number, cause: Cause, move?: string): Flow {
  reportCant(b, user, cause, move);
  b.s[Turn.Flags + user] |= TurnFlag.Interrupted;
  mark(b, Mark.Unable);
  breakOffMove(b, user);
  return Flow.Stop;
}
