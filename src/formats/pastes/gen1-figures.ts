// The first generation has DVs and Stat Exp. Showdown writes them on the scale of IVs and EVs, and PKHeX writes them as
// they are, both under the labels `IVs:` and `EVs:`.
import type { Dex } from '../../core/dex.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import type { StatId, Stats } from '../../core/vocabulary.js';
import { placeOf, teamCheck as check, type Draft, type Notes } from './draft.js';

export type Scale = 'showdown' | 'pkhex';

const MOST_STAT_EXP = 65535;
const MOST_DV = 15;
const MOST_EV = 255;
/** From here up, EVs give the same stats as the most Stat Exp. */
const FULL_EVS = 252;

/** PKHeX fills in what the generation lacks with no friendship and the first nature, and gives no ability. */
export function hasPkhexFiller({ fields, places }: Draft): boolean {
  const { friendship, nature = '', ability = '', item, ivs = {}, moves } = fields;
  return (
    places.has('friendship') &&
    friendship === 0 &&
    toId(nature) === 'hardy' &&
    /^(none)?$/.test(toId(ability)) &&
    !item &&
    Object.values(ivs).every((iv) => iv <= MOST_DV) &&
    !moves.some((move) => toId(move) === 'frustration')
  );
}

/** Showdown's IVs are even, and an HP DV is made of the others' lowest bits. */
function fitsDvs(ivs: Stats): boolean {
  const bits = [ivs.atk, ivs.def, ivs.spe, ivs.spc ?? ivs.spa].map((dv = MOST_DV) => dv & 1);
  return ivs.hp === parseInt(bits.join(''), 2) && Object.values(ivs).some((iv) => iv & 1);
}

/** The scale that one Pokémon's lines show, if they do. */
function ownScale(draft: Draft): Scale | undefined {
  const { ivs = {}, evs = {}, ability = '' } = draft.fields;
  if (Object.values(ivs).some((iv) => iv > MOST_DV)) return 'showdown';
  if (Object.values(evs).some((ev) => ev > MOST_EV) || hasPkhexFiller(draft)) return 'pkhex';
  if (toId(ability) === 'noability' || Object.values(evs).some((ev) => ev >= FULL_EVS)) return 'showdown';
  return fitsDvs(ivs) ? 'pkhex' : undefined;
}

/** The scale of a whole paste, if all its Pokémon that show one agree. */
export function commonScale(drafts: readonly Draft[]): Scale | undefined {
  const [scale, ...others] = new Set(drafts.flatMap((draft) => ownScale(draft) ?? []));
  return others.length === 0 ? scale : undefined;
}

/** Four or five values from six, of which `spa` stands for Special. */
function narrowed(stats: Stats, keys: readonly StatId[], convert: (value: number | undefined) => number): Stats {
  return Object.fromEntries(
    keys.map((key) => [key, convert(key === 'spc' ? (stats.spc ?? stats.spa ?? stats.spd) : stats[key])]),
  );
}

function checked(draft: Draft, key: 'ivs' | 'evs', most: number): Stats | undefined {
  for (const value of Object.values(draft.fields[key] ?? {})) check.integer(value, placeOf(draft, key), 0, most);
  return draft.fields[key];
}

/** A Pokémon's DVs and Stat Exp, from whichever lines give them. */
export function gen1Figures(draft: Draft, common: Scale | undefined, dex: Dex, notes: Notes): Partial<PokemonSet> {
  const { fields } = draft;
  if (fields.ivs && fields.dvs) check.fail(placeOf(draft, 'ivs'), 'Give IVs or DVs, not both.');
  if (fields.evs && fields.statExp) check.fail(placeOf(draft, 'evs'), 'Give EVs or Stat Exp, not both.');
  for (const key of ['ivs', 'evs', 'dvs', 'statExp'] as const) {
    const { spc, spa, spd } = fields[key] ?? {};
    if (new Set([spc, spa, spd].filter((value) => value !== undefined)).size < 2) continue;
    notes.add('There is one Special stat, which was taken from Spc or else SpA', placeOf(draft, key));
  }

  const scale = ownScale(draft) ?? common;
  const isRaw = scale === 'pkhex';
  const ivs = checked(draft, 'ivs', 31);
  const evs = checked(draft, 'evs', isRaw ? MOST_STAT_EXP : MOST_EV);
  if (isRaw && (ivs || evs)) notes.add('Read the IVs as DVs and the EVs as Stat Exp, as PKHeX writes them');
  if (!scale && ivs) {
    notes.add(
      'Halved the IVs to give DVs, as Showdown does; if they are DVs already, write "DVs:"',
      placeOf(draft, 'ivs'),
    );
  }
  if (!scale && evs) {
    const advice = 'if they are Stat Exp already, write "Stat Exp:"';
    notes.add(`Squared the EVs to give Stat Exp, as Showdown does; ${advice}`, placeOf(draft, 'evs'));
  }
  const dvs = fields.dvs ?? ivs;
  if (fields.dvs?.hp !== undefined)
    notes.add('Ignored the HP DV, which follows from the others', placeOf(draft, 'dvs'));
  // PKHeX leaves out a line of zeros, and one of 15s.
  const points = fields.statExp ?? evs ?? (hasPkhexFiller(draft) ? {} : undefined);
  const toDv = (value?: number): number => (value === undefined ? MOST_DV : ivs && !isRaw ? value >> 1 : value);
  const toPoints = (value = 0): number => (!evs || isRaw ? value : value >= FULL_EVS ? MOST_STAT_EXP : value * value);
  return {
    ...(dvs && {
      dvs: narrowed(
        dvs,
        dex.stats.filter((stat) => stat !== 'hp'),
        toDv,
      ),
    }),
    ...(points && { statExp: narrowed(points, dex.stats, toPoints) }),
  };
}
