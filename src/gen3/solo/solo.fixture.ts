import { scenario, type ScenarioSetup } from '../../testing/index.js';

type Cast = ScenarioSetup['p1'];
type Rest = Partial<ScenarioSetup>;
type Party = Extract<Cast, readonly unknown[]>;

export const IDLE_FOE = { species: 'Chansey', moves: ['splash'] };

export function wild(p1: Cast, p2: Cast = IDLE_FOE, rest: Rest = {}) {
  return scenario('emerald', { kind: 'wild', p1, p2, ...rest });
}

/** Youngster Calvin has no items, and only avoids bad moves. */
export function trainer(p1: Cast, party: Party = [IDLE_FOE], rest: Rest = {}, id = 'calvin1') {
  return scenario('emerald', { p1, p2: { trainer: id, party }, ...rest });
}

/** Yields 57 × 7 / 7 experience and one Speed EV, and falls to any hit. */
export const PREY = { species: 'Rattata', level: 7, hp: 1, moves: ['splash'] };
