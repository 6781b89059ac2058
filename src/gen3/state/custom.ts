// Statuses and field effects that packs add. Each is a counter in the state, which is 0 while the effect is absent.
import { isStanding, memberAt } from './battler.js';
import type { Gen3Machine } from './machine.js';

/** Whom a custom effect is on. One on a `pokemon` ends when it leaves; one on a party `member` stays with it. */
export type Scope = 'pokemon' | 'member' | 'side' | 'field';

export const WORDS_IN_SCOPE: Readonly<Record<Scope, number>> = { pokemon: 4, member: 12, side: 2, field: 1 };

export interface CustomEffect {
  readonly id: string;
  readonly scope: Scope;
  /** Its first word. */
  at: number;
  readonly max: number;
  /** Its counter when it has just begun. */
  readonly initial: number;
  /** Plain state is stored, but neither shown nor announced. */
  readonly shown: boolean;
}

/** Ends the custom effects on a Pokémon that leaves, even by Baton Pass. A faint ends its lasting statuses too. */
export function clearCustomEffects(b: Gen3Machine, p: number): void {
  for (const effect of b.rules.custom) {
    if (effect.scope === 'pokemon') b.s[effect.at + p] = 0;
    if (effect.scope === 'member' && effect.shown && !isStanding(b, p)) b.s[effect.at + memberAt(b, p)] = 0;
  }
}
