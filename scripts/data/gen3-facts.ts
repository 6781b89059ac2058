// The shape of the third generation's facts.
import type { EmeraldItemUse, EmeraldStats } from '../../src/gen3/data/types.js';

interface Indexed {
  name: string;
  index: number;
}

interface SpeciesFact extends Indexed {
  number: number;
  evolutions: unknown[];
  machines: string[];
  tutors: string[];
  wildItems: (string | null)[];
  types: string[];
  baseStats: EmeraldStats;
  tableStats?: EmeraldStats;
  evYield: EmeraldStats;
  abilities: string[];
  genderRatio: number;
  catchRate: number;
  baseExp: number;
  growthRate: string;
  baseFriendship: number;
  weight: number;
  learnset: [number, string][];
}

interface MoveFact extends Indexed {
  effect: string;
  power: number;
  type: string;
  accuracy: number;
  pp: number;
  effectChance: number;
  target: string;
  priority: number;
  flags: string[];
}

interface ItemFact extends Indexed {
  holdEffect?: string;
  holdParameter?: number;
  battleUse?: string;
  effect?: EmeraldItemUse;
}

export interface PlaceFact {
  location?: string;
  terrain?: string;
  terrains?: string[];
  weather?: string;
  weathers?: (string | null)[];
}

export interface TrainerFact extends Indexed, PlaceFact {
  otherLocations?: string[];
  firstBattle?: boolean;
  class: string;
  prizeFactor: number;
  doubles: boolean;
  aiFlags: string[];
  items: string[];
  party: { species: string; level: number; moves: string[]; ivs: EmeraldStats; personality: number; item?: string }[];
}

export interface Facts {
  machines: Record<string, string>;
  species: Record<string, SpeciesFact>;
  moves: Record<string, MoveFact>;
  items: Record<string, ItemFact>;
  abilities: Record<string, Indexed>;
  trainers: Record<string, TrainerFact>;
  natures: Record<string, { plus?: string; minus?: string; dislikes?: string }>;
  terrains: Record<string, { naturePower: string; camouflage: string }>;
  typeChart: unknown[];
  experience: unknown;
  pickup: unknown;
  friendshipChanges: unknown;
  pairs?: (PlaceFact & { trainers: string[] })[];
  partners?: Record<string, { name: string; opponents: string[]; party: object[] }>;
}

/** LeafGreen's facts, which are FireRed's but for two species. */
export function leafGreenFrom(fireRed: Facts): Facts {
  const { deoxysattack, dugtrio, ...others } = fireRed.species;
  const deoxysdefense: SpeciesFact = {
    ...deoxysattack,
    baseStats: { hp: 50, atk: 70, def: 160, spa: 70, spd: 160, spe: 90 },
    // prettier-ignore
    learnset: [
      [1, 'leer'], [1, 'wrap'], [5, 'nightshade'], [10, 'teleport'], [15, 'knockoff'], [20, 'spikes'], [25, 'psychic'],
      [30, 'snatch'], [35, 'irondefense'], [35, 'amnesia'], [40, 'recover'], [45, 'psychoboost'], [50, 'counter'],
      [50, 'mirrorcoat'],
    ],
  };
  const [first, scratch, sandAttack, ...later] = dugtrio.learnset;
  const learnset = [first, sandAttack, scratch, ...later];
  return { ...fireRed, species: { ...others, deoxysdefense, dugtrio: { ...dugtrio, learnset } } };
}
