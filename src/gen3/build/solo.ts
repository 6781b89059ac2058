// The single-player game, as the rules reach it: `state/solo.ts` describes each seam.
import { Action, switchChoice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { chooseMoveAgain, continueDeciding, reportDecision } from '../ai/decide.js';
import { trainerItemsLeft } from '../ai/items.js';
import { forgetMoves } from '../ai/memory.js';
import { mostSuitable } from '../ai/replacement.js';
import { buildPlaybook, type Playbook } from '../ai/strategies.js';
import {
  bagContents,
  bagEnd,
  buildPockets,
  countBalls,
  listBagChoices,
  refusePair,
  takeOutChosenItems,
  useItem,
} from '../solo/bag.js';
import { giveExperience } from '../solo/experience.js';
import { flee } from '../solo/flee.js';
import { loseFriendshipOnFaint } from '../solo/friendship.js';
import { acceptForget, listForgettable } from '../solo/learning.js';
import { reform } from '../solo/members.js';
import { buildFinds, collectWinnings } from '../solo/money.js';
import { obey } from '../solo/obedience.js';
import { meetFoes, resetFaced } from '../solo/participants.js';
import { acceptShift, listShifts, offerShift, shift } from '../solo/shift.js';
import { faults, setUp, soloFields } from '../solo/stored.js';
import { isStanding, itemOf } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Phase, Turn } from '../state/offsets.js';
import { isOnP2 } from '../state/positions.js';
import type { Gen3Dex, MoveRow } from '../state/rows.js';
import type { Solo } from '../state/solo.js';
import { Player, PlayerFlag } from '../state/solo-offsets.js';
import type { Draft } from './draft.js';

function decide(b: Gen3Machine, playbook: Playbook): void {
  if (!continueDeciding(b, playbook)) return;
  b.s[Player.Flags] &= ~PlayerFlag.JustFainted;
  takeOutChosenItems(b);
  b.s[Field.Phase] = Phase.BeginTurn;
}

function replacement(b: Gen3Machine, p: number): number {
  const claimed = b.s[Turn.Incoming + p] - 1;
  const slot = claimed < 0 ? mostSuitable(b, p) : claimed;
  reportDecision(b, p, switchChoice(slot));
  return slot;
}

function onEntry(b: Gen3Machine, p: number): void {
  const s = b.s;
  // Only a replacement counts, not the switch that goes ahead after a knockout by Pursuit.
  if (s[Field.Phase] === Phase.SendOut && isStanding(b, 0) && isStanding(b, 1))
    s[Player.Flags] &= ~PlayerFlag.JustFainted;
  forgetMoves(b, p);
  const coinCounts = !isOnP2(p) || b.rules.switches.anyAmuletCoinCounts;
  if (coinCounts && itemOf(b, p).hold === 'doubleprize') s[Player.Flags] |= PlayerFlag.DoubleMoney;
  if (isOnP2(p)) return resetFaced(b, p);
  meetFoes(b, p);
  reform(b, p);
}

function onFaint(b: Gen3Machine, p: number): void {
  forgetMoves(b, p);
  if (isOnP2(p)) return;
  loseFriendshipOnFaint(b, p);
  if (b.s[Player.Flags] & PlayerFlag.ShiftStyle) b.s[Player.Flags] |= PlayerFlag.JustFainted;
}

function onRewarded(b: Gen3Machine, p: number): void {
  if (isOnP2(p)) resetFaced(b, p);
}

function listPromptChoices(b: Gen3Machine, _: number, out: Int32Array): number {
  const count = (b.s[Head.Stop] === Stop.Shift ? listShifts : listForgettable)(b, out);
  out[count] = Action.Stay;
  return count + 1;
}

export function buildSolo(dex: Gen3Dex, moves: readonly MoveRow[], { game, scoring, switches }: Draft): Solo {
  const playbook = buildPlaybook(dex, moves, scoring, switches);
  const finds = buildFinds(game.pickup);
  const pockets = buildPockets(dex);
  return {
    end: bagEnd(pockets),
    pockets,
    fields: soloFields(dex, pockets),
    setUp,
    faults,
    view: (b) => ({ bags: [bagContents(b), trainerItemsLeft(b)], money: b.s[Player.Money] }),
    countBalls,
    listBagChoices,
    refusePair,
    listChoices: listPromptChoices,
    accept: (b, choice) => (b.s[Head.Stop] === Stop.Shift ? acceptShift : acceptForget)(b, choice),
    decide: (b) => decide(b, playbook),
    chooseMoveAgain: (b, p) => chooseMoveAgain(b, playbook, p),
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
    close: (b) => collectWinnings(b, finds),
  };
}
