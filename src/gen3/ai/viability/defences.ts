// When it is worth healing, hiding, or turning the target's move aside.
import { Status, Volatile } from '../../state/flags.js';
import { Type, Weather } from '../../state/offsets.js';
import { each, type Appraisal, type RulesByEffect, type ScoringRule } from '../appraisal.js';
import type { Combatant } from '../combatant.js';

const STATUS_EFFECTS = ['sleep', 'toxic', 'poison', 'paralyze', 'willowisp'];

function heal(ai: Appraisal): number {
  const { hp } = ai.user;
  if (hp === 100) return -3;
  if (!ai.isSlower()) return -8;
  if (hp >= 70 && ai.rolls(226)) return -3;
  return !ai.hasSeen('snatch') || ai.rolls(156) ? ai.maybe(+2, 236) : 0;
}

function healBySunlight(ai: Appraisal): number {
  const weather = ai.weather();
  return (weather === Weather.Clear || weather === Weather.Sun ? 0 : -2) + heal(ai);
}

function rest(ai: Appraisal): number {
  const { hp } = ai.user;
  const isSlower = ai.isSlower();
  if (!isSlower && hp === 100) return -8;
  const isTooSoon = isSlower ? hp > 70 || (hp >= 60 && ai.rolls(206)) : hp > 50 || (hp >= 40 && ai.rolls(186));
  if (isTooSoon) return -3;
  return !ai.hasSeen('snatch') || ai.rolls(206) ? ai.maybe(+3, 246) : 0;
}

function sleepTalk({ b, user }: Appraisal): number {
  if (b.rules.switches.aiEarlierScripts) return +2;
  return user.hasStatus(Status.Sleep) ? +10 : -5;
}

function screen(special: boolean): ScoringRule {
  return (ai) => {
    if (ai.user.hp < 50) return -2;
    return ai.target.leans(special) ? 0 : ai.maybe(-2, 206);
  };
}

function sport(type: Type): ScoringRule {
  return ({ user, target }) => (user.hp >= 50 && target.isOfType(type) ? +1 : -1);
}

/** It asks whether the target, not the user, is still free of what the target last tried to inflict. */
function expectsAffliction(target: Combatant): boolean {
  const effect = target.lastEffect();
  if (effect === 'confuse') return !target.has(Volatile.Confusion);
  if (effect === 'leechseed') return !target.has(Volatile.LeechSeed);
  return STATUS_EFFECTS.includes(effect) && !target.hasStatus();
}

function substitute(ai: Appraisal): number {
  const { hp } = ai.user;
  const score = ai.eachMaybe(-1, 156, Number(hp <= 90) + Number(hp <= 70) + Number(hp <= 50));
  return !ai.isSlower() && expectsAffliction(ai.target) ? score + ai.maybe(+1, 156) : score;
}

function isAgainstTheClock(mon: Combatant): boolean {
  const clocks = Volatile.Curse | Volatile.PerishSong | Volatile.Infatuation | Volatile.LeechSeed | Volatile.Yawn;
  return mon.hasStatus(Status.Toxic) || mon.has(clocks);
}

function gainsFromWaiting(ai: Appraisal): boolean {
  return ai.recalls('restorehp') || ai.recalls('defensecurl');
}

function protect(ai: Appraisal): number {
  const { user, target } = ai;
  if (user.protectStreak() > 1) return -2;
  if (isAgainstTheClock(user) || gainsFromWaiting(ai)) return target.lastEffect() === 'lockon' ? -2 : 0;
  const score = (isAgainstTheClock(target) || target.lastEffect() !== 'lockon' ? +2 : 0) + ai.maybe(-1, 128);
  return user.protectStreak() === 0 ? score : score - 1 + ai.maybe(-1, 128);
}

function magicCoat(ai: Appraisal): number {
  const score = ai.target.hp > 30 ? 0 : ai.maybe(-1, 156);
  return score + (ai.user.isFresh() ? ai.maybe(+1, 106) : ai.maybe(-1, 226));
}

function snatch(ai: Appraisal): number {
  const { user, target } = ai;
  if (user.isFresh()) return ai.maybe(+2, 106);
  if (!ai.rolls(226)) return 0;
  if (!ai.isSlower()) {
    if (user.hp === 100 && target.hp >= 70 && !ai.rolls(196)) return 0;
  } else if (target.hp <= 25) {
    if (gainsFromWaiting(ai)) return ai.maybe(+2, 106);
    if (ai.rolls(26)) return +1;
  }
  return ai.maybe(-2, 226);
}

export const DEFENCE_RULES: RulesByEffect = {
  ...each(['restorehp', 'softboiled', 'swallow'], heal),
  ...each(['morningsun', 'synthesis', 'moonlight'], healBySunlight),
  rest,
  sleeptalk: sleepTalk,
  // These two look at the target, though they cure the user.
  healbell: ({ target }) => (target.hasStatus() ? 0 : -5),
  refresh: ({ target }) => (target.hp < 50 ? -1 : 0),
  reflect: screen(false),
  lightscreen: screen(true),
  mudsport: sport(Type.Electric),
  watersport: sport(Type.Fire),
  substitute,
  protect,
  endure: (ai) => (ai.user.hp >= 4 && ai.user.hp < 35 ? ai.maybe(+1, 186) : -1),
  magiccoat: magicCoat,
  snatch,
};
