import type { Oracle } from '../core/chance.js';
import { Fraction } from './fraction.js';

interface Fork {
  readonly weights: readonly number[];
  readonly total: number;
  answer: number;
  /** The chance of all the answers up to and including this one. */
  chance: Fraction;
}

function nextPossible(weights: readonly number[], from: number): number {
  let answer = from;
  while (answer < weights.length && weights[answer] === 0) answer++;
  return answer;
}

function isForegone(weights: readonly number[]): boolean {
  return nextPossible(weights, nextPossible(weights, 0) + 1) === weights.length;
}

/** An oracle that gives the first possible answer, which is the uneventful one, and notices if there was another. */
export class Scout implements Oracle {
  hasForked = false;

  constructor(readonly isBlind = false) {}

  decide(_tag: string, yes: number, total: number): boolean {
    if (yes !== 0 && yes !== total) this.hasForked = true;
    return yes === total;
  }

  choose(_tag: string, weights: readonly number[]): number {
    if (!isForegone(weights)) this.hasForked = true;
    return nextPossible(weights, 0);
  }
}

/**
 * An oracle that gives every sequence of answers in turn. Run the same rules from the same state after each `next`: it
 * repeats the earlier answers and changes the last one that has an alternative.
 */
export class AnswerWalk implements Oracle {
  private readonly forks: Fork[] = [];
  private depth = 0;
  private start = Fraction.ONE;

  constructor(readonly isBlind = false) {}

  /** Begins a new walk from a state that has this chance. */
  begin(chance: Fraction): void {
    this.forks.length = 0;
    this.depth = 0;
    this.start = chance;
  }

  /** The chance of the start and the answers given in this run. */
  get chance(): Fraction {
    return this.forks.at(-1)?.chance ?? this.start;
  }

  /** Moves on to the next sequence of answers, or returns false when all have been given. */
  next(): boolean {
    this.depth = 0;
    for (let fork = this.forks.pop(); fork; fork = this.forks.pop()) {
      const answer = nextPossible(fork.weights, fork.answer + 1);
      if (answer === fork.weights.length) continue;
      this.take(fork, answer);
      return true;
    }
    return false;
  }

  decide(_tag: string, yes: number, total: number): boolean {
    if (yes === 0 || yes === total) return yes > 0;
    return (this.depth < this.forks.length ? this.forks[this.depth++].answer : this.fork([total - yes, yes])) === 1;
  }

  choose(_tag: string, weights: readonly number[]): number {
    if (isForegone(weights)) return nextPossible(weights, 0);
    return this.depth < this.forks.length ? this.forks[this.depth++].answer : this.fork(weights);
  }

  private fork(weights: readonly number[]): number {
    const total = weights.reduce((sum, weight) => sum + weight);
    const answer = nextPossible(weights, 0);
    this.take({ weights, total, answer, chance: Fraction.ONE }, answer);
    this.depth++;
    return answer;
  }

  private take(fork: Fork, answer: number): void {
    fork.answer = answer;
    fork.chance = this.chance.times(Fraction.of(fork.weights[answer], fork.total));
    this.forks.push(fork);
  }
}
