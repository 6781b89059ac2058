import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Option, type Command } from 'commander';
import type { BetweenOptions, Solution, SolveProgress, StakeOptions } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import { solveOnThreads } from '../../node/index.js';
import { inputName } from '../input.js';
import { INTERRUPTED, untilInterrupted } from '../interruption.js';
import { battleOptions, betweenOptions, examples, TEAM_HELP, wholeNumber } from '../options.js';
import { sideOptions } from '../position/flags.js';
import { SIDE_PREFIXES, type PositionFlags } from '../position/load.js';
import { Progress } from '../progress.js';
import { tellFight } from '../sim/example.js';
import { withOdds } from '../sim/results.js';
import { parseSeconds, stakeOptions, stakesFrom } from '../stake-options.js';
import { loadFight } from '../solve/load.js';
import { leadNames, solutionLines } from '../solve/report.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PositionFlags, BetweenOptions, StakeOptions {
  readonly keepOrder?: boolean;
  readonly time?: number;
  readonly effort?: number;
  readonly threads?: number;
  readonly show?: number;
}

const STAGES: Record<SolveProgress['stage'], string> = {
  learning: 'learning',
  writing: 'writing the plan',
  measuring: 'testing the plan',
};

function showRisk({ risks }: Solution, number: number, terminal: Terminal): string[] {
  const risk = risks.at(number - 1);
  if (!risk) return [`There is no risk number ${number} to show.`];
  return [
    `Risk ${number} comes on turn ${risk.example.turn} of this battle:`,
    '',
    ...tellFight(risk.example, terminal),
  ];
}

function toJson(solution: Solution): object {
  const { goal, setup, odds, exact, plan, planOdds, risks } = solution;
  const withoutPacks = <T extends object>(given: T): T => ({ ...given, packs: undefined });
  return {
    game: setup.game,
    goal,
    lead: leadNames(solution),
    party: setup.sides[0].party,
    setup: withoutPacks(setup),
    odds: withOdds(odds),
    exact,
    plan,
    planOdds: withOdds(planOdds),
    risks: risks.map((risk) => ({ ...risk, example: { ...risk.example, setup: withoutPacks(risk.example.setup) } })),
  };
}

async function solve(args: readonly string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { fight, between, notices } = await loadFight(args, flags, terminal);
  const { keepOrder, time: seconds, effort, seed = 0, threads, pack: packs } = flags;
  const progress = new Progress(terminal);
  const report = ({ stage, done, odds }: SolveProgress): void =>
    progress.update(done, `${STAGES[stage]}: about ${percent(odds.flawless / odds.battles, 0)} with nobody fainting`);
  const options = { ...stakesFrom(flags), keepOrder, seconds, effort, seed, threads, packs };
  const [solution, interrupted] = await untilInterrupted(async (signal) => {
    const onProgress = progress.isShown ? report : undefined;
    return [
      await solveOnThreads(fight, { ...options, signal, onProgress }).finally(() => progress.clear()),
      signal.aborted,
    ] as const;
  });
  if (interrupted) {
    process.exitCode = INTERRUPTED;
    terminal.warn('Interrupted. This is the best so far.');
  }

  const shown = flags.show === undefined ? undefined : showRisk(solution, flags.show, terminal);
  if (flags.json) {
    terminal.notices(notices);
    const extras = { shown: shown?.map(stripVTControlCharacters), interrupted: interrupted || undefined };
    return terminal.json({ ...toJson(solution), seed, notices, ...extras });
  }
  const team = basename(inputName(args[0]));
  terminal.print(
    ...solutionLines(solution, { team, seed, between, notices }, terminal),
    ...(shown ? ['', ...shown] : []),
  );
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] <team> <opponent...>')
    .argument('[team...]', `a saved battle; or yours, then one opponent or several in a row. Each is ${TEAM_HELP}`);
  stakeOptions(command, 'survivors')
    .option('--keep-order', 'bring the party as it is, without choosing a lead')
    .option('--time <seconds>', 'how long to think (default: 10)', parseSeconds)
    .addOption(
      new Option(
        '--effort <turns>',
        'how many turns to play instead; with the same --seed, the answer is always the same',
      )
        .argParser(wholeNumber(1000, 1e9))
        .conflicts('time'),
    )
    .option('--threads <n>', 'how many threads think (default: every core)', wholeNumber(1, 256))
    .option('--show <n>', 'narrate a battle in which risk number N strikes', wholeNumber(1, 9));
  betweenOptions(battleOptions(command)).option(
    '--turn <n>',
    'go back to the start of this turn of a replay',
    wholeNumber(1, 1e6),
  );
  examples(
    sideOptions(command, SIDE_PREFIXES),
    'solve my.sav trainer:wattson',
    'solve my.sav trainer:wattson --goal flawless --expendable Zigzagoon --use-bag --time 60',
    'solve my.sav trainer:wattson@Magneton --p1-hp 40%',
    'solve my.sav trainer:sidney trainer:phoebe --between heal',
  );
  command.action((args: string[], flags: Flags) => solve(args, flags, terminal));
}
