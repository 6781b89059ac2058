import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { Evolution } from '../../core/party-rules.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { genderAs } from '../position/gender.js';
import { changeMember, edited, levelOf, nameOf, withNewStats } from './member.js';
import { learnLevelMoves, type ForgetPolicy } from './moves.js';

/** What an evolution can depend on that a set does not say. */
export interface EvolutionOptions {
  /** The time of day. Without it, Eevee does not evolve by friendship. */
  readonly time?: 'day' | 'night';
  /** Its beauty, from 0 to 255. Default 0. */
  readonly beauty?: number;
  /** The species to prefer where a hidden value decides, as for Wurmple. Default the first. */
  readonly into?: string;
  /** FireRed and LeafGreen stop an evolution into a later generation's species until then. Default false. */
  readonly nationalDex?: boolean;
  /** By default a new move is learnt only into a free slot. */
  readonly forget?: ForgetPolicy;
}

/** What sets an evolution off: gaining a level, a trade, or an item such as a stone. */
export type EvolutionTrigger = 'level' | 'trade' | { readonly item: string };

const EVOLVING_FRIENDSHIP = 220;
const DEFAULT_FRIENDSHIP = 255;

function isMetByLevel(set: PokemonSet, { method, parameter }: Evolution, dex: Dex, options: EvolutionOptions): boolean {
  const isFond = (set.friendship ?? DEFAULT_FRIENDSHIP) >= EVOLVING_FRIENDSHIP;
  const hasLevel = levelOf(set) >= Number(parameter);
  const attackLead = (): number => {
    const { atk, def } = { ...dex.statsOf(set), ...set.stats };
    return atk - def;
  };
  switch (method) {
    case 'level':
    case 'levelninjask':
    case 'levelsilcoon':
    case 'levelcascoon':
      return hasLevel;
    case 'levelatkabovedef':
      return hasLevel && attackLead() > 0;
    case 'levelatkequalsdef':
      return hasLevel && attackLead() === 0;
    case 'levelatkbelowdef':
      return hasLevel && attackLead() < 0;
    case 'friendship':
      return isFond;
    case 'friendshipday':
      return isFond && options.time === 'day';
    case 'friendshipnight':
      return isFond && options.time === 'night';
    case 'beauty':
      return (options.beauty ?? 0) >= Number(parameter);
    default:
      return false;
  }
}

/** The evolution whose method this trigger meets, if there is one. The game may still block it. */
function evolutionBy(
  set: PokemonSet,
  trigger: EvolutionTrigger,
  dex: Dex,
  options: EvolutionOptions,
): Evolution | undefined {
  const held = set.item && dex.items.get(set.item).id;
  const used = typeof trigger === 'object' && dex.items.get(trigger.item, 'item').id;
  const met = dex.species.get(set.species).evolutions.filter((evolution) => {
    const { method, parameter, species } = evolution;
    if (!dex.species.find(species)) return false;
    if (trigger === 'level') return isMetByLevel(set, evolution, dex, options);
    if (trigger === 'trade') return method === 'trade' || (method === 'tradeitem' && parameter === held);
    return method === 'item' && parameter === used;
  });
  const preferred = options.into && dex.species.get(options.into, 'into').id;
  return met.find(({ species }) => species === preferred) ?? met.at(0);
}

/** It keeps the place of its ability among its species' abilities, and its progress towards the next level. */
function become(set: PokemonSet, species: string, dex: Dex): PokemonSet {
  const [before, after] = [dex.species.get(set.species), dex.species.get(species)];
  const place = set.ability === undefined ? -1 : before.abilities.indexOf(dex.abilities.get(set.ability).id);
  const ability = place < 0 ? set.ability : (after.abilities.at(place) ?? after.abilities[0]);
  const gender = genderAs(set, species, dex);
  const exp = before.growthRate === after.growthRate ? set.exp : undefined;
  return withNewStats(set, { species, ability, gender, exp }, dex);
}

function undergo(set: PokemonSet, { method, species }: Evolution, dex: Dex, { forget }: EvolutionOptions): PokemonSet {
  const evolved = become(method === 'tradeitem' ? edited(set, { item: undefined }) : set, species, dex);
  return learnLevelMoves(evolved, dex, forget);
}

/** One stage of evolution for a Pokémon that has just gained a level, or the same set if none is due. */
export function evolveOnLevelUp(set: PokemonSet, dex: Dex, options: EvolutionOptions = {}): PokemonSet {
  const evolution = evolutionBy(set, 'level', dex, options);
  if (!evolution || dex.blocksEvolution(set, evolution, options.nationalDex ?? false) !== null) return set;
  return undergo(set, evolution, dex, options);
}

/** `CreateShedinja`: a copy of the Pokémon that has evolved, without its nickname, item or status. */
function leftBehind(before: PokemonSet, evolved: PokemonSet, dex: Dex): PokemonSet[] {
  const shell = dex.species.get(before.species).evolutions.find(({ method }) => method === 'levelshedinja');
  if (!shell || !dex.species.find(shell.species)) return [];
  const bare = { nickname: undefined, item: undefined, status: undefined, sleepTurns: undefined };
  return [become(edited(evolved, bare), shell.species, dex)];
}

/**
 * The party after the member in `slot`, from 1, has evolved by one stage. It throws if the trigger does not evolve it.
 * Nincada leaves a Shedinja in a party that has room.
 */
export function evolve(
  party: readonly PokemonSet[],
  slot: number,
  trigger: EvolutionTrigger,
  dex: Dex,
  options: EvolutionOptions = {},
): PokemonSet[] {
  if (trigger !== 'level' && trigger !== 'trade') check.fields(trigger, 'trigger', ['item']);
  const changed = changeMember(party, slot, dex, (set) => {
    const how = typeof trigger === 'object' ? `with ${dex.items.get(trigger.item, 'item').name}` : `by ${trigger} now`;
    const evolution =
      evolutionBy(set, trigger, dex, options) ?? check.fail('', `${quote(nameOf(set, dex))} does not evolve ${how}.`);
    const obstacle = dex.blocksEvolution(set, evolution, options.nationalDex ?? false);
    return obstacle === null ? undergo(set, evolution, dex, options) : check.fail('', obstacle);
  });
  return party.length < PARTY_SIZE ? [...changed, ...leftBehind(party[slot - 1], changed[slot - 1], dex)] : changed;
}
