import { Action, actionOf, detailOf, slotOf, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { concealed, hasUnseenWild } from '../knowledge/index.js';
import { isDoubles } from '../standing.js';
import type { Dice } from './dice.js';
import { Bot } from './player.js';

// Where an option that deals no damage ranks. Any damage at all ranks above them.
const enum Rank {
  LastResort = -3,
  IdleSwitch,
  IdleMove,
}

/** Switching to someone who can do damage is worth this share of it: it beats only a move that does none. */
const SWITCH_SHARE = 1e-9;
/** Once a move rates this well no switch can beat it, so the bench need not be rated. */
const BEYOND_SWITCHING = 1e-4;

export function knocksOutUser(effect: string): boolean {
  return effect === 'explosion' || effect === 'explode' || effect === 'memento';
}

/** Scratch: the expected damage of each move of the Pokémon that is out, and of one on the bench. */
const ownDamages = new Float64Array(MOVE_SLOTS);
const benchDamages = new Float64Array(MOVE_SLOTS);

function bestAgainst(b: Machine, position: number, slot: number, target: number): number {
  b.engine.expectedDamages(b, position, slot, target, benchDamages);
  return Math.max(0, benchDamages[0], benchDamages[1], benchDamages[2], benchDamages[3]);
}

/** The most that a party member's moves can be expected to deal from this position. */
function bestDamage(b: Machine, position: number, slot: number): number {
  if (!isDoubles(b)) return bestAgainst(b, position, slot, -1);
  const foe = (position & 1) ^ 1;
  return Math.max(bestAgainst(b, position, slot, foe), bestAgainst(b, position, slot, foe + 2));
}

function health(b: Machine, position: number, slot: number): number {
  return b.engine.hp(b, position & 1, slot) / b.engine.maxHp(b, position & 1, slot);
}

/** A rating that is below `best` need not be exact, so a move at the ally is rated only while nothing hurts a foe. */
function rateMove(b: Machine, position: number, choice: Choice, best: number): number {
  const { engine } = b;
  const slot = slotOf(choice);
  if (best > 0 && detailOf(choice) === (position ^ 2)) return Rank.LastResort;
  const damage =
    detailOf(choice) < 0
      ? ownDamages[slot]
      : engine.expectedDamage(b, position, engine.activeSlot(b, position), choice);
  const rating = damage > 0 ? damage : damage < 0 ? Rank.LastResort : Rank.IdleMove;
  return rating >= best && knocksOutUser(engine.activeMove(b, position, slot).effect) ? Rank.LastResort : rating;
}

function rateOther(b: Machine, position: number, choice: Choice): number {
  const stop = b.live[Head.Stop];
  const slot = slotOf(choice);
  switch (actionOf(choice)) {
    case Action.Switch: {
      if (stop === Stop.Replace || stop === Stop.BatonPass)
        return (bestDamage(b, position, slot) + 1) * health(b, position, slot);
      if (stop !== Stop.Turn) return Rank.LastResort;
      const damage = bestDamage(b, position, slot);
      return damage > 0 ? damage * SWITCH_SHARE : Rank.IdleSwitch;
    }
    case Action.Forget:
      return Rank.LastResort;
    case Action.Fight:
      // Locked in or left with Struggle: it fights on.
      return Infinity;
    default:
      return Rank.IdleMove;
  }
}

/** Fills `ownDamages`. In a double battle it rates only the moves that are offered with no target. */
function rateUntargeted(b: Machine, position: number, options: Int32Array, count: number): void {
  const { engine } = b;
  const out = engine.activeSlot(b, position);
  if (!isDoubles(b)) return engine.expectedDamages(b, position, out, -1, ownDamages);
  for (let i = 0; i < count; i++) {
    if (actionOf(options[i]) === Action.Move && detailOf(options[i]) < 0)
      ownDamages[slotOf(options[i])] = engine.expectedDamage(b, position, out, options[i]);
  }
}

/** The option that deals the most expected damage, with ties left to the dice. Moves come first among them. */
export function greedyChoice(b: Machine, position: number, options: Int32Array, count: number, dice: Dice): Choice {
  if (count === 1) return options[0];
  const isTurn = b.live[Head.Stop] === Stop.Turn;
  if (isTurn) rateUntargeted(b, position, options, count);
  let choice = options[0];
  let best = -Infinity;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const option = options[i];
    const isMove = isTurn && actionOf(option) === Action.Move;
    if (isTurn && !isMove && best > BEYOND_SWITCHING) break;
    const rating = isMove ? rateMove(b, position, option, best) : rateOther(b, position, option);
    if (rating < best) continue;
    ties = rating > best ? 1 : ties + 1;
    best = rating;
    if (ties === 1 || dice.below(ties) === 0) choice = option;
  }
  return choice;
}

/**
 * Uses the move with the best expected damage, and sends in whoever is healthy and hits hardest. It switches only when
 * it can do no damage, and blows itself up only when it has nothing else.
 */
export class GreedyPlayer extends Bot {
  protected decide(b: Machine, position: number, count: number): Choice {
    return greedyChoice(hasUnseenWild(b) ? concealed(b) : b, position, this.options, count, this.dice);
  }
}
