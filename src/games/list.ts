// The games. A new one needs its folder, a row here, and the same row in `all.ts`, which the compiler asks for.
import type { Generation } from '../core/features.js';
import type { Game } from '../core/game.js';
import type { SaveLayout } from '../core/save-layout.js';
import { EMERALD_SAVE, RUBY_SAVE } from './emerald/save.js';
import { FIRERED_SAVE } from './firered/save.js';
import { LEAFGREEN_SAVE } from './leafgreen/save.js';
import { RED_SAVE } from './red/save.js';
import { YELLOW_SAVE } from './yellow/save.js';

export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly generation: Generation;
  /** The other cartridges that battle exactly as it does. */
  readonly aliases?: readonly string[];
  readonly region?: string;
  readonly saves?: readonly SaveLayout[];
  load(): Promise<{ readonly game: Game }>;
}

/** Input that points only to a generation is taken to be for its first game here. */
export const LIST = [
  {
    id: 'red',
    name: 'Red',
    generation: 1,
    aliases: ['Blue'],
    region: 'Kanto',
    saves: [RED_SAVE],
    load: () => import('./red/game.js'),
  },
  {
    id: 'yellow',
    name: 'Yellow',
    generation: 1,
    region: 'Kanto',
    saves: [YELLOW_SAVE],
    load: () => import('./yellow/game.js'),
  },
  {
    id: 'emerald',
    name: 'Emerald',
    generation: 3,
    region: 'Hoenn',
    saves: [EMERALD_SAVE, RUBY_SAVE],
    load: () => import('./emerald/game.js'),
  },
  {
    id: 'firered',
    name: 'FireRed',
    generation: 3,
    region: 'Kanto',
    saves: [FIRERED_SAVE],
    load: () => import('./firered/game.js'),
  },
  {
    id: 'leafgreen',
    name: 'LeafGreen',
    generation: 3,
    region: 'Kanto',
    saves: [LEAFGREEN_SAVE],
    load: () => import('./leafgreen/game.js'),
  },
] as const satisfies readonly Listing[];

/** The ids of a generation's games. */
export type GameOf<G extends Generation> = Extract<(typeof LIST)[number], { generation: G }>['id'];
