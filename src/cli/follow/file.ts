import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Follower } from '../../analysis/index.js';
import { writeWholeFile } from '../../node/files.js';

function unusedPath(folder: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `tallgrass-follow${number === 1 ? '' : `-${number}`}.json`);
    if (!existsSync(path)) return path;
  }
}

/** Where a followed battle is kept. It writes only to the file that it was given, or to a new one. */
export class FollowFile {
  constructor(public path: string | undefined) {}

  /** Writes to the file or, failing that, to a new one. It says what went wrong on the way, and throws if all fail. */
  save(follower: Follower): string[] {
    const problems: string[] = [];
    for (const path of [this.path ?? [], unusedPath('.'), unusedPath(tmpdir())].flat()) {
      try {
        writeWholeFile(path, `${JSON.stringify(follower)}\n`);
      } catch (error) {
        problems.push((error as Error).message);
        continue;
      }
      this.path = path;
      return problems;
    }
    throw new Error(`The battle could not be saved. ${problems[0]}`);
  }
}
