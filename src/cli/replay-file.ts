import { stat } from 'node:fs/promises';
import { playReplay, recordReplay, type Playback } from '../formats/index.js';
import { TallgrassError, type BattleSetup, type Choices, type Pack } from '../index.js';
import { readWholeFile, writeWholeFile } from '../node/index.js';
import { refuse } from './refusals.js';

/** The command line that takes up a saved battle. */
export function resumeCommand(path: string): string {
  return `tallgrass play --resume ${/^[\w./\\:~-]+$/.test(path) ? path : `"${path}"`}`;
}

/** A file that a battle is recorded to. It is replaced only when that loses nothing that a person would miss. */
export class ReplayFile {
  /** What this battle last read from the file or wrote to it. */
  private own: Uint8Array | null = null;

  constructor(readonly path: string) {}

  /** The file that a battle is being taken up from, and so may replace. */
  static async resumed(path: string): Promise<ReplayFile> {
    const file = new ReplayFile(path);
    file.own = await file.content();
    return file;
  }

  async write(setup: BattleSetup, choices: readonly Choices[], players: readonly [string, string]): Promise<void> {
    const content = await this.content();
    if (content && !this.own) this.checkReplaceable(content, setup.packs);
    if (content && this.own && Buffer.compare(content, this.own) !== 0)
      refuse('Something else has changed this file, so it is not replaced.', this.path);
    const text = `${JSON.stringify(recordReplay(setup, choices, players))}\n`;
    writeWholeFile(this.path, text);
    this.own = Buffer.from(text);
  }

  /** Null where there is nothing to lose: no file, an empty one, or a pipe. */
  private async content(): Promise<Uint8Array | null> {
    const existing = await stat(this.path).catch(() => null);
    return existing?.isFile() && existing.size > 0 ? readWholeFile(this.path) : null;
  }

  private checkReplaceable(content: Uint8Array, packs: readonly Pack[] | undefined): void {
    const keep = (reason: string, remedy = 'Choose another name.'): never =>
      refuse(`${reason}, so it is not replaced. ${remedy}`, this.path);
    let playback: Playback;
    try {
      playback = playReplay(content, packs);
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
      keep('This battle is unfinished', `Choose another name, or go on with it: ${resumeCommand(this.path)}`);
  }
}
