import { Action, actionOf, moveChoice, slotOf, type Choice } from '../../core/choice.js';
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

/** The most that a party member's moves can be expected to deal from this position. */
function bestDamage(b: Machine, position: number, slot: number): number {
  const { engine } = b;
  const hasTwoFoes = isDoubles(b);
  const foe = (position & 1) ^ 1;
  let best = 0;
  for (let move = 0; move < MOVE_SLOTS; move++) {
    best = Math.max(best, engine.expectedDamage(b, position, slot, moveChoice(move, hasTwoFoes ? foe : -1)));
    if (hasTwoFoes) best = Math.max(best, engine.expectedDamage(b, position, slot, moveChoice(move, foe + 2)));
  }
  return best;
}

function health(b: Machine, position: number, slot: number): number {
  return b.engine.hp(b, position & 1, slot) / b.engine.maxHp(b, position & 1, slot);
}

function rateMove(b: Machine, position: number, choice: Choice): number {
  const { engine } = b;
  if (knocksOutUser(engine.activeMove(b, position, slotOf(choice)).effect)) return Rank.LastResort;
  const damage = engine.expectedDamage(b, position, engine.activeSlot(b, position), choice);
  return damage > 0 ? damage : damage < 0 ? Rank.LastResort : Rank.IdleMove;
}

function rate(b: Machine, position: number, choice: Choice, best: number): number {
  const stop = b.s[Head.Stop];
  const slot = slotOf(choice);
  switch (actionOf(choice)) {
    case Action.Move:
      return stop === Stop.Turn ? rateMove(b, position, choice) : Rank.IdleMove;
    case Action.Switch: {
      if (stop === Stop.Replace || stop === Stop.BatonPass)
        return (bestDamage(b, position, slot) + 1) * health(b, position, slot);
      if (stop !== Stop.Turn || best > BEYOND_SWITCHING) return Rank.LastResort;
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

/** The option that deals the most expected damage, with ties left to the dice. */
export function greedyChoice(b: Machine, position: number, options: Int32Array, count: number, dice: Dice): Choice {
  if (count === 1) return options[0];
  let choice = options[0];
  let best = -Infinity;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const rating = rate(b, position, options[i], best);
    if (rating < best) continue;
    ties = rating > best ? 1 : ties + 1;
    best = rating;
    if (ties === 1 || dice.below(ties) === 0) choice = options[i];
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
