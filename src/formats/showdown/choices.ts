// The choice strings that answer Showdown's requests, in our terms.
import type { Battle } from '../../core/battle.js';
import { Checker } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import type { Choices } from '../../core/legal.js';
import { toId } from '../../core/names.js';
import type { ActiveView } from '../../core/view.js';
import type { Position, Side } from '../../core/vocabulary.js';
import { isMenu, offeredMoves, requestedParty, sideView } from './requests.js';
import type { Roster } from './roster.js';

const check: Checker = new Checker('bad-choice');
const LONGEST_CHOICE = 200;

/** The position that `1`, `+2` or `-1` stands for. */
function aimedAt(user: Position, aim: string): string {
  if (aim.startsWith('p')) return aim;
  const isOnP1 = user.startsWith('p1') === aim.startsWith('-');
  return `${isOnP1 ? 'p1' : 'p2'}${aim.endsWith('1') ? 'a' : 'b'}`;
}

function moveChoice(battle: Battle, roster: Roster, active: ActiveView, text: string): string {
  const { position } = active;
  const options = battle.options(position);
  const offered = offeredMoves(battle, roster, active);
  const indexOf = (name: string): number => {
    if (/^\d$/.test(name)) return Number(name) <= offered.length ? Number(name) - 1 : -1;
    const wanted = battle.dex.moves.find(name)?.id ?? toId(name);
    // A request may name a move with its type or its power, as in `Hidden Power Ice 70` or `return102`.
    const bare = wanted.replace(/^(hiddenpower|return|frustration).*/, '$1');
    return offered.findIndex(({ id }) => id === wanted || id === bare);
  };
  const isName = battle.dex.moves.find(text)?.name.toLowerCase() === text;
  // The figure in `move Conversion 2` is no target.
  const [, name = text, aim] = (!isName && /^(.+) ([+-]?[12]|p[12][ab])$/.exec(text)) || [];
  const index = indexOf(name);
  if (options.includes('fight') && (index >= 0 || /^(fight|struggle|recharge)$/.test(name))) return 'fight';
  if (index < 0) check.fail(position, `This Pokémon has no move ${quote(name)}.`);
  const choice = `move ${index + 1}`;
  const aimed = aim ? `${choice} ${aimedAt(position, aim)}` : choice;
  if (options.includes(aimed)) return aimed;
  if (options.includes(choice)) return choice;
  // The games offer no empty position, where Showdown lets the move find a foe.
  const atFoe = options.find((option) => option.startsWith(`${choice} `) && !option.includes(position.slice(0, 2)));
  const needsAim = ['normal', 'any'].includes(offered[index].target ?? '');
  return atFoe && (aim ? aimedAt(position, aim) !== position : !needsAim) ? atFoe : aimed;
}

function menuChoice(options: readonly string[], text: string): string {
  return options[Number(text) - 1] ?? options.find((option) => toId(option) === toId(text)) ?? text;
}

function switchChoice(battle: Battle, roster: Roster, side: Side, position: Position, text: string): string {
  const party = requestedParty(battle, roster, side);
  const named = party.filter(
    ({ name, details }) => name.toLowerCase() === text || toId(details.split(',')[0]) === toId(text),
  );
  const member = /^\d$/.test(text)
    ? party[Number(text) - 1]
    : (named.find(({ hp, slot }) => hp > 0 && !roster.positionOf(side, slot)) ?? named[0]);
  return member ? `switch ${member.slot}` : check.fail(position, `The party has no ${quote(text)}.`);
}

/** A side's Showdown choice string in our terms. A choice that Showdown lacks, such as `item potion 1`, is left as it is. */
export function choicesFrom(battle: Battle, roster: Roster, side: Side, input: string): Choices {
  const text = check
    .text(input, side, LONGEST_CHOICE)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ ?\/(choose )?|\|\d+ ?$/g, '');
  const parts = text.split(',').map((part) => part.trim());
  const { active: all } = sideView(battle, side);
  const asked = all.filter(({ position }) => battle.asked.includes(position));
  // `pass` may be left out for a position that has nothing to choose.
  const answering = parts.length === all.length ? all : asked;
  if (parts.length !== answering.length && text.trim() !== 'default') {
    check.fail(side, `Expected ${asked.length} ${asked.length === 1 ? 'choice' : 'choices'}, not ${parts.length}.`);
  }

  const choices: { [position in Position]?: string } = {};
  for (const active of asked) {
    const { position } = active;
    const part = parts[answering.indexOf(active)] ?? 'default';
    const options = battle.options(position);
    const [, verb, rest] = /^(move|switch) (.+)$/.exec(part) ?? [];
    if (verb === 'move' && isMenu(battle)) choices[position] = menuChoice(options, rest);
    else if (verb === 'move') choices[position] = moveChoice(battle, roster, active, rest);
    else if (verb === 'switch') choices[position] = switchChoice(battle, roster, side, position, rest);
    else if (part === 'pass' && options.includes('stay')) choices[position] = 'stay';
    else if (part !== 'default' && text.trim() !== 'default') choices[position] = part;
    else {
      const isFree = (option: string): boolean =>
        !option.startsWith('switch') || !Object.values(choices).includes(option);
      choices[position] =
        options.find((option) => option !== 'run' && !option.includes(side) && isFree(option)) ?? options[0];
    }
  }
  return choices;
}
