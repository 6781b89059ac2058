import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Option, type Command } from 'commander';
import { Follower, type AdviceOptions, type StakeOptions } from '../../analysis/index.js';
import { parseJson } from '../../formats/index.js';
import { withGames } from '../../index.js';
import { readWholeFile, solveOnThreads, writeWholeFile } from '../../node/index.js';
import { FollowLoop } from '../follow/loop.js';
import { HELP } from '../follow/screen.js';
import { untilInterrupted } from '../interrupts.js';
import { KeptFile } from '../kept-file.js';
import { battleOptions, examples, TEAM_HELP, type BattleFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { blame, refuse } from '../refusals.js';
import { loadSetup } from '../setup.js';
import { parseSeconds, stakeOptions, stakesFrom } from '../stake-options.js';
import type { Terminal } from '../terminal.js';

interface Flags extends BattleFlags, StakeOptions {
  readonly advice: boolean;
  readonly time?: number;
  readonly record?: string;
  readonly resume?: string;
}

const SETUP_FLAGS = ['party', 'heal', 'doubles', 'badges', 'bag', 'terrain', 'weather', 'shift', 'cap'];
const STRATEGY_SECONDS = 4;

async function begin([first, second]: readonly string[], flags: Flags, terminal: Terminal): Promise<Follower> {
  const { resume } = flags;
  if (resume !== undefined) {
    const [bytes, packs] = [await readWholeFile(resume), await packsOf(flags)];
    return withGames(() => blame(resume, () => Follower.load(parseJson(bytes, 'bad-file'), packs)));
  }
  const { setup, notices } = await loadSetup(first, second, flags, terminal);
  const follower = Follower.start({ ...setup, newMoves: 'ask' });
  terminal.notices(notices);
  return follower;
}

/** Each turn's search starts from a strategy for the whole fight, which makes it far stronger for its time. */
async function adviceFor({ battle }: Follower, flags: Flags, signal: AbortSignal): Promise<AdviceOptions> {
  const { goal = 'survivors', time: seconds, seed, pack: packs } = flags;
  const asked = { ...stakesFrom(flags), goal, seconds, seed };
  if (battle.request === null) return asked;
  const { strategy } = await solveOnThreads(battle, {
    ...asked,
    seconds: STRATEGY_SECONDS,
    keepOrder: true,
    packs,
    signal,
  });
  return { ...asked, strategy };
}

async function follow(teams: readonly string[], flags: Flags, terminal: Terminal, signal: AbortSignal): Promise<void> {
  const { record, resume } = flags;
  if (record !== undefined && record !== resume && existsSync(record))
    refuse('This file exists, so it is not replaced. Choose another name, or go on with it with --resume.', record);
  const follower = await begin(teams, flags, terminal);
  if (!flags.json) terminal.print(...HELP.map((line) => terminal.paint('dim', line)));
  const advice = flags.advice ? await adviceFor(follower, flags, signal) : null;
  if (signal.aborted) return;
  if (record !== undefined) writeWholeFile(record, `${JSON.stringify(follower)}\n`);
  const file = new KeptFile(record ?? resume, 'tallgrass-follow');
  const loop = new FollowLoop(follower, file, { advice, json: flags.json }, terminal);
  loop.show();

  const input = createInterface({ input: terminal.stdin, signal, crlfDelay: Infinity });
  // The end of a pipe is no reason to leave a file behind.
  let isLeaving = Boolean(terminal.stdin.isTTY);
  try {
    for await (const line of input) {
      if (/^\s*quit\s*$/i.test(line) || signal.aborted) {
        isLeaving = true;
        break;
      }
      loop.take(line);
    }
  } finally {
    input.close();
    const isUnfinished = loop.follower.previous !== null && loop.follower.battle.result === null;
    if (isUnfinished && (isLeaving || signal.aborted)) loop.save();
  }
}

export function define(command: Command, terminal: Terminal): void {
  command.argument('[team]', `yours: ${TEAM_HELP}`).argument('[foe]', 'trainer:ID or wild:SPECIES:LEVEL');
  stakeOptions(battleOptions(command), 'survivors')
    .option('--time <seconds>', 'how long to think each turn (default: as long as 4,000 iterations take)', parseSeconds)
    .option('--no-advice', 'only keep up with the battle')
    .option('--record <file>', 'keep the battle in this file, after every report')
    .addOption(new Option('--resume <file>', 'go on with a battle that was saved').conflicts(SETUP_FLAGS));
  examples(
    command,
    'follow my.sav trainer:wattson',
    'follow my.sav trainer:next --record fight.json',
    'follow --resume fight.json',
  );

  command.action(async (first: string | undefined, second: string | undefined, flags: Flags) => {
    const teams = [first, second].filter((team) => team !== undefined);
    if (teams.length !== (flags.resume === undefined ? 2 : 0) || [...teams, flags.resume].includes('-'))
      refuse('Give your team and the foe, or --resume FILE. Standard input is for your reports.');
    await untilInterrupted((signal) => follow(teams, flags, terminal, signal));
  });
}
