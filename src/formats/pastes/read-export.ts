// Showdown's export format, the one that people paste.
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import { teamCheck as check, type Draft, type Fields, type Notes } from './draft.js';
import { bySpelling, readGender, readNumber, readNumbers, readStats, readStatus, readYesOrNo } from './values.js';

/** A line of a paste, trimmed, with single spaces. */
export interface Line {
  readonly text: string;
  readonly where: string;
}

type Key = Exclude<keyof Fields, 'species' | 'moves'>;

const asWritten = (text: string): string => text;

const READERS: { readonly [K in Key]: (text: string, where: string, notes: Notes) => Fields[K] } = {
  nickname: asWritten,
  ability: asWritten,
  item: asWritten,
  nature: asWritten,
  hiddenPower: asWritten,
  gender: readGender,
  level: readNumber,
  friendship: readNumber,
  hp: readNumber,
  exp: readNumber,
  sleepTurns: readNumber,
  status: readStatus,
  traded: readYesOrNo,
  pp: readNumbers,
  ppUps: readNumbers,
  evs: readStats,
  ivs: readStats,
  dvs: readStats,
  statExp: readStats,
  stats: readStats,
};

const KEYS: ReadonlyMap<string, Key> = new Map([
  ...(Object.keys(READERS) as Key[]).map((key) => [toId(key), key] as const),
  ...bySpelling<Key>({
    ability: 'trait',
    item: 'helditem',
    level: 'lv lvl',
    friendship: 'happiness',
    exp: 'experience',
    evs: 'ev',
    ivs: 'iv',
    dvs: 'dv',
    statExp: 'statexperience statxp',
  }),
]);

const MOVE = /^[-~*•‐–—−] ?(.*)$/;
const EMPTY_SLOT = /^(none|nomove)?$/;

/** The key and value of `Level: 5`, `Level 5` or `Bold Nature`. */
function splitField(text: string): readonly [key: string, value: string] | null {
  const [, nature] = /^(\S+) nature(?: ?\((?:[+-][^()]*|neutral)\))?$/i.exec(text) ?? [];
  if (nature && !nature.endsWith(':')) return ['nature', nature];
  const parts = /^([\p{L} .]+?) ?[:=] ?(.*)$/u.exec(text) ?? /^(level|lvl?|[ied]vs)\.? ?(\d.*)$/i.exec(text);
  if (!parts) return null;
  const isNickname = !KEYS.has(toId(parts[1])) && /\)( ?@.*)?$/.test(text);
  return isNickname ? null : [parts[1], parts[2]];
}

/** Reads `Nickname (Species) (F) @ Item`. */
function readHeading(text: string): Fields {
  const [, rest = text, item] = /^(.+?) ?@ ?([^@()]*)$/.exec(text) ?? [];
  const [, named = rest, gender] = /^(.+?) ?\(([mf])\)$/i.exec(rest) ?? [];
  const [, nickname, species = named] = /^(.+?) ?\( ?([^()]+?) ?\)$/.exec(named) ?? [];
  return {
    species,
    moves: [],
    ...(nickname && { nickname }),
    ...(gender && { gender: readGender(gender, text) }),
    ...(item && { item }),
  };
}

function addMove(draft: Draft, text: string, where: string, notes: Notes): void {
  const [move, ...alternatives] = text.split('/').map((name) => name.trim());
  if (/^[\w ()-]*$/.test(move) && EMPTY_SLOT.test(toId(move))) return;
  if (alternatives.length > 0) notes.add('Took the first of several moves in one slot', where);
  draft.places.set(`moves[${draft.fields.moves.length}]`, where);
  draft.fields.moves.push(move);
}

function addField(draft: Draft, label: string, value: string, where: string, notes: Notes): void {
  const key = KEYS.get(toId(label));
  if (!key) {
    const meant = label.length > 3 && suggest(label, KEYS.keys());
    if (meant && meant.length > 3) check.fail(where, `Unknown line ${quote(label)}.`, meant);
    return notes.add(`Ignored ${quote(`${label}:`)}, which plays no part in battle`, where);
  }
  if (draft.fields[key] !== undefined) {
    check.fail(where, `${quote(draft.fields.species)} already has its ${key}. Is the next Pokémon's name missing?`);
  }
  if (value === '') return notes.add(`Ignored ${quote(`${label}:`)} with nothing after it`, where);
  draft.places.set(key, where);
  Object.assign(draft.fields, { [key]: READERS[key](value, where, notes) });
}

/** Any line that is not a move or a field starts a Pokémon, so blank lines may be missing or doubled. */
export function readExport(lines: readonly Line[], notes: Notes): Draft[] {
  const drafts: Draft[] = [];
  let isAfterGap = true;
  for (const { text, where } of lines) {
    const draft = drafts.at(-1);
    const move = MOVE.exec(text);
    const field = splitField(text);
    if (!move && !field) {
      const mayBeTitle = isAfterGap || draft?.places.size === 0;
      if (text !== '') drafts.push({ fields: readHeading(text), where, places: new Map(), mayBeTitle });
    } else if (draft && move) addMove(draft, move[1], where, notes);
    else if (draft && field) addField(draft, ...field, where, notes);
    else if (field && !KEYS.has(toId(field[0]))) notes.add(`Ignored ${quote(text)}`, where);
    else check.fail(where, `Expected a Pokémon's name above ${quote(text)}.`);
    isAfterGap = text === '';
  }
  return drafts;
}
