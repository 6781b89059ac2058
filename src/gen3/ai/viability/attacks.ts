// When an attack's side effect or drawback makes it better or worse than its damage suggests.
import { Status, Volatile } from '../../state/flags.js';
import { SideField, Stat, Type, Weather } from '../../state/offsets.js';
import { each, type Appraisal, type RulesByEffect, type ScoringRule } from '../appraisal.js';

const UNHURT_BY_SAND = [Type.Ground, Type.Rock, Type.Steel];
const LIKELY_TO_FLEE_PURSUIT = [Type.Ghost, Type.Psychic];

function selfKnockOut(ai: Appraisal): number {
  const { hp } = ai.user;
  const evasion = ai.target.stage(Stat.Evasion);
  let score = evasion >= 1 ? -1 : 0;
  if (evasion >= 4) score += ai.maybe(-1, 128);
  if (hp >= 80 && !ai.isSlower()) return score + ai.maybe(-3, 206);
  if (hp > 50) return score + ai.maybe(-1, 206);
  return score + ai.maybe(+1, 128) + (hp > 30 ? 0 : ai.maybe(+1, 206));
}

function sureHit(ai: Appraisal): number {
  const handicap = Math.max(ai.target.stage(Stat.Evasion), -ai.user.stage(Stat.Accuracy));
  return handicap < 3 ? 0 : Number(handicap >= 5) + ai.maybe(+1, 156);
}

function highCritical(ai: Appraisal): number {
  if (ai.isResisted()) return 0;
  return ai.effectiveness() > 1 || ai.rolls(128) ? ai.maybe(+1, 128) : 0;
}

function vitalThrow(ai: Appraisal): number {
  const { hp } = ai.user;
  if (ai.isSlower() || hp > 60) return 0;
  return hp < 40 || ai.rolls(76) ? ai.maybe(-1, 206) : 0;
}

/** A move that leaves its user open is kept for when it has little to lose. */
function lastResort(ai: Appraisal): number {
  const { hp } = ai.user;
  return ai.isResisted() || (ai.isSlower() ? hp >= 60 : hp > 40) ? -1 : 0;
}

function chargeUp(ai: Appraisal): number {
  if (ai.isResisted() || ai.recalls('protect')) return -2;
  return ai.user.hp > 38 ? 0 : -1;
}

/** The AI has hail and sandstorm the wrong way round. */
function thinksWeatherHelps(ai: Appraisal): boolean {
  const weather = ai.weather();
  if (weather === Weather.Hail) return ai.user.isOfAnyType(UNHURT_BY_SAND);
  return weather === Weather.Sandstorm && ai.user.isOfType(Type.Ice);
}

function goOutOfReach(ai: Appraisal): number {
  const { target } = ai;
  if (ai.hasSeen('protect')) return -1;
  const timeHelps =
    target.hasStatus(Status.Toxic) || target.has(Volatile.Curse | Volatile.LeechSeed) || thinksWeatherHelps(ai);
  return timeHelps || (!ai.isSlower() && target.lastEffect() !== 'lockon') ? ai.maybe(+1, 176) : 0;
}

function flail(ai: Appraisal): number {
  const { hp } = ai.user;
  const isSlower = ai.isSlower();
  if (hp > (isSlower ? 60 : 33)) return -1;
  if (hp > (isSlower ? 40 : 20)) return 0;
  return Number(!isSlower && hp < 8) + ai.maybe(+1, 156);
}

/** Counter and Mirror Coat. */
function retaliate(special: boolean, counterpart: string): ScoringRule {
  return (ai) => {
    const { user, target } = ai;
    if (target.isDistracted()) return -1;
    let score = user.hp > 30 ? 0 : ai.maybe(-1, 246);
    if (user.hp <= 50) score += ai.maybe(-1, 156);
    const isEarlier = ai.b.rules.switches.aiEarlierScripts;
    if (!isEarlier && user.knows(counterpart)) return score + ai.maybe(+4, 156);
    if (target.has(Volatile.Taunt)) score += ai.maybe(+1, 156);
    if (target.lastMoveHadPower()) return score + (target.lastMoveWas(special) ? ai.maybe(+1, 156) : -1);
    // Backwards: it is keen just when the target's types suggest the other kind of attack.
    if (target.leans(special) || !ai.rolls(206)) return score;
    return score + (isEarlier ? -1 : ai.maybe(+4, 156));
  };
}

function focusPunch(ai: Appraisal): number {
  const { user, target } = ai;
  if (ai.isResisted()) return -1;
  if (target.hasStatus(Status.Sleep)) return +1;
  const feelsSafe = user.has(Volatile.Substitute) && !ai.b.rules.switches.aiEarlierScripts;
  if (target.isDistracted()) return ai.maybe(feelsSafe ? +5 : +1, 156);
  return user.isFresh() ? 0 : ai.maybe(+1, 156);
}

/** Pain Split and Endeavor want a healthy target and a user that is nearly spent. */
function evenOut(leastTargetHp: number, mostHpIfSlower: number): ScoringRule {
  return (ai) => (ai.target.hp >= leastTargetHp && ai.user.hp <= (ai.isSlower() ? mostHpIfSlower : 40) ? +1 : -1);
}

export const ATTACK_RULES: RulesByEffect = {
  absorb: (ai) => (ai.isResisted() ? ai.maybe(-3, 206) : 0),
  dreameater: (ai) => (ai.isResisted() ? -1 : 0),
  ...each(['explosion', 'memento'], selfKnockOut),
  alwayshit: sureHit,
  ...each(['highcritical', 'blazekick', 'poisontail'], highCritical),
  vitalthrow: vitalThrow,
  recharge: lastResort,
  superpower: (ai) => (ai.user.stage(Stat.Attack) < 0 ? -1 : lastResort(ai)),
  overheat: (ai) => (ai.isResisted() || ai.user.hp <= (ai.isSlower() ? 80 : 60) ? -1 : 0),
  // It looks at the target's HP, though the power comes from the user's.
  eruption: (ai) => (ai.isResisted() || ai.target.hp <= (ai.isSlower() ? 70 : 50) ? -1 : 0),
  ...each(['razorwind', 'skyattack', 'skullbash', 'solarbeam'], chargeUp),
  semiinvulnerable: goOutOfReach,
  bide: ({ user }) => (user.hp > 90 ? 0 : -2),
  superfang: ({ target }) => (target.hp > 50 ? 0 : -1),
  flail,
  counter: retaliate(false, 'mirrorcoat'),
  mirrorcoat: retaliate(true, 'counter'),
  revenge: (ai) => (!ai.target.isDistracted() && ai.rolls(76) ? +2 : -2),
  focuspunch: focusPunch,
  painsplit: evenOut(80, 60),
  endeavor: evenOut(70, 50),
  pursuit: (ai) => (!ai.user.isFresh() && ai.target.isOfAnyType(LIKELY_TO_FLEE_PURSUIT) ? ai.maybe(+1, 128) : 0),
  ...each(['snore', 'fakeout'], () => +2),
  spitup: (ai) => (ai.user.stockpile() < 2 ? 0 : ai.maybe(+2, 176)),
  // It looks at the target's status, though the power comes from the user's.
  facade: ({ target }) => Number(target.hasStatus(Status.AnyPoison | Status.Burn | Status.Paralysis)),
  smellingsalt: ({ target }) => Number(target.hasStatus(Status.Paralysis)),
  brickbreak: ({ target }) => Number(target.hasOnSide(SideField.Reflect)),
};
