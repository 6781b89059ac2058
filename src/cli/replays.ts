import { GAME_NAMES, playReplay, type Playback } from '../formats/index.js';
import { TallgrassError, withGames } from '../index.js';
import { readInput } from './input.js';
import { blame } from './refusals.js';
import type { GameFlags } from './options.js';
import { packsOf } from './packs.js';
import type { Terminal } from './terminal.js';

export async function loadReplay(path: string, flags: GameFlags, terminal: Terminal): Promise<Playback> {
  const bytes = await readInput(path, terminal);
  const packs = await packsOf(flags);
  const playback = await withGames(() => blame(path, () => playReplay(bytes, packs)));
  const { game } = playback.battle;
  if (!flags.game || flags.game === game) return playback;
  throw new TallgrassError('bad-argument', `This is a battle in ${GAME_NAMES[game]}, not ${GAME_NAMES[flags.game]}.`, {
    where: path,
  });
}

export function refuseMismatch(path: string, { mismatch }: Playback): void {
  if (mismatch) throw new TallgrassError('bad-file', `This replay no longer matches. ${mismatch}`, { where: path });
}
