import { computed } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { getDex, type Dex } from 'tallgrass';
import { packOf } from './packs.js';
import { game, packSpecs } from './workspace.js';

export const packs = computed(() => packSpecs.value.map(packOf));
const dex = computed(() => getDex(game.value, packs.value));

/** A battle in progress keeps the data that it began with, whatever game or packs are chosen since. */
export const BattleDex = createContext<Dex | null>(null);

export function useDex(): Dex {
  return useContext(BattleDex) ?? dex.value;
}
