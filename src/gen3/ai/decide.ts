// How the game chooses at the start of a turn: a switch, else an item, else a move. p2a decides, then p2b. With a partner
// there are six decisions: whether p2a, p1b and p2b switch, and then the move of each.
import { modAtLeast, spend, spendMany } from '../../core/chance.js';
import { Action, formatChoice, itemChoice, moveChoice, switchChoice, type Choice } from '../../core/choice.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { MOVE_SLOTS, POSITIONS } from '../../core/vocabulary.js';
import { unusableMoves } from '../move/limits.js';
import { orPartner } from '../move/targets.js';
import { Thought } from '../state/ai-offsets.js';
import { has, isDoubles, isStanding, moveRowIn } from '../state/battler.js';
import { Target, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Kind, Turn } from '../state/offsets.js';
import { hasPartner } from '../state/owners.js';
import { firstFoe, oppositeOf } from '../state/positions.js';
import { mustChoose } from '../state/stops.js';
import { chooseFight, chooseMove, chooseSwitch, drawStruggleTarget } from '../turn/choices.js';
import { takeTrainerItem } from './items.js';
import {
  beginScoring,
  continueScoring,
  endScoring,
  noteBestMove,
  packedScores,
  pickBestMove,
  pickHighest,
  reportedScores,
} from './scoring.js';
import type { Playbook } from './strategies.js';
import { voluntarySwitch } from './switching.js';
import { pickWildMove } from './wild.js';

const PARTNER_DECIDERS = 3;

/** Where a decision is taken up again, when the enumerator has paused it. */
const enum Stage {
  ChooseAction,
  Aim,
  Score,
}

export function reportDecision(b: Gen3Machine, p: number, choice: Choice, scores?: number[]): void {
  b.events?.push({
    type: 'decision',
    position: POSITIONS[p],
    choice: formatChoice(choice, b.rules.dex.items),
    ...(scores && { scores }),
  });
}

function switchOrUseItem(b: Gen3Machine, playbook: Playbook, p: number): boolean {
  const slot = voluntarySwitch(b, p);
  if (slot >= 0) {
    chooseSwitch(b, p, slot);
    reportDecision(b, p, switchChoice(slot));
    return true;
  }
  const item = takeTrainerItem(b, playbook.stocks, p);
  if (item === 0) return false;
  b.s[Turn.Action + p] = Action.Item;
  b.s[Turn.ItemChoice + p] = itemChoice(item);
  reportDecision(b, p, itemChoice(item));
  return true;
}

/** Makes any choice that takes no scoring, and says whether that settled it. A wild Pokémon picks a move at random. */
function chooseOutright(b: Gen3Machine, playbook: Playbook, p: number, unusable: number): boolean {
  const isWild = b.s[Field.Kind] === Kind.Wild;
  const isMoveRound = b.s[Thought.Decision] >= PARTNER_DECIDERS;
  if (!isWild && !isMoveRound && (switchOrUseItem(b, playbook, p) || hasPartner(b))) return true;
  if (unusable === ALL_SLOTS || has(b, p, Volatile.Encore)) {
    chooseFight(b, p);
    drawStruggleTarget(b, p);
    reportDecision(b, p, Action.Fight);
    return true;
  }
  if (!isWild) return false;
  commitToMove(b, p, pickWildMove(b, p), oppositeOf(p), null);
  return true;
}

function reportMove(b: Gen3Machine, p: number, slot: number, target: number, scores: number | null): void {
  const isAimed = isDoubles(b) && moveRowIn(b, p, slot).target === Target.Selected;
  reportDecision(
    b,
    p,
    moveChoice(slot, isAimed ? target : -1),
    scores === null ? undefined : reportedScores(b, p, scores),
  );
}

/** `scores` are for a listener, as `packedScores` gives them. */
function commitToMove(b: Gen3Machine, p: number, slot: number, target: number, scores: number | null): void {
  const aim = moveRowIn(b, p, slot).target;
  chooseMove(b, p, slot, aim === Target.User ? p : aim === Target.Both ? orPartner(b, firstFoe(p)) : target);
  if (b.events !== null) reportMove(b, p, slot, target, scores);
}

