// When it is worth raising, lowering, clearing or passing on stages.
import { Status, Volatile } from '../../state/flags.js';
import { Stat, Type } from '../../state/offsets.js';
import { each, type Appraisal, type RulesByEffect, type ScoringRule } from '../appraisal.js';
import type { Combatant } from '../combatant.js';
import { lowering, raising } from '../stage-effects.js';

/** The AI's list of physical types here lacks Flying, Poison and Ghost. */
const BRUISERS = [Type.Normal, Type.Fighting, Type.Ground, Type.Rock, Type.Bug, Type.Steel];

/** The AI's idea of being boosted leaves Speed and accuracy out, and that of being weakened, Speed and evasion. */
function bestStage(mon: Combatant): number {
  const attack = Math.max(mon.stage(Stat.Attack), mon.stage(Stat.SpAttack));
  return Math.max(attack, mon.stage(Stat.Defense), mon.stage(Stat.SpDefense), mon.stage(Stat.Evasion));
}

function worstMainStage(mon: Combatant): number {
  return Math.min(mon.stage(Stat.Attack), mon.stage(Stat.Defense), mon.stage(Stat.SpAttack), mon.stage(Stat.SpDefense));
}

function isWeakened(mon: Combatant): boolean {
  return Math.min(worstMainStage(mon), mon.stage(Stat.Accuracy)) <= -3;
}

function boostWhileFresh(ai: Appraisal, stat: Stat): number {
  if (ai.user.stage(stat) >= 3) return ai.maybe(-1, 156);
  return ai.user.hp === 100 ? ai.maybe(+2, 128) : 0;
}

function raiseOffence(stat: Stat, cautionWhenHurt: number): ScoringRule {
  return (ai) => {
    const score = boostWhileFresh(ai, stat);
    const { hp } = ai.user;
    if (hp > 70) return score;
    return score + (hp < 40 ? -2 : ai.maybe(-2, cautionWhenHurt));
  };
}

function raiseDefence(stat: Stat): ScoringRule {
  return (ai) => {
    const { user, target } = ai;
    const score = boostWhileFresh(ai, stat);
    if (user.hp >= 70 && !ai.rolls(56)) return score;
    if (user.hp < 40) return score - 2;
    if (target.lastMoveHadPower()) {
      if (target.lastMoveWas(false) === (stat === Stat.SpDefense)) return score - 2;
      if (!ai.rolls(196)) return score;
    }
    return score + ai.maybe(-2, 196);
  };
}

function raiseAccuracy(ai: Appraisal): number {
  return (ai.user.stage(Stat.Accuracy) >= 3 ? ai.maybe(-2, 206) : 0) + (ai.user.hp > 70 ? 0 : -2);
}

/** Making the foe miss is worth more while something else wears it down, and less once the fight is nearly over. */
function stall(ai: Appraisal, bonus: number, isBegun: boolean): number {
  const { user, target } = ai;
  let score = 0;
  if (target.has(Volatile.LeechSeed)) score += ai.maybe(bonus, 186);
  if (user.has(Volatile.Ingrain)) score += ai.maybe(bonus - 1, 128);
  if (target.has(Volatile.Curse)) score += ai.maybe(bonus, 186);
  if (user.hp > 70 || !isBegun) return score;
  return score + (user.hp < 40 || target.hp < 40 ? -2 : ai.maybe(-2, 186));
}

function raiseEvasion(ai: Appraisal): number {
  const { user, target } = ai;
  let score = user.hp >= 90 ? ai.maybe(+3, 156) : 0;
  if (user.stage(Stat.Evasion) >= 3) score += ai.maybe(-1, 128);
  if (target.hasStatus(Status.Toxic) && (user.hp > 50 || ai.rolls(176))) score += ai.maybe(+3, 206);
  return score + stall(ai, 3, user.stage(Stat.Evasion) !== 0);
}

function lowerAccuracy(ai: Appraisal): number {
  const { user, target } = ai;
  let score = user.hp < 70 || target.hp <= 70 ? ai.maybe(-1, 156) : 0;
  // It looks at its own accuracy here, not the target's.
  if (user.stage(Stat.Accuracy) <= -2) score += ai.maybe(-2, 176);
  if (target.hasStatus(Status.Toxic)) score += ai.maybe(+2, 186);
  return score + stall(ai, 2, target.stage(Stat.Accuracy) !== 0);
}

