// The shapes that the page stores and puts in links. They are checked only far enough to be shown safely: whether a
// team is possible is the engine's to say.
import { GAMES, TallgrassError, type GameId, type Json, type PokemonSet } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import * as v from 'valibot';

export const LONGEST_NAME = 64;
export const LONGEST_PLAN = 10_000;
export const LARGEST_SEED = 0xffffffff;
export const MOST_BATTLES = 1_000_000;
export const MOST_EFFORT = 30_000_000;
const MOST_LATER_FIGHTS = 8;
export const PARTY_SIZE = 6;
export const MOST_FIRST_STEPS = 12;

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const list = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<readonly T[]> =>
  v.pipe(v.array(item), v.maxLength(most)) as v.GenericSchema<readonly T[]>;

export const name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const counts = v.record(name, v.number());
export const game: v.GenericSchema<GameId> = v.pipe(
  v.string(),
  v.check((id) => GAMES.some((listed) => listed.id === id)),
);

export const POKEMON: v.GenericSchema<PokemonSet> = v.strictObject({
  species: name,
  moves: list(name, 4),
  ...v.partial(
    v.object({
      ...v.entriesFromList(['nickname', 'ability', 'item', 'nature'], name),
      ...v.entriesFromList(['level', 'hp', 'sleepTurns', 'exp', 'friendship'], v.number()),
      ...v.entriesFromList(['stats', 'dvs', 'statExp', 'ivs', 'evs'], counts),
      ...v.entriesFromList(['pp', 'ppUps'], list(v.number(), 4)),
      status: v.picklist(['slp', 'psn', 'tox', 'brn', 'frz', 'par']),
      gender: v.picklist(['M', 'F', 'N']),
      traded: v.boolean(),
      disobedient: v.boolean(),
      data: v.custom<Json>(() => true),
    }),
  ).entries,
});

export const TEAM: v.GenericSchema<Team> = v.strictObject({
  game,
  source: v.picklist(['paste', 'save', 'trainer', 'wild']),
  name: v.nullable(v.string()),
  party: list(POKEMON, PARTY_SIZE),
  trainer: v.nullable(name),
  boxes: v.array(v.array(POKEMON)),
  badges: v.array(name),
  bag: counts,
  caught: v.array(name),
  cartridge: v.optional(v.picklist(GAMES.flatMap(({ saves }) => saves.map(({ cartridge }) => cartridge)))),
  dayCare: v.optional(v.array(POKEMON)),
  owned: v.optional(counts),
  style: v.optional(v.picklist(['set', 'shift'])),
  progress: v.optional(
    v.strictObject({ ...v.entriesFromList(['starter', 'evolution', 'rival'], v.optional(name)), ahead: v.array(name) }),
  ),
  notices: v.array(v.string()),
});

const goal = v.picklist(['survivors', 'flawless', 'win', 'fastest', 'catch']);

/** The opponent and how the fight is played. */
export const MATCH = v.strictObject({
  foe: v.nullable(TEAM),
  /** Against a bot; a trainer fights as they do in the game. */
  doubles: v.boolean(),
  shift: v.boolean(),
  seed: whole(0, LARGEST_SEED),
  /** How many are played of a plan that was typed, or against a bot. */
  battles: whole(1, MOST_BATTLES),
  ...v.partial(
    v.object({
      /** The ids of the trainers who follow the foe in one run. */
      later: list(name, MOST_LATER_FIGHTS),
      between: v.picklist(['bag', 'heal', 'none']),
      weather: v.picklist(['raindance', 'sunnyday', 'sandstorm', 'hail', 'none']),
      terrain: name,
      goal,
      /** By `markKeys`. */
      marks: v.record(v.string(), v.picklist(['keep', 'expendable'])),
      cap: v.union([v.literal('auto'), whole(1, 100)]),
      useBag: v.boolean(),
      /** A save from another cartridge is to fight this game's trainers all the same. */
      takesStandIns: v.boolean(),
      /** The solver's, in turns. */
      effort: whole(1000, MOST_EFFORT),
    }),
  ).entries,
});

export const PLAN = v.pipe(v.string(), v.maxLength(LONGEST_PLAN));

export const FIGHT = v.strictObject({ ...MATCH.entries, team: v.nullable(TEAM), plan: PLAN });

