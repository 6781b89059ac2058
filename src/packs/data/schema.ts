// The format of a data pack. The published JSON Schema is generated from this file.
/* eslint-disable @typescript-eslint/explicit-function-return-type -- The content's types are inferred from the schemas. */
import * as v from 'valibot';
import { EVOLUTION_METHODS } from '../../core/party-rules.js';
import { RED_STAT_NAMES } from '../../gen1/data/types.js';
import type { PackData } from './types.js';
import type { Generation } from '../../core/features.js';
import { GAMES } from '../../games/index.js';
import type { GameOf } from '../../games/list.js';

export const FORMAT = 'tallgrass-pack';
export const VERSION = 1;

/** The most of each kind of thing that a game can hold, its own included. */
export const LIMITS = { types: 64, chart: 4096, species: 2000, moves: 2000, items: 1000, trainers: 4000 } as const;
const LONGEST_NAME = 40;
const LONGEST_IMAGE = 100_000;

const optional = v.optional;

function whole(min: number, max: number, description = '') {
  const expected = `a whole number from ${min} to ${max}`;
  const checks = [v.integer<number, string>(expected), v.minValue<number, number, string>(min, expected)] as const;
  return v.pipe(v.number(expected), ...checks, v.maxValue(max, expected), v.description(description));
}

function text(longest: number, description = '') {
  const expected = `one line of 1 to ${longest} characters`;
  // eslint-disable-next-line no-control-regex -- Control characters are what it refuses.
  const oneLine = v.regex<string, string>(/^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]+$/, expected);
  return v.pipe(v.string(expected), v.maxLength(longest, expected), oneLine, v.description(description));
}

function list<Item extends v.GenericSchema>(item: Item, min: number, max: number, description = '') {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max), v.readonly(), v.description(description));
}

function stats<const Key extends string>(keys: readonly Key[], min: number, max: number) {
  const stat = optional(whole(min, max));
  return v.strictObject(Object.fromEntries(keys.map((key) => [key, stat])) as Record<Key, typeof stat>);
}

const name = text(LONGEST_NAME);
const flag = v.boolean('true or false');
const level = whole(1, 100);

export const EMERALD_STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;
const STATUSES = ['slp', 'psn', 'brn', 'frz', 'par'] as const;
const GROWTH_RATES = ['fast', 'mediumfast', 'mediumslow', 'slow'] as const;

const entry = {
  name: text(LONGEST_NAME, 'A new name adds an entry. A known one changes the fields that are given.'),
  id: optional(text(LONGEST_NAME, 'Identifies the entry in place of its name, so that one can be renamed.')),
  like: optional(text(LONGEST_NAME, 'Another entry, from which the fields that are left out are copied.')),
};

const type = v.strictObject({ ...entry, special: optional(flag) });

const chartRow = {
  attack: name,
  defend: name,
  tenths: whole(0, 40, 'The multiplier in tenths: 20 doubles, 5 halves and 0 is an immunity. 10 removes a row.'),
};

const lesson = v.strictTuple([level, name], 'a level and a move, such as [1, "Tackle"]');
const MOST_LESSONS = 200;
const evolution = v.strictObject({
  method: v.picklist(EVOLUTION_METHODS),
  parameter: optional(v.union([whole(1, 255), name], "a level, a beauty or an item's name")),
  species: name,
});
const teaches = optional(text(LONGEST_NAME, 'The move that it teaches, as a TM does.'));

const IMAGE = `a PNG, WebP or SVG image as a base64 data: URL of at most ${LONGEST_IMAGE} characters`;
const species = {
  ...entry,
  number: optional(whole(0, 9999, 'Its Pokédex number.')),
  types: optional(list(name, 1, 2)),
  catchRate: optional(whole(1, 255)),
  baseExp: optional(whole(1, 255)),
  learnset: optional(list(lesson, 0, 100, 'Each move with the level that teaches it.')),
  evolutions: optional(list(evolution, 0, 16)),
  machineMoves: optional(list(name, 0, MOST_LESSONS, 'The moves that it can learn from TMs and HMs.')),
  tutorMoves: optional(list(name, 0, MOST_LESSONS, 'The moves that it can learn from tutors.')),
  image: optional(
    v.pipe(
      v.string(IMAGE),
      v.maxLength(LONGEST_IMAGE, IMAGE),
      v.regex(/^data:image\/(png|webp|svg\+xml);base64,[A-Za-z0-9+/]+=*$/, IMAGE),
    ),
  ),
};

