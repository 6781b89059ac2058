import type { Battle } from '../../core/battle.js';
import { reseed } from '../../core/chance.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { copyOf, type Machine } from '../../core/machine.js';
import { deal, highestCount, weightOf, weightUpTo, type Dealer } from '../../core/unseen.js';
import type { BattleView, SideView } from '../../core/view.js';
import { SIDES, type Side } from '../../core/vocabulary.js';

/** The longest count, which is what a blind oracle expects, and a wild Pokémon of middling IVs and a neutral nature. */
const STAND_INS: Dealer = { count: highestCount, trait: (count) => (count - 1) >> 1 };

/** Overwrites all that no player has seen, so that two states which nobody could tell apart become equal. */
export function conceal(b: Machine): void {
  reseed(b, 0);
  deal(b, STAND_INS);
}

export function concealed(b: Machine): Machine {
  const copy = copyOf(b);
  conceal(copy);
  return copy;
}

/** The most that a party member's sleep counter can be, for all that has been seen. */
export function longestSleep(b: Machine, side: number, slot: number): number {
  for (const counter of b.engine.unseen.counters) {
    if (counter.slot === slot && counter.owner === side) return highestCount(b.live[counter.oddsAt]) || counter.read(b);
  }
  return 0;
}

/** A counter that the game is hiding. */
export interface Unknown {
  readonly side: Side;
  /** The party slot, from 1. */
  readonly slot: number;
  /** `sleep`, or the id of an effect such as `confusion`. */
  readonly effect: string;
  /** The values that it can still have, lowest first. */
  readonly counts: readonly { readonly count: number; readonly chance: number }[];
}

/** The counters that the game is hiding, with the chance of each value given what the players have seen. */
export function unknownsOf(battle: Battle): Unknown[] {
  const b = machineOf(battle);
  return b.engine.unseen.counters.flatMap(({ effect, owner, slot, oddsAt }) => {
    const odds = b.live[oddsAt];
    if (odds === 0) return [];
    const counts = Array.from({ length: highestCount(odds) }, (_, i) => ({
      count: i + 1,
      chance: weightOf(odds, i + 1) / weightUpTo(odds),
    }));
    const member = slot < 0 ? b.engine.activeSlot(b, owner) : slot;
    return { side: SIDES[owner & 1], slot: member + 1, effect, counts: counts.filter(({ chance }) => chance > 0) };
  });
}

/** `Battle.view` as a player could have it: a hidden count shows as `true`, or for sleep as 0. */
export function knownView(battle: Battle): BattleView {
  const unknowns = unknownsOf(battle);
  const view = withState(battle, concealed(machineOf(battle)).s).view();
  const [p1, p2] = view.sides.map((side, index): SideView => {
    const hidden = (slot: number): string[] =>
      unknowns.filter((unknown) => unknown.side === SIDES[index] && unknown.slot === slot).map(({ effect }) => effect);
    return {
      ...side,
      party: side.party.map((member) =>
        hidden(member.slot).includes('sleep') ? { ...member, sleepTurns: 0 } : member,
      ),
      active: side.active.map((out) => ({
        ...out,
        statusWords: undefined,
        effects: Object.fromEntries(
          Object.entries(out.effects).map(([id, value]) => [id, hidden(out.slot).includes(id) || value]),
        ),
      })),
    };
  });
  return { ...view, sides: [p1, p2] };
}
