// The single-player game, as the rules reach it: `rules/solo.ts` describes each seam.
import { Action, switchChoice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { continueDeciding, reportDecision } from '../ai/decide.js';
import { trainerItemsLeft } from '../ai/items.js';
import { forgetMoves } from '../ai/memory.js';
import { mostSuitable } from '../ai/replacement.js';
import { buildPlaybook, type PackScoring } from '../ai/strategies.js';
import { isStanding, itemOf } from '../battler.js';
import type { Emerald } from '../machine.js';
import type { Solo } from '../rules/solo.js';
import type { EmeraldDex, MoveRow } from '../rules/types.js';
import { Field, Phase } from '../state.js';
import { bagContents, bagEnd, buildPockets, listBagChoices, refusePair, takeOutChosenItems, useItem } from './bag.js';
import { giveExperience } from './experience.js';
import { flee } from './flee.js';
import { resentFainting } from './friendship.js';
import { acceptForget, listForgettable } from './learning.js';
import { reform } from './members.js';
import { obey } from './obedience.js';
import { meetFoes, resetFaced } from './participants.js';
import { acceptShift, listShifts, offerShift, shift } from './shift.js';
import { collectSpoils } from './spoils.js';
import { Player, PlayerFlag } from './state.js';
import { faults, setUp, soloFields } from './stored.js';

function decide(b: Emerald): void {
  if (!continueDeciding(b)) return;
  b.s[Player.Flags] &= ~PlayerFlag.JustFainted;
  takeOutChosenItems(b);
  b.s[Field.Phase] = Phase.BeginTurn;
}

function replacement(b: Emerald, p: number): number {
  const slot = mostSuitable(b, p);
  reportDecision(b, p, switchChoice(slot));
  return slot;
}

function onEntry(b: Emerald, p: number): void {
  const s = b.s;
  // Only a replacement counts, not the switch that goes ahead after a knockout by Pursuit.
  if (s[Field.Phase] === Phase.SendOut && isStanding(b, 0) && isStanding(b, 1))
    s[Player.Flags] &= ~PlayerFlag.JustFainted;
  if (p & 1) return resetFaced(b, p);
  meetFoes(b, p);
  forgetMoves(b, p);
  reform(b, p);
  if (itemOf(b, p).hold === 'doubleprize') s[Player.Flags] |= PlayerFlag.DoubleMoney;
}

function onFaint(b: Emerald, p: number): void {
  if (p & 1) return;
  forgetMoves(b, p);
  resentFainting(b, p);
  if (b.s[Player.Flags] & PlayerFlag.ShiftStyle) b.s[Player.Flags] |= PlayerFlag.JustFainted;
}

function onRewarded(b: Emerald, p: number): void {
  if (p & 1) resetFaced(b, p);
}

function listPromptChoices(b: Emerald, _: number, out: Int32Array): number {
  const count = (b.s[Head.Stop] === Stop.Shift ? listShifts : listForgettable)(b, out);
  out[count] = Action.Stay;
  return count + 1;
}

export function buildSolo(dex: EmeraldDex, moves: readonly MoveRow[], packScoring: PackScoring | null): Solo {
  const pockets = buildPockets(dex);
  return {
    end: bagEnd(pockets),
    pockets,
    playbook: buildPlaybook(dex, moves, packScoring),
    fields: soloFields(dex, pockets),
    setUp,
    faults,
    view: (b) => ({ bags: [bagContents(b), trainerItemsLeft(b)], money: b.s[Player.Money] }),
    listBagChoices,
    refusePair,
    listChoices: listPromptChoices,
    accept: (b, choice) => (b.s[Head.Stop] === Stop.Shift ? acceptShift : acceptForget)(b, choice),
    decide,
    replacement,
    useItem,
    flee,
    obey,
    giveExperience,
    offerShift,
    shift,
    onEntry,
    onFaint,
    onRewarded,
    close: collectSpoils,
  };
}
