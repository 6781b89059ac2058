// Learning moves: by level, from a TM or HM, or from a tutor.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { changeMember, edited, levelOf, nameOf } from './member.js';

/** Names the move to forget for `move` when a Pokémon knows four, or null to decline it. */
export type ForgetPolicy = (set: PokemonSet, move: string) => string | null;

/** The moves that a Pokémon could know, by where they come from. */
export interface LearnableMoves {
  /** Those that it knows, then those that its species learns by its level. */
  readonly level: string[];
  readonly machines: { readonly item: string; readonly move: string; readonly reusable: boolean }[];
  readonly tutors: string[];
}

function knownMoves(set: PokemonSet, dex: Dex): string[] {
  return set.moves.map((move) => dex.moves.get(move).id);
}

function isHm(item: string): boolean {
  return /^hm\d+$/.test(item);
}

/** Whether an HM teaches this move, so that learning another cannot replace it. */
export function isHmMove(move: string, dex: Dex): boolean {
  const { id } = dex.moves.get(move);
  return dex.items.all.some((item) => item.teaches === id && isHm(item.id));
}

function slotToForget(set: PokemonSet, forget: string, dex: Dex): number {
  const { id, name } = dex.moves.get(forget, 'forget');
  const slot = knownMoves(set, dex).indexOf(id);
  if (slot < 0) check.fail('forget', `${quote(nameOf(set, dex))} does not know ${name}.`);
  if (isHmMove(id, dex)) check.fail('forget', `${name} is an HM move, which a new move cannot replace.`);
  return slot;
}

/** The new move has its base PP and no PP Ups. */
function withMove(set: PokemonSet, slot: number, move: string, dex: Dex): PokemonSet {
  return edited(set, {
    moves: set.moves.toSpliced(slot, 1, move),
    pp: set.pp?.toSpliced(slot, 1, dex.maxPp(move)),
    ppUps: set.ppUps?.toSpliced(slot, 1, 0),
  });
}

/** Offers it the moves that its species learns at its level. */
export function learnLevelMoves(set: PokemonSet, dex: Dex, forget?: ForgetPolicy): PokemonSet {
  let learner = set;
  for (const [level, move] of dex.species.get(set.species).learnset) {
    if (level !== levelOf(set) || !dex.moves.find(move) || knownMoves(learner, dex).includes(move)) continue;
    const isFull = learner.moves.length === MOVE_SLOTS;
    const forgotten = isFull ? (forget?.(learner, move) ?? null) : null;
    if (isFull && forgotten === null) continue;
    const slot = forgotten === null ? learner.moves.length : slotToForget(learner, forgotten, dex);
    learner = withMove(learner, slot, move, dex);
  }
  return learner;
}

/** Every move that a Pokémon knows or could be taught as it is now. */
export function learnableMoves(set: PokemonSet, dex: Dex): LearnableMoves {
  const { learnset, machineMoves, tutorMoves } = dex.species.get(set.species);
  const exists = (move: string): boolean => dex.moves.find(move) !== undefined;
  const byLevel = learnset.flatMap(([level, move]) => (level <= levelOf(set) ? move : []));
  return {
    level: [...new Set([...knownMoves(set, dex), ...byLevel.filter(exists)])],
    machines: dex.items.all.flatMap(({ id, teaches: move }) =>
      move && machineMoves.includes(move) && exists(move) ? { item: id, move, reusable: isHm(id) } : [],
    ),
    tutors: tutorMoves.filter(exists),
  };
}

/**
 * The party after the member in `slot`, from 1, has learnt from a TM, an HM or a tutor. `lesson` is the move or the
 * machine, such as `Ice Beam` or `TM13`. A Pokémon that knows four moves needs one to `forget`.
 */
export function teach(
  party: readonly PokemonSet[],
  slot: number,
  lesson: string,
  dex: Dex,
  { forget }: { readonly forget?: string } = {},
): PokemonSet[] {
  const { id, name } = dex.moves.get(dex.items.find(lesson)?.teaches ?? lesson, 'lesson');
  return changeMember(party, slot, dex, (set) => {
    const { machines, tutors } = learnableMoves(set, dex);
    const who = quote(nameOf(set, dex));
    if (!tutors.includes(id) && !machines.some(({ move }) => move === id)) {
      check.fail('lesson', `No TM, HM or tutor teaches ${name} to ${who}.`);
    }
    if (knownMoves(set, dex).includes(id)) check.fail('lesson', `${who} already knows ${name}.`);
    if (forget !== undefined) return withMove(set, slotToForget(set, forget, dex), id, dex);
    if (set.moves.length === MOVE_SLOTS) check.fail('forget', `${who} knows four moves: say which one it forgets.`);
    return withMove(set, set.moves.length, id, dex);
  });
}
