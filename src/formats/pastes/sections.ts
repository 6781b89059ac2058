// Cuts a file into its teams, and chooses one.
import { quote, TallgrassError } from '../../core/errors.js';
import { toId } from '../../core/names.js';
import type { GameId } from '../../core/vocabulary.js';
import { findGame, GAME_NAMES, gameInfo, usualGame } from '../../games/index.js';
import { teamCheck as check, type Section } from './draft.js';
import { bareJson, tidy, withoutMarkup } from './markup.js';
import { isComment, readExport, type Line } from './read-export.js';
import { jsonSection } from './read-json.js';
import { isPacked, packedSection } from './read-packed.js';

const LONGEST_TEXT = 2 ** 21;
const MOST_LINES = 100_000;
const LONGEST_LINE = 300;
const LONGEST_PACKED_LINE = 3000;
const MOST_LISTED = 20;

const JSON_START = /^(?:\{|\[\s*[{\]"[])/;
/** A nickname may start with a bracket too, but its line ends in a species, a gender or an item. */
const HEADING_END = /^[^\r\n]{1,80}\([^()"]{1,30}\)(?: ?@[^"\r\n]{1,40})?[ \t]*(?:[\r\n]|$)/;
const HEADER = /^={2,} ?(?:\[([^\]]*)\])? ?([^=].*?)?? ?={2,}$/;
const RULE = /^[=_*~-]{3,}$/;
/** Not where it could be part of a nickname, with the species still to come. */
const TRAILING_COMMENT = / (#|\/\/) (?!.*\)( ?@[^@]*)?$).*$/;

function linesOf(text: string): Line[] {
  const lines = text.split(/\r\n|[\n\r\u2028]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new TallgrassError('too-large', `A paste may have at most ${MOST_LINES} lines.`);
  const tidied = lines.map((line, index) => {
    const longest = isPacked(line) ? LONGEST_PACKED_LINE : LONGEST_LINE;
    if (line.length <= longest) return tidy(line);
    if (isComment(line.trimStart())) return '#';
    const where = `line ${index + 1}`;
    throw new TallgrassError('too-large', `A line may have at most ${longest} characters.`, { where });
  });
  return withoutMarkup(tidied).map((line, index) => ({ text: line, where: `line ${index + 1}` }));
}

/** Every team in a paste, a backup, packed text or JSON. */
export function sectionsOf(text: string): Section[] {
  if (text.length > LONGEST_TEXT) throw new TallgrassError('too-large', 'A paste may be at most 2 MiB long.');
  const json = bareJson(text);
  if (JSON_START.test(json.trimStart()) && !HEADING_END.test(json.trimStart())) return [jsonSection(json)];
  const sections: Section[] = [];
  const exported = (name: string | null, format: string | null, lines: Line[]): Section => ({
    name,
    format,
    read: (notes, dex) => ({ drafts: readExport(lines, notes, dex) }),
  });
  const preamble: Line[] = [];
  let lines = preamble;
  for (const { text: line, where } of linesOf(text)) {
    const header = line.length <= LONGEST_LINE && HEADER.exec(line);
    if (RULE.test(line)) lines.push({ text: '', where });
    else if (header) sections.push(exported(header[2] ?? null, header[1] ?? null, (lines = [])));
    else if (/^nickname:/i.test(line)) lines.push({ text: line, where });
    else if (isPacked(line) && !/^(#|\/\/) /.test(line)) sections.push(packedSection(line, where));
    else lines.push({ text: line.replace(TRAILING_COMMENT, ''), where });
  }
  // What comes before the first header is a team if it has moves, and otherwise the file's title.
  if (sections.length === 0 || preamble.some((line) => /^(-|moves:)/i.test(line.text))) {
    sections.unshift(exported(null, null, preamble));
  }
  return sections;
}

/** The game that a section's format names, if it is one of ours. */
export function gameOfFormat({ format }: Section): GameId | null {
  const id = toId(format ?? '');
  if (/^gen1(?!0)/.test(id)) return usualGame(1).id;
  return id.startsWith('gen3') ? usualGame(3).id : (findGame(id)?.id ?? null);
}

function isForGenerationOf(section: Section, game: GameId): boolean {
  const named = gameOfFormat(section);
  return named !== null && gameInfo(named).generation === gameInfo(game).generation;
}

function matching(sections: readonly Section[], pick: string): Section[] {
  if (/^\d+$/.test(pick) && sections[Number(pick) - 1]) return [sections[Number(pick) - 1]];
  const simplify = (name: string): string => toId(name) || name;
  const wanted = simplify(pick);
  const tests: ((name: string) => boolean)[] = [
    (name) => simplify(name) === wanted,
    (name) => simplify(name.slice(name.lastIndexOf('/') + 1)) === wanted,
    (name) => !/^\d\d?$/.test(wanted) && simplify(name).includes(wanted),
  ];
  return tests.map((test) => sections.filter(({ name }) => name && test(name))).find((found) => found.length > 0) ?? [];
}

/** The sections that could be meant: those that `pick` numbers or names, or else those that could be for this game. */
export function candidates(sections: readonly Section[], game: GameId, pick?: string): readonly Section[] {
  if (pick !== undefined) return matching(sections, pick);
  return sections.length === 1
    ? sections
    : sections.filter((section) => !section.format || isForGenerationOf(section, game));
}

export function chooseSection(sections: readonly Section[], game: GameId, pick?: string): Section {
  const found = candidates(sections, game, pick);
  if (found.length === 1) return found[0];
  const listed = found.length > 0 ? found : sections;
  const listing = listed.slice(0, MOST_LISTED).map((section) => {
    const format = section.format ? `[${toId(section.format)}] ` : '';
    return `\n  #${sections.indexOf(section) + 1} ${format}${section.name ? quote(section.name) : 'untitled'}`;
  });
  if (listed.length > MOST_LISTED) listing.push(`\n  and ${listed.length - MOST_LISTED} more`);
  const count = found.length === 0 ? 'No team here' : `${found.length} teams here`;
  const fit =
    pick === undefined ? `could be for ${GAME_NAMES[game]}` : `${found.length === 0 ? 'fits' : 'fit'} ${quote(pick)}`;
  return check.fail('', `${count} ${fit}. Choose one by its number or name, as in FILE#2:${listing.join('')}`);
}
