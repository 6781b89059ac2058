// Files of recordings, and whether the engine plays one as the cartridge did.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { replay, type Recording } from './replay.js';

/** The recordings that the repository holds: a file for each game. */
export const SAMPLE = 'scripts/conformance/sample';

export function suitesIn(folder: string): string[] {
  return globSync('**/*.jsonl.gz', { cwd: folder, absolute: true }).sort();
}

/** A file's recordings, without the cartridge's `debug` traces. */
export function readSuite(file: string): Recording[] {
  const lines = gunzipSync(readFileSync(file)).toString().split('\n').filter(Boolean);
  return lines.map((line) => {
    const recording: Recording = JSON.parse(line);
    return { ...recording, steps: recording.steps.map(({ choices, expect }) => ({ choices, expect })) };
  });
}

/** A recording leaves out whatever is null, false or empty. */
function withoutAbsent(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value || undefined;
  const kept: Record<string, unknown> = {};
  let isEmpty = true;
  for (const key in value) {
    const entry = withoutAbsent(value[key as keyof object]);
    if (entry !== undefined) [kept[key], isEmpty] = [entry, false];
  }
  return isEmpty ? undefined : kept;
}

export interface Difference {
  readonly step: number;
  readonly cartridge: unknown;
  readonly engine: unknown;
}

/** The first step at which the engine leaves the recording, or null if it never does. */
export function firstDifference(recording: Recording): Difference | null {
  const { steps, error } = replay(recording);
  for (const [step, { expect }] of recording.steps.entries()) {
    const [cartridge, engine] = [withoutAbsent(expect), withoutAbsent(steps[step] ?? error)];
    if (!isDeepStrictEqual(cartridge, engine)) return { step, cartridge, engine };
  }
  return null;
}
