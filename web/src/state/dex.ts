import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Dex } from 'tallgrass';
import { dex } from './workspace.js';

/** A battle in progress keeps the data that it began with, whatever packs are chosen since. */
export const BattleDex = createContext<Dex | null>(null);

export function useDex(): Dex {
  return useContext(BattleDex) ?? dex.value;
}