const move = {
  ...entry,
  type: optional(name),
  power: optional(whole(0, 255, '0 for a status move.')),
  pp: optional(whole(1, 40)),
  priority: optional(whole(-7, 5)),
  effect: optional(text(LONGEST_NAME, 'A built-in effect, as `tallgrass dex move` shows it, or that of a code pack.')),
  effectChance: optional(whole(0, 100, 'The chance of the added effect, in percent.')),
};

const trainer = { ...entry, location: optional(name) };
const trainersPokemon = { species: name, level, moves: optional(list(name, 1, 4)) };

const redStage = v.picklist(['atk', 'def', 'spe', 'spc', 'accuracy', 'evasion']);
const redAmount = whole(1, 255, "The effect's one figure: stages, hits, damage, HP, PP or a divisor.");

const redContent = {
  chart: optional(list(v.strictObject(chartRow), 0, LIMITS.chart)),
  species: optional(
    list(
      v.strictObject({
        ...species,
        baseStats: optional(stats(RED_STAT_NAMES, 1, 255)),
        growthRate: optional(v.picklist(GROWTH_RATES)),
      }),
      0,
      LIMITS.species,
    ),
  ),
  moves: optional(
    list(
      v.strictObject({
        ...move,
        accuracy: optional(whole(1, 100, 'In percent. As on the cartridge, 100 misses once in 256.')),
        target: optional(v.picklist(['selected', 'user'])),
        highCrit: optional(flag),
        status: optional(v.picklist(['brn', 'frz', 'par'])),
        stat: optional(redStage),
        amount: optional(redAmount),
      }),
      0,
      LIMITS.moves,
    ),
  ),
  items: optional(
    list(
      v.strictObject({
        ...entry,
        teaches,
        use: optional(text(LONGEST_NAME, 'What it does from the bag: heal, cure, revive, raise, ball and so on.')),
        amount: optional(redAmount),
        status: optional(v.picklist(STATUSES)),
        stat: optional(redStage),
      }),
      0,
      LIMITS.items,
    ),
  ),
  trainers: optional(
    list(
      v.strictObject({
        ...trainer,
        class: optional(text(LONGEST_NAME, "One of the game's classes, which brings its AI, items and prize.")),
        party: optional(list(v.strictObject(trainersPokemon), 1, 6)),
      }),
      0,
      LIMITS.trainers,
    ),
  ),
};

// prettier-ignore
const MOVE_FLAGS = [
  'contact', 'protect', 'magiccoat', 'snatch', 'mirrormove', 'kingsrock', 'sound', 'highcritical', 'alwayshit',
  'thawsuser', 'thawstarget', 'nomimic', 'nometronome', 'noassist', 'nosleeptalk', 'noencore',
] as const;
const TARGETS = ['selected', 'depends', 'random', 'both', 'user', 'foesandally', 'opponentsfield', 'all'] as const;

const bagUse = v.strictObject({
  hp: optional(v.union([whole(1, 255), v.picklist(['half', 'full'])], 'a whole number from 1 to 255, half or full')),
  revives: optional(flag),
  cures: optional(list(v.picklist([...STATUSES, 'confusion', 'infatuation']), 1, 7)),
  pp: optional(whole(1, 127)),
  ppFor: optional(v.picklist(['one', 'all'])),
  boosts: optional(stats(['atk', 'def', 'spa', 'spe', 'accuracy'], 1, 6)),
});

const emeraldPokemon = v.strictObject({
  ...trainersPokemon,
  ability: optional(name),
  item: optional(name),
  nature: optional(name),
  gender: optional(v.picklist(['M', 'F', 'N'])),
  ivs: optional(stats(EMERALD_STATS, 0, 31)),
  evs: optional(stats(EMERALD_STATS, 0, 255)),
});

