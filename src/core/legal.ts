// The checked door's view of choices: what is legal, and why a choice is not.
import { Action, actionOf, formatChoice, MAX_CHOICES, parseChoice, type Choice } from './choice.js';
import { Checker } from './check.js';
import { quote, TallgrassError } from './errors.js';
import { Head, isAsked, Stop, type Machine } from './machine.js';
import { POSITIONS, type Position } from './vocabulary.js';

/** A choice for each position that is asked, such as `{ p1a: 'move 1', p2a: 'switch 3' }`. */
export type Choices = { readonly [position in Position]?: string };

/** A choice for each of the four positions, 0 where there is none. */
export type JointChoice = readonly [Choice, Choice, Choice, Choice];

const check: Checker = new Checker('bad-choice');
const buffer = new Int32Array(MAX_CHOICES);

/** Every legal choice but the bag's, a forfeit included. */
export function legalChoices(b: Machine, position: number): Choice[] {
  if (!isAsked(b, position)) return [];
  const choices = Array.from(buffer.subarray(0, b.engine.listChoices(b, position, buffer)));
  if (b.live[Head.Stop] === Stop.Turn && b.engine.kind(b) === 'link') choices.push(Action.Run);
  return choices;
}

export function legalBagChoices(b: Machine, position: number): Choice[] {
  return isAsked(b, position) ? b.engine.listBagChoices(b, position) : [];
}

function readChoice(b: Machine, position: number, text: unknown): Choice {
  const where = POSITIONS[position];
  if (!isAsked(b, position))
    return text === undefined ? Action.None : check.fail(where, 'This position has nothing to choose now.');
  const { items } = b.rules.dex;
  const choice = typeof text === 'string' ? parseChoice(text, items) : Action.None;
  const isItem = actionOf(choice) === Action.Item;
  const legal = isItem ? legalBagChoices(b, position) : legalChoices(b, position);
  if (legal.includes(choice)) return choice;

  const problem = text === undefined ? 'A choice is needed.' : `${quote(text)} is not a legal choice.`;
  const listing = legal.map((option) => formatChoice(option, items)).join(', ');
  return check.fail(where, `${problem} ${isItem ? 'Uses of the bag' : 'Options'}: ${listing || 'none'}.`);
}

function checkPartners(b: Machine, first: Choice, second: Choice, where: Position): void {
  if (first === Action.None || second === Action.None) return;
  if (first === second && actionOf(first) === Action.Switch)
    check.fail(where, 'Both partners cannot switch to one Pokémon.');
  const refusal = b.engine.refusePair?.(b, first, second);
  if (refusal) check.fail(where, refusal);
}

/** Checks a whole answer to the current stop, and changes nothing. */
export function readChoices(b: Machine, choices: Choices): JointChoice {
  if (b.live[Head.Stop] === Stop.End) throw new TallgrassError('battle-over', 'The battle is over.');
  const given = check.fields(choices, 'choices', POSITIONS);
  const [p1a, p2a, p1b, p2b] = POSITIONS.map((name, position) => readChoice(b, position, given[name]));
  checkPartners(b, p1a, p1b, 'p1b');
  checkPartners(b, p2a, p2b, 'p2b');
  return [p1a, p2a, p1b, p2b];
}
