import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { getDex, TallgrassError } from 'tallgrass';
import { describe, expect, test } from 'vitest';
import { firstCalculation } from '../calculator/from-fight.js';
import { damaged } from './damage.fixture.js';
import { sampleFight } from './fight.fixture.js';
import { decodeLink, encodeLink } from './link.js';
import type { Shared } from './schema.js';
import { share, takeLink } from './shared.js';
import { RECORDS } from './workspace.js';

const RUNS = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const FIGHT: Shared = { game: 'red', packs: [], subject: { fight: sampleFight('red') } };
const LINKS: Shared[] = [
  FIGHT,
  { game: 'emerald', packs: [], subject: { fight: sampleFight('emerald') } },
  { game: 'red', packs: [], subject: { calculation: firstCalculation(getDex('red')) } },
  { game: 'emerald', packs: [], subject: { calculation: firstCalculation(getDex('emerald')) } },
];

const codeOf = (json: unknown) => deflateSync(JSON.stringify(json)).toString('base64url');

async function open(code: string) {
  await takeLink(await decodeLink(code));
}

describe('a link', () => {
  test.each(LINKS)('gives back what went into it (%#)', async (shared) => {
    const code = await encodeLink(shared);
    expect(code).toMatch(/^[\w-]+$/);
    expect(await decodeLink(code)).toEqual(shared);
    await expect(open(code)).resolves.toBeUndefined();
  });

  test("leaves out a save's boxes", () => {
    const fight = sampleFight('red');
    const { subject } = share({
      fight: { ...fight, team: { ...fight.team, boxes: [fight.team.party] } },
    });
    expect(subject).toMatchObject({ fight: { team: { boxes: [], party: fight.team.party } } });
  });

  test('of format version 1 still opens', async () => {
    expect(
      await decodeLink(readFileSync(new URL('fixtures/link-v1.txt', import.meta.url), 'utf8').trim()),
    ).toMatchObject({
      game: 'red',
      subject: { fight: { foe: { trainer: 'brock-1' } } },
    });
  });

  test('to a calculation, of format version 1, still opens', async () => {
    const code = readFileSync(new URL('fixtures/calculation-link-v1.txt', import.meta.url), 'utf8').trim();
    await open(code);
    expect(RECORDS.calculation.value).toMatchObject({
      doubles: true,
      badges: ['stone'],
      fighters: [{ set: { species: 'marshtomp' } }, {}],
    });
  });

  test('from a later release says so', async () => {
    await expect(decodeLink(codeOf({ version: 3, content: {} }))).rejects.toMatchObject({
      code: 'unsupported-version',
    });
  });

  test('that is too long, or swells too much, is refused', async () => {
    await expect(decodeLink('a'.repeat(16_001))).rejects.toMatchObject({ code: 'too-large' });
    await expect(decodeLink(codeOf(' '.repeat(5_000_000)))).rejects.toMatchObject({ code: 'too-large' });
  });

  test('with an item called constructor is refused, and not opened without it', async () => {
    const fight = sampleFight('red');
    const subject = { fight: { ...fight, team: { ...fight.team, bag: { constructor: 1 } } } };
    await expect(open(await encodeLink({ ...FIGHT, subject }))).rejects.toThrow('"constructor"');
  });

  test('that was cut short or mistyped is refused, or else unchanged', async () => {
    const code = await encodeLink(FIGHT);
    const damage = fc.tuple(fc.nat(code.length - 1), fc.constantFrom(1, 5, Infinity), fc.string({ maxLength: 3 }));
    const property = fc.asyncProperty(damage, async ([at, length, text]) => {
      const outcome = await decodeLink(code.slice(0, at) + text + code.slice(at + length)).catch((error) => error);
      if (!(outcome instanceof TallgrassError)) expect(outcome).toEqual(FIGHT);
    });
    await fc.assert(property, RUNS);
  });

  test('with any one value replaced either opens or gives a coded error', async () => {
    const files = fc.oneof(...LINKS.map((content) => damaged(JSON.stringify({ version: 1, content }))));
    const property = fc.asyncProperty(files, async (file) => {
      await open(codeOf(JSON.parse(file))).catch((error) => expect(error).toBeInstanceOf(TallgrassError));
    });
    await fc.assert(property, RUNS);
  });
});
