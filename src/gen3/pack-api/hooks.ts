// Fits a pack's hooks to the points at which the rules call them, after any that earlier packs put there.
import type { Cause } from '../../core/events.js';
import { checkFunctions } from '../../core/rule-checks.js';
import type { Status } from '../../core/vocabulary.js';
import type { Draft } from '../build/draft.js';
import { standingPositions } from '../move/start.js';
import { isDoubles } from '../state/battler.js';
import { Target } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { statusId } from '../state/status.js';
import type { FighterHandle } from './fighter.js';
import { fighterAt, returnedFigure, runAs } from './handles.js';
import type { EmeraldHooks } from './types.js';

// prettier-ignore
const HOOKS: readonly (keyof EmeraldHooks)[] = [
  'blocksStatus', 'onStatus', 'scoreMove', 'speed', 'accuracy', 'spreadDamage', 'grounds', 'forbidsMove', 'thawsUser',
  'protectLimit', 'charmsOwnGender',
];
const LOWEST_SPEED = -0xffff;
const MOST_SCORE = 100;

/** Whether a move has two or more targets. One that is in progress goes by those that it had as it began. */
function isSpread(b: Gen3Machine, user: number, { target }: MoveRow): boolean {
  if (target === Target.All) return true;
  if (!isDoubles(b) || (target !== Target.Both && target !== Target.FoesAndAlly)) return false;
  const reach = target === Target.Both ? 0b1010 >> sideOf(user) : ~(1 << user);
  const present = (b.s[Use.Standing] || standingPositions(b)) & reach;
  return (present & (present - 1)) !== 0;
}

export function addStatusBlock(
  { hooks }: Draft,
  cause: Cause,
  blocks: (target: FighterHandle, status: Status, source: FighterHandle) => boolean,
): void {
  const earlier = hooks.blocksStatus;
  hooks.blocksStatus = (b, p, status, source) =>
    earlier?.(b, p, status, source) ??
    (blocks(fighterAt(b, p), statusId(status) as Status, fighterAt(b, source)) ? cause : null);
}

function addFigures({ hooks }: Draft, cause: Cause, given: Partial<EmeraldHooks>): void {
  const { speed, accuracy, spreadDamage, protectLimit } = given;
  const earlier = { ...hooks };
  if (speed) {
    hooks.speed = (b, p, value) =>
      returnedFigure(speed(fighterAt(b, p), earlier.speed?.(b, p, value) ?? value), cause, 'speed', LOWEST_SPEED);
  }
  if (accuracy) {
    hooks.accuracy = (b, user, target, value) => {
      const percent = earlier.accuracy?.(b, user, target, value) ?? value;
      return returnedFigure(accuracy(fighterAt(b, user), fighterAt(b, target), percent), cause, 'accuracy');
    };
  }
  if (spreadDamage) {
    hooks.spread = (b, user, move, damage) =>
      isSpread(b, user, move)
        ? returnedFigure(spreadDamage(fighterAt(b, user), damage), cause, 'spreadDamage')
        : damage;
  }
  if (protectLimit) hooks.protectLimit = (streak) => returnedFigure(protectLimit(streak), cause, 'protectLimit', -1);
}

function addQuestions({ hooks }: Draft, given: Partial<EmeraldHooks>): void {
  const { grounds, forbidsMove, thawsUser, charmsOwnGender } = given;
  const earlier = { ...hooks };
  if (grounds) hooks.grounded = (b, p) => earlier.grounded?.(b, p) || grounds(fighterAt(b, p));
  if (forbidsMove) {
    hooks.forbidsMove = (b, p, move) =>
      earlier.forbidsMove?.(b, p, move) || forbidsMove(fighterAt(b, p), b.rules.dex.moves.rows[move.number]);
  }
  if (thawsUser) hooks.thawsUser = (move) => earlier.thawsUser?.(move) || thawsUser(move);
  if (charmsOwnGender) {
    hooks.charmsOwnGender = (b, p) => earlier.charmsOwnGender?.(b, p) || charmsOwnGender(fighterAt(b, p));
  }
}

export function addHooks(draft: Draft, cause: Cause, given: Partial<EmeraldHooks>): void {
  checkFunctions(given, cause, HOOKS);
  const { blocksStatus, onStatus, scoreMove } = given;
  addFigures(draft, cause, given);
  addQuestions(draft, given);
  if (blocksStatus) addStatusBlock(draft, cause, blocksStatus);
  if (onStatus) {
    const earlier = draft.hooks.onStatus;
    draft.hooks.onStatus = (b, p, status, source) => {
      earlier?.(b, p, status, source);
      runAs(b, p, cause, (target) => onStatus(target, statusId(status) as Status, fighterAt(b, source)));
    };
  }
  if (scoreMove) {
    const earlier = draft.scoring;
    draft.scoring = (b, user, target, move) => {
      const change = scoreMove(fighterAt(b, user), fighterAt(b, target), b.rules.dex.moves.rows[move.number]);
      return (earlier?.(b, user, target, move) ?? 0) + returnedFigure(change, cause, 'scoreMove', -MOST_SCORE);
    };
  }
}
