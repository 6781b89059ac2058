// Checks the save reader against real saves. Usage: tsx scripts/conformance/saves.ts [FOLDER]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { nextFights, readSave, readTeam, type SaveFile } from '../../src/formats/index.js';
import { isBinary } from '../../src/formats/saves/file-kinds.js';
import { createBattle, getDex, TallgrassError, type Stats } from '../../src/entries/index.js';

interface Expected {
  game: string;
  badges: string[] | null;
  party: { species: string; level: number; moves: string[]; hp: number; stats: Stats }[] | null;
}

/** What the refusal must name, by the kind of save. */
const CAUSES: Record<string, RegExp> = { crystal: /Generation 2/, 'emerald-hack': /ROM hack/, 'red-blue': /empty/ };
const FLIPS = 400;
/** The first generation's games check nothing from here on, and nor does the reader. */
const FIRST_BOX_BANK = 0x4000;

function attempt(bytes: Uint8Array): SaveFile | TallgrassError {
  try {
    return readSave(bytes);
  } catch (error) {
    if (error instanceof TallgrassError && error.code === 'bad-save') return error;
    throw error;
  }
}

function* differences(save: SaveFile, { game, badges, party }: Expected): Generator<string> {
  const dex = getDex(save.game);
  const found = {
    game: save.cartridge.toLowerCase().replace('/', '-'),
    badges: save.badges,
    party: save.party.map(({ species, level, moves, hp, stats }) => ({
      species: dex.species.get(species).name,
      level,
      moves: moves.map((move) => dex.moves.get(move).name),
      hp,
      stats,
    })),
  };
  if (!isDeepStrictEqual(found, { game, badges: badges?.map((badge) => badge.toLowerCase()), party })) {
    yield `read as ${JSON.stringify(found)}`;
  }
  const player = { badges: save.badges, bag: save.bag, ...(dex.features.caughtSpecies && { caught: save.caught }) };
  for (const member of [...save.party, ...save.boxes.flat(), ...save.dayCare]) {
    const wild = { species: 'rattata', moves: ['tackle'] };
    try {
      createBattle({ game: save.game, kind: 'wild', sides: [{ ...player, party: [wild, member] }, { party: [wild] }] });
    } catch (error) {
      yield `its ${member.species} cannot battle: ${String(error)}`;
    }
  }
}

/** The leaders ahead must be those whose badges are missing, and the starter one that the Pokédex has. */
function* storyFaults(
  bytes: Uint8Array,
  { game, progress, caught }: SaveFile,
  { badges }: Expected,
): Generator<string> {
  if (!progress) return;
  const dex = getDex(game);
  const leaders = nextFights(readTeam(bytes, game), dex).filter(({ role }) => role === 'leader');
  if (leaders.length + (badges?.length ?? 0) !== dex.badges.length) yield `has ${leaders.length} leaders ahead`;
  if (!caught.includes(progress.starter ?? '')) yield `never caught its starter, ${progress.starter}`;
}

/** A spoilt copy must be refused, read the same, or come with a notice that the intact file lacks. */
function* misreadings(bytes: Uint8Array, save: SaveFile): Generator<string> {
  const isMisread = (copy: Uint8Array): boolean => {
    const read = attempt(copy);
    if (read instanceof TallgrassError) return !isBinary(copy);
    return !isDeepStrictEqual(read, save) && read.notices.every((notice) => save.notices.includes(notice));
  };
  for (let length = 0x1000; length < bytes.length; length += 0x1000) {
    if (isMisread(bytes.subarray(0, length))) yield `misread when cut to ${length} bytes`;
  }
  const checked = getDex(save.game).generation === 1 ? FIRST_BOX_BANK : bytes.length;
  for (let flip = 0; flip < FLIPS; flip++) {
    const at = Math.floor((flip * checked) / FLIPS);
    const copy = Uint8Array.from(bytes);
    copy[at] ^= 1 << (flip % 8);
    if (isMisread(copy)) yield `misread with byte ${at} flipped`;
  }
}

function faultsOf(bytes: Uint8Array, expected: Expected): string[] {
  if (!isBinary(bytes)) return ['not recognised as a save'];
  const save = attempt(bytes);
  if (!(save instanceof TallgrassError))
    return [...differences(save, expected), ...storyFaults(bytes, save, expected), ...misreadings(bytes, save)];
  return !expected.party?.length && CAUSES[expected.game].test(save.message) ? [] : [`refused: ${save.message}`];
}

const folder = process.argv[2] ?? '../shared/samples/saves';
const samples = Object.entries<Expected>(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));
let passed = 0;
for (const [file, expected] of samples) {
  const faults = faultsOf(readFileSync(join(folder, file)), expected);
  for (const fault of faults) console.log(`${file}: ${fault}`);
  if (faults.length === 0) passed++;
}
console.log(`saves: ${passed} of ${samples.length} as expected`);
if (passed === 0 || passed < samples.length) process.exitCode = 1;
