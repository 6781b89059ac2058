import type { Battle } from '../../core/battle.js';
import { Action, actionOf, itemOf } from '../../core/choice.js';
import type { Cause } from '../../core/events.js';
import type { Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type KnockoutListener, type Machine } from '../../core/machine.js';
import type { PokemonSet } from '../../core/setup.js';
import { spelt } from '../joint.js';
import { membersOfBoth, type Member } from '../members.js';
import type { Player } from '../players/player.js';
import { isDoubles } from '../standing.js';
import { blameFor, type Blame } from './knockouts.js';

/** Told what a fight's tally cannot read from its final state. */
export interface Witness {
  /** p1's Pokémon in `slot` has fainted, perhaps to be revived. */
  knockout(slot: number, blame: Blame): void;
  /** p1 has chosen this row of the dex's items. */
  item(item: number): void;
  /** Where to write the choices, if anyone wants them. */
  readonly choices: Choices[] | null;
}

/** Two players, and the means to play one fight between them over and over. */
export class Fight implements KnockoutListener {
  readonly members: readonly [Member[], Member[]];
  /** The turns that had been played when it was taken up. */
  readonly firstTurn: number;
  /** Both parties whole, with a partner's Pokémon. */
  private readonly everyone: readonly Member[][];
  /** Knockouts are explained only against the game. */
  private readonly isLink: boolean;
  private witness: Witness | null = null;

  constructor(
    /** The fight as it starts when p1 is fresh. */
    readonly battle: Battle,
    readonly p1: Player,
    private readonly p2: Player,
    private readonly turnLimit: number,
    /** For each of p1's slots in this fight, its slot in the simulation's setup. A plan's `lead` changes them. */
    readonly order: readonly number[],
  ) {
    const b = machineOf(battle);
    this.firstTurn = battle.turn;
    this.everyone = membersOfBoth(battle);
    // A partner's Pokémon are not the player's to lose.
    this.members = [this.everyone[0].slice(0, b.engine.ownCount(b, 0)), this.everyone[1]];
    this.isLink = b.engine.kind(b) === 'link';
  }

  /** A list that follows this fight's party, put back in the setup's order. */
  inSetupOrder<T>(party: readonly T[]): T[] {
    return party.map((_, slot) => party[this.order.indexOf(slot)]);
  }

  /** A bit for each of p1's Pokémon that is down, in the setup's order. */
  fainted(battle: Battle): number {
    const b = machineOf(battle);
    const { order } = this;
    let mask = 0;
    for (let slot = 0; slot < order.length; slot++) if (b.engine.hp(b, 0, slot) === 0) mask |= 1 << order[slot];
    return mask;
  }

  /** The games start no double battle for a player who has only one Pokémon left. */
  canBeFoughtBy(party: readonly PokemonSet[]): boolean {
    return party.filter(({ hp }) => hp !== 0).length >= (isDoubles(machineOf(this.battle)) ? 2 : 1);
  }

  /** Plays a battle of this fight, just started from `seed`, to its end or to the turn limit. */
  play(battle: Battle, seed: number, witness: Witness): void {
    const { p1, p2 } = this;
    const lastTurn = this.firstTurn + this.turnLimit;
    const b = machineOf(battle);
    this.witness = witness;
    b.knockouts = this.isLink ? null : this;
    p1.restart(seed);
    if (this.isLink) p2.restart(seed);
    while (b.live[Head.Stop] !== Stop.End && (b.live[Head.Turn] < lastTurn || b.live[Head.Stop] !== Stop.Turn)) {
      const asked = b.live[Head.Asked];
      const p1a = asked & 1 ? p1.fastChoose(battle, 0) : Action.None;
      const p2a = asked & 2 ? p2.fastChoose(battle, 1) : Action.None;
      const p1b = asked & 4 ? p1.fastChoose(battle, 2, p1a) : Action.None;
      const p2b = asked & 8 ? p2.fastChoose(battle, 3, p2a) : Action.None;
      witness.choices?.push(spelt(battle, [p1a, p2a, p1b, p2b]));
      if (actionOf(p1a) === Action.Item) witness.item(itemOf(p1a));
      if (actionOf(p1b) === Action.Item) witness.item(itemOf(p1b));
      battle.fastStep(p1a, p2a, p1b, p2b);
    }
    b.knockouts = null;
  }

  onKnockout(b: Machine, position: number, attacker: number, cause: Cause): void {
    if (position & 1) return;
    const slot = b.engine.activeSlot(b, position);
    if (slot < this.order.length) this.witness?.knockout(this.order[slot], blameFor(b, this.everyone, attacker, cause));
  }
}