const emeraldContent = {
  chart: optional(list(v.strictObject({ ...chartRow, liftedByForesight: optional(flag) }), 0, LIMITS.chart)),
  species: optional(
    list(
      v.strictObject({
        ...species,
        baseStats: optional(stats(EMERALD_STATS, 1, 255)),
        abilities: optional(list(name, 1, 2)),
        growthRate: optional(v.picklist([...GROWTH_RATES, 'erratic', 'fluctuating'])),
        genderRatio: optional(whole(0, 255, 'Out of 256, the share that is female. 254 is all, and 255 genderless.')),
        evYield: optional(stats(EMERALD_STATS, 0, 3)),
        baseFriendship: optional(whole(0, 255)),
        weight: optional(whole(1, 9999, 'In tenths of a kilogram.')),
      }),
      0,
      LIMITS.species,
    ),
  ),
  moves: optional(
    list(
      v.strictObject({
        ...move,
        accuracy: optional(whole(0, 100, 'In percent, or 0 for a move that never misses.')),
        target: optional(v.picklist(TARGETS)),
        flags: optional(list(v.picklist(MOVE_FLAGS), 0, MOVE_FLAGS.length)),
      }),
      0,
      LIMITS.moves,
    ),
  ),
  items: optional(
    list(
      v.strictObject({
        ...entry,
        teaches,
        holdEffect: optional(text(LONGEST_NAME, 'What it does when held: leftovers, restorehp, firepower and so on.')),
        holdParameter: optional(whole(1, 255, "The hold effect's one figure: a percentage, HP, PP or a divisor.")),
        use: optional(bagUse),
      }),
      0,
      LIMITS.items,
    ),
  ),
  trainers: optional(
    list(
      v.strictObject({
        ...trainer,
        class: optional(text(LONGEST_NAME, 'A title, such as Leader.')),
        party: optional(list(emeraldPokemon, 1, 6)),
        doubles: optional(flag),
        items: optional(list(name, 0, 4, 'What the trainer may use from the bag.')),
        aiFlags: optional(list(name, 0, 16, 'The strategies by which the AI scores moves.')),
        prizeFactor: optional(whole(0, 255, "The prize is four times this times the last Pokémon's level.")),
      }),
      0,
      LIMITS.trainers,
    ),
  ),
};

const header = {
  $schema: optional(text(1000)),
  format: v.picklist([FORMAT]),
  version: whole(1, VERSION, 'The version of this format.'),
  name: text(LONGEST_NAME, 'What saved battles and replays call the pack.'),
  description: optional(text(1000)),
};

const hideable = v.picklist(['chart', 'species', 'moves', 'items', 'trainers']);
const commonContent = {
  hide: optional(list(hideable, 0, 5, "The kinds of which the game's own entries, and earlier packs', are removed.")),
  types: optional(list(type, 0, LIMITS.types)),
};

function gameOf<G extends Generation>(generation: G): v.GenericSchema<GameOf<G>> {
  return v.picklist(GAMES.filter((game) => game.generation === generation).map(({ id }) => id as GameOf<G>));
}

const red = { game: gameOf(1), ...commonContent, ...redContent };
const emerald = { game: gameOf(3), ...commonContent, ...emeraldContent };

/** A pack's file, for each generation. */
export const FILES = { 1: v.strictObject({ ...header, ...red }), 3: v.strictObject({ ...header, ...emerald }) };

/** A code pack's data, which may be a file's whole content but needs no header. */
const optionalHeader = v.partial(v.object(header)).entries;
export const CONTENTS = {
  1: v.strictObject({ ...optionalHeader, ...red }),
  3: v.strictObject({ ...optionalHeader, ...emerald }),
};

/** The exchange format that `tallgrass chart --json` prints. A row's fourth entry, a line number, is not read. */
export const CHART_FILE = v.strictObject({
  kind: v.picklist(['type-chart']),
  types: list(name, 0, LIMITS.types),
  matchups: list(v.strictTuple([name, name, chartRow.tenths, optional(whole(0, 1_000_000))]), 0, LIMITS.chart),
});

export type ChartFile = v.InferOutput<typeof CHART_FILE>;

/** With every field present, two types are assignable to each other only if they have the same fields. */
type Full<T> = T extends readonly (infer Item)[]
  ? Full<Item>[]
  : T extends object
    ? { [Key in keyof T]-?: Full<T[Key]> }
    : T;
type Checked = Full<v.InferOutput<(typeof CONTENTS)[keyof typeof CONTENTS]>>;
type Within<Inner extends Outer, Outer> = Inner;

/** Fails to compile once the schema and `PackData` disagree. */
export type Agreement = [Within<Checked, Full<PackData>>, Within<Full<PackData>, Checked>];
