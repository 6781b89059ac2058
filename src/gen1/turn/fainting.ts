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
  type Gen1Machine,
} from '../state/machine.js';
import { Asked, Battler, Field, Has, Party, SideField, Solo, Stat, Status } from '../state/offsets.js';
import { member } from '../state/report.js';
import { writeStatus } from '../state/status.js';
import { positionsToReplace } from '../state/stops.js';
import { clearVolatiles } from '../state/volatiles.js';
import { awaitTurn } from './end-of-turn.js';
import { sendOut } from './switching.js';

function faint(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  writeStatus(b, side, Status.None);
  if (has(b, side, Has.Any)) clearVolatiles(b, side);
  if (has(b, foeOf(side), Has.Bide)) forgetBideDamage(b, foeOf(side));
  if (side === Battler.P1 && !isLink(b)) {
    s[Field.Earning] &= ~(1 << s[side + SideField.Slot]);
    s[Field.Solo] |= Solo.LostOne;
  }
}

/** `HandlePlayerMonFainted`, `HandleEnemyMonFainted`. Both may be down; `first` is the one that the game noticed. */
export function handleFaint(b: Gen1Machine, first: Battler): void {
  const second = foeOf(first);
  b.s[Field.Progress] = 0;
  faint(b, first);
  b.events?.push({ type: 'faint', ...member(first, b.s[first + SideField.Member]) });
  if (has(b, second, Has.NoHp)) {
    faint(b, second);
    // Once its player has lost, the game never looks at the foe.
    if (second === Battler.P1 || canFight(b, Battler.P1)) {
      b.events?.push({ type: 'faint', ...member(second, b.s[second + SideField.Member]) });
    }
  }
  if (!isLink(b) && has(b, Battler.P2, Has.NoHp) && canFight(b, Battler.P1)) beginExperience(b);
  continueAfterFaint(b);
}

function continueAfterFaint(b: Gen1Machine): void {
  if (!isLink(b) && !payExperience(b)) return;
  if (!canFight(b, Battler.P1)) return endBattle(b, isLink(b) && !canFight(b, Battler.P2) ? Outcome.Draw : Outcome.P2);
  if (!canFight(b, Battler.P2)) {
    if (!isLink(b)) collectWinnings(b, true);
    return endBattle(b, Outcome.P1);
  }
  const positions = positionsToReplace(b);
  if (positions === 0) trainerReplaces(b);
  else waitFor(b, Stop.Replace, positions);
}

export function afterForgetPrompt(b: Gen1Machine): void {
  answerMoveOffer(b, takeChoice(b, Battler.P1));
  continueAfterFaint(b);
}

/** Running now goes by the Speed of the party's first member, whoever fainted. */
function runInsteadOfReplacing(b: Gen1Machine): void {
  if (tryToRun(b, b.s[memberAt(Battler.P1, 0) + Party.Stats + Stat.Speed])) return;
  b.s[Field.Solo] |= Solo.MustReplace;
  waitFor(b, Stop.Replace, Asked.P1);
}

export function sendReplacements(b: Gen1Machine): void {
  const p1 = takeChoice(b, Battler.P1);
  const p2 = takeChoice(b, Battler.P2);
  if (p1 === Action.Run) return runInsteadOfReplacing(b);
  b.s[Field.Solo] &= ~Solo.MustReplace;
  if (p1 !== Action.None) sendOut(b, Battler.P1, slotOf(p1));
  if (p2 !== Action.None) sendOut(b, Battler.P2, slotOf(p2));
  if (has(b, Battler.P2, Has.NoHp)) trainerReplaces(b);
  else awaitTurn(b);
}

function sendTrainersNext(b: Gen1Machine): void {
  sendOut(b, Battler.P2, firstReserve(b, Battler.P2));
  b.s[Field.TrainerMoves] = 0;
}

/**
 * `ReplaceFaintedEnemyMon`. In the Shift style the player is told who comes next, and may switch for free. The game
 * counts fainted members too, so it asks even when nobody can come in.
 */
function trainerReplaces(b: Gen1Machine): void {
  const s = b.s;
  if (s[Field.Solo] & Solo.ShiftStyle && s[Battler.P1 + SideField.PartySize] > 1) {
    const detail = b.rules.dex.species.ids[s[memberAt(Battler.P2, firstReserve(b, Battler.P2)) + Party.Species]];
    b.events?.push({ type: 'activate', position: 'p2a', effect: 'shift', detail });
    s[Field.MenuLength] = 1;
    return waitFor(b, Stop.Shift, Asked.P1);
  }
  sendTrainersNext(b);
  awaitTurn(b);
}

/** The trainer's Pokémon comes out first, and the one that the player withdraws earns nothing from it. */
export function afterShiftPrompt(b: Gen1Machine): void {
  const choice = takeChoice(b, Battler.P1);
  sendTrainersNext(b);
  if (actionOf(choice) === Action.Switch) {
    b.s[Field.Fought] = b.s[Field.Earning] = 0;
    sendOut(b, Battler.P1, slotOf(choice));
  }
  awaitTurn(b);
}
