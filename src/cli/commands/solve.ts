import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Option, type Command } from 'commander';
import type {
  BetweenOptions,
  PickProgress,
  Solution,
  SolveProgress,
  StakeOptions,
  Tally,
} from '../../analysis/index.js';
import { foldNotices, percent } from '../../formats/index.js';
import { pickTeamOnThreads, solveOnThreads, type SolveThreadOptions } from '../../node/index.js';
import { inputName } from '../input.js';
import { INTERRUPTED, untilInterrupted } from '../interruption.js';
import { battleOptions, betweenOptions, examples, TEAM_HELP, wholeNumber } from '../options.js';
import { sideOptions } from '../position/flags.js';
import { SIDE_PREFIXES, type PositionFlags } from '../position/load.js';
import { Progress } from '../progress.js';
import { tellFight } from '../sim/example.js';
import { withOdds } from '../sim/results.js';
import { parseSeconds, stakeOptions, stakesFrom } from '../stake-options.js';
import { loadFight, type LoadedFight } from '../solve/load.js';
import { loadPick, pickLines, pickOptions, refuseStrayPickFlags, type PickFlags } from '../solve/pick.js';
import { leadNames, solutionLines } from '../solve/report.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PositionFlags, BetweenOptions, StakeOptions, PickFlags {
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

/** A solution, with whatever goes before it on the screen and beside it in JSON. */
interface Answer extends Pick<LoadedFight, 'between' | 'notices'> {
  readonly solution: Solution;
  readonly interrupted: boolean;
  readonly preface: readonly string[];
  readonly json: object;
}

function optionsFrom(flags: Flags): SolveThreadOptions {
  const { time: seconds, effort, seed = 0, threads, pack: packs } = flags;
  return { ...stakesFrom(flags), seconds, effort, seed, threads, packs };
}

function soFar({ flawless, battles }: Tally): string {
  return `about ${percent(flawless / battles, 0)} with nobody fainting`;
}

function untilDone<T>(progress: Progress, work: (signal: AbortSignal) => Promise<T>): Promise<readonly [T, boolean]> {
  return untilInterrupted(
    async (signal) => [await work(signal).finally(() => progress.clear()), signal.aborted] as const,
  );
}

async function solveAsGiven(args: readonly string[], flags: Flags, terminal: Terminal): Promise<Answer> {
  refuseStrayPickFlags(flags);
  const { fight, between, notices } = await loadFight(args, flags, terminal);
  const progress = new Progress(terminal);
  const report = ({ stage, done, odds }: SolveProgress): void =>
    progress.update(done, `${STAGES[stage]}: ${soFar(odds)}`);
  const options = {
    ...optionsFrom(flags),
    keepOrder: flags.keepOrder,
    onProgress: progress.isShown ? report : undefined,
  };
  const [solution, interrupted] = await untilDone(progress, (signal) => solveOnThreads(fight, { ...options, signal }));
  return { solution, interrupted, between, notices, preface: [], json: {} };
}

async function pickAndSolve(args: readonly string[], flags: Flags, terminal: Terminal): Promise<Answer> {
  const { team, fight, pool, dex, between, notices } = await loadPick(args, flags, terminal);
  const progress = new Progress(terminal);
  const onProgress = ({ stage, done, best }: PickProgress): void =>
    progress.update(done, best ? `${stage}: ${soFar(best.odds)}` : stage);
  const options = { ...optionsFrom(flags), ...pool, onProgress };
  const [picked, interrupted] = await untilDone(progress, (signal) =>
    pickTeamOnThreads(team, fight, { ...options, signal }),
  );
  const { solution, members, changes, before } = picked;
  const json = { members, changes, before: withOdds(before) };
  return { solution, interrupted, between, notices, preface: pickLines(picked, dex, terminal), json };
}

async function solve(args: readonly string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { seed = 0 } = flags;
  const answer = await (flags.pick ? pickAndSolve : solveAsGiven)(args, flags, terminal);
  const { solution, interrupted, between } = answer;
  const notices = foldNotices([...answer.notices, ...solution.notices]);
  if (interrupted) {
    process.exitCode = INTERRUPTED;
    terminal.warn('Interrupted. This is the best so far.');
  }

  const shown = flags.show === undefined ? undefined : showRisk(solution, flags.show, terminal);
  if (flags.json) {
    terminal.notices(notices);
    const extras = { shown: shown?.map(stripVTControlCharacters), interrupted: interrupted || undefined };
    return terminal.json({ ...toJson(solution), ...answer.json, seed, notices, ...extras });
  }
  const team = basename(inputName(args[0]));
  terminal.print(
    ...answer.preface,
    ...solutionLines(solution, { team, seed, between, notices }, terminal),
    ...(shown ? ['', ...shown] : []),
  );
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] <team> <opponent...>')
    .argument('[team...]', `a saved battle; or yours, then one opponent or several in a row. Each is ${TEAM_HELP}`);
  pickOptions(stakeOptions(command, 'survivors'))
    .option('--keep-order', 'bring the party as it is, without choosing a lead')
    .option('--time <seconds>', 'how long to think (default: 10, or 60 with --pick)', parseSeconds)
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
    'solve my.sav trainer:next --pick --cap auto --exclude-box 14',
    'solve my.sav trainer:wattson@Magneton --p1-hp 40%',
    'solve my.sav trainer:sidney trainer:phoebe --between heal',
  );
  command.action((args: string[], flags: Flags) => solve(args, flags, terminal));
}
