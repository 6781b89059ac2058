import type { Command } from 'commander';
import { GOAL_WORDS, type Advice, type StakeOptions } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import type { Battle, Side } from '../../index.js';
import { adviseOnThreads } from '../../node/index.js';
import { bar, counted } from '../figures.js';
import { examples, parseSide, wholeNumber } from '../options.js';
import { sideOptions } from '../position/flags.js';
import {
  loadPosition,
  positionOptions,
  SIDE_PREFIXES,
  trainerBagOption,
  type PositionFlags,
} from '../position/load.js';
import { describeChoices, positionLines } from '../position/words.js';
import { parseSeconds, stakeOptions, stakesFrom } from '../stake-options.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PositionFlags, StakeOptions {
  readonly side?: Side;
  readonly time?: number;
  readonly iterations?: number;
  readonly threads?: number;
}

const DEFAULT_SECONDS = 2;
const MOST_ROWS = 12;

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
  const later = battle.view().kind === 'link' ? "greedy's" : "the solver's";
  const how = isExact
    ? 'Exact, with best play from here on.'
    : `From ${counted(iterations, 'iteration')} of search, with 95% intervals. Play beyond it is ${later}.`;
  return [
    ...positionLines(battle, terminal),
    '',
    terminal.paint('bold', GOAL_WORDS[goal].figure),
    ...table(rows, { right: [2] }),
    ...(ranking.length > MOST_ROWS ? [`and ${ranking.length - MOST_ROWS} more, which --json lists`] : []),
    '',
    terminal.paint('dim', how),
    terminal.paint('dim', "The adviser sees the foe's whole team, but not the luck to come."),
  ];
}

export function define(command: Command, terminal: Terminal): void {
  stakeOptions(positionOptions(command), 'win')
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
    const { side, iterations, seed, threads, pack: packs } = flags;
    const seconds = flags.time ?? (iterations ? undefined : DEFAULT_SECONDS);
    const advice = await adviseOnThreads(battle, {
      ...stakesFrom(flags),
      side,
      iterations,
      seconds,
      seed,
      threads,
      packs,
    });
    terminal.notices(notices);
    if (flags.json) terminal.json({ game: battle.game, ...advice, notices });
    else terminal.print(...adviceLines(battle, advice, terminal));
  });
}
