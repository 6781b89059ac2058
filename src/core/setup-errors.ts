// Refusals of a setup, reworded to name the Pokémon and the field that they are about.
import type { Dex } from './dex.js';
import { quote, TallgrassError } from './errors.js';
import type { BattleSetup, PokemonSet, SideSetup } from './setup.js';

const SIDE_PATH = /^sides\[([01])\]\.(\w+)(?:\[(\d)\])?\.?(.*)$/s;
const FIELD_WORDS = new Map(
  Object.entries({
    hp: 'HP',
    pp: 'PP',
    ppUps: 'PP Ups',
    dvs: 'DVs',
    ivs: 'IVs',
    evs: 'EVs',
    statExp: 'stat experience',
    exp: 'experience',
    sleepTurns: 'sleep counter',
    boosts: 'stages',
    itemsLeft: 'items',
  }),
);

/** `ivs.atk` as `IVs (atk)`, and `moves[1]` as `moves (2)`. */
function fieldWords(path: string): string {
  const [field, part] = path.replace(/\[(\d)\]/, (_, index: string) => `.${Number(index) + 1}`).split('.');
  return `${FIELD_WORDS.get(field) ?? field}${part ? ` (${part})` : ''}`;
}

function memberAt(side: SideSetup, field: string, index: number, dex: Dex): PokemonSet | undefined {
  const party = side.party ?? dex.trainers.find(side.trainer ?? '')?.party ?? [];
  if (field === 'party') return party[index];
  const slot = side.leads?.[index] ?? side.active?.[index]?.slot;
  return slot === undefined ? party.filter((set) => set?.hp !== 0)[index] : party[slot - 1];
}

function subjectOf(where: string, { sides }: BattleSetup, dex: Dex): string | undefined {
  const [, side, field, index, rest] = SIDE_PATH.exec(where) ?? [];
  if (side === undefined || field === 'trainer') return undefined;
  const isMember = index !== undefined && ['party', 'active', 'leads'].includes(field);
  if (!isMember)
    return `${side === '0' ? "The player's" : "The opponent's"} ${fieldWords(rest ? `${field}.${rest}` : field)}`;
  const set = memberAt(sides[Number(side)], field, Number(index), dex);
  const species = typeof set?.species === 'string' ? dex.species.find(set.species)?.name : undefined;
  if (!set || !species) return undefined;
  const name = `${side === '1' ? 'The opposing ' : ''}${species}${set.nickname ? ` ${quote(set.nickname)}` : ''}`;
  return rest === '' || rest === 'slot' ? name : `${name}'s ${fieldWords(rest)}`;
}

/** The same refusal with a subject, if its path points into a side. */
export function withSubject(error: TallgrassError, setup: BattleSetup, dex: Dex): TallgrassError {
  const { code, problem, where = '', suggestion } = error;
  const subject = subjectOf(where, setup, dex);
  return subject ? new TallgrassError(code, problem, { where, subject, suggestion }) : error;
}
