// Leaving a wild battle.
import { drawBelow } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { Outcome } from '../../core/machine.js';
import { endBattle, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Battler, Field, Stat } from '../state/offsets.js';
import { collectWinnings } from './money.js';

const ODDS_PER_ATTEMPT = 30;

/** Ends the battle by a move or an item. */
export function escape(b: Gen1Machine, side: Battler, cause: Cause): void {
  b.events?.push({ type: 'flee', position: positionOf(side), escaped: true, cause });
  collectWinnings(b, false);
  endBattle(b, Outcome.Fled);
}

function getsAway(b: Gen1Machine, speed: number, earlierAttempts: number): boolean {
  const foeSpeed = b.s[Battler.P2 + Active.Stats + Stat.Speed];
  const divisor = (foeSpeed >> 2) & 255;
  if (speed >= foeSpeed || divisor === 0) return true;
  const odds = Math.floor(((speed * 32) & 0xffff) / divisor) + ODDS_PER_ATTEMPT * earlierAttempts;
  return odds > 255 || drawBelow(b, 'run', odds + 1);
}

/** `TryRunningFromBattle`. Each try since the player last chose FIGHT helps the next. */
export function tryToRun(b: Gen1Machine, speed: number): boolean {
  const escaped = getsAway(b, speed, b.s[Field.RunAttempts]++);
  b.events?.push({ type: 'flee', position: 'p1a', escaped });
  if (escaped) endBattle(b, Outcome.Fled);
  return escaped;
}
