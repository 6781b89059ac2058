import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { PokemonSet } from '../../core/setup.js';
import { getDex } from '../../games/index.js';
import { stated, type SetEdit } from './edit.js';
import { genderAs } from './gender.js';
import { formulaStats, inferGenes, viewSet, type SetContext } from './stats.js';

const SPREADS = ['ivs', 'evs', 'dvs', 'statExp'] as const;

/** The fields from which the stats follow. Typed stats stand until these come to something else. */
function regrown(set: PokemonSet, edit: SetEdit, context: SetContext): PokemonSet {
  const fields = stated<Partial<PokemonSet>>({ species: edit.species, level: edit.level, nature: edit.nature });
  const spreads = SPREADS.filter((key) => edit[key] !== undefined);
  if (Object.keys(fields).length + spreads.length === 0) return set;
  const before = inferGenes(set, context).set;
  let after: PokemonSet = { ...before, ...fields };
  if (typeof edit.species === 'string')
    after = { ...after, gender: genderAs(before, edit.species, getDex(context.game, context.packs)) };
  // The HP DV follows from the others.
  if (edit.dvs) after = { ...after, dvs: stated({ ...after.dvs, hp: undefined }) };
  for (const key of spreads) after = { ...after, [key]: { ...after[key], ...edit[key] } };
  if (after.level !== before.level || after.species !== before.species) after = { ...after, exp: undefined };
  const isSame =
    !set.stats ||
    String(Object.values(formulaStats(after, context))) === String(Object.values(formulaStats(before, context)));
  return isSame ? after : { ...after, stats: undefined };
}

/** A move that it knew keeps its PP, and a new one has all of its own. */
function retaught(set: PokemonSet, moves: readonly string[], dex: Dex): PokemonSet {
  const known = set.moves.map((move) => dex.moves.get(move).id);
  const taught = check.list(moves, 'moves', 1, Infinity).map((move) => dex.moves.get(move as string, 'moves'));
  const carried = (old: readonly number[] | undefined, fresh: (slot: number) => number): number[] | undefined =>
    old && taught.map(({ id }, slot) => old[known[slot] === id ? slot : known.indexOf(id)] ?? fresh(slot));
  return { ...set, moves, pp: carried(set.pp, (slot) => taught[slot].pp), ppUps: carried(set.ppUps, () => 0) };
}

function readHp(hp: NonNullable<SetEdit['hp']>, maxHp: () => number): number {
  if (typeof hp !== 'string') return hp;
  const share = /^\d+(\.\d+)?%$/.test(hp) ? parseFloat(hp) : NaN;
  if (!(share <= 100)) check.fail('hp', `Expected a share from 0% to 100%, not ${quote(hp)}.`);
  return Math.max(Math.sign(share), Math.round((maxHp() * share) / 100));
}

/** A Pokémon whose stats have changed, with the HP missing that it had missing before. Only a faint stays a faint. */
export function withDamageOf(before: PokemonSet, after: PokemonSet, context: SetContext): PokemonSet {
  if (!before.hp) return { ...after, hp: before.hp };
  return { ...after, hp: Math.max(1, before.hp + viewSet(after, context).maxHp - viewSet(before, context).maxHp) };
}

/**
 * A Pokémon after an edit, and with no other change. At another level, or with other IVs, it keeps the damage that it has
 * taken, its status, its moves and a faint. Typed stats give way to the DVs or IVs that they allowed.
 */
export function reviseSet(set: PokemonSet, edit: SetEdit, context: SetContext): PokemonSet {
  const { hp, status, sleepTurns, item, moves, pp, ability, friendship } = edit;
  const computed = regrown(set, edit, context);
  const grown = edit.stats ? { ...computed, stats: { ...viewSet(computed, context).stats, ...edit.stats } } : computed;
  let next = moves ? retaught(grown, moves, getDex(context.game, context.packs)) : grown;
  next = { ...next, ...stated({ pp, ability, friendship }), ...(item !== undefined && { item: item ?? undefined }) };
  if (hp !== undefined) next = { ...next, hp: readHp(hp, () => viewSet(grown, context).maxHp) };
  else if (grown !== set) next = withDamageOf(set, next, context);
  const now = status === undefined ? (next.hp === 0 ? null : set.status) : status;
  return stated({
    ...next,
    status: now ?? undefined,
    sleepTurns: sleepTurns ?? (now === set.status ? set.sleepTurns : undefined),
  });
}