/** The part of a tally that a comparison needs. */
export const ODDS = v.object({
  ...v.entriesFromList(['battles', 'flawless', 'caught'], v.number()),
  wins: v.object({ p1: v.number() }),
  party: list(v.object({ name: v.string(), species: name, faints: v.number() }), PARTY_SIZE),
});

const fighter = v.strictObject({
  set: POKEMON,
  /** Only the stages that have been given. The others are whatever Intimidate makes them. */
  boosts: counts,
  /** Reflect and the like, whether the game gives them to the Pokémon or to its side. */
  effects: v.array(name),
  /** The status moves and items that it uses before it attacks. */
  first: v.optional(list(name, MOST_FIRST_STEPS)),
  /** The rest of the party that it came with, and its own place there, from 0. */
  party: v.optional(v.strictObject({ others: list(POKEMON, PARTY_SIZE - 1), place: whole(0, PARTY_SIZE - 1) })),
});

export const CALCULATION = v.strictObject({
  /** The player's Pokémon, then the opponent's. */
  fighters: v.strictTuple([fighter, fighter]),
  attacker: v.picklist([0, 1]),
  /** The attacker's move slot, from 0. */
  move: whole(0, 3),
  badges: v.array(name),
  /** Null leaves it to the Pokémon's abilities and the trainer's place. */
  weather: v.nullable(v.picklist(['raindance', 'sunnyday', 'sandstorm', 'hail', 'none'])),
  doubles: v.boolean(),
  /** The fight that it was opened from. With none, the opponent is some trainer's. */
  origin: v.optional(
    v.strictObject({ kind: v.picklist(['link', 'trainer', 'wild']), trainer: v.optional(v.string()) }),
  ),
});

const builtInPack = v.strictObject({ name, rules: v.array(name) });
export const PACKS = v.array(v.union([builtInPack, v.strictObject({ name: v.string(), text: v.string() })]));
/** A data pack is too large for a link or a battle to hold, so it is only named. */
export const PACK_NAMES = v.array(v.union([builtInPack, v.strictObject({ name: v.string(), revision: v.string() })]));

export const SETTINGS = v.strictObject({
  theme: v.picklist(['auto', 'light', 'dark']),
  speed: v.picklist(['slow', 'normal', 'fast', 'instant']),
  /** The player's starter, by its place in the Pokédex, which decides the rival's teams. */
  starter: whole(0, 2),
  rival: v.picklist(['may', 'brendan']),
  goal,
  showsOdds: v.boolean(),
});

export const SHARED = v.strictObject({
  game,
  packs: PACK_NAMES,
  subject: v.union([v.strictObject({ fight: FIGHT }), v.strictObject({ calculation: CALCULATION })]),
});

export type Settings = v.InferOutput<typeof SETTINGS>;
export type Fight = v.InferOutput<typeof FIGHT>;
export type Odds = v.InferOutput<typeof ODDS>;
export type Fighter = v.InferOutput<typeof fighter>;
export type Calculation = v.InferOutput<typeof CALCULATION>;
/** What a pack is made from, as plain data that can be stored and sent to a worker. */
export type PackSpec = v.InferOutput<typeof PACKS>[number];
export type PackName = v.InferOutput<typeof PACK_NAMES>[number];
/** What a link carries. */
export type Shared = v.InferOutput<typeof SHARED>;

/** Version 1 kept everything under one key, which `migrate.ts` takes apart. Its links are links of this version too. */
const VERSION = 2;

export function wrap<T>(content: T): string {
  return JSON.stringify({ version: VERSION, content });
}

/** Reads what `wrap` wrote. */
export function unwrap<T>(text: string, schema: v.GenericSchema<T>): T {
  const envelope = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.object({ version: whole(1, Infinity), content: v.unknown() })),
    text,
  );
  if (!envelope.success) throw new TallgrassError('bad-file', 'It is not in a form that this page writes.');
  const { version, content } = envelope.output;
  if (version > VERSION) {
    throw new TallgrassError('unsupported-version', `It is from a later Tallgrass (format version ${version}).`);
  }
  const { issues } = v.safeParse(schema, content, { abortEarly: true });
  if (issues)
    throw new TallgrassError('bad-file', `It is damaged at ${v.getDotPath(issues[0])?.slice(0, 100) ?? 'the top'}.`);
  // Not the parser's copy, which would have dropped a name such as `constructor` before the engine could refuse it.
  return content as T;
}
