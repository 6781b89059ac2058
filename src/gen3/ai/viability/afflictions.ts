// When it is worth giving the target a status, or limiting what it can do.
import { Status, Volatile } from '../../state/flags.js';
import { Stat, Type } from '../../state/offsets.js';
import { each, type Appraisal, type RulesByEffect } from '../appraisal.js';

// prettier-ignore
const WORTH_ENCORING = new Set([
  'dreameater', 'attackup', 'defenseup', 'speedup', 'specialattackup', 'attackup2', 'specialdefenseup2', 'haze', 'roar',
  'conversion', 'conversion2', 'toxic', 'lightscreen', 'rest', 'superfang', 'confuse', 'poison', 'paralyze',
  'leechseed', 'splash', 'encore', 'lockon', 'healbell', 'meanlook', 'nightmare', 'protect', 'skillswap', 'foresight',
  'perishsong', 'sandstorm', 'endure', 'swagger', 'attract', 'safeguard', 'raindance', 'sunnyday', 'bellydrum',
  'psychup', 'futuresight', 'fakeout', 'stockpile', 'spitup', 'swallow', 'hail', 'torment', 'willowisp', 'followme',
  'charge', 'trick', 'roleplay', 'ingrain', 'recycle', 'knockoff', 'imprison', 'refresh', 'grudge', 'teeterdance',
  'mudsport', 'watersport', 'dragondance', 'camouflage',
]);

/** Toxic and Leech Seed, which need time. */
function residualDamage(ai: Appraisal): number {
  const { user, target } = ai;
  const score = user.canAttack() ? ai.eachMaybe(-3, 206, Number(user.hp <= 50) + Number(target.hp <= 50)) : 0;
  return user.knowsEffect('specialdefenseup') || user.knowsEffect('protect') ? score + ai.maybe(+2, 196) : score;
}

function paralyze(ai: Appraisal): number {
  if (ai.isSlower()) return ai.maybe(+3, 236);
  return ai.user.hp > 70 ? 0 : -1;
}

function confuse(ai: Appraisal): number {
  const { hp } = ai.target;
  return hp > 70 ? 0 : ai.maybe(-1, 128) - Number(hp <= 50) - Number(hp <= 30);
}

function flatter(ai: Appraisal): number {
  return ai.maybe(+1, 128) + confuse(ai);
}

function swagger(ai: Appraisal): number {
  if (ai.b.rules.switches.aiEarlierScripts) return 0;
  if (!ai.user.knows('psychup')) return flatter(ai);
  if (ai.target.stage(Stat.Attack) > -3) return -5;
  return ai.isFirstTurn() ? +5 : +3;
}

function trap(ai: Appraisal): number {
  const { target } = ai;
  const wantsOut =
    target.hasStatus(Status.Toxic) || target.has(Volatile.Curse | Volatile.PerishSong | Volatile.Infatuation);
  return wantsOut ? ai.maybe(+1, 128) : 0;
}

function disable(ai: Appraisal): number {
  if (ai.isSlower()) return 0;
  return ai.target.lastMoveHadPower() ? +1 : ai.maybe(-1, 156);
}

function encore(ai: Appraisal): number {
  const isWorthIt = ai.target.has(Volatile.Disable) || (!ai.isSlower() && WORTH_ENCORING.has(ai.target.lastEffect()));
  return isWorthIt ? ai.maybe(+3, 226) : -2;
}

/** It looks at its own type and evasion, not the target's. */
function foresight(ai: Appraisal): number {
  if (ai.user.isOfType(Type.Ghost)) return ai.rolls(176) ? ai.maybe(+2, 176) : 0;
  return ai.user.stage(Stat.Evasion) >= 3 ? ai.maybe(+2, 176) : -2;
}

function destinyBond(ai: Appraisal): number {
  const { hp } = ai.user;
  if (ai.isSlower() || hp > 70) return -1;
  return -1 + ai.eachMaybe(+1, 128, hp > 50 ? 1 : 2) + (hp > 30 ? 0 : ai.maybe(+2, 156));
}

export const AFFLICTION_RULES: RulesByEffect = {
  // It asks whether the target, not the user, has a move that preys on sleep.
  sleep: (ai) => (ai.recalls('dreameater') || ai.recalls('nightmare') ? ai.maybe(+1, 128) : 0),
  ...each(['toxic', 'leechseed'], residualDamage),
  poison: ({ user, target }) => (user.hp < 50 || target.hp <= 50 ? -1 : 0),
  paralyze,
  confuse,
  flatter,
  swagger,
  ...each(['trap', 'meanlook'], trap),
  disable,
  encore,
  imprison: (ai) => (ai.user.isFresh() ? 0 : ai.maybe(+2, 156)),
  lockon: (ai) => ai.maybe(+2, 128),
  foresight,
  destinybond: destinyBond,
};
