// Rules never see a draw: they ask a tagged question, and the generator, the enumerator or a test answers it.
// Phrase each so that "no" or 0 is the uneventful answer, which is what a scenario gives unless told otherwise.
// All games share these tags: `hit` (the one question whose quiet answer is yes), `crit`, `roll` (0 is full damage),
// `secondary` (an added effect) and `speedTie`.
import { nextState } from './generator.js';
import { Head, type Machine } from './machine.js';

/** Answers questions in place of the generator. Weights are whole numbers. */
export interface Oracle {
  /** It is not to know how long sleep and the like will last, and is asked at each countdown whether they run out. */
  readonly isBlind?: boolean;
  /** A question whose answer is yes for `yes` draws out of `total`. */
  decide(tag: string, yes: number, total: number): boolean;
  /** A question with a weight, possibly 0, for each answer. */
  choose(tag: string, weights: readonly number[]): number;
}

function draw(b: Machine): number {
  const state = nextState(b.s[Head.Generator]);
  b.s[Head.Generator] = state;
  return state >>> b.drawShift;
}

function drawRange(b: Machine): number {
  return 1 << (32 - b.drawShift);
}

/** How many draws leave a remainder below `limit`. */
function countBelow(range: number, modulus: number, limit: number): number {
  const width = Math.max(0, Math.min(limit, modulus));
  return Math.floor(range / modulus) * width + Math.min(range % modulus, width);
}

/** The chance that `modBelow` says yes. */
export function chanceBelow(b: Machine, modulus: number, limit: number): number {
  return countBelow(drawRange(b), modulus, limit) / drawRange(b);
}

/** The few ranges and moduli that rules ask about, with their weights. */
const weightsByQuestion = new Map<number, readonly number[]>();

function remainderWeights(range: number, modulus: number): readonly number[] {
  const key = modulus * 0x20000 + range;
  let weights = weightsByQuestion.get(key);
  if (weights === undefined) {
    weights = Array.from({ length: modulus }, (_, value) => Math.ceil((range - value) / modulus) | 0);
    weightsByQuestion.set(key, weights);
  }
  return weights;
}

function consult(b: Machine, oracle: Oracle, tag: string, modulus: number, limit: number, below: boolean): boolean {
  const range = drawRange(b);
  const count = countBelow(range, modulus || range, limit);
  return oracle.decide(tag, below ? count : range - count, range);
}

/** Is a draw below `limit`? */
export function drawBelow(b: Machine, tag: string, limit: number): boolean {
  return b.oracle === null ? draw(b) < limit : consult(b, b.oracle, tag, 0, limit, true);
}

/** Is a draw `limit` or more? */
export function drawAtLeast(b: Machine, tag: string, limit: number): boolean {
  return b.oracle === null ? draw(b) >= limit : consult(b, b.oracle, tag, 0, limit, false);
}

/** Is a draw, modulo `modulus`, below `limit`? */
export function modBelow(b: Machine, tag: string, modulus: number, limit: number): boolean {
  return b.oracle === null ? draw(b) % modulus < limit : consult(b, b.oracle, tag, modulus, limit, true);
}

/** Is a draw, modulo `modulus`, `limit` or more? */
export function modAtLeast(b: Machine, tag: string, modulus: number, limit: number): boolean {
  return b.oracle === null ? draw(b) % modulus >= limit : consult(b, b.oracle, tag, modulus, limit, false);
}

/** A draw modulo `count`. Each answer is a branch for the enumerator, so keep `count` as small as the rule allows. */
export function pick(b: Machine, tag: string, count: number): number {
  return b.oracle === null ? draw(b) % count : b.oracle.choose(tag, remainderWeights(drawRange(b), count));
}

/** Takes a draw whose value nobody reads. */
export function spend(b: Machine): void {
  if (b.oracle === null) draw(b);
}

export function spendMany(b: Machine, count: number): void {
  if (b.oracle !== null) return;
  let state = b.s[Head.Generator];
  for (let left = count; left > 0; left--) state = nextState(state);
  b.s[Head.Generator] = state;
}

/** `context` carries what the test needs, so that it can be a plain function and not a closure. */
type Acceptable<M> = (b: M, value: number, context: number) => boolean;

function acceptedWeights<M extends Machine>(b: M, count: number, accept: Acceptable<M>, context: number): number[] {
  return remainderWeights(drawRange(b), count).map((weight, value) => (accept(b, value, context) ? weight : 0));
}

