// The end of the turn: its stages in order, and the start of the next.
import { drawLater } from '../../core/chance.js';
import { ask, Head, Outcome, Stop } from '../../core/machine.js';
import { anyones, has, isAbsent, isLink } from '../battler.js';
import { Ailment, Need, Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { nextOther } from '../move/targets.js';
import { Flow, Over, type EndStage } from '../rules/steps.js';
import { Field, Mon, Phase, Side, Sky, Spot, Turn, Use } from '../state.js';
import { wearOff } from '../volatiles.js';
import { isLockedIn } from './choices.js';
import { hasFaintWork } from './faints.js';
import { isPlayedByGame } from './replacing.js';
import { clearUse } from './turn.js';

function fieldNeeds(s: Int32Array): number {
  let needs = Need.Always;
  if (s[Field.Weather] !== Sky.Clear) needs |= Need.Weather;
  if ((anyones(s, Side.Reflect) | anyones(s, Side.Mist)) !== 0) needs |= Need.SideTimer;
  if (anyones(s, Spot.WishTurns) !== 0) needs |= Need.Wish;
  if (anyones(s, Spot.FutureTurns) !== 0) needs |= Need.FutureAttack;
  return needs;
}

/** Runs a stage's steps for one Pokémon, or for the field. Returns whether any said that it acted. */
function runSteps(b: Emerald, { list, late }: EndStage, p: number, onField: number): boolean {
  const s = b.s;
  let acted = false;
  for (let i = 0; late || s[Head.Outcome] === Outcome.None; i++) {
    i = list.next(i, onField | s[Mon.Traits + p] | (s[Mon.Status + p] & Ailment.Any), s[Mon.Volatiles + p]);
    if (i < 0) break;
    if (list.steps[i].run(b, p) === Flow.Stop) acted = true;
  }
  return acted;
}

function breaksForFaints(b: Emerald, user: number): boolean {
  if (!hasFaintWork(b)) return false;
  b.s[Use.User] = user;
  b.s[Field.Phase] = Phase.Faints;
  return true;
}

/** Returns false if it has broken off for faints to be handled. */
function runStage(b: Emerald, stage: EndStage, onField: number): boolean {
  const s = b.s;
  const count = s[Field.Positions];
  if (stage.over === Over.Faints) return s[Field.EndCursor]++ !== 0 || !breaksForFaints(b, s[Turn.Order + count - 1]);
  const needs = onField | anyones(s, Mon.Traits) | (anyones(s, Mon.Status) & Ailment.Any);
  if (((needs & stage.list.needs) | (anyones(s, Mon.Volatiles) & stage.list.volatiles)) === 0) return true;
  while (s[Field.EndCursor] < (stage.over === Over.Field ? 1 : count)) {
    const cursor = s[Field.EndCursor]++;
    const p = stage.over === Over.Order ? s[Turn.Order + cursor] : cursor;
    if (stage.over !== Over.Field && isAbsent(b, p)) continue;
    if (runSteps(b, stage, p, onField) && stage.late && breaksForFaints(b, Math.max(0, nextOther(b, -1, 0))))
      return false;
  }
  return true;
}

/** The positions whose players choose at the start of a turn. */
export function choosers(b: Emerald): number {
  let asked = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (!isAbsent(b, p) && !isLockedIn(b, p) && !isPlayedByGame(b, p)) asked |= 1 << p;
  }
  return asked;
}

/** Clears the last turn away, takes the next one's Quick Claw draw, and asks the players. */
export function openTurn(b: Emerald): void {
  const s = b.s;
  for (let p = 0; p < s[Field.Positions]; p++) for (let at = Turn.Order + p; at < Turn.Brief; at += 4) s[at] = 0;
  s[Field.ActionNumber] = s[Field.EndStage] = s[Field.EndCursor] = 0;
  clearUse(b);
  drawLater(b, Field.QuickClaw);
  s[Field.Phase] = isLink(b) ? Phase.BeginTurn : Phase.Decide;
  ask(b, Stop.Turn, choosers(b));
}

/** `Phase.EndOfTurn`. */
export function endTurn(b: Emerald): void {
  const s = b.s;
  const stages = b.rules.endOfTurn;
  const onField = fieldNeeds(s);
  for (; s[Field.EndStage] < stages.length; s[Field.EndStage]++) {
    if (!runStage(b, stages[s[Field.EndStage]], onField)) return;
    s[Field.EndCursor] = 0;
  }
  if (s[Head.Outcome] !== Outcome.None) {
    s[Field.Phase] = Phase.Close;
    return;
  }
  for (let p = 0; p < s[Field.Positions]; p++) {
    if (s[Mon.Freshness + p] !== 0) s[Mon.Freshness + p]--;
    if (has(b, p, Volatile.Recharge)) wearOff(b, p, Volatile.Recharge);
  }
  openTurn(b);
}
