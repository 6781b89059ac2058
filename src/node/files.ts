import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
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
export async function readWholeFile(source: string | Readable): Promise<Uint8Array> {
  const where = typeof source === 'string' ? source : 'standard input';
  const chunks: Buffer[] = [];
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

/** Writes a file whole or not at all: after a failure, whatever was at `path` is still there. */
export async function writeWholeFile(path: string, text: string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => null);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return await writeFile(path, text);
    await writeFile(draft, text, { flag: 'wx', mode: existing?.mode, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw refusal('write', path, error);
  }
}
