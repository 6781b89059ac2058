// The game's AI keeps the answer to its latest question in one variable. Asking for the weather under a clear sky leaves
// that variable as it was, so an earlier 0, 1, 2 or 3 is taken for sun, rain, a sandstorm or hail. Every question whose
// answer the game stores therefore passes it through `note`, in the cartridge's numbering.
import type { Emerald } from '../machine.js';
import { Field, Sky } from '../state.js';
import { Thought } from './state.js';

const SKY_BY_RESIDUE: readonly Sky[] = [Sky.Sun, Sky.Rain, Sky.Sandstorm, Sky.Hail, Sky.Clear];
/** Every answer from here up is alike. */
export const NOT_A_WEATHER = 4;

export function note(b: Emerald, answer: number): number {
  b.s[Thought.Residue] = answer >>> 0 < NOT_A_WEATHER ? answer : NOT_A_WEATHER;
  return answer;
}

export function noteYes(b: Emerald, answer: boolean): boolean {
  note(b, Number(answer));
  return answer;
}

const FIRST_EFFECTS = ['hit', 'sleep', 'poisonhit', 'absorb'];
const FIRST_HOLD_EFFECTS = ['', 'restorehp', 'curepar', 'cureslp'];

export function noteEffect(b: Emerald, effect: string): string {
  note(b, FIRST_EFFECTS.indexOf(effect));
  return effect;
}

export function noteHoldEffect(b: Emerald, hold: string): string {
  note(b, FIRST_HOLD_EFFECTS.indexOf(hold));
  return hold;
}

/** The weather as the AI takes it to be. It overlooks Cloud Nine. */
export function supposedWeather(b: Emerald): Sky {
  const sky: Sky = b.s[Field.Weather];
  if (sky !== Sky.Clear) note(b, SKY_BY_RESIDUE.indexOf(sky));
  return SKY_BY_RESIDUE[recallResidue(b)];
}

export function recallResidue(b: Emerald): number {
  return b.s[Thought.Residue];
}
