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
export const BLOCKS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'effect:confusion': '@ is confused as it is',
    'effect:evaded': 'The move does not reach @',
    'effect:fullhp': '@ has no HP to regain',
    'effect:level': '@ is of too high a level for a one-hit knockout',
    'effect:mirrormove': '@ has no move to mirror',
    'effect:miss': 'The move misses @',
    'effect:nostockpile': '@ has nothing stockpiled',
    'effect:ohko': '@ is too fast for a one-hit knockout',
    'effect:stagelimit': 'That stat of @ is at its limit',
    'effect:stockpile': '@ can stockpile no more',
    'effect:tooweak': '@ has too little HP for that',
    'effect:unaffected': '@ is not affected',
    'move:mirrormove': '@ has no move to mirror',
  }),
);

interface EffectPhrases {
  readonly start?: string;
  readonly activate?: string;
  readonly end?: string;
}

/** An effect that is missing here, such as a pack's, is told in general words. What is in braces needs a detail. */
export const EFFECTS: ReadonlyMap<string, EffectPhrases> = new Map(
  Object.entries({
    airborne: { start: '@ is high in the air', end: '@ comes down' },
    attract: { start: '@ is infatuated', activate: '@ is distracted by its infatuation' },
    beatup: { activate: 'A party member{, #,} joins in the attack' },
    bide: { start: '@ starts to store damage', activate: '@ goes on storing damage', end: '@ stops storing damage' },
    braced: { activate: '@ is set to survive any hit' },
    confusion: { start: '@ becomes confused', activate: '@ is still confused', end: '@ is no longer confused' },
    curse: { start: '@ is cursed' },
    destinybond: { start: '@ is set to take its attacker down too', activate: '@ takes its attacker down too' },
    disable: { start: '@ has a move disabled{: #}', end: '@ can use all its moves again' },
    disobedience: { activate: '@ ignores the order' },
    encore: { start: '@ must repeat its last move{, #}', end: '@ is free to change moves' },
    endure: { activate: '@ survives with 1 HP' },
    flashfire: { start: '@ now has stronger Fire moves' },
    focusband: { activate: '@ survives with 1 HP (Focus Band)' },
    focusenergy: { start: '@ sharpens its focus' },
    focuspunch: { activate: '@ concentrates for Focus Punch' },
    followme: { activate: '@ draws all attacks to itself' },
    foresaw: { activate: '@ sets up a later attack{, #}' },
    futureattack: { activate: 'The delayed attack{, #,} reaches @' },
    grudge: { activate: '@ loses the PP of its move{, #,} to Grudge' },
    haze: { activate: 'A haze covers the field' },
    helpinghand: { activate: '@ gets help from its partner' },
    invulnerable: { start: '@ is out of reach', end: '@ is back within reach' },
    leechseed: { start: '@ is seeded', end: '@ is no longer seeded' },
    lightningrod: { activate: '@ draws the move to itself (Lightning Rod)' },
    lockedmove: { start: '@ goes on a rampage', activate: '@ rampages on', end: '@ calms down' },
    magiccoat: { activate: '@ is ready to reflect a move{, and reflects #}' },
    magnitude: { activate: 'The quake strikes{ at strength #}' },
    mimic: { start: '@ copies a move{: #}', activate: '@ copies a move{: #}' },
    mustrecharge: { start: '@ will have to recharge', end: '@ has recharged' },
    ohko: { activate: 'That is a one-hit knockout' },
    partiallytrapped: { start: '@ is bound', end: '@ is no longer bound' },
    payday: { activate: 'Money is dropped' },
    perishsong: { start: '@ hears the Perish Song', activate: "@'s perish count drops{ to #}" },
    protect: { activate: '@ guards itself' },
    psychup: { activate: "@ copies its target's stages" },
    pursuit: { activate: '@ is pursued as it leaves' },
    restorepp: { activate: '@ regains PP{ for #}' },
    shift: { activate: 'Another Pokémon{, #,} is to come out next' },
    sketch: { activate: '@ copies a move for good{: #}' },
    snatch: { activate: '@ is ready to steal a move{, and steals #}' },
    spite: { activate: '@ loses PP{ from #}' },
    splash: { activate: 'Nothing comes of it' },
    stockpile: { start: '@ adds to its stockpile{, making #}', end: '@ has used up its stockpile' },
    substitute: {
      start: '@ puts up a substitute',
      activate: "@'s substitute takes the hit{ for # HP}",
      end: '@ loses its substitute',
    },
    taunt: { start: '@ can use only attacks', end: '@ is no longer taunted' },
    toxic: { start: "@'s poison will worsen each turn", end: "@'s poison stops worsening" },
    trapped: { start: '@ is trapped', end: '@ is no longer trapped' },
    trapping: { start: '@ takes hold of its foe', activate: '@ keeps its hold', end: '@ lets go' },
    twoturnmove: { start: '@ will strike next turn', end: '@ has finished preparing' },
    underground: { start: '@ is underground', end: '@ surfaces' },
    underwater: { start: '@ is underwater', end: '@ surfaces' },
    uproar: { start: '@ starts an uproar', activate: '@ keeps up its uproar', end: '@ quietens' },
    wish: { activate: 'A wish reaches @' },
    yawn: { start: '@ grows drowsy', end: "@'s drowsiness passes" },
  }),
);

export const GENERAL_PHRASES = {
  start: '@ is under the effect of %{: #}',
  activate: '% takes effect on @{: #}',
  end: '% wears off for @',
};
