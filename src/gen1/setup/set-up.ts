// Writes a setup into a zeroed machine.
import { lowestBit } from '../../core/bits.js';
import { setupCheck as check } from '../../core/check.js';
import { askedSlots, badgeMask, itemsLeftOf } from '../../core/check-setup.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import type { BattleKind } from '../../core/vocabulary.js';
import { RED_STAT_NAMES } from '../data/types.js';
import { countParty } from '../state/derived.js';
import { MOST_OF_AN_ITEM } from '../state/layout.js';
import { BOTH_SIDES, memberAt, type Gen1Machine } from '../state/machine.js';
import { KIND_NAMES } from '../state/names.js';
import { Field, Party, Phase, SideField, Solo, type Battler } from '../state/offsets.js';
import { bringOut, joinFight } from '../turn/switching.js';
import { writePokemon } from './pokemon.js';
import { placeActive } from './position.js';

/** Items with no use in battle are checked, and then have no part in it. */
function writeBag(b: Gen1Machine, bag: unknown): void {
  for (const [name, count] of Object.entries(check.record(bag ?? {}, 'sides[0].bag'))) {
    const item = b.rules.items[b.rules.dex.items.numberOf(name, 'sides[0].bag')];
    const held = item ? b.s[item.at] : 0;
    const added = check.integer(count, `sides[0].bag.${item?.id ?? name}`, 0, MOST_OF_AN_ITEM - held);
    if (item) b.s[item.at] += added;
  }
}

/** A trainer has no stock, only so many uses of any item on each Pokémon. */
function spendTrainerItems(b: Gen1Machine, foe: SideSetup): void {
  const { actions, itemUses } = b.rules.trainers[b.s[Field.Trainer]];
  const stock = Object.fromEntries(actions.flatMap(({ item }) => (item ? [[item.id, itemUses]] : [])));
  const left = Math.max(0, ...itemsLeftOf(foe, stock, b.rules.dex).values());
  if (Object.keys(stock).length > 0) b.s[Field.TrainerItemsUsed] = itemUses - left;
}

function writeSoloRules(b: Gen1Machine, { sides: [player, foe], style, newMoves }: BattleSetup): void {
  const { s, rules } = b;
  s[Field.Solo] = (style === 'shift' ? Solo.ShiftStyle : 0) | (newMoves === 'ask' ? Solo.AsksToForget : 0);
  s[Field.Badges] = badgeMask(player, rules.dex);
  if (foe.trainer !== undefined) s[Field.Trainer] = rules.dex.trainers.numberOf(foe.trainer, 'sides[1].trainer');
  writeBag(b, player.bag);
  if (foe.itemsLeft) spendTrainerItems(b, foe);
  if (!foe.random) return;
  RED_STAT_NAMES.slice(1).forEach((name, stat) => {
    if (foe.party?.[0].dvs?.[name] === undefined) s[Field.UnseenWild] |= 1 << stat;
  });
}

function writeSide(b: Gen1Machine, side: Battler, setup: SideSetup, where: string): void {
  const party = setup.party ?? b.rules.dex.trainers.rows[b.s[Field.Trainer]].party;
  party.forEach((set, slot) => writePokemon(b, memberAt(side, slot), set, `${where}.party[${slot}]`));
  countParty(b, side);
  const hp = party.map((_, slot) => b.s[memberAt(side, slot) + Party.Hp]);
  const [lead = lowestBit(b.s[side + SideField.Able])] = askedSlots(setup, where, 1, hp);
  bringOut(b, side, lead);
}

export function setUp(b: Gen1Machine, setup: BattleSetup, kind: BattleKind): void {
  b.s[Field.Kind] = KIND_NAMES.indexOf(kind);
  b.s[Field.Phase] = Phase.Opening;
  if (kind !== 'link') writeSoloRules(b, setup);
  BOTH_SIDES.forEach((side, index) => writeSide(b, side, setup.sides[index], `sides[${index}]`));
  setup.sides.forEach(({ active }, index) => {
    if (active) placeActive(b, BOTH_SIDES[index], active[0], `sides[${index}].active[0]`);
  });
  if (kind !== 'link') joinFight(b);
}
