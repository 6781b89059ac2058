import { highestBit } from '../../core/bits.js';
import { modAtLeast } from '../../core/chance.js';
import { Head } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { matchupOf, type Matchup } from '../damage/matchup.js';
import { Thought } from '../state/ai-offsets.js';
import { isDoubles, moveIn, moveRowIn } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, type Weather } from '../state/offsets.js';
import { allyOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { race, Race } from '../turn/order.js';
import { Combatant } from './combatant.js';
import {
  Finding,
  isRanked,
  lethalAmong,
  multiplierOf,
  rankOf,
  slotsFound,
  surveyOf,
  weakerAmong,
  type Rank,
  type Survey,
} from './estimate.js';
import { seenMovesAt } from './memory.js';
import { note, noteEffect, supposedWeather } from './residue.js';

/** How much a move's score should change, from the 100 at which each starts. */
export type ScoringRule = (ai: Appraisal) => number;

/** Scoring rules by the id of a move's effect. */
export type RulesByEffect = Readonly<Record<string, ScoringRule>>;

export const TOP_SCORE = 255;

/** One move being weighed against one target. The order of a rule's questions matters, because some take a draw. */
export class Appraisal {
  b!: Gen3Machine;
  /** The move being weighed. */
  slot = 0;
  readonly user = new Combatant(true);
  readonly target = new Combatant(false);
  readonly ally = new Combatant(true);
  readonly targetsAlly = new Combatant(false);
  private matchup: Matchup = 0;
  private survey: Survey = 0;

  /** Points it at a pair of Pokémon. One appraisal is reused, so that deciding allocates nothing. */
  aim(b: Gen3Machine, user: number, target: number, matchup: Matchup): void {
    if (this.b !== b) this.b = this.user.b = this.target.b = this.ally.b = this.targetsAlly.b = b;
    this.matchup = matchup;
    this.survey = surveyOf(b, user, this.matchup);
    this.user.moveTo(user);
    this.target.moveTo(target);
    this.ally.moveTo(allyOf(user));
    this.targetsAlly.moveTo(allyOf(target));
  }

  /** Comes back to a move after a pack's code has run, which may have played another battle with this appraisal. */
  resume(b: Gen3Machine, user: number, target: number, slot: number): void {
    if (this.b === b) return;
    this.aim(b, user, target, matchupOf(b, user, target));
    this.slot = slot;
  }

  get moveNumber(): number {
    return moveIn(this.b, this.user.position, this.slot);
  }

  get move(): MoveRow {
    return this.b.rules.moves[this.moveNumber];
  }

  adjust(slot: number, change: number): void {
    const score = this.b.s[Thought.Scores + slot] + change;
    this.b.s[Thought.Scores + slot] = score < 0 ? 0 : score > TOP_SCORE ? TOP_SCORE : score;
  }

  /** Takes a draw, and is true `odds` times in 256. */
  rolls(odds: number): boolean {
    return modAtLeast(this.b, 'aiScore', 256, 256 - odds);
  }

  /** Takes a draw, and gives `change` `odds` times in 256 and otherwise 0. */
  maybe(change: number, odds: number): number {
    return this.rolls(odds) ? change : 0;
  }

  /** The sum of `times` separate tries of `maybe`. */
  eachMaybe(change: number, odds: number, times: number): number {
    let sum = 0;
    for (let i = 0; i < times; i++) sum += this.maybe(change, odds);
    return sum;
  }

  /** False on a Speed tie, which still takes its draw. The AI foresees this turn's Quick Claw. */
  isSlower(): boolean {
    return this.race() === Race.Slower;
  }

  /** A Speed tie is settled by a draw. */
  isFaster(): boolean {
    return this.race() === Race.Faster;
  }

  effectiveness(): number {
    if (this.leavesMoves()) this.leaveInProgress(this.move);
    return multiplierOf(this.b, this.matchup, this.slot);
  }

  isResisted(): boolean {
    const multiplier = this.effectiveness();
    return multiplier > 0 && multiplier < 1;
  }

  slotsFound(finding: Finding): number {
    return slotsFound(this.survey, finding);
  }

  /** Those of the slots whose moves would knock the target out. The last that has a power is left in progress. */
  lethalAmong(slots: number): number {
    const { b } = this;
    const powered = slots & this.slotsFound(Finding.HasPower);
    const lethal = lethalAmong(b, this.matchup, powered, b.s[Active.Hp + this.target.position]);
    if (this.leavesMoves() && powered !== 0) {
      this.slot = highestBit(powered);
      if ((lethal & (1 << this.slot)) === 0 && isRanked(this.move)) this.leaveRivals();
      else this.leaveInProgress(this.move);
    }
    return lethal;
  }

  /** Ranks the moves in these slots, at least one, and returns the weaker ones. */
  weakerAmong(slots: number): number {
    const weaker = weakerAmong(this.b, this.matchup, this.survey, slots);
    note(this.b, rankOf(this.survey, weaker, highestBit(slots)));
    return weaker;
  }

  rank(): Rank {
    if (this.leavesMoves() && isRanked(this.move)) this.leaveRivals();
    return this.earlierRank();
  }

  /** The rank as the game worked it out before its latest question. */
  earlierRank(): Rank {
    return rankOf(this.survey, this.weakerAmong(1 << this.slot), this.slot);
  }

  effectIsIn(effects: ReadonlySet<string>): boolean {
    return effects.has(noteEffect(this.b, this.move.effect));
  }

  isFirstTurn(): boolean {
    return note(this.b, this.b.s[Head.Turn] - 1) === 0;
  }

  weather(): Weather {
    return supposedWeather(this.b);
  }

  /** Has the target been seen to use a move with this effect? */
  hasSeen(effect: string): boolean {
    return this.b.rules.switches.aiAssumesEveryMove || this.placeSeen(effect) >= 0;
  }

  /** Like `hasSeen`, but the AI looks through only as many of the target's moves as it has moves itself. */
  recalls(effect: string): boolean {
    if (this.b.rules.switches.aiAssumesEveryMove) return true;
    const place = this.placeSeen(effect);
    return place >= 0 && moveIn(this.b, this.user.position, place) !== 0;
  }

  /** Only p2b's choice of a switch comes after a scoring, and can read what it left. */
  leavesMoves(): boolean {
    return this.b.rules.switches.aiLeavesMoveInProgress && this.user.position === 1 && isDoubles(this.b);
  }

  private race(): Race {
    const { b, slot } = this;
    const user = this.user.position;
    const target = this.target.position;
    const order = race(b, user, target);
    this.resume(b, user, target, slot);
    return order;
  }

  private leaveRivals(): void {
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const rival = moveRowIn(this.b, this.user.position, slot);
      if (isRanked(rival)) this.leaveInProgress(rival);
    }
  }

  private leaveInProgress(move: MoveRow): void {
    this.b.s[Thought.MoveInProgress] = move.number;
  }

  private placeSeen(effect: string): number {
    const { s, rules } = this.b;
    for (let place = 0; place < MOVE_SLOTS; place++) {
      const move = s[seenMovesAt(this.target.position) + place];
      if (move > 0 && rules.moves[move].effect === effect) return place;
    }
    return -1;
  }
}

/** Gives several effects one rule. */
export function each(effects: readonly string[], rule: ScoringRule): RulesByEffect {
  return Object.fromEntries(effects.map((effect) => [effect, rule]));
}