/** A draw modulo `count`, drawn again until it is acceptable. The caller makes sure that some value is. */
export function pickWhere<M extends Machine>(
  b: M,
  tag: string,
  count: number,
  accept: Acceptable<M>,
  context: number,
): number {
  if (b.oracle !== null) return b.oracle.choose(tag, acceptedWeights(b, count, accept, context));
  for (;;) {
    const value = draw(b) % count;
    if (accept(b, value, context)) return value;
  }
}

/** As a table's answer: draw again. */
export const REDRAW = -1;

/** A fixed question of any shape: an answer for each remainder of a draw. */
export interface DrawTable {
  readonly answers: Int16Array;
  readonly weights: readonly number[];
}

/** Tabulates `answer` over the remainders modulo `modulus` of draws that have `range` values. */
export function drawTable(range: number, modulus: number, answer: (remainder: number) => number): DrawTable {
  const answers = Int16Array.from({ length: modulus }, (_, remainder) => answer(remainder));
  const weights = new Array<number>(Math.max(...answers) + 1).fill(0);
  remainderWeights(range, modulus).forEach((weight, remainder) => {
    if (answers[remainder] !== REDRAW) weights[answers[remainder]] += weight;
  });
  return { answers, weights };
}

/** Some tables draw six times on average, so the generator stays in a local and a power of two needs no division. */
function drawFrom(b: Machine, answers: Int16Array): number {
  const { s, drawShift } = b;
  const { length } = answers;
  const mask = length - 1;
  let state = s[Head.Generator];
  let answer: number;
  do {
    state = nextState(state);
    const value = state >>> drawShift;
    answer = answers[(length & mask) === 0 ? value & mask : value % length];
  } while (answer < 0);
  s[Head.Generator] = state;
  return answer;
}

/** The table's answer to a draw. */
export function pickFrom(b: Machine, tag: string, table: DrawTable): number {
  return b.oracle === null ? drawFrom(b, table.answers) : b.oracle.choose(tag, table.weights);
}

function consultTable(oracle: Oracle, tag: string, { weights }: DrawTable, limit: number): boolean {
  let yes = 0;
  let total = 0;
  for (let answer = 0; answer < weights.length; answer++) {
    total += weights[answer];
    if (answer < limit) yes = total;
  }
  return oracle.decide(tag, yes, total);
}

/** Is the table's answer to a draw below `limit`? */
export function tableBelow(b: Machine, tag: string, table: DrawTable, limit: number): boolean {
  return b.oracle === null ? drawFrom(b, table.answers) < limit : consultTable(b.oracle, tag, table, limit);
}

// A `deferred` word holds a draw that is taken now and questioned later, if ever: 0 when it is unknown, the draw's
// complement while it is unread, and the answer plus one afterwards. An unknown one is drawn when it is first read.

/** Takes a draw into the deferred word at `at`. The enumerator branches only if it is read. */
export function drawLater(b: Machine, at: number): void {
  b.s[at] = b.oracle === null ? ~draw(b) : 0;
}

/** Settles the deferred word at `at` without a draw, so that `laterBelow` says yes. */
export function answerYes(b: Machine, at: number): void {
  b.s[at] = 2;
}

/** Is the deferred draw below `limit`? Asking again gives the first answer. */
export function laterBelow(b: Machine, at: number, tag: string, limit: number): boolean {
  const word = b.s[at];
  if (word > 0) return word === 2;
  const yes = word < 0 && b.oracle === null ? ~word < limit : drawBelow(b, tag, limit);
  b.s[at] = yes ? 2 : 1;
  return yes;
}

/** The deferred draw modulo `count`. Asking again gives the first answer. */
export function laterPick(b: Machine, at: number, tag: string, count: number): number {
  const word = b.s[at];
  if (word > 0) return word - 1;
  const answer = word < 0 && b.oracle === null ? ~word % count : pick(b, tag, count);
  b.s[at] = answer + 1;
  return answer;
}

/** Restarts the generator and forgets the draws that were taken but not yet read, which would foretell the future. */
export function reseed(b: Machine, seed: number): void {
  const s = b.live;
  s[Head.Generator] = seed;
  s[Head.Seed] = seed;
  for (const at of b.rules.layout.deferred) if (s[at] < 0) s[at] = 0;
}
