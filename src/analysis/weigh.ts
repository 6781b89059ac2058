// Exact odds where the budget allows, and sampled ones past it.
import { reseed } from '../core/chance.js';
import { argumentCheck as check } from '../core/check.js';
import { seedFor } from '../core/generator.js';
import type { JointChoice } from '../core/legal.js';
import type { Machine } from '../core/machine.js';
import { DEFAULT_BUDGET, Inquirer, walkPaths, type Inquiry, type Sink } from './enumerate.js';
import { Fraction } from './fraction.js';
import { redraw } from './knowledge/index.js';

/** A chance from 0 to 1, and the same as a fraction in lowest terms, such as `255/256`. */
export interface Probability {
  readonly chance: number;
  readonly fraction: string;
}

/** How much work exact odds are worth. */
export interface Effort {
  /** The most paths through chance to walk before sampling instead, up to 20 million. Default a million. */
  readonly budget?: number | undefined;
  /** How many samples to take then, up to a million. Default 20,000. */
  readonly samples?: number | undefined;
}

/** How some odds were found. */
export interface Precision {
  /** False if the budget ran out or a wild Pokémon or a foe's chosen move is left to chance, so that they are shares of `samples` plays with fixed seeds. */
  readonly exact: boolean;
  readonly samples: number | null;
}

const LARGEST_BUDGET = 20_000_000;
const DEFAULT_SAMPLES = 20_000;
const MOST_SAMPLES = 1_000_000;
export const EXACT: Precision = { exact: true, samples: null };

/** The less precise of two. */
export function rougher(one: Precision, other: Precision): Precision {
  const { exact, samples } = (one.samples ?? Infinity) <= (other.samples ?? Infinity) ? one : other;
  return { exact, samples };
}

export function probability(fraction: Fraction): Probability {
  return { chance: fraction.toNumber(), fraction: fraction.toString() };
}

export function readEffort({
  budget = DEFAULT_BUDGET,
  samples = DEFAULT_SAMPLES,
}: Effort): [paths: number, samples: number] {
  return [check.integer(budget, 'budget', 0, LARGEST_BUDGET), check.integer(samples, 'samples', 1, MOST_SAMPLES)];
}

/** Plays sample number `index`, which is the same each time, on the inquirer's machine. Returns its note. */
export function playSample(inquirer: Inquirer, start: Machine, choices: JointChoice, index: number): string {
  const { b } = inquirer;
  b.live.set(start.live);
  redraw(b, seedFor(0, index), inquirer.inquiry.viewer);
  let note = inquirer.resume(choices, '');
  while (!inquirer.isAnswered(note)) {
    const next = inquirer.isStopped ? inquirer.nextChoices(note) : undefined;
    if (next === null) break;
    note = next ? inquirer.resume(next, note) : inquirer.runPhase(note, null);
  }
  reseed(b, 0);
  return note;
}

/** Chances added up by a key. */
export class Distribution<Key> extends Map<Key, Fraction> {
  add(key: Key, chance: Fraction): void {
    this.set(key, this.get(key)?.plus(chance) ?? chance);
  }

  chanceThat(holds: (key: Key) => boolean): Fraction {
    return Fraction.sum([...this].filter(([key]) => holds(key)).map(([, chance]) => chance));
  }
}

/** An inquiry that needs only a conclusion from each path, which is much cheaper than keeping its state. */
export interface Survey<Key> extends Inquiry {
  readonly conclude: (b: Machine, note: string) => Key;
}

/** The chance of each conclusion. */
export function weigh<Key>(
  start: Machine,
  choices: JointChoice,
  survey: Survey<Key>,
  effort: Effort,
): [Distribution<Key>, Precision] {
  const [paths, samples] = readEffort(effort);
  const found = new Distribution<Key>();
  const sink: Sink = (b, note, chance) => found.add(survey.conclude(b, note), chance);
  if (walkPaths(start, choices, survey, { paths }, sink)) return [found, EXACT];
  found.clear();
  const inquirer = new Inquirer(start, survey);
  const share = Fraction.of(1, samples);
  for (let index = 0; index < samples; index++) sink(inquirer.b, playSample(inquirer, start, choices, index), share);
  return [found, { exact: false, samples }];
}
