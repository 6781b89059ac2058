// How far the counters of the state go, and the names of what they count.
import type { Weather } from '../../core/vocabulary.js';
import { TERRAINS } from '../data/tables.generated.js';
import { SideField } from './offsets.js';
export const LONGEST_SLEEP = 5;
export const FUTURE_TURNS = 3;
export const FULL_STOCKPILE = 3;
export const LONGEST_STREAK = 255;
export const ROLLOUT_TURNS = 5;
export const FURY_CUTTER_STEPS = 5;
export const SCREEN_TURNS = 5;
export const MOST_SPIKES = 3;

/** The words of a side's timed effects, by id. */
export const SIDE_TIMERS = {
  reflect: SideField.Reflect,
  lightscreen: SideField.LightScreen,
  mist: SideField.Mist,
  safeguard: SideField.Safeguard,
} as const;
export const TERRAIN_IDS = TERRAINS.map(([id]) => id);
export const MOST_WEATHER_TURNS = 255;

/** By `Weather`. */
export const WEATHER_IDS: readonly (Weather | null)[] = [null, 'raindance', 'sunnyday', 'sandstorm', 'hail'];
