// When it is worth taking, swapping or copying an item, an ability, a move or a type.
import { Ability } from '../../data/ids.generated.js';
import { itemOf } from '../../state/battler.js';
import { each, type Appraisal, type RulesByEffect } from '../appraisal.js';
import { noteHoldEffect } from '../residue.js';
import { Memory } from '../../state/ai-offsets.js';

// prettier-ignore
const WORTH_MIRRORING = new Set([
  'sleeppowder', 'lovelykiss', 'spore', 'hypnosis', 'sing', 'grasswhistle', 'toxic', 'poisonpowder', 'thunderwave',
  'glare', 'confuseray', 'sweetkiss', 'swagger', 'flatter', 'attract', 'torment', 'sandattack', 'smokescreen',
  'screech', 'cottonspore', 'scaryface', 'faketears', 'metalsound', 'guillotine', 'horndrill', 'fissure', 'sheercold',
  'shadowpunch', 'crosschop', 'aeroblast', 'shadowball', 'dynamicpunch', 'hyperbeam', 'extremespeed', 'superpower',
  'thief', 'covet', 'trick', 'skillswap',
]);
// prettier-ignore
const WORTH_HAVING: readonly Ability[] = [
  Ability.SpeedBoost, Ability.BattleArmor, Ability.SandVeil, Ability.Static, Ability.FlashFire, Ability.WonderGuard,
  Ability.EffectSpore, Ability.SwiftSwim, Ability.HugePower, Ability.RainDish, Ability.CuteCharm, Ability.ShedSkin,
  Ability.MarvelScale, Ability.PurePower, Ability.Chlorophyll, Ability.ShieldDust,
];
const WORTH_RECYCLING = ['chestoberry', 'lumberry', 'starfberry'];
const BURDENS = ['machobrace', 'confusespicy', 'confusedry', 'confusesweet', 'confusebitter', 'confusesour'];

/** Unless it keeps its notes by side, the AI misreads them, and always concludes that the target holds nothing. */
function lookAtTargetsItem({ b }: Appraisal): string {
  return noteHoldEffect(b, b.rules.items[b.s[Memory.LastItem]].hold);
}

function thief(ai: Appraisal): number {
  return lookAtTargetsItem(ai) === 'leftovers' ? ai.maybe(+1, 206) : -2;
}

function trick(ai: Appraisal): number {
  const hold = noteHoldEffect(ai.b, itemOf(ai.b, ai.user.position).hold);
  if (hold !== 'choiceband' && !BURDENS.includes(hold)) return -3;
  lookAtTargetsItem(ai);
  return hold === 'choiceband' ? +5 : ai.maybe(+2, 206);
}

function takeAbility(ai: Appraisal): number {
  return !WORTH_HAVING.includes(ai.user.ability()) && WORTH_HAVING.includes(ai.target.ability())
    ? ai.maybe(+2, 206)
    : -1;
}

function mirrorMove(ai: Appraisal): number {
  const isSlower = ai.isSlower();
  if (!WORTH_MIRRORING.has(ai.target.lastMove().id)) return ai.maybe(-1, 176);
  return isSlower ? 0 : ai.maybe(+2, 128);
}

export const BORROWING_RULES: RulesByEffect = {
  thief,
  trick,
  knockoff: (ai) => (ai.target.hp < 30 || ai.user.isFresh() ? 0 : ai.maybe(+1, 76)),
  recycle: (ai) => (WORTH_RECYCLING.includes(ai.user.usedItem()) ? ai.maybe(+1, 206) : -2),
  ...each(['roleplay', 'skillswap'], takeAbility),
  mirrormove: mirrorMove,
  conversion: (ai) => (ai.user.hp > 90 ? 0 : -2) + (ai.isFirstTurn() || ai.rolls(56) ? 0 : -2),
};
