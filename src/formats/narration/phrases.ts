// The narrator's words for statuses, weather and effects. `@` stands for the Pokémon, and `#` for the event's detail.
import type { BoostId, Status } from '../../core/vocabulary.js';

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

export const STATUSES: Readonly<Record<Status, readonly [start: string, end: string]>> = {
  slp: ['falls asleep', 'wakes'],
  psn: ['is now poisoned', 'is rid of its poison'],
  tox: ['is now badly poisoned', 'is rid of its poison'],
  brn: ['is now burnt', 'is rid of its burn'],
  frz: ['freezes', 'thaws'],
  par: ['is now paralysed', 'is rid of its paralysis'],
};

/** The causes of a `blocked` event that need words of their own. */
export const BLOCKS: ReadonlyMap<string, string> = new Map([
  ['effect:miss', 'The move misses @'],
  ['move:mirrormove', '@ has no move to mirror'],
  ['effect:ohko', '@ is out of reach of a one-hit knockout'],
  ['effect:tooweak', '@ has too little HP for that'],
]);

interface EffectPhrases {
  readonly start?: string;
  readonly activate?: string;
  readonly end?: string;
}

/** An effect that is missing here, such as a pack's, is told in general words. */
export const EFFECTS: ReadonlyMap<string, EffectPhrases> = new Map(
  Object.entries({
    airborne: { start: '@ is high in the air', end: '@ comes down' },
    attract: { start: '@ is infatuated', activate: '@ is distracted by its infatuation' },
    bide: { start: '@ starts to store the damage it takes', activate: '@ goes on storing', end: '@ stops storing' },
    confusion: {
      start: '@ becomes confused',
      activate: '@ is still confused',
      end: '@ is no longer confused',
    },
    curse: { start: '@ is cursed' },
    destinybond: { start: '@ is set to take its attacker down with it', activate: '@ takes its attacker down with it' },
    disable: { start: '@ has # disabled', end: '@ can use all its moves again' },
    disobedience: { activate: '@ ignores the order' },
    encore: { start: '@ must repeat its last move', end: '@ is free to change moves' },
    endure: { start: '@ is set to survive any hit', activate: '@ survives with 1 HP' },
    focusenergy: { start: '@ sharpens its focus' },
    haze: { activate: 'A haze covers the field' },
    invulnerable: { start: '@ is out of reach', end: '@ is back within reach' },
    leechseed: { start: '@ is seeded', end: '@ is no longer seeded' },
    lockedmove: { start: '@ goes on a rampage', activate: '@ rampages on', end: '@ calms down' },
    mustrecharge: { start: '@ will have to recharge' },
    mimic: { start: '@ copies #' },
    ohko: { activate: 'That is a one-hit knockout' },
    partiallytrapped: { start: '@ is bound', end: '@ is no longer bound' },
    payday: { activate: 'Money is dropped' },
    perishsong: { activate: '@ has a perish count of #' },
    protect: { start: '@ guards itself', activate: '@ is guarded' },
    shift: { activate: '# is to come out next' },
    splash: { activate: 'Nothing comes of it' },
    substitute: {
      start: '@ puts up a substitute',
      activate: 'The substitute is hit in place of @',
      end: '@ loses its substitute',
    },
    taunt: { start: '@ can use only attacks', end: '@ is no longer taunted' },
    trapped: { start: '@ is trapped', end: '@ is no longer trapped' },
    trapping: { start: '@ takes hold of its foe', activate: '@ keeps its hold', end: '@ lets go' },
    twoturnmove: { start: '@ will strike with # next turn' },
    underground: { start: '@ is underground', end: '@ surfaces' },
    underwater: { start: '@ is underwater', end: '@ surfaces' },
    yawn: { start: '@ grows drowsy' },
  }),
);
