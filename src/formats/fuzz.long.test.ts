// Damaged input must give a result or a coded error, and nothing else. FUZZ_RUNS sets the length.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle, getDex, TallgrassError, type GameId } from '../index.js';
import {
  detectGame,
  findChoice,
  nextFights,
  packTeam,
  parseTeam,
  playReplay,
  printTeam,
  readSave,
  readTeam,
  setupBetween,
  showdownLog,
  storyFights,
  teamMembers,
  trainerTeam,
} from './index.js';
import { emeraldSlot, fireRedSlot, flash, redSave, WORLD } from './saves/saves.fixture.js';
import { WRAPPERS } from './saves/wrappers.fixture.js';

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const FEWER_RUNS = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 4) };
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
  '\n[Static] @ ',
  '\nEVs: 4+ Atk / - Spe',
  ' (Hardy)',
  '\nFriendship: 0',
  '\nEVs: 9000 HP',
  '\nHP: 50%',
  '\nMoves: ',
  '\n> ',
  '```',
  '\n#x (Mew)\n',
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

/** PKHeX's figures in a quoted message, and Showdown's new layout in a code fence. */
const DIALECTS = {
  red: '> Onix (M)\n> Friendship: 0\n> EVs: 900 HP\n> Hardy Nature\n> IVs: 6 HP / 10 Atk / 2 SpA\n> Moves: Bind, Dig',
  emerald:
    '```#1 (Tauros)\n[Intimidate] @ Leftovers / Lum Berry\n- Frustration\nEVs: 4+ Atk / - SpA (Adamant)\nAbra```',
};

test.each<GameId>(['red', 'emerald'])('a damaged %s team is refused, or is one that plays and prints', (game) => {
  const dex = getDex(game);
  const paste = readFileSync(`examples/teams/${game}-early.txt`, 'utf8');
  const party = parseTeam(paste, game);
  const json = JSON.stringify({ game, party });
  const damaged = fc.oneof(
    spliced(paste),
    spliced(DIALECTS[game]),
    spliced(packTeam(party, dex)),
    spliced(json),
    retyped(json),
  );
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
  red: { build: (edit) => redSave(undefined, edit), from: [0x25c9, 0x27e6, 0x29c1, 0x2cf4, 0x2f2c, 0x30c0] },
  emerald: {
    build: (edit) => flash([emeraldSlot(undefined, edit), 1], null),
    from: [0, WORLD + 0x234, WORLD + 0x560, WORLD + 0x13e2, WORLD + 0x3030],
  },
  firered: {
    build: (edit) => flash([fireRedSlot(undefined, edit), 1], null),
    from: [0x90, WORLD + 0x34, WORLD + 0x310, WORLD + 0x1062],
  },
};

test.each(Object.keys(SAVES))('a tampered %s save is refused with a code, or all its Pokémon can battle', (game) => {
  const { build, from } = SAVES[game];
  const dex = getDex(game);
  const edits = fc.array(fc.tuple(fc.constantFrom(...from), fc.nat(110), fc.nat(255)), { minLength: 1, maxLength: 4 });
  let played = 0;
  fc.assert(
    fc.property(edits, (bytes) => {
      const save = build((data) => bytes.forEach(([start, offset, value]) => (data[start + offset] = value)));
      const team = unlessRefused(() => readTeam(save, game));
      if (!team) return;
      const foe = trainerTeam(nextFights(team, dex)[0]?.id ?? storyFights({}, dex)[0].id, dex);
      for (const { set } of teamMembers(team)) {
        createBattle(setupBetween({ ...team, party: [{ species: 'mew', moves: ['pound'] }, set] }, foe).setup);
      }
      played++;
    }),
    FEWER_RUNS,
  );
  expect(played).toBeGreaterThan(FEWER_RUNS.numRuns / 4);
});

test('a damaged wrapper is refused with a code, or gives the Pokémon that were put in', () => {
  const save = redSave();
  const party = parseTeam(save, 'red');
  const wrapped = Object.values(WRAPPERS).map((wrap) => wrap(save));
  const edits = fc.array(fc.tuple(fc.integer({ min: -40, max: 150 }), fc.nat(255)), { maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(wrapped.length - 1), edits, fc.nat(60), (which, bytes, cut) => {
      const file = Uint8Array.from(wrapped[which]);
      for (const [at, value] of bytes) file[(at + file.length) % file.length] = value;
      const read = unlessRefused(() => readSave(file.subarray(0, file.length - cut)));
      if (read) expect(read.party.map(({ species }) => species)).toEqual(party.map(({ species }) => species));
    }),
    RUNS,
  );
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
