import { Action, MAX_CHOICES, type Choice } from '../../core/choice.js';
import { Head, type Machine } from '../../core/machine.js';
import type { Dice } from '../players/dice.js';
import { greedyChoice } from '../players/greedy.js';
import { botOptions } from '../players/player.js';

const HP_BANDS = 8;

export function mix(key: number, value: number): number {
  return Math.imul(key ^ (key >>> 15) ^ value, 0x9e3779b1);
}

/** Who is out in a position, and roughly how healthy. */
function glanceAt(b: Machine, position: number): number {
  const { engine } = b;
  const slot = engine.activeSlot(b, position);
  if (slot < 0) return 0;
  const band = Math.ceil((HP_BANDS * engine.hp(b, position & 1, slot)) / engine.maxHp(b, position & 1, slot));
  return 1 + slot + 8 * band;
}

/** Plays as `greedy` did the first time that things looked this way. Rating moves costs far more than playing them. */
export class RolloutPolicy {
  private readonly options = new Int32Array(MAX_CHOICES);
  private readonly picks = new Map<number, number>();

  constructor(private readonly dice: Dice) {}

  /** 0 if the position is not asked. */
  choose(b: Machine, position: number, partner: Choice): Choice {
    const { options } = this;
    const count = botOptions(b, position, options, partner);
    if (count <= 1) return count === 0 ? Action.None : options[0];
    let key = mix(b.live[Head.Stop], position + 4 * b.engine.activeSlot(b, position));
    key = mix(mix(key, glanceAt(b, position ^ 1)), glanceAt(b, position ^ 3));
    for (let i = 0; i < count; i++) key = mix(key, options[i]);
    let pick = this.picks.get(key >> 2);
    if (pick === undefined) {
      pick = options.indexOf(greedyChoice(b, position, options, count, this.dice));
      this.picks.set(key >> 2, pick);
    }
    // Two situations can share a key.
    return options[pick % count];
  }
}
