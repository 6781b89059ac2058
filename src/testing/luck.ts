import type { Oracle } from '../core/chance.js';

/** A yes or no, or the number that a draw gives. */
export type Answer = boolean | number;

/**
 * Answers to chance, by tag: `{ crit: true, roll: 15 }`. One answer serves every question with that tag; a list is
 * used in order. Whatever is not named is uneventful: moves hit, and every other answer is no, or the lowest possible.
 */
export type Luck = Readonly<Record<string, Answer | readonly Answer[]>>;

/** A question that the rules asked, with a weight for each answer: no and yes, or 0, 1, 2 and so on. */
export interface Question {
  readonly tag: string;
  readonly weights: readonly number[];
}

/** Answers as a test's luck says, and complains of luck that was impossible or never needed. */
export class ScriptedLuck implements Oracle {
  readonly questions: Question[] = [];

  constructor(private readonly luck: Luck) {}

  decide(tag: string, yes: number, total: number): boolean {
    return this.answer(tag, [total - yes, yes], tag === 'hit' && yes > 0 ? 1 : undefined) === 1;
  }

  choose(tag: string, weights: readonly number[]): number {
    return this.answer(tag, weights, undefined);
  }

  assertUsedUp(): void {
    for (const [tag, answers] of Object.entries(this.luck)) {
      if (this.timesAsked(tag) >= [answers].flat().length) continue;
      const asked = this.questions.map((question) => question.tag).join(', ');
      throw new Error(`The luck "${tag}" was not all used. The rules asked: ${asked || 'nothing'}.`);
    }
  }

  private answer(tag: string, weights: readonly number[], quiet: number | undefined): number {
    const scripted = Object.hasOwn(this.luck, tag) ? this.luck[tag] : undefined;
    const wanted = typeof scripted === 'object' ? scripted[this.timesAsked(tag)] : scripted;
    this.questions.push({ tag, weights });
    if (wanted === undefined) return quiet ?? weights.findIndex((weight) => weight > 0);
    if (!weights[Number(wanted)]) throw new Error(`No draw gives ${wanted} for "${tag}" here.`);
    return Number(wanted);
  }

  private timesAsked(tag: string): number {
    return this.questions.filter((question) => question.tag === tag).length;
  }
}
