// Decisions met in play, each with what a player could see and what each choice would cost by the teacher's lights.
import type { Battle } from '../../../core/battle.js';
import { Action, MAX_CHOICES, type Choice } from '../../../core/choice.js';
import { machineOf } from '../../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../../core/machine.js';
import { foeSlot } from '../../plan/conditions.js';
import { Question } from '../../plan/orders.js';
import { ScriptCompiler, type Order } from '../../plan/script.js';
import { Dice } from '../../players/dice.js';
import { greedyChoice } from '../../players/greedy.js';
import { botOptions, type Player } from '../../players/player.js';
import { isStanding } from '../../standing.js';
import { Column, NOBODY, type Vocabulary } from './vocabulary.js';

/** The strategy that a plan is to be like. */
export interface Teacher {
  readonly player: Player;
  /** Writes the value of each option, from 0 to 1. */
  readonly rate: (
    b: Machine,
    position: number,
    partner: Choice,
    options: Int32Array,
    count: number,
    values: Float64Array,
  ) => void;
}

/** The cost of a column that cannot be chosen. */
export const IMPOSSIBLE = Infinity;
/** In doubles a decision is seen facing each foe, and facing neither. */
const DOUBLES_VIEWS = 3;
/** Learnt values hardly mind a wasted turn, or many. So to differ from the teacher at all costs this share of a mishap. */
const DIFFERING = 0.01;
/** Keeps the costs of a decision's options apart, so that two rules with one cost are known to make one choice. */
const DISTINCT = 1e-6;

/** A table of decisions, of which the oldest make way for the newest. A row is one decision, facing one foe. */
export class Samples {
  size = 0;
  /** The decisions recorded so far, with those since replaced. */
  recorded = 0;
  /** Rows for each decision. Row `r` belongs to decision `r / views`, rounded down. */
  readonly views: number;
  /** By decision: who is out, and the cost of leaving the choice to `greedy`. */
  readonly outs: Uint8Array;
  readonly openCosts: Float32Array;
  /** By row: the foe's slot, or -1 if the row is not in use. */
  readonly foes: Int8Array;
  /** By row and reading. */
  readonly levels: Uint8Array;
  /** By row and column. */
  readonly costs: Float32Array;
  /** By decision: the number of the battle that it was met in. */
  readonly battles: Int32Array;
  /** The decisions before this are the teacher's, and are never replaced. */
  teachers = 0;
  /** While the teacher plays, its choice is taken to be the best, whatever its values say. */
  private isTeaching = true;
  private next = 0;
  /** By decision: the battle's state. */
  private readonly states: Int32Array;
  private battleCount = 0;
  private readonly orders: readonly (readonly (Order | null)[])[];
  private readonly question: Question;
  private readonly values: Float64Array;
  private readonly dice = new Dice();

  constructor(
    private readonly vocabulary: Vocabulary,
    fight: Battle,
    private readonly teacher: Teacher,
    private readonly capacity: number,
    private readonly mishap: number,
  ) {
    const { columns, readings, lineup } = vocabulary;
    this.views = vocabulary.isDoubles ? DOUBLES_VIEWS : 1;
    this.outs = new Uint8Array(capacity);
    this.openCosts = new Float32Array(capacity);
    this.foes = new Int8Array(capacity * this.views);
    this.levels = new Uint8Array(capacity * this.views * readings.length);
    this.costs = new Float32Array(capacity * this.views * columns);
    this.battles = new Int32Array(capacity);
    this.states = new Int32Array(capacity * machineOf(fight).s.length);
    this.question = new Question(new Int32Array(MAX_CHOICES + columns));
    this.values = new Float64Array(MAX_CHOICES + columns);
    const compiler = new ScriptCompiler(fight, lineup);
    this.orders = lineup.places.map((out) =>
      Array.from({ length: columns }, (_, column) => {
        const step = vocabulary.step(column, out);
        return step && compiler.order(step);
      }),
    );
  }

