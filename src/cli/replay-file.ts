import { playReplay, type Playback, type Replay } from '../formats/index.js';
import { TallgrassError, withGames, type Pack } from '../index.js';
import { readWholeFile, writeWholeFile } from '../node/index.js';
import { sizeOf } from './kept-file.js';
import { refuse } from './refusals.js';

/** The command line that takes up a saved battle. */
export function resumeCommand(path: string): string {
  return `tallgrass play --resume ${/^[\w./\\:~-]+$/.test(path) ? path : `"${path}"`}`;
}

async function checkReplaceable(path: string, packs: readonly Pack[] | undefined): Promise<void> {
  const keep = (reason: string, remedy = 'Choose another name.'): never =>
    refuse(`${reason}, so it is not replaced. ${remedy}`, path);
  const content = await readWholeFile(path);
  let playback: Playback;
  try {
    playback = await withGames(() => playReplay(content, packs));
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const isReplay = error.code === 'missing-pack' || error.code === 'unsupported-version';
    return keep(
      isReplay
        ? 'This replay needs other packs or a later release, and may be unfinished'
        : 'This file is not a replay',
    );
  }
  const { battle, mismatch, players = ['human'] } = playback;
  if (mismatch) keep('This replay no longer matches, and may be unfinished');
  if (battle.request !== null && players.includes('human'))
    keep('This battle is unfinished', `Choose another name, or go on with it: ${resumeCommand(path)}`);
}

/** Writes a replay. It replaces only another replay, and never one that a person has yet to finish. */
export async function writeReplay(path: string, replay: Replay, packs: readonly Pack[] | undefined): Promise<void> {
  if (sizeOf(path) > 0) await checkReplaceable(path, packs);
  writeWholeFile(path, `${JSON.stringify(replay)}\n`);
}
