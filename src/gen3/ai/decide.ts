// How the game chooses at the start of a turn: a switch, else an item, else a move. p2a decides, then p2b. With a partner
// there are six decisions: whether p2a, p1b and p2b switch, and then the move of each.
import { modAtLeast, spend } from '../../core/chance.js';
import { Action, formatChoice, itemChoice, moveChoice, switchChoice, type Choice } from '../../core/choice.js';
import { MOVE_SLOTS, POSITIONS } from '../../core/vocabulary.js';
import { ALL_SLOTS, unusableMoves } from '../move/limits.js';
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
import { beginScoring, continueScoring, endScoring, pickHighest, reportedScores } from './scoring.js';
import type { Playbook } from './strategies.js';
import { voluntarySwitch } from './switching.js';
import { pickWildMove } from './wild.js';

const PARTNER_DECIDERS = 3;

const enum Stage {
  ChooseAction,
  Aim,
  Score,
  ChooseMove,
}

export function reportDecision(b: Gen3Machine, p: number, choice: Choice, scores?: number[]): void {
  b.events?.push({
    type: 'decision',
    position: POSITIONS[p],
    choice: formatChoice(choice, b.rules.dex.items),
    ...(scores && { scores }),
  });
}

/** Every target that is scored costs the draws of a fresh start, in which a double battle draws a target and discards it. */
function spendTargetDraw(b: Gen3Machine): void {
  if (isDoubles(b)) spend(b);
}

function switchOrUseItem(b: Gen3Machine, p: number): boolean {
  const slot = voluntarySwitch(b, p);
  if (slot >= 0) {
    chooseSwitch(b, p, slot);
    reportDecision(b, p, switchChoice(slot));
    return true;
  }
  const item = takeTrainerItem(b, p);
  if (item === 0) return false;
  b.s[Turn.Action + p] = Action.Item;
  b.s[Turn.ItemChoice + p] = itemChoice(item);
  reportDecision(b, p, itemChoice(item));
  return true;
}

/** Makes any choice that takes no scoring, and says whether that settled it. A wild Pokémon picks a move at random. */
function chooseOutright(b: Gen3Machine, p: number): boolean {
  if (!mustChoose(b, p)) return true;
  const isWild = b.s[Field.Kind] === Kind.Wild;
  const isMoveRound = b.s[Thought.Decision] >= PARTNER_DECIDERS;
  if (!isWild && !isMoveRound && (switchOrUseItem(b, p) || hasPartner(b))) return true;
  if (unusableMoves(b, p) === ALL_SLOTS || has(b, p, Volatile.Encore)) {
    chooseFight(b, p);
    drawStruggleTarget(b, p);
    reportDecision(b, p, Action.Fight);
    return true;
  }
  if (!isWild) return false;
  commitToMove(b, p, pickWildMove(b, p), oppositeOf(p));
  return true;
}

function commitToMove(b: Gen3Machine, p: number, slot: number, target: number, scores?: number[]): void {
  const aim = moveRowIn(b, p, slot).target;
  chooseMove(b, p, slot, aim === Target.User ? p : aim === Target.Both ? orPartner(b, firstFoe(p)) : target);
  reportDecision(b, p, moveChoice(slot, isDoubles(b) && aim === Target.Selected ? target : -1), scores);
}

function chooseBestMove(b: Gen3Machine, p: number): void {
  let target = 0;
  if (b.rules.switches.aiScoresOneTarget) target = b.s[Thought.Target];
  else if (isDoubles(b)) target = pickHighest(b, 'aiTarget', Thought.BestScore, 0);
  const scores = b.events === null ? undefined : reportedScores(b, p, target);
  commitToMove(b, p, b.s[Thought.BestSlot + target], target, scores);
  for (let at = Thought.Target; at < Thought.Cursor; at++) b.s[at] = 0;
}

/** The target is drawn after the moves' imagined rolls. */
function aimAtOneFoe(b: Gen3Machine, p: number): Stage {
  beginScoring(b, p, 0);
  b.s[Thought.Target] = orPartner(b, modAtLeast(b, 'aiTarget', 4, 2) ? 2 : 0);
  return Stage.Score;
}

/** Does one stage of a position's decision, and returns the next. */
function think(b: Gen3Machine, playbook: Playbook, p: number, stage: Stage): Stage {
  const s = b.s;
  const target = s[Thought.Target];
  switch (stage) {
    case Stage.ChooseAction:
      if (chooseOutright(b, p)) return Stage.ChooseAction;
      if (isDoubles(b) && b.rules.switches.aiScoresOneTarget) return aimAtOneFoe(b, p);
      if (isDoubles(b)) for (let slot = 0; slot < MOVE_SLOTS; slot++) spend(b);
      spendTargetDraw(b);
      return Stage.Aim;
    case Stage.Aim:
      if (target === s[Field.Positions]) return Stage.ChooseMove;
      if (target === p || !isStanding(b, target)) break;
      beginScoring(b, p, target);
      spendTargetDraw(b);
      return Stage.Score;
    case Stage.Score:
      if (!continueScoring(b, playbook, p, target)) return Stage.Score;
      endScoring(b, p, target);
      if (b.rules.switches.aiScoresOneTarget) return Stage.ChooseMove;
      break;
    case Stage.ChooseMove:
      chooseBestMove(b, p);
      return Stage.ChooseAction;
  }
  s[Thought.Target]++;
  return Stage.Aim;
}

/** Makes the decisions in turn, and says whether it has finished. For the enumerator it pauses after every stage. */
export function continueDeciding(b: Gen3Machine, playbook: Playbook): boolean {
  const s = b.s;
  const isPartnered = hasPartner(b);
  const count = isPartnered ? 2 * PARTNER_DECIDERS : s[Field.Positions] >> 1;
  do {
    const p = 1 + (isPartnered ? s[Thought.Decision] % PARTNER_DECIDERS : 2 * s[Thought.Decision]);
    s[Thought.Stage] = think(b, playbook, p, s[Thought.Stage]);
    if (s[Thought.Stage] !== Stage.ChooseAction) continue;
    if (++s[Thought.Decision] < count) continue;
    s[Thought.Decision] = s[Thought.MoveInProgress] = 0;
    return true;
  } while (b.oracle === null);
  return false;
}