function lowerOffence(stat: Stat): ScoringRule {
  return (ai) => {
    const { user, target } = ai;
    let score = 0;
    // For Sp. Atk too, it is the Attack stage that counts as a start.
    if (target.stage(Stat.Attack) !== 0) {
      score = user.hp > 90 ? -1 : -2;
      if (target.stage(stat) <= -3) score += ai.maybe(-2, 206);
    }
    if (target.hp <= 70) score -= 2;
    const reliesOnIt = stat === Stat.Attack ? target.isOfAnyType(BRUISERS) : target.leans(true);
    return reliesOnIt ? score : score + ai.maybe(-2, 206);
  };
}

function lowerGuard(stat: Stat): ScoringRule {
  return (ai) =>
    (ai.user.hp < 70 || ai.target.stage(stat) <= -3 ? ai.maybe(-2, 206) : 0) + (ai.target.hp > 70 ? 0 : -2);
}

function overtake(bonus: number): ScoringRule {
  return (ai) => (ai.isSlower() ? ai.maybe(bonus, 186) : -3);
}

const slowDown = overtake(+2);
const SURE_TO_SLOW = ['icywind', 'rocktomb', 'mudshot'];

function dragonDance(ai: Appraisal): number {
  if (ai.isSlower()) return ai.maybe(+1, 128);
  return ai.user.hp > 50 ? 0 : ai.maybe(-1, 186);
}

function curse(ai: Appraisal): number {
  if (ai.user.isOfType(Type.Ghost)) return ai.user.hp > 80 ? 0 : -1;
  const stage = ai.user.stage(Stat.Defense);
  return ai.eachMaybe(+1, 128, Number(stage <= 3) + Number(stage <= 1) + Number(stage <= 0));
}

function haze(ai: Appraisal): number {
  const { user, target } = ai;
  const loss = bestStage(user) >= 3 || isWeakened(target) ? ai.maybe(-3, 206) : 0;
  return loss + ai.maybe(bestStage(target) >= 3 || isWeakened(user) ? +3 : -1, 206);
}

function psychUp(ai: Appraisal): number {
  if (bestStage(ai.target) < 3) return -2;
  const gain = worstMainStage(ai.user) <= 0 ? +1 : ai.user.stage(Stat.Evasion) <= 0 ? +2 : 0;
  if (gain === 0) return ai.maybe(-2, 206);
  return ai.b.rules.switches.aiEarlierScripts ? gain - 1 + ai.maybe(-1, 128) : gain;
}

function batonPass(ai: Appraisal): number {
  const { hp } = ai.user;
  const best = bestStage(ai.user);
  if (best >= 3) return hp > (ai.isSlower() ? 70 : 60) ? 0 : ai.maybe(+2, 176);
  return best === 2 && (ai.isSlower() ? hp < 70 : hp <= 60) ? 0 : -2;
}

export const STAGE_RULES: RulesByEffect = {
  ...raising(Stat.Attack, raiseOffence(Stat.Attack, 216)),
  ...raising(Stat.SpAttack, raiseOffence(Stat.SpAttack, 186)),
  ...raising(Stat.Defense, raiseDefence(Stat.Defense)),
  ...raising(Stat.SpDefense, raiseDefence(Stat.SpDefense)),
  ...raising(Stat.Speed, overtake(+3)),
  ...raising(Stat.Accuracy, raiseAccuracy),
  ...raising(Stat.Evasion, raiseEvasion),
  ...lowering(Stat.Attack, lowerOffence(Stat.Attack)),
  ...lowering(Stat.SpAttack, lowerOffence(Stat.SpAttack)),
  ...lowering(Stat.Defense, lowerGuard(Stat.Defense)),
  ...lowering(Stat.SpDefense, lowerGuard(Stat.SpDefense)),
  ...lowering(Stat.Speed, slowDown),
  ...lowering(Stat.Accuracy, lowerAccuracy),
  ...lowering(Stat.Evasion, lowerGuard(Stat.Evasion)),
  ...each(['cosmicpower', 'calmmind'], raiseDefence(Stat.SpDefense)),
  bulkup: raiseDefence(Stat.Defense),
  minimize: raiseEvasion,
  tickle: lowerGuard(Stat.Defense),
  speeddownhit: (ai) => (SURE_TO_SLOW.includes(ai.move.id) ? slowDown(ai) : 0),
  dragondance: dragonDance,
  bellydrum: ({ user }) => (user.hp < 90 ? -2 : 0),
  curse,
  haze,
  psychup: psychUp,
  batonpass: batonPass,
  roar: (ai) => (bestStage(ai.target) >= 3 ? ai.maybe(+2, 128) : -3),
};
