// The smaller strategies, each of which favours one kind of move.
import { lowestBit } from '../../core/bits.js';
import { Stat } from '../state/offsets.js';
import type { Appraisal } from './appraisal.js';
import { Finding, Rank } from './estimate.js';
import { recallResidue } from './residue.js';
import { STAGE_EFFECTS } from './stage-effects.js';
import type { Strategy } from './strategy.js';

/** `AI_TryToFaint`: knock the target out if possible, and otherwise hit it hardest. */
export class TryToFaint implements Strategy {
  concerns(): boolean {
    return true;
  }

  score(ai: Appraisal, slots: number): void {
    const lethal = ai.lethalAmong(slots);
    for (let left = lethal; left !== 0; left &= left - 1) {
      ai.slot = lowestBit(left);
      const { effect } = ai.move;
      ai.adjust(ai.slot, effect === 'explosion' ? 0 : effect === 'quickattack' ? +6 : +4);
    }
    if (lethal === slots) return;
    const weaker = ai.weakerAmong(slots ^ lethal);
    for (let left = weaker; left !== 0; left &= left - 1) ai.adjust(lowestBit(left), -1);
    if (ai.b.rules.switches.aiEarlierScripts) return;
    for (let left = (slots ^ lethal ^ weaker) & ai.slotsFound(Finding.Fourfold); left !== 0; left &= left - 1)
      ai.adjust(lowestBit(left), ai.maybe(+2, 176));
  }
}

// prettier-ignore
const SET_UP = new Set([
  ...STAGE_EFFECTS, 'minimize', 'defensecurl', 'curse', 'tickle', 'cosmicpower', 'bulkup', 'calmmind', 'focusenergy',
  'conversion', 'camouflage', 'lightscreen', 'reflect', 'substitute', 'ingrain', 'imprison', 'confuse', 'swagger',
  'flatter', 'teeterdance', 'poison', 'paralyze', 'willowisp', 'yawn', 'leechseed', 'torment',
]);

/** `AI_SetupFirstTurn`: the battle's first turn, not the Pokémon's. */
export function setUpFirstTurn(ai: Appraisal): number {
  return ai.isFirstTurn() && ai.effectIsIn(SET_UP) ? ai.maybe(+2, 176) : 0;
}

// prettier-ignore
const GAMBLES = new Set([
  'sleep', 'explosion', 'mirrormove', 'ohko', 'highcritical', 'confuse', 'metronome', 'psywave', 'counter', 'swagger',
  'destinybond', 'attract', 'present', 'allstatsuphit', 'bellydrum', 'mirrorcoat', 'focuspunch', 'revenge',
  'teeterdance',
]);

/** `AI_Risky`. Half the time it favours a gamble. */
export function takeRisks(ai: Appraisal): number {
  return ai.effectIsIn(GAMBLES) ? ai.maybe(+2, 128) : 0;
}

/** `AI_PreferPowerExtremes`: status moves, and attacks with a drawback. */
export function preferExtremes(ai: Appraisal): number {
  return ai.rank() === Rank.Unranked ? ai.maybe(+2, 156) : 0;
}

const BOOSTS_TO_PASS = ['swordsdance', 'dragondance', 'calmmind'];

function boostToPass(ai: Appraisal): number {
  if (ai.isFirstTurn()) return +5;
  return ai.user.hp < 60 ? -10 : +1;
}

function passBoosts(ai: Appraisal): number {
  if (ai.isFirstTurn()) return -2;
  const attack = ai.user.stage(Stat.Attack);
  return Math.max(0, Math.min(attack > 0 ? attack : ai.user.stage(Stat.SpAttack), 3));
}

/** `AI_PreferBatonPass`: build up, then hand over. */
export function preferBatonPass(ai: Appraisal): number {
  const { user, move } = ai;
  if (!user.hasReserves() || ai.rank() !== Rank.Unranked) return 0;
  if (!user.knowsEffect('batonpass') && !ai.rolls(176)) return 0;
  if (BOOSTS_TO_PASS.includes(move.id)) return boostToPass(ai);
  if (move.effect === 'protect') return user.lastMove().effect === 'protect' ? -2 : +2;
  if (move.id === 'batonpass') return passBoosts(ai);
  return ai.rolls(236) ? 3 + boostToPass(ai) : 0;
}

/** `AI_TrySunnyDayStart`. It tests an answer without having asked a question, and so reads the residue. */
export function startWithSun(ai: Appraisal): number {
  return ai.move.effect === 'sunnyday' && recallResidue(ai.b) !== 0 && ai.user.isFresh() ? +5 : 0;
}
