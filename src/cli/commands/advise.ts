import { InvalidArgumentError, type Command } from 'commander';
import type { Advice } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import type { Battle, Side } from '../../index.js';
import { adviseOnThreads } from '../../node/index.js';
import { bar, counted } from '../figures.js';
import { examples, parseSide, wholeNumber, wordFrom } from '../options.js';
import { sideOptions } from '../position/flags.js';
import {
  loadPosition,
  positionOptions,
  SIDE_PREFIXES,
  trainerBagOption,
  type PositionFlags,
} from '../position/load.js';
import { describeChoices, positionLines } from '../position/words.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PositionFlags {
  readonly side?: Side;
  readonly goal: Advice['goal'];
  readonly time?: number;
  readonly iterations?: number;
  readonly threads?: number;
}

const DEFAULT_SECONDS = 2;
const MOST_ROWS = 12;

function parseSeconds(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+)\s*(ms|s|m)?$/i.exec(text.trim()) ?? [];
  const seconds = Number(amount) * ({ ms: 0.001, m: 60 }[unit.toLowerCase()] ?? 1);
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError('Expected a time, such as 5, 0.5s, 200ms or 2m.');
}

function adviceLines(battle: Battle, { goal, method, iterations, ranking }: Advice, terminal: Terminal): string[] {
  const isExact = method === 'exact';
  const rows = ranking.slice(0, MOST_ROWS).map(({ choices, rate, low, high }, rank) => {
    const label = describeChoices(battle, choices);
    const interval = isExact ? '' : terminal.paint('dim', `${percent(low)} to ${percent(high)}`);
    return [
      rank === 0 ? terminal.paint('bold', label) : label,
      bar(rate, 1, 'green', terminal),
      percent(rate),
      interval,
    ];
  });
  const how = isExact
    ? 'Exact, with best play from here on.'
    : `From ${counted(iterations, 'iteration')} of search, with 95% intervals. Play beyond the search is greedy's.`;
  return [
    ...positionLines(battle, terminal),
    '',
    terminal.paint('bold', goal === 'win' ? 'The chance to win' : 'The chance to win with nobody fainting'),
    ...table(rows, { right: [2] }),
    ...(ranking.length > MOST_ROWS ? [`and ${ranking.length - MOST_ROWS} more, which --json lists`] : []),
    '',
    terminal.paint('dim', how),
    terminal.paint('dim', "The adviser sees the foe's whole team, but not the luck to come. It leaves the bag alone."),
  ];
}

export function define(command: Command, terminal: Terminal): void {
  positionOptions(command)
    .option(
      '--goal <goal>',
      'win, or flawless: to win with nobody fainting',
      wordFrom<Advice['goal']>(['win', 'flawless']),
      'win',
    )
    .option('--side <side>', 'whom to advise: p1 or p2 (default: the first that must choose)', parseSide)
    .option('--time <seconds>', `how long to search (default: ${DEFAULT_SECONDS})`, parseSeconds)
    .option('--iterations <n>', 'how much to search; with --seed, the advice is always the same', wholeNumber(1, 1e9))
    .option('--threads <n>', 'how many threads search (default: every core)', wholeNumber(1, 256));
  examples(
    trainerBagOption(sideOptions(command, SIDE_PREFIXES)),
    'advise my.sav trainer:wattson --goal flawless',
    'advise my.sav trainer:wattson@Magneton --p1-hp 40% --p1-status par --time 5',
    'advise saved.json --iterations 20000 --seed 1',
  );

  command.action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
    const { battle, notices } = await loadPosition([first, second], flags, terminal);
    const { side, goal, iterations, seed, threads, pack: packs } = flags;
    const seconds = flags.time ?? (iterations ? undefined : DEFAULT_SECONDS);
    const advice = await adviseOnThreads(battle, { side, goal, iterations, seconds, seed, threads, packs });
    terminal.notices(notices);
    if (flags.json) terminal.json({ game: battle.game, ...advice, notices });
    else terminal.print(...adviceLines(battle, advice, terminal));
  });
}
