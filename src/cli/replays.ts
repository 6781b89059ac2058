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

/** Why a replay is not the battle that was recorded, or null if it is. */
export function mismatchOf({ mismatch }: Playback): string | null {
  const cause = 'as a rule has been corrected since it was recorded, or it or a pack has been changed';
  return mismatch && `This replay no longer matches, ${cause}. ${mismatch}`;
}

/** For going on from such a replay. */
export function mismatchNotices(playback: Playback): string[] {
  const mismatch = mismatchOf(playback);
  return mismatch ? [`${mismatch} This is where its choices now lead, and the file is left as it is.`] : [];
}
