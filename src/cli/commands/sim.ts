import { stripVTControlCharacters } from 'node:util';
import { Option, type Command } from 'commander';
import { PLAYER_NAMES, type Example, type Simulation, type Tally } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import { simulateOnThreads } from '../../node/index.js';
import { counted } from '../figures.js';
import { INTERRUPTED, untilInterrupted } from '../interruption.js';
import { battleOptions, betweenOptions, examples, repeatable, TEAM_HELP, wholeNumber, wordFrom } from '../options.js';
import { Progress } from '../progress.js';
import { showExample } from '../sim/example.js';
import { csvOption, printResults, type ResultFlags } from '../sim/output.js';
import { battlesIn, isGrid } from '../sim/results.js';
import { identifyRun, parseShare, rangeOf, storeShard, type Share } from '../sim/shards.js';
import { loadStudy, type Study, type StudyFlags } from '../sim/study.js';
import { stakeOptions } from '../stake-options.js';
import type { Terminal } from '../terminal.js';
import { expandWildcards } from '../wildcards.js';

interface SimFlags extends StudyFlags, ResultFlags {
  readonly battles?: number;
  readonly threads?: number;
  readonly show?: Example;
  readonly shard?: Share;
}

const DEFAULT_BATTLES = 10_000;
const DEFAULT_BATTLES_A_PAIR = 1000;

/** Plays a range of battles, or as much of it as there is time for before Ctrl-C. It also returns who played them. */
async function play(
  study: Study,
  first: number,
  battles: number,
  flags: SimFlags,
  terminal: Terminal,
): Promise<[Tally[], readonly Simulation[]]> {
  let { simulations } = study;
  const total = battles * simulations.length;
  const progress = new Progress(terminal);
  const onProgress = (tallies: readonly Tally[]): void => {
    const done = battlesIn(tallies);
    const odds = tallies.length === 1 ? `, p1 has won ${percent(tallies[0].wins.p1 / done)}` : '';
    progress.update(done / total, `of ${counted(total, 'battle')}${odds}`);
  };
  const solve = study.solve && {
    ...study.solve,
    onProgress: (done: number) => progress.update(done, 'learning the fight'),
    onSolved: (solved: readonly Simulation[]) => (simulations = solved),
  };
  const options = { first, battles, threads: flags.threads, packs: flags.pack, solve, onProgress };
  const tallies = await untilInterrupted((signal) => simulateOnThreads(simulations, { ...options, signal })).finally(
    () => progress.clear(),
  );
  return [tallies, simulations];
}

async function sim(args: string[], flags: SimFlags, terminal: Terminal, release: string | undefined): Promise<void> {
  const study = await loadStudy(await expandWildcards(args), flags, terminal);
  const { simulations, about } = study;
  const {
    shard,
    show,
    battles: total = flags.roundRobin || isGrid(about) ? DEFAULT_BATTLES_A_PAIR : DEFAULT_BATTLES,
  } = flags;
  const { first, battles } = rangeOf(total, shard ?? { index: 1, count: 1 });
  const [tallies, [solved]] = await play(study, first, battles, flags, terminal);
  const results = { ...about, tallies };

  const played = battlesIn(tallies);
  const interrupted = played < battles * simulations.length;
  if (interrupted) {
    process.exitCode = INTERRUPTED;
    terminal.warn(`Interrupted after ${counted(played, 'battle')}.${shard ? ' Run this shard again.' : ''}`);
    if (shard || played === 0) return;
  }
  if (shard) return terminal.json(storeShard({ ...shard, run: identifyRun(study, total, release), results }));
  const shown = show && showExample(solved, tallies[0], show, terminal);
  printResults(results, flags, terminal, {
    shown: shown && { ...shown, lines: shown.lines.map(stripVTControlCharacters) },
    interrupted: interrupted || undefined,
  });
  if (shown && !flags.json) terminal.print('', ...shown.lines);
}

export function define(command: Command, terminal: Terminal): void {
  const first = [...PLAYER_NAMES, 'solver'];
  const player = wordFrom(PLAYER_NAMES);
  const example = wordFrom<Example>(['loss', 'faint', 'win', 'draw']);
  command
    .usage('[options] <team> <opponent...>')
    .argument('[team...]', `yours, then one opponent or several in a row. Each is ${TEAM_HELP}`);
  stakeOptions(csvOption(betweenOptions(battleOptions(command))), 'survivors')
    .option(
      '--battles <n>',
      'how many to play (default: 10,000, or 1,000 a pair or a grid cell)',
      wholeNumber(1, 4_000_000_000),
    )
    .option('--threads <n>', 'how many threads play them (default: every core, in a long run)', wholeNumber(1, 256))
    .option(
      '--p1 <player>',
      `who plays the first team: ${first.join(', ')} (default: solver against the game, else greedy)`,
      wordFrom(first),
    )
    .option('--p2 <player>', 'who plays the second team in a link battle (default: "greedy")', player)
    .option('--plan <plan>', 'rules for the first team, typed out or in a file, such as "vs Onix: Bubble"')
    .option('--turn-limit <n>', 'call a battle a draw after this many turns (default: 1,000)', wholeNumber(1, 100_000))
    .option(
      '--vary <what>',
      'compare each lead, or values of [POKÉMON:]level, ivs, nature or one stat, like level=14-20; ' +
        'twice for a grid; ivs=all averages',
      repeatable,
    )
    .addOption(
      new Option('--show <kind>', 'narrate the first loss, faint, win or draw')
        .argParser(example)
        .conflicts(['vary', 'shard', 'csv']),
    )
    .addOption(
      new Option(
        '--round-robin',
        "match every pair of the teams, of one team's Pokémon, or of a pack's new species",
      ).conflicts(['vary', 'show', 'plan', 'party', 'heal', 'cap', 'between', 'revive', 'badges', 'bag', 'shift']),
    )
    .option('--level <n>', "everyone's level in a round robin", wholeNumber(1, 100))
    .addOption(
      new Option('--shard <i/n>', 'play share I of N, from 1, and print it for merge')
        .argParser(parseShare)
        .conflicts('csv'),
    );
  examples(
    command,
    'sim my.sav trainer:wattson',
    'sim my.sav trainer:wattson --plan "vs Magneton: Mud Shot; heal below 30%" --show loss',
    'sim team.txt trainer:roxanne --vary Mudkip:level=12-18',
    'sim my.sav trainer:misty --vary atk=0-15/5 --vary spe=0-15/5 --vary dvs=all',
    'sim my.sav trainer:sidney trainer:phoebe trainer:glacia trainer:drake trainer:wallace',
    'sim a.txt b.txt --game red --battles 1,000,000 --p2 random',
  );
  command.action((args: string[], flags: SimFlags) => sim(args, flags, terminal, command.parent?.version()));
}
