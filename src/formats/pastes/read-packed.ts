// Showdown's packed format: a whole team on one line.
import type { Stats } from '../../core/vocabulary.js';
import { teamCheck as check, type Draft, type Section } from './draft.js';
import { PACKED_STATS, readGender, readNumber, readStatus } from './values.js';

const PACKED_FIELDS = 12;

export function isPacked(text: string): boolean {
  return text.split('|', PACKED_FIELDS).length === PACKED_FIELDS;
}

function readPackedStats(text: string, where: string): Stats {
  const values = text.split(',');
  if (values.slice(PACKED_STATS.length).some(Boolean)) check.fail(where, 'Expected at most six stats.');
  return Object.fromEntries(
    PACKED_STATS.flatMap((stat, i) => (values[i] ? [[stat, readNumber(values[i], where)]] : [])),
  );
}

function readPokemon(text: string, where: string): Draft {
  const parts = text.split('|').map((part) => part.trim());
  if (parts.length !== PACKED_FIELDS) check.fail(where, `Expected ${PACKED_FIELDS} fields, not ${parts.length}.`);
  const [name, species, item, ability, moves, nature, evs, gender, ivs, , level, rest] = parts;
  const [friendship, second, third, , , , hpPercent, status] = rest.split(',');
  // Showdown's code writes Hidden Power's type before the ball, and its manual after.
  const hiddenPower = [second, third].find((part) => part && !/ball$/i.test(part));
  const fields = {
    species: species || name,
    moves: moves.split(',').filter(Boolean),
    ...(species && name && { nickname: name }),
    ...(item && { item }),
    ...(ability && { ability }),
    ...(nature && { nature }),
    ...(evs && { evs: readPackedStats(evs, where) }),
    ...(gender && { gender: readGender(gender, where) }),
    ...(ivs && { ivs: readPackedStats(ivs, where) }),
    ...(level && { level: readNumber(level, where) }),
    ...(friendship && { friendship: readNumber(friendship, where) }),
    ...(hiddenPower && { hiddenPower }),
    ...(hpPercent && { hpPercent: readNumber(hpPercent, where) }),
    ...(status && { status: readStatus(status, where) }),
  };
  return { fields, where, places: new Map() };
}

/** In a backup, the line starts with `gen3ou]Name|`. */
export function packedSection(text: string, where: string): Section {
  const [, format = null, labelled] = /^([^|\]]*)\](.*)$/.exec(text) ?? [];
  const body = labelled ?? text;
  const isNamed = body.split(']')[0].split('|').length > PACKED_FIELDS;
  const name = isNamed ? body.slice(0, body.indexOf('|')) : null;
  const members = body
    .slice(name === null ? 0 : name.length + 1)
    .split(']')
    .filter(Boolean);
  return {
    name,
    format,
    read: () => ({ drafts: members.map((member, i) => readPokemon(member, `${where}, Pokémon ${i + 1}`)) }),
  };
}
