// Turns a draft into a set for one game: names become ids, and the other game's fields are converted or dropped.
import type { Dex, SpeciesInfo } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS, type StatId, type Stats } from '../../core/vocabulary.js';
import { placeOf, teamCheck as check, type Draft, type Fields, type Notes } from './draft.js';
import { askedType, ivsForHiddenPower } from './hidden-power.js';
import { PACKED_STATS } from './read-packed.js';

export const MOST_STAT_EXP = 65535;
/** From here up, EVs give the same stats as the most Stat Exp. */
const FULL_EVS = 252;
const MOST_EVS = 510;
const NOTHING = /^(none|noitem|noability|nothing)?$/;

/** The species that a name means, allowing for forms that these games lack or that make no difference. */
export function findSpecies(name: string, dex: Dex): SpeciesInfo | undefined {
  const id = toId(name);
  if (/^deoxys(normal|attack|defen[cs]e|speed)?$/.test(id))
    return dex.species.find(name) ?? dex.species.find('deoxysspeed');
  return (
    dex.species.find(name) ??
    dex.species.find(/^(unown|castform)(?=[a-z]$|exclamation$|question$|sunny$|rainy$|snowy$)/.exec(id)?.[1] ?? '')
  );
}

function resolveSpecies({ fields, where }: Draft, dex: Dex, notes: Notes): SpeciesInfo {
  // `Nidoran (F)` reads as a gender mark.
  const name = toId(fields.species) === 'nidoran' && fields.gender ? `Nidoran-${fields.gender}` : fields.species;
  const species = findSpecies(name, dex) ?? dex.species.get(name, where);
  if (species.id === 'deoxysspeed' && toId(name) !== species.id) {
    notes.add(`Read ${quote(name)} as the Speed form, the only Deoxys that Emerald has`, where);
  }
  return species;
}

function checkedStats(draft: Draft, key: 'ivs' | 'evs', most: number): Stats {
  const stats = draft.fields[key] ?? {};
  for (const value of Object.values(stats)) check.integer(value, placeOf(draft, key), 0, most);
  return stats;
}

/** Red's four or five values from Showdown's six, of which `spa` stands for Special. */
function toRedStats(stats: Stats, keys: readonly StatId[], convert: (value: number | undefined) => number): Stats {
  return Object.fromEntries(
    keys.map((key) => [key, convert(key === 'spc' ? (stats.spc ?? stats.spa ?? stats.spd) : stats[key])]),
  );
}

function forRed(draft: Draft, dex: Dex, notes: Notes): Fields {
  const { fields } = draft;
  const { ability, item, nature, gender, friendship, hiddenPower, ivs, evs, ...set } = fields;
  const foreign = { ability, item, nature, gender, friendship, hiddenPower };
  for (const [key, value] of Object.entries(foreign)) {
    if (value !== undefined && !NOTHING.test(toId(String(value))))
      notes.add(`Ignored the ${key}, which Red lacks`, placeOf(draft, key));
  }
  if (ivs && set.dvs) check.fail(placeOf(draft, 'ivs'), 'Give IVs or DVs, not both.');
  if (evs && set.statExp) check.fail(placeOf(draft, 'evs'), 'Give EVs or Stat Exp, not both.');
  for (const key of ['ivs', 'evs', 'dvs', 'statExp'] as const) {
    const { spc, spa, spd } = fields[key] ?? {};
    if (new Set([spc, spa, spd].filter((value) => value !== undefined)).size < 2) continue;
    notes.add('Red has one Special stat, which was taken from Spc or else SpA', placeOf(draft, key));
  }

  const dvStats = dex.stats.filter((stat) => stat !== 'hp');
  if (set.dvs) set.dvs = toRedStats(set.dvs, dvStats, (dv = 15) => dv);
  if (set.statExp) set.statExp = toRedStats(set.statExp, dex.stats, (points = 0) => points);
  if (ivs) {
    set.dvs = toRedStats(checkedStats(draft, 'ivs', 31), dvStats, (iv = 31) => iv >> 1);
    notes.add('Halved the IVs to give DVs; the HP DV follows from the others', placeOf(draft, 'ivs'));
  }
  if (fields.dvs?.hp !== undefined)
    notes.add('Ignored the HP DV, which follows from the others', placeOf(draft, 'dvs'));
  if (evs) {
    set.statExp = toRedStats(checkedStats(draft, 'evs', 255), dex.stats, (ev = 0) =>
      ev >= FULL_EVS ? MOST_STAT_EXP : ev * ev,
    );
    notes.add('Turned the EVs into Stat Exp, with none for a stat left out', placeOf(draft, 'evs'));
  }
  return set;
}

function forEmerald(draft: Draft, species: SpeciesInfo, dex: Dex, notes: Notes): Fields {
  const { ability, item, nature, hiddenPower, dvs, statExp, ...set }: Fields = draft.fields;
  const result: Fields = set;
  if (dvs || statExp)
    check.fail(placeOf(draft, dvs ? 'dvs' : 'statExp'), "DVs and Stat Exp are Red's; Emerald has IVs and EVs.");
  for (const key of ['ivs', 'evs'] as const) check.fields(set[key] ?? {}, placeOf(draft, key), PACKED_STATS);
  if (Object.values(set.evs ?? {}).reduce((sum, ev) => sum + ev, 0) > MOST_EVS) {
    notes.add(`Kept EVs that total more than the ${MOST_EVS} that can be earned`, placeOf(draft, 'evs'));
  }
  if (item && !NOTHING.test(toId(item))) result.item = dex.items.get(item, placeOf(draft, 'item')).id;
  if (nature) result.nature = dex.natures.get(nature, placeOf(draft, 'nature')).id;
  if (ability && !NOTHING.test(toId(ability))) {
    // A packed team may give the ability's slot.
    const bySlot = /^[01]$/.test(ability) ? species.abilities[Number(ability)] : undefined;
    result.ability = bySlot ?? dex.abilities.get(ability, placeOf(draft, 'ability')).id;
  }

  const slot = set.moves.findIndex((move) => !dex.moves.find(move) && askedType(move));
  const asked =
    slot >= 0 ? askedType(set.moves[slot]) : set.moves.some((move) => toId(move) === 'hiddenpower') && hiddenPower;
  if (asked) {
    result.ivs = ivsForHiddenPower(asked, set.ivs, species.name, placeOf(draft, `moves[${slot}]`), notes);
    result.moves = set.moves.map((move, i) => (i === slot ? 'hiddenpower' : move));
  }
  return result;
}

export function resolve(draft: Draft, dex: Dex, notes: Notes): PokemonSet {
  const species = resolveSpecies(draft, dex, notes);
  const { length } = draft.fields.moves;
  if (length === 0)
    check.fail(draft.where, `${species.name} has no moves. Give each on a line of its own, as "- Tackle".`);
  if (length > MOVE_SLOTS)
    check.fail(placeOf(draft, `moves[${MOVE_SLOTS}]`), `${species.name} has more than ${MOVE_SLOTS} moves.`);
  const set = dex.generation === 1 ? forRed(draft, dex, notes) : forEmerald(draft, species, dex, notes);
  const moves = set.moves.map((move, slot) => dex.moves.get(move, placeOf(draft, `moves[${slot}]`)).id);
  if (new Set(moves).size < length) notes.add(`${species.name} has the same move twice, and keeps both`, draft.where);
  return { ...set, species: species.id, moves };
}
