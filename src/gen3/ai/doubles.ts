// `AI_DoubleBattle`, which every trainer uses in a double battle: minding the ally, and aiming a move at it.
import { Ability } from '../data/ids.generated.js';
import { isStanding, itemOf } from '../state/battler.js';
import { Stance } from '../state/flags.js';
import { Stat, Type } from '../state/offsets.js';
import type { Appraisal } from './appraisal.js';
import { isRanked, Rank } from './estimate.js';
import { note, noteYes } from './residue.js';

const NEVER = -30;
const WEAK_TO_GROUND = [Type.Fire, Type.Electric, Type.Poison, Type.Rock];
const INACCURATE = ['fireblast', 'thunder', 'crosschop', 'hydropump', 'dynamicpunch', 'blizzard', 'megahorn'];

function allyKnows({ b, ally }: Appraisal, move: string): boolean {
  return isStanding(b, ally.position) && ally.knows(move);
}

/** It spares even an ally that has fainted, and does not know that Steel is weak to it. */
function shakeTheGround({ b, ally }: Appraisal): number {
  if (noteYes(b, ally.ability() === Ability.Levitate || ally.isOfType(Type.Flying))) return +2;
  return noteYes(b, ally.isOfAnyType(WEAK_TO_GROUND)) ? -10 : -3;
}

function swapWithFoe({ user, target }: Appraisal): number {
  if (user.ability() === Ability.Truant) return +5;
  const ability = target.ability();
  return ability === Ability.ShadowTag || ability === Ability.PurePower ? +2 : 0;
}

function avoidLightningRod({ b, targetsAlly }: Appraisal): number {
  if (!noteYes(b, targetsAlly.mayHave(Ability.LightningRod))) return 0;
  return noteYes(b, targetsAlly.isOfType(Type.Ground)) ? -10 : -2;
}

export function againstFoe(ai: Appraisal): number {
  const { user, move } = ai;
  if (move.id === 'skillswap') return swapWithFoe(ai);
  if (move.id === 'earthquake' || move.id === 'magnitude') return shakeTheGround(ai);
  if (note(ai.b, move.type) === Type.Electric) return avoidLightningRod(ai);
  if (move.type === Type.Fire) return Number(user.hasStance(Stance.FlashFire));
  // The test of Guts is the wrong way round: everyone else presses the attack when they have a status.
  if (user.ability() === Ability.Guts) return Number(allyKnows(ai, 'helpinghand') && ai.rank() !== Rank.Unranked);
  if (!user.hasStatus()) return 0;
  const rank = ai.rank();
  return rank === Rank.Unranked ? -5 : rank === Rank.Strongest ? +3 : +1;
}

function lendCompoundEyes(ai: Appraisal): number {
  for (const move of INACCURATE) if (allyKnows(ai, move)) return +3;
  return NEVER;
}

function swapWithAlly(ai: Appraisal): number {
  const { user, target } = ai;
  if (target.ability() === Ability.Truant) return +10;
  if (user.ability() === Ability.CompoundEyes) return lendCompoundEyes(ai);
  if (user.ability() !== Ability.Levitate || target.ability() === Ability.Levitate) return NEVER;
  if (target.type(0) === Type.Electric && target.type(1) === Type.Electric) return +2;
  // The first type that is not Electric is then read as an ability, and Psychic has the number of Compound Eyes.
  const isHalfElectric = target.type(0) === Type.Electric;
  return Number(isHalfElectric) + (target.type(isHalfElectric ? 1 : 0) === Type.Psychic ? lendCompoundEyes(ai) : NEVER);
}

export function againstAlly(ai: Appraisal): number {
  const { b, user, target, ally, move } = ai;
  if (isRanked(move)) {
    const feedsFlashFire = move.type === Type.Fire && ally.ability() === Ability.FlashFire;
    return feedsFlashFire && !ally.hasStance(Stance.FlashFire) ? +3 : NEVER;
  }
  switch (move.id) {
    case 'skillswap':
      return swapWithAlly(ai);
    case 'willowisp':
    case 'toxic':
      return target.ability() === Ability.Guts && !target.hasStatus() && user.hp > 90 ? +5 : NEVER;
    case 'helpinghand':
      return ai.rolls(192) ? +2 : -1;
    case 'swagger':
      if (itemOf(b, target.position).id !== 'persimberry') return NEVER;
      return target.stage(Stat.Attack) > 1 ? 0 : +3;
    default:
      return NEVER;
  }
}
