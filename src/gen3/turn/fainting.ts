// `HandleFaintedMonActions`: experience, then replacements, then the effects that wait for an entry to be complete.
import { Head, Outcome } from '../../core/machine.js';
import { runIntimidate, runTrace } from '../effects/entry-abilities.js';
import { mayUseCuringItem, useCuringItem } from '../effects/held-items.js';
import { runForecast } from '../effects/weather.js';
import { nextOther } from '../move/targets.js';
import { isAbsent, isEndOfTurn, isStanding, unionOf } from '../state/battler.js';
import { Need, Stance } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Faint, Field, Phase, Use } from '../state/offsets.js';
import { cartridgeSlotAt } from '../state/owners.js';
import { startExperience } from './experience.js';
import { hasNobodyToSend, mayReplaceNow } from './replacing.js';

const enum FaintStage {
  Idle,
  Rewarding,
  Replacing,
}

function isAnyoneDown(b: Gen3Machine): boolean {
  const s = b.s;
  if (s[Active.Hp] === 0 || s[Active.Hp + 1] === 0) return true;
  return s[Field.Positions] === 4 && (s[Active.Hp + 2] === 0 || s[Active.Hp + 3] === 0);
}

function hasEntryWork(b: Gen3Machine): boolean {
  const s = b.s;
  const pending = unionOf(b, Active.Stances) & (Stance.Intimidating | Stance.Tracing);
  return (pending | (s[Field.Traits] & Need.Forecast)) !== 0 || mayUseCuringItem(b, 0);
}

/** Is there anything at all for `handleFaints` to do? */
export function hasFaintWork(b: Gen3Machine): boolean {
  return isAnyoneDown(b) || hasEntryWork(b);
}

/** An empty position comes back into play once there is somebody to send, as after a Revive. */
function reopenPositions(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (!isAbsent(b, p) || !mayReplaceNow(b) || hasNobodyToSend(b, p)) continue;
    b.s[Field.Absent] ^= 1 << p;
    if (b.rules.lateReplacement) b.s[Field.Fainted] |= 1 << p;
  }
}

/** The next position from the cursor on whose Pokémon is down, or -1. */
function nextDown(b: Gen3Machine): number {
  const s = b.s;
  while (s[Faint.Cursor] < s[Field.Positions]) {
    const p = s[Faint.Cursor]++;
    if (!isStanding(b, p) && !isAbsent(b, p)) return p;
  }
  s[Faint.Cursor] = 0;
  return -1;
}

/** The cartridge tries the item of the player's first position alone, and makes that Pokémon the move's user. */
function useFirstItem(b: Gen3Machine): boolean {
  if (!isStanding(b, 0) || !useCuringItem(b, 0)) return false;
  b.s[Use.User] = 0;
  return true;
}

/** At the end of the turn, each return from a detour makes the first position in play the move's user. */
function resetUser(b: Gen3Machine): void {
  if (isEndOfTurn(b)) b.s[Use.User] = Math.max(0, nextOther(b, -1, 0));
}

/** Returns false if it has to wait for `Phase.Experience`. */
function rewardAll(b: Gen3Machine): boolean {
  const s = b.s;
  for (let p = nextDown(b); p >= 0; p = nextDown(b)) {
    // The cartridge keeps one mask of party slots, and tests the player's against the opponent's.
    if (s[Faint.Rewarded] & (1 << cartridgeSlotAt(b, p))) continue;
    resetUser(b);
    startExperience(b, p, Phase.Faints);
    if (s[Field.Phase] !== Phase.Faints) return false;
  }
  return true;
}

/** Goes on with experience, replacements and entries, and then to the phase `then`. */
function continueFaints(b: Gen3Machine, then: Phase): void {
  const s = b.s;
  if (s[Faint.Stage] === FaintStage.Idle) {
    reopenPositions(b);
    s[Faint.Stage] = FaintStage.Rewarding;
  }
  if (s[Faint.Stage] === FaintStage.Replacing) resetUser(b);
  else if (!rewardAll(b)) return;
  s[Faint.Stage] = FaintStage.Replacing;
  const p = nextDown(b);
  if (p >= 0) {
    s[Faint.Position] = p;
    s[Field.Phase] = Phase.Replace;
    return;
  }
  while (hasEntryWork(b) && (runIntimidate(b) || runTrace(b) || useFirstItem(b) || runForecast(b)));
  s[Faint.Stage] = s[Faint.Position] = 0;
  s[Field.Phase] = then;
}

/** `Phase.Faints`, which each of its detours comes back to. In mid-turn, a result ends the battle at once. */
export function handleFaints(b: Gen3Machine): void {
  const s = b.s;
  const then = isEndOfTurn(b) ? Phase.EndOfTurn : Phase.EndAction;
  if (s[Head.Outcome] !== Outcome.None && then === Phase.EndAction) s[Field.Phase] = Phase.Close;
  else if (s[Faint.Stage] === FaintStage.Idle && !hasFaintWork(b)) s[Field.Phase] = then;
  else continueFaints(b, then);
}
