import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { TallgrassError } from '../core/errors.js';

const MEBIBYTE = 2 ** 20;
const LARGEST_FILE = 8 * MEBIBYTE;

/** These are no fault of the input. */
const MACHINE_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'];

function refusal(verb: string, where: string, error: unknown): Error {
  const { errno = 0, code = '', message } = error as NodeJS.ErrnoException;
  const cause = code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
  const problem = `Cannot ${verb} this file: ${cause}.`;
  return MACHINE_FAULTS.includes(code)
    ? new Error(`${where}: ${problem}`)
    : new TallgrassError('bad-file', problem, { where });
}

/** The bytes of a file, or of a stream such as standard input. More than 8 MiB is refused without being read. */
export async function readWholeFile(source: string | AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const where = typeof source === 'string' ? source : 'standard input';
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of typeof source === 'string' ? createReadStream(source) : source) {
      size += chunk.length;
      if (size > LARGEST_FILE) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw refusal('read', where, error);
  }
  if (size <= LARGEST_FILE) return Buffer.concat(chunks);
  throw new TallgrassError('too-large', `This is over the limit of ${LARGEST_FILE / MEBIBYTE} MiB.`, { where });
}

/**
 * Writes a file whole or not at all: after a failure, whatever was at `path` is still there. It does not yield on the
 * way, so neither a signal's handler nor `process.exit` can leave a draft behind.
 */
export function writeWholeFile(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, text);
    const target = existing ? realpathSync(path) : path;
    // Renaming would replace a read-only file too.
    if (existing) accessSync(target, constants.W_OK);
    draft = join(dirname(target), `.tallgrass-${crypto.randomUUID()}.tmp`);
    writeFileSync(draft, text, { flag: 'wx', mode: existing?.mode, flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw refusal('write', path, error);
  }
}
