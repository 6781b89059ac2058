// The narrator's words for statuses, weather and effects. `@` stands for the Pokémon, and `#` for the event's detail.
import type { BoostId, Status, Weather } from '../../core/vocabulary.js';

export const STAT_NAMES: Readonly<Record<BoostId, string>> = {
  atk: 'Attack',
  def: 'Defense',
  spc: 'Special',
  spa: 'Special Attack',
  spd: 'Special Defense',
  spe: 'Speed',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

export const STATUSES: Readonly<Record<Status, readonly [noun: string, start: string, end: string]>> = {
  slp: ['sleep', 'falls asleep', 'wakes'],
  psn: ['poison', 'is now poisoned', 'is rid of its poison'],
  tox: ['bad poison', 'is now badly poisoned', 'is rid of its poison'],
  brn: ['burn', 'is now burnt', 'is rid of its burn'],
  frz: ['freezing', 'freezes', 'thaws'],
  par: ['paralysis', 'is now paralysed', 'is rid of its paralysis'],
};

export const WEATHERS: Readonly<Record<Weather, string>> = {
  raindance: 'rain',
  sunnyday: 'strong sun',
  sandstorm: 'sandstorm',
  hail: 'hail',
};

interface EffectPhrases {
  /** What it is called, where the move of the same id will not do. */
  readonly name?: string;
  readonly start?: string;
  readonly activate?: string;
  readonly end?: string;
}

/** An effect that is missing here, such as a pack's, is told in general words. */
export const EFFECTS: ReadonlyMap<string, EffectPhrases> = new Map(
  Object.entries({
    airborne: { start: '@ is high in the air', end: '@ comes down' },
    attract: { name: 'infatuation', start: '@ is infatuated', activate: '@ is distracted by its infatuation' },
    bide: { start: '@ starts to store the damage it takes', activate: '@ goes on storing', end: '@ stops storing' },
    confusion: {
      name: 'confusion',
      start: '@ becomes confused',
      activate: '@ is still confused',
      end: '@ is no longer confused',
    },
    curse: { start: '@ is cursed' },
    destinybond: { start: '@ is set to take its attacker down with it', activate: '@ takes its attacker down with it' },
    disable: { start: '@ has # disabled', end: '@ can use all its moves again' },
    drag: { name: 'dragged out' },
    drain: { name: 'drained HP' },
    encore: { start: '@ must repeat its last move', end: '@ is free to change moves' },
    endure: { start: '@ is set to survive any hit', activate: '@ survives with 1 HP' },
    flinch: { name: 'flinching' },
    focusenergy: { start: '@ sharpens its focus' },
    leechseed: { start: '@ is seeded', end: '@ is no longer seeded' },
    lockedmove: { name: 'rampage', start: '@ goes on a rampage', activate: '@ rampages on', end: '@ calms down' },
    mustrecharge: { name: 'recharging', start: '@ will have to recharge' },
    partiallytrapped: { name: 'binding', start: '@ is bound', end: '@ is no longer bound' },
    perishsong: { activate: '@ has a perish count of #' },
    protect: { start: '@ guards itself', activate: '@ is guarded' },
    recharge: { name: 'recharging' },
    substitute: {
      start: '@ puts up a substitute',
      activate: 'The substitute is hit in place of @',
      end: '@ loses its substitute',
    },
    taunt: { start: '@ can use only attacks', end: '@ is no longer taunted' },
    trapped: { start: '@ is trapped', end: '@ is no longer trapped' },
    underground: { start: '@ is underground', end: '@ surfaces' },
    underwater: { start: '@ is underwater', end: '@ surfaces' },
    yawn: { start: '@ grows drowsy' },
  }),
);
