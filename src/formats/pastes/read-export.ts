// Showdown's export format, the one that people paste, in its old layout and its new one. PKHeX writes both too.
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import { COSMETIC, teamCheck as check, type Draft, type Fields, type Notes } from './draft.js';
import { refuseOtherLanguage } from './languages.js';
import { findSpecies } from './resolve.js';
import {
  bySpelling,
  firstOption,
  isNothing,
  readGender,
  readNumber,
  readNumbers,
  readSignedStats,
  readStats,
  readStatus,
  readYesOrNo,
} from './values.js';

/** A line of a paste, trimmed, with single spaces. */
export interface Line {
  readonly text: string;
  readonly where: string;
}

type Key = Exclude<keyof Fields, 'data' | 'species' | 'moves' | 'natureSigns' | 'hpPercent'>;

const NATURE_EFFECT = / ?\((?:[+-][^()]*|neutral)\)/gi;

const asWritten = (text: string): string => text;

const READERS: { readonly [K in Key]: (text: string, where: string, notes: Notes) => Fields[K] } = {
  nickname: asWritten,
  ability: firstOption,
  item: firstOption,
  nature: (text, where, notes) => firstOption(text.replace(NATURE_EFFECT, ''), where, notes),
  hiddenPower: asWritten,
  gender: readGender,
  level: readNumber,
  friendship: readNumber,
  // `20 / 45` is what is left, and the most.
  hp: (text, where) => readNumber(text.replace(/ ?\/ ?\d+$/, ''), where),
  exp: readNumber,
  sleepTurns: readNumber,
  status: readStatus,
  traded: readYesOrNo,
  disobedient: readYesOrNo,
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

const COSMETIC_KEYS = ['shiny', 'gigantamax', 'dynamaxlevel', 'teratype', 'pokeball', 'ball'];
const MOVE_KEYS = /^(?:moves?(?:et)?|attacks?)\d?$/;
/** PKHeX can mark the four moves with arrows. */
const MOVE = /^[-~*•‐–—−↑→←↓] ?(.*)$/;
/** The new layout's `[Ability] @ Item`, of which either half may be missing. */
const ABILITY_AND_ITEM = /^(?=[[@])(?:\[([^\]]*)\])? ?(?:@ ?(.*))?$/;

type Field = readonly [label: string, value: string];

export function isComment(text: string): boolean {
  return /^(#|\/\/)/.test(text);
}

/** The fields of `Level: 5`, `Level 5`, `Bold Nature`, `[Torrent] @ Leftovers` or `- Surf`; null for any other line. */
function fieldsOf(text: string): Field[] | null {
  const move = MOVE.exec(text);
  if (move) return [['move', move[1]]];
  const [pair, ability, item] = ABILITY_AND_ITEM.exec(text) ?? [];
  if (pair) return Object.entries({ ability, item }).filter(([, value]) => value && !value.startsWith('('));
  if (COSMETIC_KEYS.includes(text.toLowerCase())) return [[text, '']];
  const [, nature] = /^(\w+(?:(?: ?\/ ?| or )\w+)*) nature$/i.exec(text.replace(NATURE_EFFECT, '')) ?? [];
  if (nature) return [['nature', nature]];
  const parts = /^([\p{L} .]+?|move ?\d) ?[:=] ?(.*)$/iu.exec(text) ?? /^(level|lvl?|[ied]vs)\.? ?(\d.*)$/i.exec(text);
  if (!parts) return null;
  const isKnown = KEYS.has(toId(parts[1])) || MOVE_KEYS.test(toId(parts[1]));
  return !isKnown && /\)( ?@.*)?$/.test(text) ? null : [[parts[1], parts[2]]];
}

/** Reads `Nickname (Species) (F) @ Item`. */
function readHeading(text: string): Fields {
  const [, rest = text, item] = /^(.+?) ?@ ?([^@()]*|\(no item\))$/.exec(text) ?? [];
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
  const move = firstOption(text, where, notes);
  if (isNothing(move)) return;
  draft.places.set(`moves[${draft.fields.moves.length}]`, where);
  draft.fields.moves.push(move);
}

function setField<K extends keyof Fields>(draft: Draft, key: K, value: Fields[K], where: string): void {
  // The new layout gives a neutral nature twice.
  const isRepeat = key === 'nature' && draft.fields[key] === value;
  if (draft.fields[key] !== undefined && !isRepeat) {
    check.fail(where, `${quote(draft.fields.species)} already has its ${key}. Is the next Pokémon's name missing?`);
  }
  draft.places.set(key, where);
  draft.fields[key] = value;
}

/** `252+ Atk / - SpA (Adamant)` gives the nature too. */
function addEvs(draft: Draft, text: string, where: string, notes: Notes): void {
  const [, spread = text, nature] = /^(.*?) ?\((\p{L}+)\)$/u.exec(text) ?? [];
  const { stats, signs } = readSignedStats(spread, where, notes);
  if (Object.keys(stats).length > 0) setField(draft, 'evs', stats, where);
  if (signs) setField(draft, 'natureSigns', signs, where);
  if (nature) setField(draft, 'nature', nature, where);
}

function addField(draft: Draft, [label, value]: Field, where: string, notes: Notes): void {
  const id = toId(label);
  if (MOVE_KEYS.test(id)) {
    // In a list of moves a slash parts the moves, unless commas do.
    const moves = /\d$|^move$/.test(id) ? [value] : value.split(/[,;|]/.test(value) ? /[,;|]/ : '/');
    return moves.forEach((move) => addMove(draft, move, where, notes));
  }
  if (COSMETIC_KEYS.includes(id)) return notes.addToList(COSMETIC, label);
  const key = KEYS.get(id);
  if (!key) {
    const meant = label.length > 3 && suggest(label, [...KEYS.keys(), 'moves']);
    if (meant && meant.length > 3) check.fail(where, `Unknown line ${quote(label)}.`, meant);
    return notes.add(`Ignored ${quote(`${label}:`)}, which is not a line that is read`, where);
  }
  if (value === '') return notes.add(`Ignored ${quote(`${label}:`)} with nothing after it`, where);
  if (key === 'evs') return addEvs(draft, value, where, notes);
  const percent = key === 'hp' && /^(\d+) ?%$/.exec(value);
  if (percent) return setField(draft, 'hpPercent', Number(percent[1]), where);
  setField(draft, key, READERS[key](value, where, notes), where);
}

/**
 * Is a line that looks like a comment, a move or a field really `Nickname (Species)`? A nickname may start with anything,
 * so the species and the lines around it decide.
 */
function isOddHeading(text: string, isApart: boolean, next: string, dex: Dex | undefined): boolean {
  if (!text.includes('(')) return false;
  const { nickname, species } = readHeading(text);
  if (!nickname) return false;
  const hasBody = !isComment(next) && fieldsOf(next) !== null;
  const isSpecies = dex ? findSpecies(species, dex) !== undefined : isComment(text);
  // A comment has a space after its sign. Without one, a misspelt species is refused and not passed over.
  if (isComment(text)) return hasBody && isApart && (isSpecies || !/^(#+|\/\/) /.test(text));
  return (
    isSpecies &&
    !/^nickname:/i.test(text) &&
    (!text.startsWith('- ') || (isApart && hasBody && !dex?.moves.find(nickname)))
  );
}

/** Any line that is not a move or a field starts a Pokémon, so blank lines may be missing or doubled. */
export function readExport(lines: readonly Line[], notes: Notes, dex?: Dex): Draft[] {
  const drafts: Draft[] = [];
  const written = lines
    .map((line, i) => ({ ...line, isAfterGap: i === 0 || lines[i - 1].text === '' || isComment(lines[i - 1].text) }))
    .filter(({ text }) => text !== '');
  written.forEach(({ text, where, isAfterGap }, i) => {
    const draft = drafts.at(-1);
    const isApart = isAfterGap || draft?.fields.moves.length !== 0;
    const isHeading = isOddHeading(text, isApart, written[i + 1]?.text ?? '', dex);
    if (!isHeading && isComment(text)) return;
    if (!isHeading) refuseOtherLanguage(text, where);
    const isBareMove = draft && !isAfterGap && dex?.moves.find(text) && !findSpecies(text, dex);
    const fields = isHeading ? null : isBareMove ? [['move', text] as const] : fieldsOf(text);
    if (!fields) {
      const { item, ...heading } = readHeading(text);
      const mayBeTitle = isAfterGap || draft?.places.size === 0;
      const held = item && { item: firstOption(item, where, notes) };
      drafts.push({ fields: { ...heading, ...held }, where, places: new Map(), mayBeTitle });
    } else if (draft) for (const field of fields) addField(draft, field, where, notes);
    else if (
      text.startsWith('[') ||
      fields.every(([label]) => !KEYS.has(toId(label)) && !MOVE_KEYS.test(toId(label)))
    ) {
      notes.add(`Ignored ${quote(text)}`, where);
    } else check.fail(where, `Expected a Pokémon's name above ${quote(text)}.`);
  });
  for (const { fields, where } of drafts) {
    if (fields.friendship !== undefined || !fields.moves.some((move) => toId(move) === 'frustration')) continue;
    fields.friendship = 0;
    notes.add('Took a Pokémon with Frustration and no "Happiness:" line to have 0, as Showdown does', where);
  }
  return drafts;
}
