// Turns a draft into a set for one game: names become ids, and the other game's fields are converted or dropped.
import type { Dex, SpeciesInfo } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { movesAtLevel } from '../../core/learnset.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { GAME_NAMES } from '../../games/index.js';
import { placeOf, teamCheck as check, type Draft, type Fields, type Notes } from './draft.js';
import { gen1Figures, hasPkhexFiller, type Scale } from './gen1-figures.js';
import { askedType, ivsForHiddenPower } from './hidden-power.js';
import { isNothing, PACKED_STATS } from './values.js';

const MOST_EVS = 510;
const MOST_FRIENDSHIP = 255;
const DEOXYS = 386;

/** The fields that need more than a dex, or that only one generation has. */
const UNCOMMON: readonly (keyof Fields)[] = ['hpPercent', 'hiddenPower', 'natureSigns', 'ability', 'item', 'nature'];
const LATER = ['ability', 'item', 'nature', 'gender', 'friendship', 'hiddenPower', 'disobedient'] as const;

function without(fields: Fields, keys: readonly (keyof Fields)[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key as keyof Fields))) as Fields;
}

/** The species that a name means, allowing for forms that these games lack or that make no difference. */
export function findSpecies(name: string, dex: Dex): SpeciesInfo | undefined {
  const id = toId(name);
  if (/^deoxys(normal|attack|defen[cs]e|speed)?$/.test(id)) {
    return dex.species.find(name) ?? dex.species.all.find(({ number }) => number === DEOXYS);
  }
  return (
    dex.species.find(name) ??
    dex.species.find(/^(unown|castform)(?=[a-z]$|exclamation$|question$|sunny$|rainy$|snowy$)/.exec(id)?.[1] ?? '')
  );
}

function resolveSpecies({ fields, where }: Draft, dex: Dex, notes: Notes): SpeciesInfo {
  // `Nidoran (F)` reads as a gender mark.
  const name = toId(fields.species) === 'nidoran' && fields.gender ? `Nidoran-${fields.gender}` : fields.species;
  const species = findSpecies(name, dex) ?? dex.species.get(name, where);
  if (species.number === DEOXYS && toId(name) !== species.id) {
    notes.add(`Read ${quote(name)} as ${species.name}, the only form that ${GAME_NAMES[dex.game]} has`, where);
  }
  return species;
}

function forGen1(draft: Draft, scale: Scale | undefined, dex: Dex, notes: Notes): Fields {
  const { fields } = draft;
  for (const key of hasPkhexFiller(draft) ? [] : LATER) {
    if (!isNothing(String(fields[key] ?? ''))) notes.addToList(`Ignored what ${GAME_NAMES[dex.game]} lacks`, key);
  }
  return Object.assign(without(fields, [...UNCOMMON, ...LATER, 'ivs', 'evs']), gen1Figures(draft, scale, dex, notes));
}

/** The nature that is named, or that the signs among the EVs make. */
function resolveNature(draft: Draft, dex: Dex): string | undefined {
  const { nature, natureSigns: signs } = draft.fields;
  const named = nature ? dex.natures.get(nature, placeOf(draft, 'nature')) : undefined;
  if (!signs) return named?.id;
  const fitting = dex.natures.all.filter(
    ({ plus, minus }) => (signs.plus ?? plus) === plus && (signs.minus ?? minus) === minus,
  );
  if (named ? fitting.includes(named) : fitting.length === 1) return (named ?? fitting[0]).id;
  const problem = named
    ? `The + and - do not fit the nature ${named.name}.`
    : 'Mark one stat with + and another with -.';
  return check.fail(placeOf(draft, 'natureSigns'), problem);
}

function forGen3(draft: Draft, species: SpeciesInfo, dex: Dex, notes: Notes): Fields {
  const { ability, item, hiddenPower, dvs, statExp } = draft.fields;
  const set = without(draft.fields, UNCOMMON);
  const result = { ...set };
  if (dvs || statExp) {
    const problem = `DVs and Stat Exp are the first generation's; ${GAME_NAMES[dex.game]} has IVs and EVs.`;
    check.fail(placeOf(draft, dvs ? 'dvs' : 'statExp'), problem);
  }
  for (const key of ['ivs', 'evs'] as const) check.fields(set[key] ?? {}, placeOf(draft, key), PACKED_STATS);
  if (Object.values(set.evs ?? {}).reduce((sum, ev) => sum + ev, 0) > MOST_EVS) {
    notes.add(`Kept EVs that total more than the ${MOST_EVS} that can be earned`, placeOf(draft, 'evs'));
  }
  if (item && !isNothing(item)) result.item = dex.items.get(item, placeOf(draft, 'item')).id;
  const nature = resolveNature(draft, dex);
  if (nature) result.nature = nature;
  if (ability && !isNothing(ability)) {
    // A packed team may give the ability's slot.
    const bySlot = /^[01]$/.test(ability) ? species.abilities[Number(ability)] : undefined;
    result.ability = bySlot ?? dex.abilities.get(ability, placeOf(draft, 'ability')).id;
  }
  if (set.friendship === undefined && set.moves.some((move) => toId(move) === 'frustration')) {
    notes.add(
      `${species.name} has the usual happiness of ${MOST_FRIENDSHIP}, at which Frustration is weakest`,
      draft.where,
    );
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

/** `scale` is that of the whole paste's IVs and EVs, for the first generation. */
export function resolve(draft: Draft, scale: Scale | undefined, dex: Dex, notes: Notes): PokemonSet {
  const species = resolveSpecies(draft, dex, notes);
  const { length } = draft.fields.moves;
  if (length > MOVE_SLOTS)
    check.fail(placeOf(draft, `moves[${MOVE_SLOTS}]`), `${species.name} has more than ${MOVE_SLOTS} moves.`);
  const set = dex.generation === 1 ? forGen1(draft, scale, dex, notes) : forGen3(draft, species, dex, notes);
  const moves = set.moves.map((move, slot) => dex.moves.get(move, placeOf(draft, `moves[${slot}]`)).id);
  if (new Set(moves).size < length) notes.add(`${species.name} has the same move twice, and keeps both`, draft.where);
  if (length === 0) {
    const level = check.integer(set.level ?? 100, placeOf(draft, 'level'), 1, 100);
    moves.push(...movesAtLevel(species, level));
    const names = moves.map((move) => dex.moves.get(move).name).join(', ');
    notes.add(
      `${species.name} has no moves given, so it knows the last that it learnt by level ${level}: ${names}`,
      draft.where,
    );
  }
  return { ...set, species: species.id, moves };
}
