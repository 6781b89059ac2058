// The names of an observation's numbers. `observation.ts` must write them in the same order.
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';

export const REQUESTS = ['turn', 'replace', 'batonpass', 'mimic', 'shift', 'forget'];
export const WEATHERS = ['raindance', 'sunnyday', 'sandstorm', 'hail'];
export const SIDE_EFFECTS = ['reflect', 'lightscreen', 'mist', 'safeguard', 'spikes'];
export const BOOSTS = ['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'] as const;
// prettier-ignore
export const EFFECTS = [
  'confusion', 'substitute', 'leechseed', 'partiallytrapped', 'mustrecharge', 'lockedmove', 'focusenergy', 'disable',
  'bide', 'rage', 'toxic', 'reflect', 'lightscreen', 'mist', 'attract', 'trapped', 'lockon', 'yawn', 'perishsong',
  'encore', 'taunt', 'torment', 'curse', 'nightmare', 'ingrain', 'destinybond', 'stockpile', 'flashfire',
  'trapping', 'twoturnmove', 'transformed',
];

function each(count: number, name: string, fields: readonly string[]): string[] {
  return Array.from({ length: count }, (_, index) => fields.map((field) => `${name}${index + 1}.${field}`)).flat();
}

export const MEMBER_FIELDS = [
  ...['species', 'type1', 'type2', 'level', 'hp', 'maxHp', 'status', 'ability', 'item'],
  ...each(MOVE_SLOTS, 'move', ['id', 'pp']),
];
export const ACTIVE_FIELDS = [
  ...['slot', 'species', 'type1', 'type2'],
  ...BOOSTS.map((stat) => `boost.${stat}`),
  ...EFFECTS,
];
export const OWN_MEMBER_FIELDS = [...MEMBER_FIELDS, 'atk', 'def', 'spa', 'spd', 'spe'];
export const OWN_ACTIVE_FIELDS = [...ACTIVE_FIELDS, ...each(MOVE_SLOTS, 'move', ['id', 'pp', 'type', 'power'])];

function sideFields(side: string, member: readonly string[], active: readonly string[]): string[] {
  const fields = [
    'size',
    'standing',
    ...SIDE_EFFECTS,
    ...each(PARTY_SIZE, 'party', member),
    ...each(2, 'active', active),
  ];
  return fields.map((field) => `${side}.${field}`);
}

/**
 * The name of each number in an observation, such as `foe.active1.type1`. A species, move, type, ability or item is
 * its place, from 1, in the dex's `all`. 0 is none or an empty slot, and -1 is unknown. A foe's `maxHp` is 48.
 */
export const OBSERVATION_FIELDS: readonly string[] = [
  ...['turn', 'request', 'weather', 'weatherTurns'],
  ...sideFields('own', OWN_MEMBER_FIELDS, OWN_ACTIVE_FIELDS),
  ...sideFields('foe', MEMBER_FIELDS, ACTIVE_FIELDS),
];

/** What an `Environment` with `lastMoves` adds: the move that each Pokémon last used since it came out. */
export const LAST_MOVE_FIELDS: readonly string[] = ['own', 'foe'].flatMap((side) =>
  each(2, `${side}.active`, ['lastMove']),
);
