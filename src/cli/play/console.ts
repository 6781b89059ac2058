import type { Question } from './question.js';
import type { Session } from './session.js';

/** What a person can do at any stop, other than choose. */
export const ORDERS = ['hint', 'undo', 'save', 'quit'] as const;

/** A choice, an order, or null if the input has ended. */
export type Reply = { readonly choice: string } | (typeof ORDERS)[number] | null;

/** How the game talks with a person. */
export interface Console {
  /** Shows what has just happened, and the field as it now stands. */
  show(session: Session): void;
  say(lines: readonly string[]): void;
  ask(session: Session, question: Question): Promise<Reply>;
  /** Asks for one of a list, and gives its index, or null if the person leaves. */
  pick(message: string, labels: readonly string[]): Promise<number | null>;
  close(): void;
}
