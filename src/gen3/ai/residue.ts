// The game's AI keeps the answer to its latest question in one variable. Asking for the weather under a clear sky leaves
// that variable as it was, so an earlier 0, 1, 2 or 3 is taken for sun, rain, a sandstorm or hail. Every question whose
// answer the game stores therefore passes it through `note`, in the cartridge's numbering.
import { Thought } from '../state/ai-offsets.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Weather } from '../state/offsets.js';

const WEATHER_BY_RESIDUE: readonly Weather[] = [
  Weather.Sun,
  Weather.Rain,
  Weather.Sandstorm,
  Weather.Hail,
  Weather.Clear,
];
/** Every answer from here up is alike. */
export const NOT_A_WEATHER = 4;

export function note(b: Gen3Machine, answer: number): number {
  b.s[Thought.Residue] = answer >>> 0 < NOT_A_WEATHER ? answer : NOT_A_WEATHER;
  return answer;
}

export function noteYes(b: Gen3Machine, answer: boolean): boolean {
  note(b, Number(answer));
  return answer;
}

const FIRST_HOLD_EFFECTS = ['', 'restorehp', 'curepar', 'cureslp'];

export function noteEffect(b: Gen3Machine, effect: string): string {
  note(
    b,
    effect === 'hit'
      ? 0
      : effect === 'sleep'
        ? 1
        : effect === 'poisonhit'
          ? 2
          : effect === 'absorb'
            ? 3
            : NOT_A_WEATHER,
  );
  return effect;
}

export function noteHoldEffect(b: Gen3Machine, hold: string): string {
  note(b, FIRST_HOLD_EFFECTS.indexOf(hold));
  return hold;
}

/** The weather as the AI takes it to be. It overlooks Cloud Nine. */
export function supposedWeather(b: Gen3Machine): Weather {
  const weather: Weather = b.s[Field.Weather];
  if (weather !== Weather.Clear) note(b, WEATHER_BY_RESIDUE.indexOf(weather));
  return WEATHER_BY_RESIDUE[recallResidue(b)];
}

export function recallResidue(b: Gen3Machine): number {
  return b.s[Thought.Residue];
}
