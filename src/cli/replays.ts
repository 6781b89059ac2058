import { playReplay, recordReplay, type Playback } from '../formats/index.js';
import { TallgrassError, type BattleSetup, type Choices } from '../index.js';
import { writeWholeFile } from '../node/index.js';
import { readInput } from './input.js';
import { blame } from './refusals.js';
import type { GameFlags } from './options.js';
import { packsOf } from './packs.js';
import type { Terminal } from './terminal.js';

export async function loadReplay(path: string, flags: GameFlags, terminal: Terminal): Promise<Playback> {
  const bytes = await readInput(path, terminal);
  const packs = await packsOf(flags);
  const playback = blame(path, () => playReplay(bytes, packs));
  const { game } = playback.battle;
  if (!flags.game || flags.game === game) return playback;
  throw new TallgrassError('bad-argument', `This is a battle in ${game}, not ${flags.game}.`, { where: path });
}

export function refuseMismatch(path: string, { mismatch }: Playback): void {
  if (mismatch) throw new TallgrassError('bad-file', `This replay no longer matches. ${mismatch}`, { where: path });
}

export function saveReplay(
  path: string,
  setup: BattleSetup,
  choices: readonly Choices[],
  players: readonly [string, string],
): Promise<void> {
  return writeWholeFile(path, `${JSON.stringify(recordReplay(setup, choices, players))}\n`);
}
