import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ReplayFile, resumeCommand } from '../replay-file.js';
import type { Session } from './session.js';

export interface Files {
  readonly record?: string | undefined;
  /** The battle came from it and, unless there is a `record`, is kept in it. */
  readonly resume?: string | undefined;
}

function unusedFile(folder: string): ReplayFile {
  for (let number = 1; ; number++) {
    const path = join(folder, `tallgrass-battle${number === 1 ? '' : `-${number}`}.json`);
    if (!existsSync(path)) return new ReplayFile(path);
  }
}

/** Keeps a session on disk. Once play has begun, a file that fails never ends it. */
export class Keeper {
  /** The choices that the file holds, as JSON. */
  private kept: string;

  private constructor(
    private file: ReplayFile | null,
    session: Session,
  ) {
    this.kept = JSON.stringify(session.history);
  }

  /** A `record` that cannot be used is refused now, while there is nothing to lose. */
  static async open({ record, resume }: Files, session: Session): Promise<Keeper> {
    if (record === undefined || (resume && resolve(record) === resolve(resume)))
      return new Keeper(resume ? await ReplayFile.resumed(resume) : null, session);
    const file = new ReplayFile(record);
    await file.write(session.setup, session.history, session.seats);
    return new Keeper(file, session);
  }

  get hasFile(): boolean {
    return this.file !== null;
  }

  /** Brings the file up to date, if there is one, and gives any warnings. */
  async update(session: Session): Promise<string[]> {
    const { file } = this;
    if (!file || this.kept === JSON.stringify(session.history)) return [];
    const { isSaved, lines } = await this.save(session);
    return isSaved && this.file === file ? [] : lines;
  }

  /** Writes to the file or, failing that, to a new one, and says what happened. */
  async save({ setup, history, seats }: Session): Promise<{ isSaved: boolean; lines: string[] }> {
    const lines: string[] = [];
    for (const place of [...(this.file ? [this.file] : []), '.', tmpdir()]) {
      const file = typeof place === 'string' ? unusedFile(place) : place;
      try {
        await file.write(setup, history, seats);
      } catch (error) {
        lines.push((error as Error).message);
        continue;
      }
      [this.file, this.kept] = [file, JSON.stringify(history)];
      const packs = setup.packs?.length ? ', with the same --pack' : '';
      const saved = lines.length > 0 ? 'Saved in another file instead' : 'Saved';
      return { isSaved: true, lines: [...lines, `${saved}. To go on: ${resumeCommand(file.path)}${packs}`] };
    }
    return {
      isSaved: false,
      lines: [...lines, 'The battle is not saved. Make room and save again, or leave with Ctrl-C.'],
    };
  }
}
