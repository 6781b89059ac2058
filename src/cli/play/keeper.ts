import { resolve } from 'node:path';
import { recordReplay, type Replay } from '../../formats/index.js';
import { KeptFile } from '../kept-file.js';
import { resumeCommand, writeReplay } from '../replay-file.js';
import type { Session } from './session.js';

export interface Files {
  readonly record?: string | undefined;
  /** The battle came from it and, unless there is a `record`, is kept in it. */
  readonly resume?: string | undefined;
}

function replayOf({ setup, history, seats }: Session): Replay {
  return recordReplay(setup, history, seats);
}

/** Keeps a session on disk. Once play has begun, a file that fails never ends it. */
export class Keeper {
  private readonly file: KeptFile;
  /** The choices that the file holds, as JSON. */
  private kept: string;

  private constructor(path: string | undefined, session: Session) {
    this.file = new KeptFile(path, 'tallgrass-battle');
    this.kept = JSON.stringify(session.history);
  }

  /** A `record` that cannot be used is refused now, while there is nothing to lose. */
  static async open({ record, resume }: Files, session: Session): Promise<Keeper> {
    if (record !== undefined && !(resume && resolve(record) === resolve(resume)))
      await writeReplay(record, replayOf(session), session.setup.packs);
    return new Keeper(record ?? resume, session);
  }

  get hasFile(): boolean {
    return this.file.path !== undefined;
  }

  /** Brings the file up to date, if there is one, and gives any warnings. */
  update(session: Session): string[] {
    const { path } = this.file;
    if (path === undefined || this.kept === JSON.stringify(session.history)) return [];
    const { isSaved, lines } = this.save(session);
    return isSaved && this.file.path === path ? [] : lines;
  }

  /** Writes to the file or, failing that, to a new one, and says what happened. */
  save(session: Session): { isSaved: boolean; lines: string[] } {
    const { isSaved, problems } = this.file.save(replayOf(session));
    if (!isSaved)
      return {
        isSaved,
        lines: [...problems, 'The battle is not saved. Make room and save again, or leave with Ctrl-C.'],
      };
    this.kept = JSON.stringify(session.history);
    const packs = session.setup.packs?.length ? ', with the same --pack' : '';
    const saved = problems.length > 0 ? 'Saved in another file instead' : 'Saved';
    return { isSaved, lines: [...problems, `${saved}. To go on: ${resumeCommand(this.file.path ?? '')}${packs}`] };
  }
}
