// Moves that take, trade or restore a held item.
import { spend } from '../../core/chance.js';
import { Ability, Item } from '../data/ids.generated.js';
import { failsOnSubstitute, hits } from '../move/accuracy.js';
import { isExposed } from '../move/added.js';
import { currentMove, mark } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import { has, hasAbility, isLink, isStanding, memberAt } from '../state/battler.js';
import { Mark, MemberFlag, Need, Volatile } from '../state/flags.js';
import { blockWithAbility, reportItem, setItem } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Spot, Turn } from '../state/offsets.js';
import { isOnP1 } from '../state/positions.js';
import type { Mechanic } from '../state/rows.js';
import { Occasion, step } from '../state/steps.js';

function cannotChangeHands(item: Item): boolean {
  return item === Item.EnigmaBerry || (item >= Item.OrangeMail && item <= Item.RetroMail);
}

export function wasKnockedOff(b: Gen3Machine, p: number): boolean {
  return (b.s[Party.Flags + memberAt(b, p)] & MemberFlag.KnockedOff) !== 0;
}

/** Outside link battles the game's side takes nothing, and nor does a Pokémon that would lose its own item by it. */
function mayTakeItems(b: Gen3Machine, user: number): boolean {
  return isLink(b) || (isOnP1(user) && !wasKnockedOff(b, user));
}

export function stickyHold(b: Gen3Machine, p: number): boolean {
  if (!hasAbility(b, p, Ability.StickyHold)) return false;
  blockWithAbility(b, p);
  return true;
}

/** Trades the two items. The user gets its new one only as the move ends. */
function trade(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const { cause } = currentMove(b);
  const given = s[Active.Item + user];
  const taken = s[Active.Item + target];
  s[Turn.NewItem + user] = s[Party.Item + memberAt(b, user)] = taken;
  s[Party.Item + memberAt(b, target)] = given;
  s[Active.ChoiceMove + user] = s[Active.ChoiceMove + target] = 0;
  setItem(b, user, 0);
  setItem(b, target, given);
  reportItem(b, target, taken, 'lose', cause, user);
  reportItem(b, user, given, 'lose', cause);
  reportItem(b, user, taken, 'gain', cause, target);
  reportItem(b, target, given, 'gain', cause, user);
}

/** It robs a target that it has knocked out, too. */
function steal(b: Gen3Machine, user: number, target: number): void {
  const item = b.s[Active.Item + target];
  if (has(b, target, Volatile.Substitute) || !mayTakeItems(b, user) || item === 0) return;
  if (stickyHold(b, target)) {
    // Where the move goes on after the message, it draws for an added effect a second time.
    if (!b.rules.switches.stickyHoldEndsTheft) spend(b);
    else if (!isStanding(b, target)) mark(b, Mark.CutShort);
  } else if (b.s[Active.Item + user] === 0 && !cannotChangeHands(item)) trade(b, user, target);
}

function trick(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || !hits(b, user, target)) return;
  const given = b.s[Active.Item + user];
  const taken = b.s[Active.Item + target];
  if (!mayTakeItems(b, user) || (!isLink(b) && wasKnockedOff(b, target))) return fail(b);
  if ((given | taken) === 0 || cannotChangeHands(given) || cannotChangeHands(taken)) return fail(b);
  if (!stickyHold(b, target)) trade(b, user, target);
}

function knockOff(b: Gen3Machine, user: number, target: number): void {
  const item = b.s[Active.Item + target];
  if (!isExposed(b, target) || item === 0 || stickyHold(b, target)) return;
  setItem(b, target, 0);
  b.s[Party.Flags + memberAt(b, target)] |= MemberFlag.KnockedOff;
  b.s[Active.ChoiceMove + target] = 0;
  reportItem(b, target, item, 'lose', currentMove(b).cause, user);
}

/** The item is the last one used up in this position, by anyone. */
function recycle(b: Gen3Machine, user: number): void {
  commit(b);
  const item = b.s[Spot.UsedItem + user];
  if (item === 0 || b.s[Active.Item + user] !== 0) return fail(b);
  b.s[Spot.UsedItem + user] = 0;
  b.s[Party.Item + memberAt(b, user)] = item;
  setItem(b, user, item);
  reportItem(b, user, item, 'gain', currentMove(b).cause);
}

function handOverItems(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (b.s[Turn.NewItem + p] !== 0) setItem(b, p, b.s[Turn.NewItem + p]);
    b.s[Turn.NewItem + p] = 0;
  }
}

export const NEW_ITEMS_STEP = step('newItems', Need.NewItem, 0, handOverItems, Occasion.AfterLastHit);

export const ITEM_MOVES: Mechanic = {
  effects: { thief: { added: steal }, trick: { use: trick }, knockoff: { added: knockOff }, recycle: { use: recycle } },
};
