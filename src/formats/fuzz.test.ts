// Damaged input must give a result or a coded error, and nothing else. FUZZ_RUNS sets the length.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, getDex, TallgrassError, type GameId } from '../index.js';
import {
  detectGame,
  findChoice,
  packTeam,
  parseTeam,
  playReplay,
  printTeam,
  readTeam,
  setupBetween,
  showdownLog,
  trainerTeam,
} from './index.js';
import { emeraldSlot, flash, redSave, WORLD } from './saves/saves.fixture.js';

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const TOKENS = [
  ...'\n|]()@:/,-#"{[0',
  '=== [gen3] ',
  ' ===',
  '__proto__',
  'constructor',
  'null',
  '-1',
  '1e9',
  '0.5',
  '[]',
  '{}',
  'true',
  '\nHP: 1',
  '\nPP: 1',
  '\nIVs: 1 Atk',
  '\nStatus: tox',
  '\nStats: 1 Spc',
];

const piece = fc.oneof(fc.constantFrom(...TOKENS), fc.string({ unit: 'binary', maxLength: 3 }));

/** The text with a few stretches replaced. */
const spliced = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(12), piece), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length), text),
    );

/** The JSON with one value, at any depth, replaced. */
const retyped = (json: string) =>
  fc.tuple(fc.nat((json.split(/[,:]/).length / 2) | 0), fc.jsonValue({ maxDepth: 2 })).map(([index, replacement]) => {
    let count = 0;
    return JSON.stringify(JSON.parse(json), (_, value) => (count++ === index ? replacement : value));
  });

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(TallgrassError);
    return undefined;
  }
}

test.each<GameId>(['red', 'emerald'])('a damaged %s team is refused, or is one that plays and prints', (game) => {
  const dex = getDex(game);
  const paste = readFileSync(`examples/teams/${game}-early.txt`, 'utf8');
  const party = parseTeam(paste, game);
  const json = JSON.stringify({ game, party });
  const damaged = fc.oneof(spliced(paste), spliced(packTeam(party, dex)), spliced(json), retyped(json));
  const viewOf = (sets: typeof party) => createBattle({ game, sides: [{ party: sets }, { party: sets }] }).view();
  fc.assert(
    fc.property(damaged, (text) => {
      unlessRefused(() => detectGame(text));
      const read = unlessRefused(() => parseTeam(text, game));
      if (read) expect(viewOf(parseTeam(printTeam(read, dex), game))).toEqual(viewOf(read));
    }),
    RUNS,
  );
});

/** Each game's save with an edit under sound checksums, and where its party, bag and boxes lie. */
const SAVES = {
  red: { build: (edit) => redSave(undefined, edit), from: [0x25c9, 0x2f2c, 0x30c0] },
  emerald: { build: (edit) => flash([emeraldSlot(undefined, edit), 1], null), from: [0, WORLD + 0x234, WORLD + 0x560] },
};

test.each<GameId>(['red', 'emerald'])('a tampered %s save is refused with a code, or starts a battle', (game) => {
  const { build, from } = SAVES[game];
  const edits = fc.array(fc.tuple(fc.constantFrom(...from), fc.nat(110), fc.nat(255)), { minLength: 1, maxLength: 4 });
  let played = 0;
  fc.assert(
    fc.property(edits, (bytes) => {
      const save = build((data) => bytes.forEach(([start, offset, value]) => (data[start + offset] = value)));
      const team = unlessRefused(() => readTeam(save, game));
      if (!team) return;
      const { setup } = setupBetween(team, trainerTeam(game === 'red' ? 'brock' : 'roxanne', getDex(game)));
      if (unlessRefused(() => createBattle(setup))) played++;
    }),
    RUNS,
  );
  expect(played).toBeGreaterThan(RUNS.numRuns / 4);
});

test.each<GameId>(['red', 'emerald'])('a damaged %s replay is refused, or plays', (game) => {
  const json = JSON.stringify(
    JSON.parse(readFileSync(new URL(`replays/fixtures/${game}-v1.json`, import.meta.url), 'utf8')),
  );
  fc.assert(
    fc.property(fc.oneof(spliced(json), retyped(json)), (text) => void unlessRefused(() => playReplay(text))),
    RUNS,
  );
});

test('a damaged choice or trainer is refused, or understood', () => {
  const party = parseTeam(readFileSync('examples/teams/emerald-sand.txt'), 'emerald');
  const battle = createBattle({ game: 'emerald', doubles: true, sides: [{ party }, { party }] });
  const log = showdownLog(battle);
  fc.assert(
    fc.property(fc.oneof(spliced('move rock slide 1, switch 3'), spliced('roxanne')), (text) => {
      unlessRefused(() => battle.clone().step({ ...log.choices('p1', text), ...log.choices('p2', 'default') }));
      unlessRefused(() => findChoice(battle, 'p1a', text));
      unlessRefused(() => trainerTeam(text, battle.dex));
    }),
    RUNS,
  );
});
