// Choices in words, both ways.
import type { Battle } from '../core/battle.js';
import { quote, TallgrassError } from '../core/errors.js';
import { suggest, toId } from '../core/names.js';
import { SIDES, type Position } from '../core/vocabulary.js';
import { Cast, nameIn, sideOf } from './narration/cast.js';

const LONGEST_CHOICE = 100;
const MOST_LISTED = 12;

interface Wording {
  readonly label: string;
  /** What a person may type for it. Each may be followed by one of `targets`. */
  readonly names: readonly string[];
  readonly targets?: readonly string[];
}

function moveWording(cast: Cast, position: Position, slot: string, target: Position | undefined): Wording {
  const { request, sides } = cast.start;
  // Red's Mimic asks for one of the foe's moves.
  const owner = request === 'mimic' ? 'p2a' : position;
  const move = sides.flatMap((side) => side.active).find((active) => active.position === owner)?.moves[
    Number(slot) - 1
  ];
  const name = move ? nameIn(cast.dex.moves, move.id) : `move ${slot}`;
  const names = [slot, `move ${slot}`, name, `move ${name}`];
  if (!target) return { label: request === 'mimic' ? `Copy ${name}` : name, names };
  const whom = cast.nickname(sideOf(target), cast.slotAt(target));
  const place = target === position ? 'itself' : sideOf(target) === sideOf(position) ? 'ally' : target;
  return { label: `${name} on ${whom} (${place})`, names, targets: [target, whom, place] };
}

function itemWording(cast: Cast, position: Position, [item, slot, moveSlot]: readonly string[]): Wording {
  const side = sideOf(position);
  const name = nameIn(cast.dex.items, item);
  const names = [name, `item ${name}`, `use ${name}`];
  if (!slot) return { label: name, names };
  const whom = cast.distinctName(side, Number(slot));
  if (!moveSlot) return { label: `${name} on ${whom}`, names, targets: [slot, whom] };
  const move = nameIn(
    cast.dex.moves,
    cast.start.sides[SIDES.indexOf(side)].party[Number(slot) - 1].moves[Number(moveSlot) - 1].id,
  );
  return { label: `${name} on ${whom}'s ${move}`, names, targets: [slot + moveSlot, whom + move, move] };
}

function wordingOf(cast: Cast, position: Position, choice: string): Wording {
  const [verb, ...rest] = choice.split(' ');
  const [slot, target] = rest;
  const { request, kind, sides } = cast.start;
  const side = sideOf(position);
  if (verb === 'move') return moveWording(cast, position, slot, target as Position | undefined);
  if (verb === 'item') return itemWording(cast, position, rest);
  if (verb === 'switch') {
    const name = cast.nickname(side, Number(slot));
    const names = [name, sides[SIDES.indexOf(side)].party[Number(slot) - 1].species];
    const bare = request === 'turn' ? names : [...names, slot];
    return {
      label: `Switch to ${cast.distinctName(side, Number(slot))}`,
      names: [...bare, ...names.map((spelling) => `switch ${spelling}`)],
    };
  }
  if (verb === 'forget') return { label: `Forget move ${slot}`, names: [slot] };
  if (verb === 'stay') return { label: request === 'forget' ? 'Keep its moves' : 'Stay in', names: [] };
  if (verb === 'run') return { label: kind === 'link' ? 'Forfeit' : 'Run', names: [] };
  return { label: 'Fight', names: ['1', 'move 1'] };
}

/** One of a position's present choices in words: `Tackle` for `move 1`, `Potion on Mudkip` for `item potion 1`. */
export function choiceLabel(battle: Battle, position: Position, choice: string): string {
  return wordingOf(new Cast(battle), position, choice).label;
}

/**
 * The legal choice that a person means by `move 1`, `tackle`, `switch Mudkip` or `potion on mudkip`. A target may be
 * left out if only one is possible. Throws `bad-choice` if the words fit none, or several.
 */
export function findChoice(battle: Battle, position: Position, words: string): string {
  const cast = new Cast(battle);
  const options = [...battle.options(position), ...battle.bagOptions(position)].map((choice) => ({
    choice,
    ...wordingOf(cast, position, choice),
  }));
  const simplify = (text: string): string => toId(text) || text.trim();
  const wanted = simplify(words.slice(0, LONGEST_CHOICE));
  const tests: ((option: (typeof options)[number]) => readonly string[])[] = [
    ({ choice }) => [choice],
    ({ label, names, targets = [] }) => [
      label,
      ...names,
      ...names.flatMap((name) => targets.flatMap((target) => [name + target, `${name} on ${target}`])),
    ],
  ];
  const found =
    tests
      .map((spellings) => options.filter((option) => spellings(option).some((text) => simplify(text) === wanted)))
      .find((fits) => fits.length > 0) ?? [];
  if (found.length === 1) return found[0].choice;

  const listed = found.length > 0 ? found : options;
  const listing =
    listed
      .slice(0, MOST_LISTED)
      .map(({ choice, label }) => `${choice} (${label})`)
      .join(', ') + (listed.length > MOST_LISTED ? ', …' : '');
  const problem =
    found.length > 0 ? `could be any of these: ${listing}.` : `is not a choice now. Options: ${listing || 'none'}.`;
  const suggestion =
    found.length > 0
      ? undefined
      : suggest(
          wanted,
          options.map(({ label }) => label),
        );
  throw new TallgrassError('bad-choice', `${quote(words)} ${problem}`, { where: position, suggestion });
}
