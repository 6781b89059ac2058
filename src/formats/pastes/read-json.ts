// A JSON party: a list of sets, ours or Showdown's, or an object with a `party`, such as `tallgrass team --json` prints.
import * as v from 'valibot';
import { quote } from '../../core/errors.js';
import type { Json } from '../../core/setup.js';
import { suggest } from '../../core/names.js';
import { parseJson } from '../text.js';
import { COSMETIC, teamCheck as check, type Draft, type Fields, type Notes, type Section } from './draft.js';
import { PACKED_STATS, readGender, readStatus } from './values.js';

// Only the types are checked here. The ranges are the game's business.
const text = v.optional(v.string());
const number = v.optional(v.number());
const numbers = v.optional(v.array(v.number()));
const stats = v.optional(v.strictObject(v.entriesFromList([...PACKED_STATS, 'spc'], number)));

const POKEMON = v.object({
  species: v.string(),
  moves: v.optional(v.array(v.string()), []),
  ...v.entriesFromList(['nickname', 'name', 'ability', 'item', 'nature', 'gender', 'status', 'hpType'], text),
  ...v.entriesFromList(['level', 'hp', 'sleepTurns', 'exp', 'friendship', 'happiness'], number),
  ...v.entriesFromList(['pp', 'ppUps'], numbers),
  ...v.entriesFromList(['stats', 'dvs', 'statExp', 'ivs', 'evs'], stats),
  ...v.entriesFromList(['traded', 'disobedient'], v.optional(v.boolean())),
  // Whatever was parsed is JSON, and the check of each set limits its size.
  data: v.optional(v.custom<Json>(() => true)),
});

const TEAM = v.object({
  game: text,
  name: v.nullish(v.string()),
  party: v.array(v.unknown()),
  boxes: v.optional(v.array(v.array(v.unknown()))),
  style: v.optional(v.picklist(['set', 'shift'])),
  notices: v.optional(v.unknown()),
  badges: v.optional(v.array(v.string())),
  bag: v.optional(v.unknown()),
});

const SHOWDOWN_EXTRAS = ['shiny', 'pokeball', 'gigantamax', 'dynamaxLevel', 'teraType'];

/** Keys of the files that Nuzlocke trackers export, and of the encounters in them. */
const TRACKER_KEY = /nuzlocke|encounter|checkpoint|^(?:__\w+|games|gameslist|graveyard|location|met|pokemon|runs?)$/i;

function refuseTracker(file: Readonly<Record<string, unknown>>): void {
  const [first] = Array.isArray(file.party) ? (file.party as unknown[]) : [];
  const keys = Object.keys('party' in file ? Object(first) : file);
  if (!keys.some((key) => TRACKER_KEY.test(key))) return;
  check.fail(
    '',
    "This looks like a Nuzlocke tracker's file, not a team. Give the game's save, or the team as a Showdown paste.",
  );
}

function conform<Schema extends v.GenericSchema>(schema: Schema, value: unknown, where: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  if (issue.expected === 'never') check.fail(where, `Unknown field ${quote(v.getDotPath(issue))}.`);
  const place = [where, v.getDotPath(issue)].filter(Boolean).join('.');
  return check.fail(
    place,
    issue.input === undefined ? 'This is missing.' : `Expected ${issue.expected}, not ${quote(issue.input)}.`,
  );
}

function readPokemon(value: unknown, where: string, notes: Notes): Draft {
  const given = Object.entries(check.record(value, where)).filter(
    ([key, field]) => key === 'data' || (field !== null && field !== ''),
  );
  for (const [key] of given) {
    if (SHOWDOWN_EXTRAS.includes(key)) notes.addToList(COSMETIC, key);
    else if (!Object.hasOwn(POKEMON.entries, key)) {
      check.fail(where, `Unknown field ${quote(key)}.`, suggest(key, Object.keys(POKEMON.entries)));
    }
  }
  const { name, happiness, hpType, gender, status, ...rest } = conform(POKEMON, Object.fromEntries(given), where);
  const fields: Fields = {
    ...(name && name !== rest.species && { nickname: name }),
    ...(happiness !== undefined && { friendship: happiness }),
    ...(hpType && { hiddenPower: hpType }),
    ...(gender && { gender: readGender(gender, `${where}.gender`) }),
    ...(status && { status: readStatus(status, `${where}.status`) }),
    ...rest,
  };
  return { fields, where, places: new Map(given.map(([key]) => [key, `${where}.${key}`])) };
}

export function jsonSection(json: string): Section {
  const value = parseJson(json, 'bad-team');
  const file = Array.isArray(value) ? { party: value } : check.record(value, 'file');
  const [, kind] =
    /^tallgrass-(\w{1,10})$/.exec('format' in file && typeof file.format === 'string' ? file.format : '') ?? [];
  if (kind) check.fail('', `This is a ${kind}, not a team.`);
  refuseTracker(file);
  if (!('party' in file || 'species' in file)) {
    check.fail('', 'This JSON is not a team: it is neither a list of Pokémon nor an object with a "party".');
  }
  const { game, name, party, boxes, style, badges, bag } = conform(
    TEAM,
    'species' in file ? { party: [file] } : file,
    '',
  );
  const unread = 'species' in file ? [] : Object.keys(file).filter((key) => !Object.hasOwn(TEAM.entries, key));
  return {
    name: name ?? null,
    format: game ?? null,
    read(notes) {
      for (const key of unread) notes.add(`Ignored ${quote(key)}`);
      return {
        drafts: party.map((set, i) => readPokemon(set, `party[${i}]`, notes)),
        boxes: boxes?.map((box, n) => box.map((set, i) => readPokemon(set, `boxes[${n}][${i}]`, notes))),
        style,
        badges,
        bag: check.record(bag ?? {}, 'bag'),
      };
    },
  };
}
