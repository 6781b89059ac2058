// The shapes that the page stores and puts in links. They are checked only far enough to be shown safely: whether a
// team is possible is the engine's to say.
import { GAMES, TallgrassError, type GameId, type PokemonSet } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import * as v from 'valibot';

export const LONGEST_NAME = 64;
export const LONGEST_PLAN = 10_000;
export const LARGEST_SEED = 0xffffffff;
export const MOST_BATTLES = 1_000_000;
export const PARTY_SIZE = 6;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<readonly T[]> =>
  v.pipe(v.array(item), v.maxLength(most)) as v.GenericSchema<readonly T[]>;

const name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const counts = v.record(name, v.number());
const game: v.GenericSchema<GameId> = v.pipe(
  v.string(),
  v.check((id) => GAMES.some((listed) => listed.id === id)),
);

const pokemon: v.GenericSchema<PokemonSet> = v.strictObject({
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
    }),
  ).entries,
});

const team: v.GenericSchema<Team> = v.strictObject({
  game,
  source: v.picklist(['paste', 'save', 'trainer', 'wild']),
  name: v.nullable(v.string()),
  party: list(pokemon, PARTY_SIZE),
  trainer: v.nullable(name),
  boxes: v.array(v.array(pokemon)),
  badges: v.array(name),
  bag: counts,
  caught: v.array(name),
  cartridge: v.optional(v.picklist(GAMES.flatMap(({ saves }) => saves.map(({ cartridge }) => cartridge)))),
  dayCare: v.optional(v.array(pokemon)),
  owned: v.optional(counts),
  style: v.optional(v.picklist(['set', 'shift'])),
  progress: v.optional(
    v.strictObject({ ...v.entriesFromList(['starter', 'evolution', 'rival'], v.optional(name)), ahead: v.array(name) }),
  ),
  notices: v.array(v.string()),
});

const fight = v.strictObject({
  team: v.nullable(team),
  foe: v.nullable(team),
  /** Against a bot; a trainer fights as they do in the game. */
  doubles: v.boolean(),
  shift: v.boolean(),
  plan: v.pipe(v.string(), v.maxLength(LONGEST_PLAN)),
  seed: whole(0, LARGEST_SEED),
  battles: whole(1, MOST_BATTLES),
});

const fighter = v.strictObject({
  set: pokemon,
  boosts: counts,
  /** Reflect and the like, whether the game gives them to the Pokémon or to its side. */
  effects: v.array(name),
});

const calculation = v.strictObject({
  /** The player's Pokémon, then the opponent's. */
  fighters: v.strictTuple([fighter, fighter]),
  attacker: v.picklist([0, 1]),
  /** The attacker's move slot, from 0. */
  move: whole(0, 3),
  badges: v.array(name),
  weather: v.nullable(v.picklist(['raindance', 'sunnyday', 'sandstorm', 'hail'])),
  doubles: v.boolean(),
});

const builtInPack = v.strictObject({ name, rules: v.array(name) });
const dataPack = v.strictObject({ name: v.string(), text: v.string() });

const shelf = v.strictObject({
  fight,
  calculation: v.nullable(calculation),
  /** The teams that the present one replaced, latest first. */
  earlierTeams: v.array(team),
  packs: v.array(v.union([builtInPack, dataPack])),
});

export const WORKSPACE = v.strictObject({
  game,
  /** A game that has not been used may have none. */
  shelves: v.record(game, shelf),
  /** The battle in progress, as the text of a replay. */
  battle: v.nullable(v.string()),
  settings: v.strictObject({
    theme: v.picklist(['auto', 'light', 'dark']),
    speed: v.picklist(['slow', 'normal', 'fast', 'instant']),
    /** The player's starter, by its place in the Pokédex, which decides the rival's teams. */
    starter: whole(0, 2),
    rival: v.picklist(['may', 'brendan']),
    goal: v.picklist(['win', 'flawless']),
    showsOdds: v.boolean(),
  }),
});

export const SHARED = v.strictObject({
  game,
  /** A data pack is too large for a link, so it is only named. */
  packs: v.array(v.union([builtInPack, v.strictObject({ name: v.string(), revision: v.string() })])),
  subject: v.union([v.strictObject({ fight }), v.strictObject({ calculation })]),
});

export type Workspace = v.InferOutput<typeof WORKSPACE>;
export type Settings = Workspace['settings'];
/** All that is kept for one game. */
export type Shelf = v.InferOutput<typeof shelf>;
export type Fight = Shelf['fight'];
export type Fighter = v.InferOutput<typeof fighter>;
export type Calculation = v.InferOutput<typeof calculation>;
/** What a pack is made from, as plain data that can be stored and sent to a worker. */
export type PackSpec = Shelf['packs'][number];
/** What a link carries. */
export type Shared = v.InferOutput<typeof SHARED>;

const VERSION = 1;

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
