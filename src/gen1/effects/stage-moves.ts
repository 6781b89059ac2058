// Moves that raise or lower a stage.
import { drawBelow } from '../../core/chance.js';
import { hitTest, missed } from '../move/accuracy.js';
import { foeOf, has, isComputer, type Gen1Machine } from '../state/machine.js';
import { Has, type Battler } from '../state/offsets.js';
import { verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { lowerStage, raiseStage } from '../state/stages.js';
import { addedEffectOccurs } from './shared.js';

const COMPUTER_FUMBLE_CHANCE = 64;

function raiseOwnStage(b: Gen1Machine, user: Battler, move: Move): void {
  raiseStage(b, user, move.stat, move.amount);
}

/** The computer fails a quarter of its tries before anything else is looked at. */
function canLower(b: Gen1Machine, user: Battler): boolean {
  if (isComputer(b, user) && drawBelow(b, 'fumble', COMPUTER_FUMBLE_CHANCE)) return false;
  return !has(b, foeOf(user), Has.Substitute);
}

function lowerFoeStage(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  const lands = canLower(b, user) && (has(b, target, Has.Mist) ? missed(b, user) : hitTest(b, user, move));
  if (lands) lowerStage(b, target, move.stat, move.amount);
  else verdict(b, 'fail', target);
}

/** Mist is part of the accuracy test, so it does not stop this. */
function mayLowerFoeStage(b: Gen1Machine, user: Battler, move: Move): void {
  if (canLower(b, user) && addedEffectOccurs(b, move)) lowerStage(b, foeOf(user), move.stat, move.amount);
}

export const raise: Effect = { use: raiseOwnStage, onSelf: true, role: 'setup', needs: ['stat', 'amount'] };
export const lower: Effect = { use: lowerFoeStage, role: 'setup', needs: ['stat', 'amount'] };
export const lowerChance: Effect = { secondary: mayLowerFoeStage, needs: ['stat', 'amount', 'chance'] };
