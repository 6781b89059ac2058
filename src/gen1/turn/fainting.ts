// From a faint to the next turn or the result: experience, then replacements.
import { Action, actionOf, slotOf } from '../../core/choice.js';
import { Outcome, Stop } from '../../core/machine.js';
import { forgetBideDamage } from '../effects/bide.js';
import { tryToRun } from '../solo/escape.js';
import { beginExperience, payExperience } from '../solo/experience.js';
import { answerMoveOffer } from '../solo/level-up.js';
import { collectWinnings } from '../solo/money.js';
import {
  canFight,
  endBattle,
  firstReserve,
  foeOf,
  has,
  isLink,
  memberAt,
  takeChoice,
  waitFor,
  type RedMachine,
} from '../state/machine.js';
import { member } from '../state/report.js';
import { writeStatus } from '../state/status.js';
import { clearVolatiles } from '../state/volatiles.js';
import { Asked, At, Has, Mon, Own, Side, Solo, Stat, Status } from '../state/words.js';
import { awaitTurn } from './menu.js';
import { sendOut } from './switching.js';

function faint(b: RedMachine, side: Side): void {
  const s = b.s;
  writeStatus(b, side, Status.None);
  if (has(b, side, Has.Any)) clearVolatiles(b, side);
  if (has(b, foeOf(side), Has.Bide)) forgetBideDamage(b, foeOf(side));
  if (side === Side.P1 && !isLink(b)) {
    s[At.Earning] &= ~(1 << s[side + Own.Slot]);
    s[At.Solo] |= Solo.LostOne;
  }
}

/** `HandlePlayerMonFainted`, `HandleEnemyMonFainted`. Both may be down; `first` is the one that the game noticed. */
export function handleFaint(b: RedMachine, first: Side): void {
  const second = foeOf(first);
  b.s[At.Progress] = 0;
  faint(b, first);
  b.events?.push({ type: 'faint', ...member(first, b.s[first + Own.Member]) });
  if (has(b, second, Has.NoHp)) {
    faint(b, second);
    // Once its player has lost, the game never looks at the foe.
    if (second === Side.P1 || canFight(b, Side.P1)) {
      b.events?.push({ type: 'faint', ...member(second, b.s[second + Own.Member]) });
    }
  }
  if (!isLink(b) && has(b, Side.P2, Has.NoHp) && canFight(b, Side.P1)) beginExperience(b);
  continueAfterFaint(b);
}

/** The positions whose players must send out another Pokémon, as a mask. */
export function positionsToReplace(b: RedMachine): number {
  return (has(b, Side.P1, Has.NoHp) ? Asked.P1 : 0) | (has(b, Side.P2, Has.NoHp) && isLink(b) ? Asked.P2 : 0);
}

function continueAfterFaint(b: RedMachine): void {
  if (!isLink(b) && !payExperience(b)) return;
  if (!canFight(b, Side.P1)) return endBattle(b, isLink(b) && !canFight(b, Side.P2) ? Outcome.Draw : Outcome.P2);
  if (!canFight(b, Side.P2)) {
    if (!isLink(b)) collectWinnings(b, true);
    return endBattle(b, Outcome.P1);
  }
  const positions = positionsToReplace(b);
  if (positions === 0) trainerReplaces(b);
  else waitFor(b, Stop.Replace, positions);
}

export function afterForgetPrompt(b: RedMachine): void {
  answerMoveOffer(b, takeChoice(b, Side.P1));
  continueAfterFaint(b);
}

/** Running now goes by the Speed of the party's first member, whoever fainted. */
function runInsteadOfReplacing(b: RedMachine): void {
  if (tryToRun(b, b.s[memberAt(Side.P1, 0) + Mon.Stats + Stat.Speed])) return;
  b.s[At.Solo] |= Solo.MustReplace;
  waitFor(b, Stop.Replace, Asked.P1);
}

export function sendReplacements(b: RedMachine): void {
  const p1 = takeChoice(b, Side.P1);
  const p2 = takeChoice(b, Side.P2);
  if (p1 === Action.Run) return runInsteadOfReplacing(b);
  b.s[At.Solo] &= ~Solo.MustReplace;
  if (p1 !== Action.None) sendOut(b, Side.P1, slotOf(p1));
  if (p2 !== Action.None) sendOut(b, Side.P2, slotOf(p2));
  if (has(b, Side.P2, Has.NoHp)) trainerReplaces(b);
  else awaitTurn(b);
}

function sendTrainersNext(b: RedMachine): void {
  sendOut(b, Side.P2, firstReserve(b, Side.P2));
  b.s[At.TrainerMoves] = 0;
}

/** `ReplaceFaintedEnemyMon`. In the Shift style the player is told who comes next, and may switch for free. */
function trainerReplaces(b: RedMachine): void {
  const s = b.s;
  if (s[At.Solo] & Solo.ShiftStyle && firstReserve(b, Side.P1) >= 0) {
    const detail = b.rules.dex.species.ids[s[memberAt(Side.P2, firstReserve(b, Side.P2)) + Mon.Species]];
    b.events?.push({ type: 'activate', position: 'p2a', effect: 'shift', detail });
    s[At.MenuLength] = 1;
    return waitFor(b, Stop.Shift, Asked.P1);
  }
  sendTrainersNext(b);
  awaitTurn(b);
}

/** The trainer's Pokémon comes out first, and the one that the player withdraws earns nothing from it. */
export function afterShiftPrompt(b: RedMachine): void {
  const choice = takeChoice(b, Side.P1);
  sendTrainersNext(b);
  if (actionOf(choice) === Action.Switch) {
    b.s[At.Fought] = b.s[At.Earning] = 0;
    sendOut(b, Side.P1, slotOf(choice));
  }
  awaitTurn(b);
}
