// Small changes to a list that are tried by play alone, since the teacher's values are too coarse to suggest them.
import type { Dice } from '../../players/dice.js';
import type { Drafts } from './fit.js';
import { ANYONE, Column, isSamePurpose, isSound, NOBODY, rankOf, type Draft, type Vocabulary } from './vocabulary.js';

function replaced(drafts: Drafts, old: Draft, draft: Draft, vocabulary: Vocabulary): Drafts {
  return drafts
    .filter((other) => other === old || !isSamePurpose(other, draft))
    .map((other) => (other === old ? draft : other))
    .sort((a, b) => rankOf(a, vocabulary) - rankOf(b, vocabulary));
}

/** The list with a rule or a condition fewer. */
export function simplified(drafts: Drafts, vocabulary: Vocabulary, dice: Dice): Drafts {
  const draft = dice.pick(drafts);
  const index = dice.below(2 * draft.limits.length + 1);
  const looser = { ...draft, limits: draft.limits.toSpliced(index, 1) };
  if (index < draft.limits.length && isSound(looser)) return replaced(drafts, draft, looser, vocabulary);
  return drafts.filter((other) => other !== draft);
}

/** The list with one limit moved a little, or with another move in one rule. */
export function adjusted(drafts: Drafts, vocabulary: Vocabulary, dice: Dice): Drafts {
  const draft = dice.pick(drafts);
  const movable = draft.limits.filter(({ reading }) => vocabulary.readings[reading].levels > 2);
  if (movable.length > 0 && dice.below(4) > 0) {
    const limit = dice.pick(movable);
    const { levels } = vocabulary.readings[limit.reading];
    const level = Math.max(1, Math.min(limit.level + dice.pick([-2, -1, 1, 2]), levels - 1));
    const limits = draft.limits.map((other) => (other === limit ? { ...limit, level } : other));
    return replaced(drafts, draft, { ...draft, limits }, vocabulary);
  }
  const user = draft.user === ANYONE ? draft.who : draft.user;
  if (user === ANYONE || user === NOBODY) return drafts;
  const column = dice.pick([...vocabulary.moves[user].keys(), Column.Attack]);
  return replaced(drafts, draft, { ...draft, column }, vocabulary);
}