  /** Adds the decision that a position faces, if it has one that a rule could make. */
  record(b: Machine, position: number, partner: Choice, taken: Choice): void {
    const { question, views } = this;
    const stop = b.live[Head.Stop];
    if (stop === Stop.Mimic || stop === Stop.Forget) return;
    question.position = position;
    question.partner = partner;
    question.count = botOptions(b, position, question.options, partner);
    const out = stop === Stop.Turn ? b.engine.activeSlot(b, position) : NOBODY;
    const count = this.addItems(b, out, taken);
    if (count < 2) return;
    const decision = this.next;
    this.recorded++;
    this.next = decision + 1 < this.capacity ? decision + 1 : this.teachers;
    this.weigh(b, count, taken);
    this.battles[decision] = this.battleCount;
    this.states.set(b.s, decision * b.s.length);
    this.size = Math.max(this.size, decision + 1);
    this.outs[decision] = out;
    this.openCosts[decision] = this.costOf(greedyChoice(b, position, question.options, question.count, this.dice));
    const row = decision * views;
    this.foes.fill(-1, row, row + views);
    if (out === NOBODY || isStanding(b, 1)) this.write(b, row, out, 1);
    if (views === 1) return;
    if (out !== NOBODY && isStanding(b, 3)) this.write(b, row + 1, out, 3);
    this.write(b, row + 2, out, -1);
  }

  endTeaching(): void {
    this.isTeaching = false;
    this.teachers = Math.min(this.size, this.capacity / 2);
    this.forgetPupils();
  }

  /** Drops every decision but the teacher's. */
  forgetPupils(): void {
    this.size = this.next = this.teachers;
  }

  endBattle(): void {
    this.battleCount++;
  }

  stateOf(decision: number): Int32Array {
    const size = this.states.length / this.capacity;
    return this.states.subarray(decision * size, (decision + 1) * size);
  }

  /** Lists the bag's choices after the others, and returns how many there are in all. */
  private addItems(b: Machine, out: number, taken: Choice): number {
    const { question } = this;
    let { count } = question;
    if (count === 0 || out === NOBODY) return count;
    for (let column = Column.Item; column < this.vocabulary.columns; column++) {
      const choice = this.choiceOf(b, out, column, -1);
      if (choice !== Action.None) question.options[count++] = choice;
    }
    if (!question.options.subarray(0, count).includes(taken)) question.options[count++] = taken;
    return count;
  }

  /** Leaves each option's cost in `values`. */
  private weigh(b: Machine, count: number, taken: Choice): void {
    const { values, teacher } = this;
    const { position, partner, options } = this.question;
    teacher.rate(b, position, partner, options, count, values);
    let best = 0;
    for (let i = 0; i < count; i++) best = Math.max(best, values[i]);
    if (this.isTeaching) values[options.indexOf(taken)] = best;
    for (let i = 0; i < count; i++)
      values[i] = values[i] < best ? best - values[i] + DIFFERING * this.mishap * best + i * DISTINCT : 0;
  }

  private costOf(choice: Choice): number {
    return choice === Action.None ? IMPOSSIBLE : this.values[this.question.options.indexOf(choice)];
  }

  private choiceOf(b: Machine, out: number, column: number, foe: number): Choice {
    const { question } = this;
    if (out !== NOBODY) {
      const order = this.orders[out][column];
      return order ? question.attempt(b, order, foe) : Action.None;
    }
    return column >= Column.Switch && column < Column.Item ? question.sendIn(b, column - Column.Switch) : Action.None;
  }

  private write(b: Machine, row: number, out: number, foe: number): void {
    const { readings, columns } = this.vocabulary;
    const { position } = this.question;
    this.foes[row] = foe < 0 ? NOBODY : foeSlot(b, foe);
    for (let i = 0; i < readings.length; i++) {
      const reading = readings[i];
      this.levels[row * readings.length + i] =
        foe < 0 && reading.isOfFoe ? reading.usual : reading.read(b, position, foe);
    }
    for (let column = 0; column < columns; column++)
      this.costs[row * columns + column] = this.costOf(this.choiceOf(b, out, column, foe));
  }
}
