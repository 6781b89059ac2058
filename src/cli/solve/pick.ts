// `solve --pick`: its flags, its inputs and its part of the report.
import { Option, type Command } from 'commander';
import type { BetweenOptions, PickedTeam, PoolOptions, Tally } from '../../analysis/index.js';
import { printTeam } from '../../formats/index.js';
import type { Dex } from '../../index.js';
import { chance } from '../figures.js';
import { commaList, wholeNumber } from '../options.js';
import type { PositionFlags } from '../position/load.js';
import { refuse } from '../refusals.js';
import { table, wrap } from '../table.js';
import { plain, type Terminal } from '../terminal.js';
import { isPosition, loadRun, type LoadedRun } from './load.js';
import { indented } from './report.js';

export interface PickFlags extends Pick<PoolOptions, 'include' | 'exclude'> {
  readonly pick?: boolean;
  readonly excludeBox?: readonly number[];
}

const MOST_BOXES = 14;

function boxNumbers(text: string, earlier: readonly number[] = []): number[] {
  return [...earlier, ...commaList(text).map((entry) => wholeNumber(1, MOST_BOXES)(entry))];
}

export function pickOptions(command: Command): Command {
  const pick = new Option('--pick', 'choose the team, its moves and its items from the party and the boxes');
  return command
    .addOption(pick.conflicts(['party', 'keepOrder']))
    .option('--include <list>', 'with --pick: Pokémon that must come, such as Marshtomp,box2:5', commaList)
    .option('--exclude <list>', 'with --pick: Pokémon that cannot come', commaList)
    .option('--exclude-box <list>', 'with --pick: boxes to leave alone, by number', boxNumbers);
}

export function refuseStrayPickFlags({ include, exclude, excludeBox }: PickFlags): void {
  if (include ?? exclude ?? excludeBox) refuse('--include, --exclude and --exclude-box go with --pick.');
}

export async function loadPick(
  args: readonly string[],
  flags: PickFlags & PositionFlags & BetweenOptions,
  terminal: Terminal,
): Promise<LoadedRun & { readonly pool: PoolOptions }> {
  if (isPosition(args, flags))
    refuse('A team is picked before the fight. Give your TEAM and an opponent, and no position.', '--pick');
  const loaded = await loadRun(args, flags, terminal);
  const { include, exclude, excludeBox: excludeBoxes, evolve } = flags;
  const notices = loaded.notices.filter((notice) => !loaded.growth.includes(notice));
  return { ...loaded, notices, pool: { include, exclude, excludeBoxes, cap: loaded.cap, evolve } };
}

/** The paste stands by itself and unindented, so that it can be copied. */
export function pickLines(
  { party, members, changes, before, solution }: PickedTeam,
  dex: Dex,
  terminal: Terminal,
): string[] {
  const room = terminal.room - 4;
  const heading = (text: string): string => terminal.paint('bold', text);
  const row = (label: string, { flawless, wins, battles }: Tally): string[] => [
    label,
    ...chance(flawless, battles, terminal),
    ...chance(wins.p1, battles, terminal),
  ];
  const odds = [
    ['', 'Nobody faints', '', 'Win', ''].map((title) => title && terminal.paint('dim', title)),
    row('The party as it stands', before),
    row('The picked team', solution.odds),
  ];
  const steps = changes.flatMap((change) =>
    wrap(plain(change), room).map((line, index) => `${index === 0 ? '-' : ' '} ${line}`),
  );
  const jobs = members.map(({ role }, slot) => [plain(solution.odds.party[slot].name), plain(role)]);
  return [
    ...[heading('The team'), '', ...printTeam(party, dex).trimEnd().split('\n').map(plain), ''],
    ...[heading('What to change'), ...indented(steps.length > 0 ? steps : ['Nothing.']), ''],
    ...[heading('Before and after'), ...indented(table(odds, { right: [1, 3] })), ''],
    ...[heading('Who does what'), ...indented(table(jobs)), ''],
  ];
}
