// Scenarios with round figures: between two dummies, Pound does 35 and Tackle 31, and p1 moves first.
import type { ActiveSetup, PokemonSet } from '../../core/setup.js';
import { scenario } from '../../testing/index.js';

type Setup = Parameters<typeof scenario>[1];
type Set = Partial<PokemonSet>;

/** A level 100 Abra, unless told otherwise, with 400 HP and 100 in every other stat. */
export function dummy({ stats, ...set }: Set = {}) {
  return { species: 'Abra', stats: { hp: 400, atk: 100, def: 100, spe: 100, spc: 100, ...stats }, ...set };
}

/** A side whose dummy is already out, with these effects and stages. */
export function placed(effects: ActiveSetup['effects'], set: Set = {}, boosts: ActiveSetup['boosts'] = {}) {
  return { party: [dummy(set), dummy()], active: [{ effects, boosts }] };
}

export function duel(p1: Setup['p1'] = dummy(), p2: Setup['p2'] = dummy(), rest: Partial<Setup> = {}) {
  return scenario('red', { p1, p2, ...rest });
}

export function wild(p1: Setup['p1'] = dummy(), p2: Set = {}, rest: Partial<Setup> = {}) {
  return duel(p1, dummy({ moves: ['Splash'], ...p2 }), { kind: 'wild', ...rest });
}

/** A battle against one of the game's trainers, who brings these Pokémon instead of their own. */
export function versus(trainer: string, p1: Setup['p1'] = dummy(), party: Set[] = [{}], rest: Partial<Setup> = {}) {
  return duel(p1, { trainer, party: party.map((set) => dummy({ moves: ['Splash'], ...set })) }, rest);
}
