// Showdown's `|request|` messages, and the choice strings that answer them.
import type { Battle } from '../../core/battle.js';
import { Checker } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import type { Choices } from '../../core/legal.js';
import { toId } from '../../core/names.js';
import type { ActiveView, SideView } from '../../core/view.js';
import { SIDES, type Position, type Side, type Stats } from '../../core/vocabulary.js';
import { choiceLabel } from '../choices.js';
import { nameIn } from '../narration/cast.js';
import type { Roster } from './roster.js';

const check: Checker = new Checker('bad-choice');
const LONGEST_CHOICE = 200;

function sideView(battle: Battle, side: Side): SideView {
  return battle.view().sides[SIDES.indexOf(side)];
}

/** Showdown has no such requests, so their options are offered as if they were moves. */
function isMenu({ request }: Battle): boolean {
  return request === 'mimic' || request === 'forget';
}

function statsOf({ atk, def, spc, spa = spc, spd = spc, spe }: Stats): Stats {
  return { atk, def, spa, spd, spe };
}

function activeRequest(battle: Battle, { position, moves }: ActiveView, side: SideView): object {
  const options = battle.options(position);
  const hasReserve = side.party.some(({ slot, hp }) => hp > 0 && side.active.every((active) => active.slot !== slot));
  const trapped = hasReserve && !options.some((option) => option.startsWith('switch')) ? { trapped: true } : {};
  if (!options.some((option) => option.startsWith('move')))
    return { moves: [{ move: 'Fight', id: 'fight' }], ...trapped };
  const listed = moves.map(({ id, pp, maxPp }, index) => {
    const uses = options.filter((option) => option.startsWith(`move ${index + 1}`));
    // `scripted` is Showdown's word for a move whose user chooses no target.
    const target = side.active.length > 1 && uses.includes(`move ${index + 1}`) ? 'scripted' : 'normal';
    return { move: nameIn(battle.dex.moves, id), id, pp, maxpp: maxPp, target, disabled: uses.length === 0 };
  });
  return { moves: listed, ...trapped };
}

export function requestFor(battle: Battle, roster: Roster, side: Side): object {
  const view = sideView(battle, side);
  const pokemon = roster.parties[side].map(({ slot, name, details }) => {
    const member = view.party[slot - 1];
    return {
      ident: `${side}: ${name}`,
      details,
      condition: roster.condition(side, member),
      active: view.active.some((active) => active.slot === slot),
      stats: statsOf(member.stats),
      moves: member.moves.map(({ id }) => id),
      baseAbility: member.ability ?? 'noability',
      item: member.item ?? '',
      pokeball: 'pokeball',
    };
  });
  const team = { side: { name: roster.players[side], id: side, pokemon } };
  const asked = battle.asked.filter((position) => position.startsWith(side));
  if (asked.length === 0) return { wait: true, ...team };
  if (battle.request === 'turn')
    return { active: view.active.map((active) => activeRequest(battle, active, view)), ...team };
  if (isMenu(battle)) {
    const moves = battle
      .options(asked[0])
      .map((choice) => ({ move: choiceLabel(battle, asked[0], choice), id: toId(choice) }));
    return { active: [{ moves }], ...team };
  }
  return { forceSwitch: view.active.map(({ position }) => asked.includes(position)), ...team };
}

function moveChoice(battle: Battle, active: ActiveView, text: string, options: readonly string[]): string {
  const { position, moves } = active;
  const indexOf = (name: string): number => {
    const wanted = battle.dex.moves.find(name)?.id ?? toId(name).replace(/^(hiddenpower|return|frustration).*/, '$1');
    return /^\d$/.test(name) ? Number(name) - 1 : moves.findIndex(({ id }) => id === wanted);
  };
  // `move Conversion 2` has no target.
  const [, name = text, aim] = (indexOf(text) < 0 && /^(.+) ([+-]?[12]|p[12][ab])$/.exec(text)) || [];
  if (options.includes('fight') && /^(1|fight|struggle|recharge)$/.test(name)) return 'fight';
  if (indexOf(name) < 0) check.fail(position, `This Pokémon has no move ${quote(name)}.`);
  const choice = `move ${indexOf(name) + 1}`;
  if (!aim || options.includes(choice)) return choice;
  const isOnP1 = position.startsWith('p1') === aim.startsWith('-');
  return `${choice} ${aim.startsWith('p') ? aim : `${isOnP1 ? 'p1' : 'p2'}${aim.endsWith('1') ? 'a' : 'b'}`}`;
}

function switchChoice(roster: Roster, side: Side, position: Position, text: string): string {
  const party = roster.parties[side];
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
    if (verb === 'move' && isMenu(battle)) choices[position] = options[Number(rest) - 1] ?? rest;
    else if (verb === 'move') choices[position] = moveChoice(battle, active, rest, options);
    else if (verb === 'switch') choices[position] = switchChoice(roster, side, position, rest);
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
