// The end of the turn: its stages in order, and the start of the next.
import { drawLater } from '../../core/chance.js';
import { ask, Head, Outcome, Stop } from '../../core/machine.js';
import { mayUseCuringItem } from '../effects/held-items.js';
import { clearUse } from '../move/current.js';
import { nextOther } from '../move/targets.js';
import { isAbsent, isLink, unionOf } from '../state/battler.js';
import { Need, Status, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, SideField, Spot, Turn, Use, Weather } from '../state/offsets.js';
import { Flow, Over, stillApplies, type EndStage } from '../state/steps.js';
import { positionsToAsk } from '../state/stops.js';
import { wearOff } from '../state/volatiles.js';
import { hasFaintWork } from './fainting.js';

function fieldNeeds(b: Gen3Machine): number {
  const s = b.s;
  let needs = Need.Always;
  if (s[Field.Weather] !== Weather.Clear) needs |= Need.Weather;
  if ((unionOf(b, SideField.Reflect) | unionOf(b, SideField.Mist)) !== 0) needs |= Need.SideTimer;
  if (unionOf(b, Spot.WishTurns) !== 0) needs |= Need.Wish;
  if (unionOf(b, Spot.FutureTurns) !== 0) needs |= Need.FutureAttack;
  return needs;
}

function needsOf(b: Gen3Machine, p: number, onField: number): number {
  const s = b.s;
  return onField | s[Active.Traits + p] | (s[Active.Status + p] & Status.Any);
}

/** Runs a stage's steps for one Pokémon, or for the field. Returns whether any said that it acted. */
function runSteps(b: Gen3Machine, { list, late }: EndStage, p: number, onField: number): boolean {
  const s = b.s;
  let acted = false;
  for (let due = list.due(needsOf(b, p, onField), s[Active.Volatiles + p]); due !== 0; due &= due - 1) {
    if (s[Head.Outcome] !== Outcome.None && !late) break;
    const step = list.first(due);
    if (stillApplies(step, needsOf(b, p, onField), s[Active.Volatiles + p]) && step.run(b, p) === Flow.Stop)
      acted = true;
  }
  return acted;
}

/** Most Pokémon need no step, or only those of an item that has nothing to cure. */
function hasWork(b: Gen3Machine, { list }: EndStage, p: number, onField: number): boolean {
  const needs = (needsOf(b, p, onField) & list.needs) | (b.s[Active.Volatiles + p] & list.volatiles ? Need.Always : 0);
  return needs !== 0 && (needs !== Need.CuringItem || mayUseCuringItem(b, p));
}

/** Leaves the end of the turn for faints to be handled. It resumes at this stage and cursor. */
function breakOff(b: Gen3Machine, stage: number, cursor: number, user: number): void {
  const s = b.s;
  s[Field.EndStage] = stage;
  s[Field.EndCursor] = cursor;
  s[Use.User] = user;
  s[Field.Phase] = Phase.Faints;
}

/** Returns false if it has broken off. */
function runStage(b: Gen3Machine, index: number, from: number, onField: number): boolean {
  const s = b.s;
  const stage = b.rules.endOfTurn[index];
  const count = stage.over === Over.Field ? 1 : s[Field.Positions];
  for (let cursor = from; cursor < count; cursor++) {
    const p = stage.over === Over.Order ? s[Turn.Order + cursor] : cursor;
    if (!hasWork(b, stage, p, onField) || (stage.over !== Over.Field && isAbsent(b, p))) continue;
    if (!runSteps(b, stage, p, onField) || !stage.late || !hasFaintWork(b)) continue;
    breakOff(b, index, cursor + 1, Math.max(0, nextOther(b, -1, 0)));
    return false;
  }
  return true;
}

/** Returns false if one of them has broken off. */
function runStages(b: Gen3Machine): boolean {
  const s = b.s;
  const stages = b.rules.endOfTurn;
  const onField = fieldNeeds(b);
  let needs = onField | s[Field.Traits] | (unionOf(b, Active.Status) & Status.Any);
  let volatiles = unionOf(b, Active.Volatiles);
  const { endNeeds, endVolatiles } = b.rules;
  if (((needs & endNeeds) | (volatiles & endVolatiles)) === 0 && !hasFaintWork(b)) return true;
  for (let index = s[Field.EndStage], cursor = s[Field.EndCursor]; index < stages.length; index++, cursor = 0) {
    const { over, list } = stages[index];
    if (over === Over.Faints && cursor === 0 && hasFaintWork(b)) {
      breakOff(b, index, 1, s[Turn.Order + s[Field.Positions] - 1]);
      return false;
    }
    if (!list.hasDue(needs, volatiles)) continue;
    if (!runStage(b, index, cursor, onField)) return false;
    needs |= s[Field.Traits] | (unionOf(b, Active.Status) & Status.Any);
    volatiles = unionOf(b, Active.Volatiles);
  }
  return true;
}

function clearTurn(b: Gen3Machine, p: number): void {
  const s = b.s;
  s[Turn.Order + p] = s[Turn.Action + p] = s[Turn.ItemChoice + p] = s[Turn.Move + p] = s[Turn.Incoming + p] = 0;
  s[Turn.Flags + p] = s[Turn.Physical + p] = s[Turn.PhysicalBy + p] = s[Turn.Special + p] = s[Turn.SpecialBy + p] = 0;
}

/** Clears the last turn away, takes the next one's Quick Claw draw, and asks the players. */
export function openTurn(b: Gen3Machine): void {
  const s = b.s;
  clearTurn(b, 0);
  clearTurn(b, 1);
  for (let p = 2; p < s[Field.Positions]; p++) clearTurn(b, p);
  s[Field.ActionNumber] = s[Field.EndStage] = s[Field.EndCursor] = 0;
  clearUse(b);
  drawLater(b, Field.QuickClaw);
  s[Field.Phase] = isLink(b) ? Phase.BeginTurn : Phase.Decide;
  ask(b, Stop.Turn, positionsToAsk(b));
}

/** `Phase.EndOfTurn`. It is taken up again after each break for faints. */
export function endTurn(b: Gen3Machine): void {
  const s = b.s;
  if (!runStages(b)) return;
  if (s[Head.Outcome] !== Outcome.None) {
    s[Field.Phase] = Phase.Close;
    return;
  }
  for (let p = 0; p < s[Field.Positions]; p++) {
    s[Active.Freshness + p] >>= 1;
    if (s[Active.Volatiles + p] & Volatile.Recharge) wearOff(b, p, Volatile.Recharge);
  }
  openTurn(b);
}
