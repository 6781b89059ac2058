import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import type { Streams } from './terminal.js';

const STDOUT = 1;

/** Standard output. Node's own takes a write that a full disk has cut short for a whole one, and says nothing. */
export function openStdout(): Streams['stdout'] {
  if (!fstatSync(STDOUT).isFile()) return process.stdout;
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(STDOUT, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}
