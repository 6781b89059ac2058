import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import type { Stats } from '../../core/vocabulary.js';
import { STAT_LABELS } from '../labels.js';
import { singleLine } from '../text.js';
import { hiddenPowerOf } from './hidden-power.js';
import { PACKED_STATS } from './values.js';

/** The stats that differ from `usual`. If none does, they are all given, since a missing line can mean something else. */
function statLine(stats: Stats | undefined, dex: Dex, usual?: number): string | undefined {
  const given = dex.stats.filter((stat) => stats?.[stat] !== undefined);
  const unusual = given.filter((stat) => stats?.[stat] !== usual);
  return (
    (unusual.length > 0 ? unusual : given).map((stat) => `${stats?.[stat]} ${STAT_LABELS[stat]}`).join(' / ') ||
    undefined
  );
}

/** Can this nickname stand before the species without being read back as something else? */
function fitsHeading(nickname: string): boolean {
  return /^[\p{L}\p{N}][^#/:=|()]*$/u.test(nickname) && !/^(level|lvl?|[ied]vs)\.? ?\d/i.test(nickname);
}

function printPokemon(set: PokemonSet, dex: Dex): string {
  const species = dex.species.get(set.species).name;
  const nickname = singleLine(set.nickname ?? '').trim();
  const heading = [
    fitsHeading(nickname) ? `${nickname} (${species})` : species,
    set.gender === 'M' || set.gender === 'F' ? ` (${set.gender})` : '',
    set.item ? ` @ ${dex.items.get(set.item).name}` : '',
  ];
  const lines = (fields: Record<string, string | number | undefined>): string[] =>
    Object.entries(fields).flatMap(([label, value]) => (value === undefined ? [] : `${label}: ${value}`));
  const moves = set.moves.map((name) => {
    const move = dex.moves.get(name);
    return move.id === 'hiddenpower' ? `- ${move.name} [${hiddenPowerOf(set.ivs).type}]` : `- ${move.name}`;
  });
  return [
    heading.join(''),
    ...lines({
      Nickname: nickname && !fitsHeading(nickname) ? nickname : undefined,
      Ability: set.ability && dex.abilities.get(set.ability).name,
      Level: set.level,
      // With Frustration, a missing line would be read as 0.
      Happiness: set.friendship ?? (moves.includes('- Frustration') ? 255 : undefined),
      EVs: statLine(set.evs, dex, 0),
    }),
    ...(set.nature ? [`${dex.natures.get(set.nature).name} Nature`] : []),
    ...lines({
      IVs: statLine(set.ivs, dex, 31),
      DVs: statLine(set.dvs, dex),
      'Stat Exp': statLine(set.statExp, dex),
      Stats: statLine(set.stats, dex),
      Exp: set.exp,
      HP: set.hp,
      Status: set.status,
      'Sleep Turns': set.sleepTurns,
      'PP Ups': set.ppUps?.join(' / '),
      PP: set.pp?.join(' / '),
      Traded: set.traded ? 'Yes' : undefined,
      Disobedient: set.disobedient ? 'Yes' : undefined,
    }),
    ...moves,
  ].join('\n');
}

/** A party as a paste. Beyond Showdown's lines it writes ours, such as `DVs:` and `HP:`, so that nothing is lost. */
export function printTeam(party: readonly PokemonSet[], dex: Dex): string {
  return party.map((set) => `${printPokemon(set, dex)}\n`).join('\n');
}

function packStats(stats: Stats | undefined, blank: number): string {
  const values = PACKED_STATS.map((stat) => ((stats?.[stat] ?? blank) === blank ? '' : stats?.[stat]));
  return values.some((value) => value !== '') ? values.join(',') : '';
}

/** Showdown's six values from Red's, with Special in both places. */
function fromRedStats(stats: Stats, convert: (value: number | undefined) => number): Stats {
  return Object.fromEntries(
    PACKED_STATS.map((stat) => [stat, convert(stats[stat === 'spa' || stat === 'spd' ? 'spc' : stat])]),
  );
}

function packPokemon(set: PokemonSet, dex: Dex): string {
  const species = dex.species.get(set.species);
  const nickname = singleLine(set.nickname ?? '').replace(/[|\]]/g, '');
  const ivs = set.dvs ? fromRedStats(set.dvs, (dv = 15) => (dv === 15 ? 31 : dv * 2)) : set.ivs;
  const evs = set.statExp
    ? fromRedStats(set.statExp, (points = 0) => Math.min(255, Math.ceil(Math.sqrt(points))))
    : set.evs;
  return [
    nickname || species.name,
    nickname ? species.id : '',
    set.item && dex.items.get(set.item).id,
    set.ability && dex.abilities.get(set.ability).id,
    set.moves.map((move) => dex.moves.get(move).id).join(','),
    set.nature && dex.natures.get(set.nature).name,
    // In Red no EVs at all means the most, so zeroes are spelt out.
    packStats(evs, set.statExp ? -1 : 0),
    set.gender,
    packStats(ivs, 31),
    '',
    set.level === 100 ? '' : set.level,
    set.friendship === 255 ? '' : set.friendship,
  ].join('|');
}

/** A party in Showdown's packed format, which has no place for HP, PP, status or experience. */
export function packTeam(party: readonly PokemonSet[], dex: Dex): string {
  return party.map((set) => packPokemon(set, dex)).join(']');
}