/** Scores the moves against one foe. If there are two, it is drawn after the moves' imagined rolls. */
function scoreOneFoe(b: Gen3Machine, playbook: Playbook, p: number, unusable: number): boolean {
  const s = b.s;
  if (s[Thought.Stage] === Stage.Aim) {
    beginScoring(b, p, 0, unusable);
    if (isDoubles(b)) s[Thought.Target] = orPartner(b, modAtLeast(b, 'aiTarget', 4, 2) ? 2 : 0);
    s[Thought.Stage] = Stage.Score;
  }
  const target = isDoubles(b) ? s[Thought.Target] : 0;
  if (!continueScoring(b, playbook, p, target)) return false;
  commitToMove(b, p, pickBestMove(b, unusable), target, b.events === null ? null : packedScores(b));
  endScoring(b);
  s[Thought.Target] = 0;
  return true;
}

/** Scores the moves against everyone else, the ally included, and takes the best pair of move and target. */
function scoreEveryone(b: Gen3Machine, playbook: Playbook, p: number, unusable: number): boolean {
  const s = b.s;
  while (s[Thought.Target] < s[Field.Positions]) {
    const target = s[Thought.Target];
    const isScored = target !== p && isStanding(b, target);
    if (isScored) {
      if (s[Thought.Stage] === Stage.Aim) {
        beginScoring(b, p, target, unusable);
        spend(b);
        s[Thought.Stage] = Stage.Score;
      }
      if (!continueScoring(b, playbook, p, target)) return false;
      noteBestMove(b, p, target, pickBestMove(b, unusable));
      endScoring(b);
      s[Thought.Stage] = Stage.Aim;
    }
    s[Thought.Target]++;
    if (isScored && b.oracle !== null) return false;
  }
  const best = pickHighest(b, 'aiTarget', Thought.BestScore, 0, false);
  commitToMove(b, p, s[Thought.BestSlot + best], best, s[Thought.Report + best]);
  for (let at = Thought.Target; at < Thought.Cursor; at++) s[at] = 0;
  return true;
}

/** Goes on with a position's decision, and says whether it is made. */
function think(b: Gen3Machine, playbook: Playbook, p: number): boolean {
  const s = b.s;
  if (!mustChoose(b, p)) return true;
  const unusable = unusableMoves(b, p);
  const scoresEveryone = isDoubles(b) && !b.rules.switches.aiScoresOneTarget;
  if (s[Thought.Stage] === Stage.ChooseAction) {
    if (chooseOutright(b, playbook, p, unusable)) return true;
    // Each target is scored from a fresh start, so the first start's four rolls and its target are thrown away.
    if (scoresEveryone) spendMany(b, MOVE_SLOTS + 1);
    s[Thought.Stage] = Stage.Aim;
    if (b.oracle !== null) return false;
  }
  return scoresEveryone ? scoreEveryone(b, playbook, p, unusable) : scoreOneFoe(b, playbook, p, unusable);
}

/** The build makes two copies of `think`: this one, and one for single battles, in which every offset is a constant. */
function thinkAnywhere(b: Gen3Machine, playbook: Playbook, p: number): boolean {
  return think(b, playbook, p);
}

/** Picks a move as things stand, with no thought of a switch or an item. */
export function chooseMoveAgain(b: Gen3Machine, playbook: Playbook, p: number): void {
  b.s[Turn.Action + p] = Action.None;
  b.s[Thought.Decision] = PARTNER_DECIDERS;
  b.s[Thought.Stage] = Stage.ChooseAction;
  thinkAnywhere(b, playbook, p);
}

/** Makes the decisions in turn, and says whether it has finished. It pauses wherever the enumerator may merge paths. */
export function continueDeciding(b: Gen3Machine, playbook: Playbook): boolean {
  const s = b.s;
  const isPartnered = hasPartner(b);
  const count = isPartnered ? 2 * PARTNER_DECIDERS : s[Field.Positions] >> 1;
  do {
    const decision = s[Thought.Decision];
    const p = 1 + (isPartnered ? decision % PARTNER_DECIDERS : 2 * decision);
    const isMade = isDoubles(b) ? thinkAnywhere(b, playbook, p) : think(b, playbook, 1);
    if (!isMade) return false;
    s[Thought.Stage] = Stage.ChooseAction;
    if (decision + 1 === count) {
      s[Thought.Decision] = s[Thought.MoveInProgress] = 0;
      return true;
    }
    s[Thought.Decision]++;
  } while (b.oracle === null);
  return false;
}
