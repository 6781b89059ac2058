// All that a strategy is allowed to see of a battle: what the screen shows, and what anyone can count.
import { StatusCode } from '../../core/gauges.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { BAR_PIXELS, barOf, longestSleep } from '../knowledge/index.js';

/** A Pokémon that is out. */
export class Fighter {
  /** The player's member, or the foe's party slot; -1 if nobody stands here. */
  who = -1;
  status = 0;
  stages = 0;
  effects = 0;
  details = 0;
  pp = 0;

  read(b: Machine, position: number, slot: number, who: number): void {
    const { gauges } = b.engine;
    this.who = who;
    this.status = gauges.status(b, position & 1, slot);
    this.stages = gauges.stages(b, position);
    this.effects = gauges.effects(b, position);
    this.details = gauges.details(b, position);
    if (this.status === StatusCode.Sleep) this.details += longestSleep(b, position & 1, slot) << 24;
    this.pp = gauges.pp(b, position);
  }

  /** Someone who is still to come in, or nobody. */
  expect(who: number): void {
    this.who = who;
    this.status = this.stages = this.effects = this.details = 0;
    this.pp = -1;
  }
}

/** The player's Pokémon are numbered as members, so that a strategy holds for any order of the party. */
export class Sight {
  /** By member: the share of its HP that is left, and its status. */
  readonly health = new Float64Array(PARTY_SIZE);
  readonly status = new Int32Array(PARTY_SIZE);
  /** By the foe's party slot: the pixels of its bar. */
  readonly bars = new Int32Array(PARTY_SIZE);
  /** By position. */
  readonly fighters = [new Fighter(), new Fighter(), new Fighter(), new Fighter()];
  isDoubles = false;
  /** A bit for each member, and for each of the foe's slots, that has HP. */
  standing = 0;
  foesStanding = 0;
  /** In whole Pokémon: the health that the player has lost, and that the foe has left. */
  hurt = 0.5;
  foeHealth = 0.5;

  /** `members` gives the member in each party slot. */
  read(b: Machine, members: readonly number[]): void {
    this.readParty(b, members);
    this.readFoes(b);
    this.isDoubles = b.engine.activeSlot(b, 2) >= 0;
    for (let position = 0; position < (this.isDoubles ? 4 : 2); position++) {
      const slot = b.engine.activeSlot(b, position);
      const fighter = this.fighters[position];
      if (b.engine.hp(b, position & 1, slot) === 0) fighter.expect(-1);
      else fighter.read(b, position, slot, position & 1 ? slot : members[slot]);
    }
    if (b.live[Head.Stop] === Stop.Shift) this.fighters[1].expect(b.engine.gauges.announced(b));
  }

  private readFoes(b: Machine): void {
    const { engine } = b;
    let standing = 0;
    let pixels = 0;
    for (let slot = 0; slot < PARTY_SIZE; slot++) {
      const hp = engine.hp(b, 1, slot);
      pixels += this.bars[slot] = barOf(hp, engine.maxHp(b, 1, slot));
      if (hp > 0) standing |= 1 << slot;
    }
    this.foesStanding = standing;
    this.foeHealth = pixels / BAR_PIXELS;
  }

  private readParty(b: Machine, members: readonly number[]): void {
    const { engine } = b;
    let standing = 0;
    let hurt = 0;
    for (let slot = 0; slot < members.length; slot++) {
      const member = members[slot];
      const hp = engine.hp(b, 0, slot);
      hurt += 1 - (this.health[member] = hp / engine.maxHp(b, 0, slot));
      this.status[member] = engine.gauges.status(b, 0, slot);
      if (hp > 0) standing |= 1 << member;
    }
    this.standing = standing;
    this.hurt = hurt;
  }
}
