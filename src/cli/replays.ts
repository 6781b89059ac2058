import { stat } from 'node:fs/promises';
import { GAME_NAMES, playReplay, recordReplay, type Playback } from '../formats/index.js';
import { TallgrassError, type BattleSetup, type Choices } from '../index.js';
import { readWholeFile, writeWholeFile } from '../node/files.js';
import { readInput } from './input.js';
import { blame, refuse } from './refusals.js';
import type { GameFlags } from './options.js';
import { packsOf } from './packs.js';
import type { Terminal } from './terminal.js';

export async function loadReplay(path: string, flags: GameFlags, terminal: Terminal): Promise<Playback> {
  const bytes = await readInput(path, terminal);
  const packs = await packsOf(flags);
  const playback = blame(path, () => playReplay(bytes, packs));
  const { game } = playback.battle;
  if (!flags.game || flags.game === game) return playback;
  throw new TallgrassError('bad-argument', `This is a battle in ${GAME_NAMES[game]}, not ${GAME_NAMES[flags.game]}.`, {
    where: path,
  });
}

export function refuseMismatch(path: string, { mismatch }: Playback): void {
  if (mismatch) throw new TallgrassError('bad-file', `This replay no longer matches. ${mismatch}`, { where: path });
}

/** Writes a replay. It replaces only another replay, so that a slip of the hand cannot cost a save or a team. */
export async function saveReplay(
  path: string,
  setup: BattleSetup,
  choices: readonly Choices[],
  players: readonly [string, string],
): Promise<void> {
  const replay = recordReplay(setup, choices, players);
  const existing = await stat(path).catch(() => null);
  if (existing?.isFile() && existing.size > 0 && !Buffer.from(await readWholeFile(path)).includes(replay.format)) {
    refuse('This file is not a replay, so it is not replaced. Choose another name.', path);
  }
  await writeWholeFile(path, `${JSON.stringify(replay)}\n`);
}
