// The player's bag: what is in it, which uses the game accepts, and when each takes effect.
import { Action, actionOf, detailOf, itemChoice, itemOf, slotOf, type Choice } from '../../core/choice.js';
import { bits, group, integer, type Field as StoredField } from '../../core/fields.js';
import { copyOf, Head, Outcome, Stop } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import type { EmeraldItemData } from '../data/types.js';
import { memberAt } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Kind, Party, Phase, Turn } from '../state/offsets.js';
import { isOnP1 } from '../state/positions.js';
import type { Gen3Dex } from '../state/rows.js';
import type { Pockets } from '../state/solo.js';
import { BAG_START } from '../state/solo-offsets.js';
import { throwBall } from './balls.js';
import { dropMomentum, reportFlight } from './flee.js';
import { playFlute } from './flute.js';
import { administer, wouldWork, type Dose } from './medicine.js';

export const MOST_OF_AN_ITEM = 0xffff;
const FLUTES = ['blueflute', 'yellowflute', 'redflute', 'pokeflute'];

export function buildPockets(dex: Gen3Dex): Pockets {
  const usable = dex.items.rows.flatMap((item, number) => (item.battleUse === null ? [] : [number]));
  return new Map(usable.map((number, i) => [number, bits(BAG_START + (i >> 1), 16 * (i & 1), 16)]));
}

export function bagEnd(pockets: Pockets): number {
  return BAG_START + Math.ceil(pockets.size / 2);
}

export function bagField(dex: Gen3Dex, pockets: Pockets): StoredField {
  return group(
    Object.fromEntries([...pockets].map(([item, place]) => [dex.items.ids[item], integer(place, 0, MOST_OF_AN_ITEM)])),
  );
}

export function countInBag(b: Gen3Machine, item: number): number {
  const place = b.rules.solo.pockets.get(item);
  return place ? (b.s[place.at] >> place.shift) & MOST_OF_AN_ITEM : 0;
}

/** An item with no use in battle is not kept track of. */
export function addToBag(b: Gen3Machine, item: number, count: number): void {
  const place = b.rules.solo.pockets.get(item);
  if (place) b.s[place.at] += count << place.shift;
}

function itemsHeld(b: Gen3Machine): number[] {
  return [...b.rules.solo.pockets.keys()].filter((item) => countInBag(b, item) > 0);
}

export function bagContents(b: Gen3Machine): Record<string, number> {
  return Object.fromEntries(itemsHeld(b).map((item) => [b.rules.dex.items.ids[item], countInBag(b, item)]));
}

export function countBalls(b: Gen3Machine): number {
  let count = 0;
  for (const item of b.rules.solo.pockets.keys())
    if (b.rules.dex.items.rows[item].battleUse === 'ball') count += countInBag(b, item);
  return count;
}

function rowOf(b: Gen3Machine, choice: Choice): EmeraldItemData {
  return b.rules.dex.items.rows[itemOf(choice)];
}

/** Null for an item that is thrown. One that names no party slot is for the Pokémon whose turn it takes. */
function doseOf(b: Gen3Machine, p: number, choice: Choice): Dose | null {
  const { use } = rowOf(b, choice);
  const member = slotOf(choice) < 0 ? memberAt(b, p) : slotOf(choice);
  return use && { use, cause: b.rules.items[itemOf(choice)].cause, user: p, member, moveSlot: detailOf(choice) };
}

function waysToUse(b: Gen3Machine, item: number): Choice[] {
  const { battleUse, use } = b.rules.dex.items.rows[item];
  if (battleUse !== 'medicine' && battleUse !== 'pp') return [itemChoice(item)];
  const ways: Choice[] = [];
  for (let slot = 0; slot < PARTY_SIZE && b.s[Party.Species + slot] !== 0; slot++) {
    if (use?.ppFor !== 'one') ways.push(itemChoice(item, slot));
    else for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) ways.push(itemChoice(item, slot, moveSlot));
  }
  return ways;
}

/** A ball can be wasted on a trainer. */
function isAccepted(b: Gen3Machine, p: number, choice: Choice): boolean {
  const dose = doseOf(b, p, choice);
  if (dose) return wouldWork(b, dose);
  const { battleUse } = rowOf(b, choice);
  return battleUse === 'ball' || battleUse === 'flute' || (battleUse === 'escape' && b.s[Field.Kind] === Kind.Wild);
}

export function listBagChoices(b: Gen3Machine, p: number): Choice[] {
  if (b.s[Head.Stop] !== Stop.Turn) return [];
  return itemsHeld(b).flatMap((item) => waysToUse(b, item).filter((choice) => isAccepted(b, p, choice)));
}

function reportUse(b: Gen3Machine, p: number, choice: Choice): void {
  const slot = slotOf(choice);
  b.events?.push({ type: 'bag', position: POSITIONS[p], item: rowOf(b, choice).id, slot: slot < 0 ? null : slot + 1 });
}

/** An item leaves the bag as it is chosen, and any but a thrown one takes effect there and then. */
function takeOut(b: Gen3Machine, p: number, choice: Choice): void {
  if (countInBag(b, itemOf(choice)) > 0 && !FLUTES.includes(rowOf(b, choice).id)) addToBag(b, itemOf(choice), -1);
  const dose = doseOf(b, p, choice);
  if (dose === null) return;
  reportUse(b, p, choice);
  administer(b, dose);
}

export function takeOutChosenItems(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p += 2) {
    if (b.s[Turn.Action + p] === Action.Item) takeOut(b, p, b.s[Turn.ItemChoice + p]);
  }
}

/** p1b chooses after p1a's item has left the bag and done its work. */
export function refusePair(b: Gen3Machine, first: Choice, second: Choice): string | null {
  if (actionOf(first) !== Action.Item || actionOf(second) !== Action.Item) return null;
  const after = copyOf(b) as Gen3Machine;
  takeOut(after, 0, first);
  const { name } = rowOf(b, second);
  if (countInBag(after, itemOf(second)) === 0) return `p1a is using the last ${name}.`;
  return isAccepted(after, 2, second) ? null : `After p1a's item, the ${name} would have no effect.`;
}

/** The item's action, in which a trainer's item works, and the player's is thrown if it is to be. */
export function useItem(b: Gen3Machine, p: number): void {
  const choice = b.s[Turn.ItemChoice + p];
  const dose = doseOf(b, p, choice);
  dropMomentum(b, p);
  if (dose !== null && isOnP1(p)) return;
  reportUse(b, p, choice);
  const { id, battleUse } = rowOf(b, choice);
  if (dose !== null) administer(b, dose);
  else if (battleUse === 'ball') throwBall(b, id);
  else if (battleUse === 'flute') playFlute(b, b.rules.items[itemOf(choice)].cause);
  else reportFlight(b, p, true, b.rules.items[itemOf(choice)].cause);
  // These skip the handling of faints, and with it the chance for p1a's berry to act.
  if (b.s[Head.Outcome] === Outcome.None) b.s[Field.Phase] = Phase.EndAction;
}
