import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from './program.js';
import { Terminal } from './terminal.js';

/** A terminal whose output goes nowhere. */
export const quiet = () =>
  new Terminal({ stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() });

/** Runs a command line in this process, as if through pipes or, given `columns`, printing to a window. */
export async function runCommand(
  args: readonly string[],
  { stdin = '', columns }: { stdin?: string | Uint8Array; columns?: number } = {},
) {
  const printed = { stdout: '', stderr: '' };
  const collect = (stream: keyof typeof printed) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[stream] += String(chunk);
        done();
      },
    });
  const input = Readable.from([Buffer.from(stdin)], { objectMode: false });
  const stdout = Object.assign(collect('stdout'), { isTTY: columns !== undefined, columns });
  const code = await run(args, new Terminal({ stdin: input, stdout, stderr: collect('stderr') }));
  return { code, ...printed };
}

/** A path in a folder that lasts as long as the test. The file exists only if it is given content. */
export function scratchFile(name: string, content?: string | Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
