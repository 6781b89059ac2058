// The single-player game's part of a setup, of a stored battle, and of the checks on one that is loaded.
import { setupCheck as check } from '../../core/check.js';
import { itemsLeftOf } from '../../core/check-setup.js';
import { derived, flagSet, group, integer, keyed, list, named, type Field as StoredField } from '../../core/fields.js';
import { Head, Stop } from '../../core/machine.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { keepTrainerItems, trainerItemsLeft } from '../ai/items.js';
import { Memory, Thought } from '../state/ai-offsets.js';
import { pastMoveField } from '../state/layout.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Phase, Turn } from '../state/offsets.js';
import type { Gen3Dex } from '../state/rows.js';
import type { Pockets } from '../state/solo.js';
import { Player, PlayerFlag, Reward } from '../state/solo-offsets.js';
import { addToBag, bagField, countInBag, MOST_OF_AN_ITEM } from './bag.js';
import { gainLeagueFriendship } from './friendship.js';
import { moveOnOffer } from './learning.js';
import { MEMBERS } from './members.js';

const MOST_MONEY = 0x3fffffff;
const LONGEST_LIST = 0xffff;

function fillBag(b: Gen3Machine, bag: unknown): void {
  for (const [name, count] of Object.entries(check.record(bag, 'sides[0].bag'))) {
    const item = b.rules.dex.items.numberOf(name, 'sides[0].bag');
    const where = `sides[0].bag.${b.rules.dex.items.ids[item]}`;
    addToBag(b, item, check.integer(count, where, 0, MOST_OF_AN_ITEM - countInBag(b, item)));
  }
}

function markCaught(b: Gen3Machine, caught: unknown): void {
  check.list(caught, 'sides[0].caught', 0, LONGEST_LIST).forEach((name, i) => {
    const species = b.rules.dex.species.numberOf(name, `sides[0].caught[${i}]`);
    for (let member = 0; member < MEMBERS; member++)
      if (b.s[Party.Species + member] === species) b.s[Player.Caught] |= 1 << member;
  });
}

/** A battle that starts in the middle has had the part of the lesson that the foe's state shows. */
function beginLesson(b: Gen3Machine, foe: SideSetup): void {
  const stages = Object.values(foe.active?.[0]?.boosts ?? {});
  if (!stages.some((stage) => stage < 0)) b.s[Player.Flags] |= PlayerFlag.NoMisses;
  if (b.s[Active.Hp + 1] === b.s[Active.MaxHp + 1]) b.s[Player.Flags] |= PlayerFlag.NoCriticals;
}

export function setUp(b: Gen3Machine, { sides: [player, foe], style, newMoves }: BattleSetup): void {
  if (style === 'shift') b.s[Player.Flags] |= PlayerFlag.ShiftStyle;
  if (newMoves === 'ask') b.s[Player.Flags] |= PlayerFlag.AskToForget;
  fillBag(b, player.bag ?? {});
  markCaught(b, player.caught ?? []);
  if (b.rules.dex.trainers.rows[b.s[Field.Trainer]].isLesson) beginLesson(b, foe);
  if (foe.itemsLeft) keepTrainerItems(b, itemsLeftOf(foe, trainerItemsLeft(b), b.rules.dex));
  // A battle that starts in the middle is past this point.
  if (b.s[Field.Trainer] !== 0 && player.active === undefined) gainLeagueFriendship(b);
}

export function soloFields(dex: Gen3Dex, pockets: Pockets): Record<string, StoredField> {
  return {
    ai: group({
      usedItems: integer(Memory.UsedItems, 0, 0xffffffff),
      seenMoves: keyed(Memory.SeenMoves, POSITIONS, MOVE_SLOTS, list(0, MOVE_SLOTS, 1, pastMoveField(0, dex))),
      lastAbility: named(Memory.LastAbility, dex.abilities.ids),
      lastItem: named(Memory.LastItem, dex.items.ids),
      thought: derived(Thought.Stage, Thought.End - Thought.Stage),
    }),
    player: group({
      flags: flagSet(Player.Flags, {
        shiftStyle: PlayerFlag.ShiftStyle,
        askToForget: PlayerFlag.AskToForget,
        doubleMoney: PlayerFlag.DoubleMoney,
        justFainted: PlayerFlag.JustFainted,
        noMisses: PlayerFlag.NoMisses,
        noCriticals: PlayerFlag.NoCriticals,
      }),
      caught: integer(Player.Caught, 0, (1 << MEMBERS) - 1),
      runTries: integer(Player.RunTries, 0, 255),
      money: integer(Player.Money, 0, MOST_MONEY),
      faced: keyed(Player.Faced, ['p2a', 'p2b'], 1, integer(0, 0, (1 << PARTY_SIZE) - 1)),
      bag: bagField(dex, pockets),
    }),
    reward: group({
      slot: integer(Reward.Slot, 0, PARTY_SIZE),
      left: integer(Reward.Left, 0, MOST_MONEY),
      lesson: integer(Reward.Lesson, 0, LONGEST_LIST),
    }),
  };
}

export function faults(b: Gen3Machine): string[] {
  const s = b.s;
  const stop: Stop = s[Head.Stop];
  const phase: Phase = s[Field.Phase];
  const found: string[] = [];
  if (stop === Stop.Forget) {
    const slot = s[Reward.Slot] - 1;
    const isOffering =
      phase === Phase.Experience && slot >= 0 && s[Party.Hp + slot] !== 0 && moveOnOffer(b, slot) !== 0;
    if (!isOffering) found.push('the player is asked to forget a move, but none is on offer');
  } else if ((s[Reward.Slot] | s[Reward.Left] | s[Reward.Lesson]) !== 0) {
    found.push('experience is still being handed out');
  }
  if (stop === Stop.Shift && (phase !== Phase.Shift || s[Turn.Incoming + 1] === 0)) {
    found.push('the player is offered a shift, but the trainer has nobody coming in');
  }
  return found;
}
