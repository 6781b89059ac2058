// `AI_HPAware`: marks down what does not suit the user's health, and then the target's.
import type { Appraisal } from './appraisal.js';
import { STAGE_EFFECTS } from './stage-effects.js';

const LONG_TERM = [
  ...STAGE_EFFECTS,
  ...['mist', 'safeguard', 'focusenergy', 'tickle', 'cosmicpower', 'bulkup', 'calmmind', 'dragondance'],
];
const SLOW = [...LONG_TERM, 'bide', 'conversion', 'conversion2', 'lightscreen'];
const RECOVERY = ['restorehp', 'softboiled', 'rest', 'morningsun', 'synthesis', 'moonlight'];
const LINGERING = ['poison', 'painsplit', 'perishsong'];

/** The effects to avoid above 70% HP, above 30%, and below that. */
type ByHealth = readonly [ReadonlySet<string>, ReadonlySet<string>, ReadonlySet<string>];

const FOR_USER: ByHealth = [
  new Set([...RECOVERY, 'explosion', 'destinybond', 'flail', 'endure', 'memento', 'grudge', 'overheat']),
  new Set([...SLOW, 'explosion', 'bellydrum']),
  new Set([...SLOW, 'bellydrum', 'rage', 'lockon', 'psychup', 'mirrorcoat', 'solarbeam', 'eruption']),
];
const FOR_TARGET: ByHealth = [
  new Set(),
  new Set([...LONG_TERM, ...LINGERING]),
  new Set([
    ...[...SLOW, ...LINGERING, 'sleep', 'toxic', 'paralyze', 'willowisp', 'confuse', 'swagger', 'attract', 'explosion'],
    ...['ohko', 'superfang', 'lockon', 'spite', 'furycutter', 'psychup', 'mirrorcoat'],
  ]),
];

function discourage(ai: Appraisal, effects: ByHealth, hp: number): number {
  return ai.effectIsIn(effects[hp > 70 ? 0 : hp > 30 ? 1 : 2]) ? ai.maybe(-2, 206) : 0;
}

export function mindHp(ai: Appraisal): number {
  return discourage(ai, FOR_USER, ai.user.hp) + discourage(ai, FOR_TARGET, ai.target.hp);
}
