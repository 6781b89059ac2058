import { basename } from 'node:path';
import { GAMES } from 'tallgrass';
import { expect, test } from 'vitest';
import { firstDifference, readSuite, SAMPLE, suitesIn } from './suites.js';

const FILES = suitesIn(SAMPLE);
const gameOf = (file: string) => basename(file, '.jsonl.gz');

test.each(FILES.map((file) => [gameOf(file), file]))('%s plays as the cartridge was recorded playing', (_, file) => {
  const recordings = readSuite(file);
  expect(recordings.length).toBeGreaterThan(20);
  for (const recording of recordings) {
    const difference = firstDifference(recording);
    expect(difference?.engine, `${recording.id}, step ${difference?.step}`).toEqual(difference?.cartridge);
  }
});

test('the sample has both generations, and a recording with another seed is seen to differ', () => {
  const generations = FILES.map((file) => GAMES.find(({ id }) => id === gameOf(file))?.generation);
  expect(new Set(generations)).toEqual(new Set([1, 3]));
  const [recording] = readSuite(FILES[0]).sort((a, b) => b.steps.length - a.steps.length);
  expect(firstDifference({ ...recording, seed: recording.seed ^ 1 })).not.toBeNull();
});
