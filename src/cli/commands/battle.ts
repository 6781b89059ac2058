import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { createPlayer, PLAYER_NAMES, type PlayerName } from '../../analysis/index.js';
import { recordReplay } from '../../formats/index.js';
import { createBattle, type Choices } from '../../index.js';
import { outputOptions, showBattle, type OutputFlags } from '../battle-output.js';
import {
  battleOptions,
  examples,
  LARGEST_SEED,
  TEAM_HELP,
  wholeNumber,
  wordFrom,
  type BattleFlags,
} from '../options.js';
import { refuse } from '../refusals.js';
import { writeReplay } from '../replay-file.js';
import { loadSetup } from '../setup.js';
import type { Terminal } from '../terminal.js';

interface Flags extends BattleFlags, OutputFlags {
  readonly p1: PlayerName;
  readonly p2: PlayerName;
  readonly turnLimit: number;
  readonly record?: string;
}

const TURN_LIMIT = 1000;
const HIGHEST_TURN_LIMIT = 10_000;

export function define(command: Command, terminal: Terminal): void {
  const parsePlayer = wordFrom(PLAYER_NAMES);
  battleOptions(command.argument('<team>', TEAM_HELP).argument('<foe>', 'the same, for the other side'))
    .option('--p1 <player>', `who plays the first team: ${PLAYER_NAMES.join(', ')}`, parsePlayer, 'greedy')
    .option('--p2 <player>', 'who plays the second, in a link battle', parsePlayer, 'greedy')
    .option('--turn-limit <n>', 'stop after this many turns', wholeNumber(1, HIGHEST_TURN_LIMIT), TURN_LIMIT)
    .option('--record <file>', 'write a replay');
  outputOptions(command);
  examples(command, 'battle my-team.txt trainer:roxanne --seed 7', 'battle a.txt b.txt --game red --record duel.json');

  command.action(async (first: string, second: string, flags: Flags) => {
    const seed = flags.seed ?? randomInt(LARGEST_SEED);
    const { setup, notices } = await loadSetup(first, second, { ...flags, seed }, terminal);
    const battle = createBattle(setup);
    if (setup.kind !== 'link' && command.getOptionValueSource('p2') === 'cli')
      refuse('--p2 is for link battles: the game itself plays trainers and wild Pokémon.');
    const [p1, p2] = [createPlayer(flags.p1, 'p1', seed), createPlayer(flags.p2, 'p2', seed)];
    const choices: Choices[] = [];
    while (battle.request !== null && (battle.request !== 'turn' || battle.turn < flags.turnLimit)) {
      const answer = { ...p1.choose(battle), ...p2.choose(battle) };
      battle.step(answer);
      choices.push(answer);
    }
    if (flags.record !== undefined)
      await writeReplay(flags.record, recordReplay(setup, choices, [flags.p1, flags.p2]), setup.packs);
    terminal.notices(notices);
    showBattle(terminal, flags, setup, choices, { notices });
  });
}
