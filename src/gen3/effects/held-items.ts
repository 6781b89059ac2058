// Held items that stay with their holder, and when any held item acts.
import { isSpecial } from '../damage/formula.js';
import { Species } from '../data/ids.generated.js';
import { abilityOf, isAtFullHp, isStanding, itemOf, scale, share } from '../state/battler.js';
import { Need } from '../state/flags.js';
import { hadNoEffect, heal } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stride, Turn, Use } from '../state/offsets.js';
import type { HoldEffect, Mechanic, Modifier, Powers } from '../state/rows.js';
import { saveStatus } from '../state/status.js';
import { Occasion, step } from '../state/steps.js';
import { revealItem } from '../state/holdings.js';

/** One negative word makes the union of all seven negative. */
function hasLoweredStage(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  const at = Active.Stages + p;
  const firstFour = s[at] | s[at + Stride.Active] | s[at + 2 * Stride.Active] | s[at + 3 * Stride.Active];
  return (firstFour | s[at + 4 * Stride.Active] | s[at + 5 * Stride.Active] | s[at + 6 * Stride.Active]) < 0;
}

/** Does it hold an item that cures, and has it a status, a volatile effect or a lowered stat? */
export function mayUseCuringItem(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  if ((s[Active.Traits + p] & Need.CuringItem) === 0) return false;
  return (s[Active.Status + p] | s[Active.Volatiles + p]) !== 0 || hasLoweredStage(b, p);
}

export function useCuringItem(b: Gen3Machine, p: number): boolean {
  return mayUseCuringItem(b, p) && itemOf(b, p).cure?.(b, p) === true;
}

/** All but a White Herb write the status to the party afterwards, with any counter that it has run up. */
function runCuringItems(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    const item = b.s[Active.Item + p];
    if (useCuringItem(b, p) && b.rules.items[item].hold !== 'restorestats') saveStatus(b, p);
  }
}

function runAfterHit(b: Gen3Machine, user: number): void {
  if (!b.hitItemsArmed || hadNoEffect(b)) return;
  itemOf(b, user).afterHit?.(b, user, b.s[Use.Target]);
  abilityOf(b, user).afterHit?.(b, user, b.s[Use.Target]);
}

function runItem(b: Gen3Machine, p: number): void {
  if (isStanding(b, p) && !useCuringItem(b, p)) itemOf(b, p).endOfTurn?.(b, p);
}

function runLateItem(b: Gen3Machine, p: number): void {
  if (isStanding(b, p)) useCuringItem(b, p);
}

function leftovers(b: Gen3Machine, holder: number): boolean {
  if (b.s[Active.Hp + holder] < b.s[Active.MaxHp + holder]) revealItem(b, holder);
  heal(b, holder, share(b, holder, 16), itemOf(b, holder).cause);
  return true;
}

function shellBell(divisor: number): Powers {
  return {
    afterHit(b, holder, target) {
      const dealt = b.s[Turn.ShellBell + target];
      if (dealt <= 0 || holder === target || isAtFullHp(b, holder) || !isStanding(b, holder)) return;
      b.s[Turn.ShellBell + target] = 0;
      heal(b, holder, scale(dealt, 1, divisor) || 1, itemOf(b, holder).cause);
    },
  };
}

/** Every type has a hold effect such as `firepower`, a pack's types included. */
export function boostsType(boosted: number): HoldEffect {
  return (percent) => ({
    attack: (_b, _holder, value, type) => (type === boosted ? scale(value, 100 + percent, 100) : value),
  });
}

/** Scales one kind of stat for these species, a Pokémon that has transformed into one included. */
function onlyFor(species: readonly Species[], special: boolean, percent: number): Modifier {
  return (b, holder, value, type) =>
    isSpecial(b, type) === special && species.includes(b.s[Active.Species + holder])
      ? scale(value, percent, 100)
      : value;
}

function sharpens(species: Species): HoldEffect {
  return () => ({
    criticalStage: (b, holder, stage) => (b.s[Active.Species + holder] === species ? stage + 2 : stage),
  });
}

const soulDew = onlyFor([Species.Latias, Species.Latios], true, 150);
const doubleForClamperl = onlyFor([Species.Clamperl], true, 200);

/** Hold effects that other rules ask for by name, or that do nothing in battle. */
// prettier-ignore
const ASKED_BY_NAME = [
  'canalwaysrun', 'expshare', 'luckyegg', 'doubleprize', 'friendshipup', 'repel', 'preventevolve',
  'dragonscale', 'upgrade',
];

const AFTER_ANY_HIT = Occasion.AfterLastHit | Occasion.FutureAttack;

export const CURING_ITEMS_STEP = step('curingItems', Need.CuringItem, 0, runCuringItems, AFTER_ANY_HIT);
export const AFTER_HIT_STEP = step('afterHit', Need.AfterHit, 0, runAfterHit, AFTER_ANY_HIT);
export const ITEM_STEP = step('item', Need.EndTurnItem | Need.CuringItem, 0, runItem);
export const LATE_ITEM_STEP = step('curingItem', Need.CuringItem, 0, runLateItem);

export const HELD_ITEMS: Mechanic = {
  holdEffects: {
    ...Object.fromEntries(ASKED_BY_NAME.map((id) => [id, () => ({})])),
    leftovers: () => ({ endOfTurn: leftovers }),
    shellbell: shellBell,
    choiceband: () => ({
      traits: Need.ChoiceItem,
      attack: (b, _holder, value, type) => (isSpecial(b, type) ? value : scale(value, 150, 100)),
    }),
    focusband: () => ({ traits: Need.AltersHit }),
    quickclaw: () => ({ traits: Need.Pace }),
    machobrace: () => ({ speed: (_b, _holder, speed) => speed >> 1 }),
    evasionup: (percent) => ({ evasion: (_b, _holder, value) => scale(value, 100 - percent, 100) }),
    scopelens: () => ({ criticalStage: (_b, _holder, stage) => stage + 1 }),
    luckypunch: sharpens(Species.Chansey),
    stick: sharpens(Species.Farfetchd),
    souldew: () => ({ attack: soulDew, defense: soulDew }),
    deepseatooth: () => ({ attack: doubleForClamperl }),
    deepseascale: () => ({ defense: doubleForClamperl }),
    lightball: () => ({ attack: onlyFor([Species.Pikachu], true, 200) }),
    metalpowder: () => ({ defense: onlyFor([Species.Ditto], false, 200) }),
    thickclub: () => ({ attack: onlyFor([Species.Cubone, Species.Marowak], false, 200) }),
  },
};
