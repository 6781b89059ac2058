// The values that follow a colon in a paste.
import { quote } from '../../core/errors.js';
import { toId } from '../../core/names.js';
import type { StatId, Stats, Status } from '../../core/vocabulary.js';
import { STAT_LABELS } from '../labels.js';
import { teamCheck as check, type Fields, type Notes } from './draft.js';

/** Inverts a table of meanings and their spellings. */
export function bySpelling<T extends string>(spellings: Partial<Record<T, string>>): ReadonlyMap<string, T> {
  const entries = Object.entries(spellings) as [T, string][];
  return new Map(entries.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)));
}

/** The order in which Showdown and PKHeX write the stats. */
export const PACKED_STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;

// The single letters are the Japanese shorthand, which PKHeX can write.
const STATS = bySpelling<StatId>({
  hp: 'hp h',
  atk: 'atk att attack a',
  def: 'def defense defence b',
  spc: 'spc spec special',
  spa: 'spa satk spatk spattack specialattack c',
  spd: 'spd sdef spdef spdefense specialdefense specialdefence d',
  spe: 'spe speed s',
});

const STATUSES = bySpelling<Status>({
  slp: 'slp sleep asleep',
  psn: 'psn poison poisoned',
  tox: 'tox toxic badlypoisoned',
  brn: 'brn burn burned burnt',
  frz: 'frz freeze frozen',
  par: 'par paralysis paralysed paralyzed',
});

const GENDERS = bySpelling<'M' | 'F' | 'N'>({ M: 'm male', F: 'f female', N: 'n none genderless' });
const ANSWERS = bySpelling({ yes: 'yes true y', no: 'no false n' });

function lookUp<T>(meanings: ReadonlyMap<string, T>, text: string, where: string): T {
  const expected = [...new Set(meanings.values())].join(', ');
  return meanings.get(toId(text)) ?? check.fail(where, `Expected one of ${expected}, not ${quote(text)}.`);
}

export const readStatus = (text: string, where: string): Status => lookUp(STATUSES, text, where);
export const readGender = (text: string, where: string): 'M' | 'F' | 'N' => lookUp(GENDERS, text, where);
export const readYesOrNo = (text: string, where: string): boolean => lookUp(ANSWERS, text, where) === 'yes';

/** Is this a placeholder such as `None` or `---`, and not a name in another script? */
export function isNothing(text: string): boolean {
  return /^(none|nothing|no(item|ability|move))?$/i.test(text.replace(/[^\p{L}\p{N}]/gu, ''));
}

export function readNumber(text: string, where: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : check.fail(where, `Expected a whole number, not ${quote(text)}.`);
}

function entriesOf(text: string): string[] {
  return text.split(/[/,;]/).flatMap((entry) => entry.trim() || []);
}

export function readNumbers(text: string, where: string): number[] {
  return entriesOf(text).map((entry) => readNumber(entry, where));
}

/** Old exports wrote `SAtk / SDef / Spd`, with `Spd` for Speed. The rest of the line tells which is meant, if it can. */
function spdIsSpeed(labels: readonly string[]): boolean {
  const ids = labels.map(toId);
  if (ids.some((id) => STATS.get(id) === 'spe')) return false;
  return (
    ids.some((id) => id === 'satk' || (id !== 'spd' && STATS.get(id) === 'spd')) ||
    (labels.includes('Spd') && !labels.includes('Spa'))
  );
}

/** The first of `Leftovers / Lum Berry`, as an analysis lists its options. */
export function firstOption(text: string, where: string, notes: Notes): string {
  const [first, ...others] = text.split(/\/| or /i);
  if (others.length > 0) notes.add('Took the first of several alternatives', where);
  return first.trim();
}

const VALUE_FIRST = /^(?<value>\d*)(?<sign>[+−–-]?) ?(?<label>[a-z][a-z. ]*)$/i;
const LABEL_FIRST = /^(?<label>[a-z][a-z. ]*)[:=]? ?(?<value>\d+)(?<sign>[+−–-]?)$/i;

/**
 * Reads `252 Atk / 4 SpD`, `Atk 252, SpD 4`, `H:4 A:252` or six bare numbers. A sign marks what the nature raises or
 * lowers, as in `252+ Atk / - SpA`.
 */
export function readSignedStats(
  text: string,
  where: string,
  notes: Notes,
): { stats: Stats; signs: Fields['natureSigns'] } {
  const written = entriesOf(/^h:/i.test(text) ? text.replace(/ (?=[a-z]:)/gi, '/') : text);
  const isBare = written.length === PACKED_STATS.length && written.every((entry) => /^\d+[+-]?$/.test(entry));
  const entries = written.map((entry, i) => {
    const parts = (VALUE_FIRST.exec(isBare ? `${entry} ${PACKED_STATS[i]}` : entry) ?? LABEL_FIRST.exec(entry))?.groups;
    if (parts?.value || parts?.sign) return parts;
    return check.fail(where, `Expected a number and a stat, such as "252 Atk", not ${quote(entry)}.`);
  });
  const hasOldLabels = spdIsSpeed(entries.map(({ label }) => label.trim()));
  const stats: { [stat in StatId]?: number } = {};
  let signs: Fields['natureSigns'];
  for (const { label, value, sign } of entries) {
    const isOldSpeed = hasOldLabels && /^spd$/i.test(label.trim()) && label.trim() !== 'SpD';
    if (isOldSpeed) notes.add('Read "Spd" as Speed, as old exports meant it; "SpD" is Special Defense', where);
    const stat = isOldSpeed ? 'spe' : lookUp(STATS, label, where);
    if (stat in stats) check.fail(where, `${STAT_LABELS[stat]} is given twice.`);
    if (value) stats[stat] = readNumber(value, where);
    const effect = sign === '+' ? 'plus' : 'minus';
    if (sign && signs?.[effect]) check.fail(where, 'A nature raises one stat and lowers one.');
    if (sign) signs = { ...signs, [effect]: stat };
  }
  return { stats, signs };
}

export function readStats(text: string, where: string, notes: Notes): Stats {
  const { stats, signs } = readSignedStats(text, where, notes);
  return signs ? check.fail(where, "Only a line of EVs may mark the nature's stats with + and -.") : stats;
}
