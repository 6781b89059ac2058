import type { Battle } from '../../core/battle.js';
import { Action, actionOf, itemOf, type Choice } from '../../core/choice.js';
import type { Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, listen, Stop } from '../../core/machine.js';
import type { PokemonSet } from '../../core/setup.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { spelt } from '../joint.js';
import { membersOf, type Member } from '../members.js';
import type { Player } from '../players/player.js';
import { faintedMask, isDoubles } from '../standing.js';
import { blame, type Blame } from './knockouts.js';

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
export class Fight {
  readonly members: readonly [Member[], Member[]];
  /** The state before the last step, kept only where knockouts are explained. */
  private readonly before: Battle | null;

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
    // A partner's Pokémon are not the player's to lose.
    this.members = [membersOf(battle, 0).slice(0, b.engine.ownCount(b, 0)), membersOf(battle, 1)];
    this.before = battle.view().kind === 'link' ? null : battle.clone();
  }

  /** A list that follows this fight's party, put back in the setup's order. */
  inSetupOrder<T>(party: readonly T[]): T[] {
    return party.map((_, slot) => party[this.order.indexOf(slot)]);
  }

  /** A bit for each of p1's Pokémon that is down, in the setup's order. */
  fainted(battle: Battle): number {
    const b = machineOf(battle);
    return this.order.reduce((mask, given, slot) => (b.engine.hp(b, 0, slot) === 0 ? mask | (1 << given) : mask), 0);
  }

  /** The games start no double battle for a player who has only one Pokémon left. */
  canBeFoughtBy(party: readonly PokemonSet[]): boolean {
    return party.filter(({ hp }) => hp !== 0).length >= (isDoubles(machineOf(this.battle)) ? 2 : 1);
  }

  /** Plays a battle of this fight, just started from `seed`, to its end or to the turn limit. */
  play(battle: Battle, seed: number, witness: Witness): void {
    const { p1, p2, before } = this;
    const b = machineOf(battle);
    const { s } = b;
    const size = this.members[0].length;
    let fainted = faintedMask(b, 0, size);
    p1.restart(seed);
    p2.restart(seed);
    while (s[Head.Stop] !== Stop.End && (s[Head.Turn] < this.turnLimit || s[Head.Stop] !== Stop.Turn)) {
      const p1a = p1.fastChoose(battle, 0);
      const p2a = p2.fastChoose(battle, 1);
      const p1b = p1.fastChoose(battle, 2, p1a);
      const p2b = p2.fastChoose(battle, 3, p2a);
      witness.choices?.push(spelt(battle, [p1a, p2a, p1b, p2b]));
      if (before !== null) battle.copyInto(before);
      battle.fastStep(p1a, p2a, p1b, p2b);
      if (before === null) continue;

      if (actionOf(p1a) === Action.Item) witness.item(itemOf(p1a));
      if (actionOf(p1b) === Action.Item) witness.item(itemOf(p1b));
      const fresh = faintedMask(b, 0, size) & ~fainted;
      fainted |= fresh;
      if (fresh !== 0) this.explain(before, [p1a, p2a, p1b, p2b], fresh, witness);
    }
  }

  /** Listening to every step would be slow, so the few in which someone faints are played again with a listener. */
  private explain(before: Battle, choices: [Choice, Choice, Choice, Choice], slots: number, witness: Witness): void {
    const b = machineOf(before);
    const out = POSITIONS.map((_, position) => this.members[position & 1][b.engine.activeSlot(b, position)]?.species);
    const events = listen(b, () => before.fastStep(...choices));
    this.members[0].forEach((_, slot) => {
      if (slots & (1 << slot)) witness.knockout(this.order[slot], blame(events, slot, out));
    });
  }
}
