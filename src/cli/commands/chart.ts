import type { Command } from 'commander';
import { GAME_NAMES, isMisleading } from '../../formats/index.js';
import { getDex, TallgrassError, type Dex } from '../../index.js';
import { MATCHUP_MESSAGES } from '../describe.js';
import { inEachGame } from '../refusals.js';
import { examples, gameOptions, type GameFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

/** The exchange format numbers each row by its line in Red's source, where the table starts on line 3. */
const FIRST_ROW_LINE = 3;

function chartFile(dex: Dex): unknown {
  const name = (type: string): string => dex.types.get(type).name;
  return {
    kind: 'type-chart',
    types: dex.types.all.map((type) => type.name),
    matchups: dex.chart.map((row, i) => [name(row.attack), name(row.defend), row.tenths, FIRST_ROW_LINE + i]),
  };
}

function paintMultiplier(multiplier: number, terminal: Terminal): string {
  if (multiplier === 1) return terminal.paint('dim', '·');
  if (multiplier === 0) return terminal.paint('magenta', '0');
  return terminal.paint(multiplier > 1 ? 'green' : 'red', multiplier === 0.5 ? '½' : String(multiplier));
}

function grid(dex: Dex, terminal: Terminal): string[] {
  const types = dex.types.all;
  const rows = types.map((attack) => [
    attack.name,
    ...types.map((defend) => paintMultiplier(dex.matchup(attack.id, [defend.id]).multiplier, terminal)),
  ]);
  const heading = ['', ...types.map((type) => type.name.slice(0, 3))];
  return [
    `${GAME_NAMES[dex.game]}: attacking types down the side, defending types across the top`,
    ...table([heading, ...rows], { right: types.map((_, i) => i + 1), gap: 1 }),
  ];
}

function oneType(dex: Dex, attack: string, terminal: Terminal): string[] {
  const multipliers = dex.types.all.map((defend) => dex.matchup(attack, [defend.id]).multiplier);
  const rows = [...new Set(multipliers)]
    .sort((a, b) => b - a)
    .map((multiplier) => {
      const types = dex.types.all.filter((_, i) => multipliers[i] === multiplier);
      return [`×${multiplier}`, types.map((type) => type.name).join(', ')];
    });
  return [terminal.paint('bold', `${dex.types.get(attack).name} attacks in ${GAME_NAMES[dex.game]}`), ...table(rows)];
}

function oneMatchup(dex: Dex, attack: string, defend: readonly string[], terminal: Terminal): string[] {
  const name = (type: string): string => dex.types.get(type).name;
  const matchup = dex.matchup(attack, defend);
  const { rows, multiplier, message } = matchup;
  return [
    terminal.paint('bold', `${name(attack)} on ${defend.map(name).join('/')} in ${GAME_NAMES[dex.game]}`),
    ...rows.map((row, i) => `  ${i + 1}. ${name(row.attack)} on ${name(row.defend)}: ×${row.tenths / 10}`),
    `Multiplier: ×${multiplier}`,
    `The game reports: ${message ? MATCHUP_MESSAGES[message] : 'nothing'}${isMisleading(matchup) ? ', which misleads' : ''}`,
  ];
}

/** A defender is named by a type, by two with a slash, or by its species. */
function defendingTypes(dex: Dex, words: readonly string[]): string[] {
  const typesOf = (word: string): readonly string[] =>
    (dex.types.find(word) ? undefined : dex.species.find(word)?.types) ?? [dex.types.get(word).id];
  const types = [...new Set(words.flatMap((word) => word.split('/')).flatMap(typesOf))];
  if (types.length > 2) throw new TallgrassError('bad-argument', 'A defender has at most two types.');
  return types;
}

export function define(command: Command, terminal: Terminal): void {
  command.argument('[attack]', "the move's type").argument('[defend...]', 'one or two defending types, or a species');
  examples(gameOptions(command), 'chart --game emerald', 'chart --game red grass water poison');
  command.action(async (attackName: string | undefined, defendNames: string[], flags: GameFlags) => {
    const packs = await packsOf(flags);
    const [{ dex, attack, defend }, ...others] = await inEachGame(flags.game, packs, (game) => {
      const dex = getDex(game, packs);
      return { dex, attack: attackName && dex.types.get(attackName).id, defend: defendingTypes(dex, defendNames) };
    });
    if (others.length > 0) terminal.notices(["This is Red's chart; --game emerald shows Emerald's."]);

    if (!flags.json) {
      if (!attack) terminal.print(...grid(dex, terminal));
      else if (defend.length === 0) terminal.print(...oneType(dex, attack, terminal));
      else terminal.print(...oneMatchup(dex, attack, defend, terminal));
    } else if (!attack) terminal.json(chartFile(dex));
    else if (defend.length > 0) terminal.json({ game: dex.game, attack, defend, ...dex.matchup(attack, defend) });
    else terminal.json({ game: dex.game, attack, rows: dex.chart.filter((row) => row.attack === attack) });
  });
}
