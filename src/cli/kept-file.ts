import { existsSync, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWholeFile } from '../node/index.js';
import { refuse } from './refusals.js';

/** 0 where there is nothing to lose: no file, an empty one, or a pipe. */
export function sizeOf(path: string): number {
  const stats = existsSync(path) ? statSync(path) : null;
  return stats?.isFile() ? stats.size : 0;
}

/** The file that a battle in progress is kept in. It never replaces what something else has written since. */
export class KeptFile {
  /** What the file held when it was taken over or last written. */
  private own: Buffer;

  /** Takes over whatever is at `path` now, so check that first. A new file's name starts with `stem`. */
  constructor(
    public path: string | undefined,
    private readonly stem: string,
  ) {
    this.own = path !== undefined && sizeOf(path) > 0 ? readFileSync(path) : Buffer.alloc(0);
  }

  /** Writes to the file or, failing that, to a new one here or in the temporary folder, which it then keeps to. */
  save(value: unknown): { isSaved: boolean; problems: string[] } {
    const bytes = Buffer.from(`${JSON.stringify(value)}\n`);
    const problems: string[] = [];
    for (const path of [this.path ?? [], this.unusedPath('.'), this.unusedPath(tmpdir())].flat()) {
      try {
        this.write(path, bytes);
        return { isSaved: true, problems };
      } catch (error) {
        problems.push((error as Error).message);
      }
    }
    return { isSaved: false, problems };
  }

  private write(path: string, bytes: Buffer): void {
    const size = sizeOf(path);
    if (size > 0 && (size !== this.own.length || !this.own.equals(readFileSync(path))))
      refuse('Something else has changed this file, so it is not replaced.', path);
    writeWholeFile(path, bytes.toString());
    [this.path, this.own] = [path, bytes];
  }

  private unusedPath(folder: string): string {
    for (let number = 1; ; number++) {
      const path = join(folder, `${this.stem}${number === 1 ? '' : `-${number}`}.json`);
      if (!existsSync(path)) return path;
    }
  }
}
