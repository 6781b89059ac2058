// The cartridge's order of steps before a move, after it, and at the end of the turn.
import { ABILITY_STEP, CURING_ABILITIES_STEP, TRUANT_CHECK } from '../effects/abilities.js';
import { INFATUATION_CHECK } from '../effects/attraction.js';
import { BURN_STEP, FREEZE_CHECK, THAW_CHECK, THAW_STEP } from '../effects/burn-and-freeze.js';
import { CONFUSION_CHECK } from '../effects/confusion.js';
import { ON_HIT_STEP, TARGET_SYNCHRONIZE_STEP, USER_SYNCHRONIZE_STEP } from '../effects/contact.js';
import { CURSE_STEP } from '../effects/curse.js';
import { GRUDGES_LAPSE } from '../effects/destiny-bond.js';
import { LEECH_SEED_STEP } from '../effects/draining.js';
import { FLINCH_CHECK } from '../effects/flinching.js';
import { FUTURE_ATTACK_STEP } from '../effects/future-sight.js';
import { INGRAIN_STEP, WISH_STEP } from '../effects/healing.js';
import { AFTER_HIT_STEP, CURING_ITEMS_STEP, ITEM_STEP, LATE_ITEM_STEP } from '../effects/held-items.js';
import { NEW_ITEMS_STEP } from '../effects/item-moves.js';
import { PARALYSIS_CHECK } from '../effects/paralysis.js';
import { PERISH_SONG_STEP } from '../effects/perish-song.js';
import { POISON_STEP } from '../effects/poison.js';
import { LIGHTNING_ROD_STEP, MAGIC_COAT_STEP, PROTECT_STEP, SNATCH_STEP } from '../effects/protection.js';
import { BIDE_CHECK, RAGE_STEP, RAMPAGE_STEP, UPROAR_STEP } from '../effects/rampages.js';
import { CHARGE_STEP, LOCK_ON_STEP, SUBSTITUTE_STEP } from '../effects/readying.js';
import {
  CHOICE_STEP,
  DISABLE_CHECK,
  DISABLE_STEP,
  ENCORE_STEP,
  IMPRISON_CHECK,
  TAUNT_CHECK,
  TAUNT_STEP,
} from '../effects/restrictions.js';
import { SCREEN_STEPS } from '../effects/screens.js';
import { NIGHTMARE_STEP, SLEEP_CHECK, YAWN_STEP } from '../effects/sleep.js';
import { BINDING_STEP } from '../effects/trapping.js';
import { RECHARGE_CHECK } from '../effects/two-turn.js';
import { WEATHER_STEP } from '../effects/weather.js';
import { BLOCK_STEP, NO_PP_STEP, OBEDIENCE_STEP } from '../move/interceptions.js';
import { Over, type StageDraft, type Step } from '../state/steps.js';

export const BEFORE_MOVE: readonly Step[] = [
  GRUDGES_LAPSE,
  SLEEP_CHECK,
  FREEZE_CHECK,
  TRUANT_CHECK,
  RECHARGE_CHECK,
  FLINCH_CHECK,
  DISABLE_CHECK,
  TAUNT_CHECK,
  IMPRISON_CHECK,
  CONFUSION_CHECK,
  PARALYSIS_CHECK,
  INFATUATION_CHECK,
  BIDE_CHECK,
  THAW_CHECK,
];

export const INTERCEPTIONS: readonly Step[] = [
  BLOCK_STEP,
  NO_PP_STEP,
  OBEDIENCE_STEP,
  MAGIC_COAT_STEP,
  SNATCH_STEP,
  LIGHTNING_ROD_STEP,
  PROTECT_STEP,
];

export const MOVE_END: readonly Step[] = [
  RAGE_STEP,
  THAW_STEP,
  TARGET_SYNCHRONIZE_STEP,
  ON_HIT_STEP,
  CURING_ABILITIES_STEP,
  USER_SYNCHRONIZE_STEP,
  CHOICE_STEP,
  NEW_ITEMS_STEP,
  CURING_ITEMS_STEP,
  AFTER_HIT_STEP,
  SUBSTITUTE_STEP,
];

const EACH_POKEMON: readonly Step[] = [
  INGRAIN_STEP,
  ABILITY_STEP,
  ITEM_STEP,
  LEECH_SEED_STEP,
  POISON_STEP,
  BURN_STEP,
  NIGHTMARE_STEP,
  CURSE_STEP,
  BINDING_STEP,
  UPROAR_STEP,
  RAMPAGE_STEP,
  DISABLE_STEP,
  ENCORE_STEP,
  LOCK_ON_STEP,
  CHARGE_STEP,
  TAUNT_STEP,
  YAWN_STEP,
  LATE_ITEM_STEP,
];

export const END_OF_TURN: readonly StageDraft[] = [
  { over: Over.Field, steps: [...SCREEN_STEPS, WISH_STEP, WEATHER_STEP], late: false },
  { over: Over.Order, steps: EACH_POKEMON, late: false },
  { over: Over.Faints, steps: [], late: false },
  { over: Over.Positions, steps: [FUTURE_ATTACK_STEP], late: true },
  { over: Over.Order, steps: [PERISH_SONG_STEP], late: true },
];
