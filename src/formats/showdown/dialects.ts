// Showdown spells the same thing differently in each generation. These are its spellings for the first and third.
import type { Generation } from '../../core/features.js';

/** A line with `@` for the Pokémon and `#` for the move that the event concerns. */
type Template = string;

interface Dialect {
  /** By an event's type and effect. */
  readonly effects: ReadonlyMap<string, Template>;
  /** By the id in an event's cause. */
  readonly cantReasons: ReadonlyMap<string, string>;
}

const mapOf = (entries: Record<string, string>): ReadonlyMap<string, string> => new Map(Object.entries(entries));

const BOTH_EFFECTS = {
  'start confusion': '-start|@|confusion',
  'activate confusion': '-activate|@|confusion',
  'end confusion': '-end|@|confusion',
  'start substitute': '-start|@|Substitute',
  'activate substitute': '-activate|@|Substitute|[damage]',
  'end substitute': '-end|@|Substitute',
  'start disable': '-start|@|Disable|#',
  'end disable': '-end|@|Disable',
  'start leechseed': '-start|@|move: Leech Seed',
  'start focusenergy': '-start|@|move: Focus Energy',
  'start mustrecharge': '-mustrecharge|@',
};

/** Showdown's clients follow these from the moves themselves, so their starts and ends need no line. */
export const IMPLIED_EFFECTS = [
  'airborne',
  'underground',
  'underwater',
  'invulnerable',
  'twoturnmove',
  'trapping',
  'lockedmove',
  'mustrecharge',
  'toxic',
];

const BOTH_REASONS = {
  slp: 'slp',
  frz: 'frz',
  par: 'par',
  flinch: 'flinch',
  recharge: 'recharge',
};

export const DIALECTS: Readonly<Record<Generation, Dialect>> = {
  1: {
    effects: mapOf({
      ...BOTH_EFFECTS,
      'start bide': '-start|@|Bide',
      'activate bide': '-activate|@|Bide',
      'end bide': '-end|@|Bide',
      'start mimic': '-start|@|Mimic|#',
      'start mist': '-start|@|Mist',
      'end mist': '-end|@|Mist|[silent]',
      'start reflect': '-start|@|Reflect',
      'end reflect': '-end|@|Reflect|[silent]',
      'start lightscreen': '-start|@|Light Screen',
      'end lightscreen': '-end|@|Light Screen|[silent]',
      'end focusenergy': '-end|@|move: Focus Energy|[silent]',
      'end leechseed': '-end|@|move: Leech Seed|[silent]',
      'activate haze': '-activate|@|move: Haze',
      'end toxic': '-end|@|Toxic counter|[silent]',
    }),
    cantReasons: mapOf({ ...BOTH_REASONS, partiallytrapped: 'partiallytrapped', disable: 'Disable' }),
  },
  3: {
    effects: mapOf({
      ...BOTH_EFFECTS,
      'activate protect': '-singleturn|@|Protect',
      'activate braced': '-singleturn|@|move: Endure',
      'activate focuspunch': '-singleturn|@|move: Focus Punch',
      'activate followme': '-singleturn|@|move: Follow Me',
      'activate helpinghand': '-singleturn|@|Helping Hand',
      'activate foresaw': '-start|@|move: #',
      'activate futureattack': '-end|@|move: #',
      'activate mimic': '-activate|@|move: Mimic|#',
      'activate sketch': '-activate|@|move: Sketch|#',
      'activate magnitude': '-activate|@|move: Magnitude|#',
      'start destinybond': '-singlemove|@|Destiny Bond',
      'start grudge': '-singlemove|@|Grudge',
      'start rage': '-singlemove|@|Rage',
      'start partiallytrapped': '-activate|@|move: #',
      'start flashfire': '-start|@|ability: Flash Fire',
      'start stockpile': '-start|@|stockpile#',
      'start perishsong': '-start|@|perish3|[silent]',
      'activate perishsong': '-start|@|perish#',
    }),
    cantReasons: mapOf({ ...BOTH_REASONS, disable: 'Disable', attract: 'Attract' }),
  },
};

export const WEATHERS = { raindance: 'RainDance', sunnyday: 'SunnyDay', sandstorm: 'Sandstorm', hail: 'Hail' };

export const SIDE_EFFECTS = mapOf({
  reflect: 'Reflect',
  lightscreen: 'move: Light Screen',
  safeguard: 'Safeguard',
  spikes: 'Spikes',
  mist: 'Mist',
});
