// What the game has drawn but no player has seen: the counters of sleep, confusion and the like, and the make-up of a
// wild Pokémon. The state holds the truth, and beside each hidden counter the odds of the values that it can still have.
import { reseed } from './chance.js';
import { fileCheck as check } from './check.js';
import { coded, group, namedBits, type Field } from './fields.js';
import { seedFor } from './generator.js';
import { Head, Stop, type Machine } from './machine.js';
import { POSITIONS, SIDES } from './vocabulary.js';

/**
 * The weight of each value of a counter, four bits each, with the weight of 1 lowest. Counting down shifts them, which
 * drops the value that would have run out. 0 means that the counter is known.
 */
export type CountOdds = number;

export const WEIGHT_BITS = 4;
const WEIGHT_MASK = 15;
const LONGEST_COUNT = 8;

/** The odds of a count that is `least` or more, with a weight for each value from there up. */
export function countOdds(least: number, weights: readonly number[]): CountOdds {
  return weights.reduce((odds, weight, i) => odds | (weight << (WEIGHT_BITS * (least - 1 + i))), 0);
}

export function evenOdds(least: number, most: number): CountOdds {
  return (0x11111111 >>> (WEIGHT_BITS * (LONGEST_COUNT - 1 - most + least))) << (WEIGHT_BITS * (least - 1));
}

export function weightOf(odds: CountOdds, count: number): number {
  return (odds >>> (WEIGHT_BITS * (count - 1))) & WEIGHT_MASK;
}

export function highestCount(odds: CountOdds): number {
  return (35 - Math.clz32(odds)) >> 2;
}

/** The weight of all the values up to `count`. */
export function weightUpTo(odds: CountOdds, count = LONGEST_COUNT): number {
  let sum = 0;
  for (let value = 1; value <= count; value++) sum += weightOf(odds, value);
  return sum;
}

/** Notes the odds of a count that a rule has just drawn, and returns the count to keep. */
export function hideCount(b: Machine, oddsAt: number, odds: CountOdds, drawn: number): number {
  b.s[oddsAt] = odds;
  return b.oracle?.isBlind ? highestCount(odds) : drawn;
}

/** For a count of which a setup says nothing: it may be anything up to `longest`. Returns a stand-in until it is drawn. */
export function hideAnyCount(b: Machine, oddsAt: number, longest: number): number {
  b.s[oddsAt] = evenOdds(1, longest);
  return longest;
}

/** Does taking `step` off this count use it up? A blind oracle is asked, by the odds. */
export function runsOut(b: Machine, count: number, odds: CountOdds, step: number): boolean {
  if (odds === 0 || !b.oracle?.isBlind) return count <= step;
  return b.oracle.decide('runsOut', weightUpTo(odds, step), weightUpTo(odds));
}

/** Takes one off the hidden counter at `at`, and returns what is left. */
export function countDownHidden(b: Machine, at: number, oddsAt: number): number {
  const s = b.s;
  const isSpent = runsOut(b, s[at], s[oddsAt], 1);
  s[oddsAt] = isSpent ? 0 : s[oddsAt] >>> WEIGHT_BITS;
  return (s[at] = isSpent ? 0 : s[at] - 1);
}

/** A counter that can be hidden. */
export interface HiddenCounter<M extends Machine = Machine> {
  /** `sleep`, which belongs to a party member, or the id of an effect, which belongs to a position. */
  readonly effect: string;
  /** The member's side or the effect's position. */
  readonly owner: number;
  /** The member's party slot, from 0, or -1 for an effect. */
  readonly slot: number;
  readonly oddsAt: number;
  /** The most that it can be at a turn's start, and at any stop. */
  readonly longest: number;
  readonly most: number;
  /** 0 while it is not running. */
  read(b: M): number;
  write(b: M, count: number): void;
}

/** What one of a wild Pokémon's draws bears on. */
export const enum Trait {
  None = 0,
  MaxHp = 1,
  Speed = 2,
  Ability = 4,
  Other = 8,
}

/** Gives a value to each thing that nobody has seen. */
export interface Dealer {
  count(odds: CountOdds): number;
  /** One of `count` values that are equally likely, from 0. */
  trait(count: number, bearsOn: Trait): number;
}

/** What a generation's rules hide. */
export interface Unseen<M extends Machine = Machine> {
  readonly counters: readonly HiddenCounter<M>[];
  /** The word that has a bit for each thing about the wild Pokémon that was left to chance. */
  readonly wildAt: number;
  /** Makes the wild Pokémon anew, as far as it was left to chance and has not shown. */
  dealWild(b: M, dealer: Dealer): void;
}

function oddsField(at: number): Field {
  return coded(
    at,
    (odds) => Array.from({ length: highestCount(odds) }, (_, i) => weightOf(odds, i + 1)),
    (value, where) => {
      const weights = check.list(value, where, 0, LONGEST_COUNT);
      return countOdds(
        1,
        weights.map((weight) => check.integer(weight, where, 0, WEIGHT_MASK)),
      );
    },
  );
}

/** The stored form of what is hidden. `wildNames` name the bits of the wild Pokémon's word. */
export function unseenFields({ counters, wildAt }: Unseen, wildNames: readonly string[]): Field {
  const odds = counters.map(({ effect, owner, slot, oddsAt }) => [
    slot < 0 ? `${effect} ${POSITIONS[owner]}` : `${effect} ${SIDES[owner]} ${slot + 1}`,
    oddsField(oddsAt),
  ]);
  return group({ ...Object.fromEntries(odds), wild: namedBits(wildAt, wildNames) });
}

/** Odds that no battle can reach would deal a count that the rules cannot hold. */
export function unseenFaults(b: Machine): string[] {
  const { counters, wildAt } = b.engine.unseen;
  const isSound = (counter: HiddenCounter): boolean =>
    highestCount(b.live[counter.oddsAt]) <= (counter.read(b) === 0 ? 0 : counter.most);
  return [
    ...counters.flatMap((counter) => (isSound(counter) ? [] : `the odds of ${counter.effect} do not suit its counter`)),
    ...(b.live[wildAt] !== 0 && b.engine.kind(b) !== 'wild' ? ['a Pokémon that is not wild is left to chance'] : []),
  ];
}

/** For a state that does not say what was seen: every running counter may be anything. */
export function hideEveryCount(b: Machine): void {
  for (const counter of b.engine.unseen.counters) {
    const count = counter.read(b);
    if (count !== 0) hideAnyCount(b, counter.oddsAt, Math.max(counter.longest, count));
  }
}

export function hasUnseenWild(b: Machine): boolean {
  return b.live[b.engine.unseen.wildAt] !== 0;
}

export function dealCounts(b: Machine, dealer: Pick<Dealer, 'count'>): void {
  const { counters } = b.engine.unseen;
  for (let i = 0; i < counters.length; i++) {
    const odds = b.live[counters[i].oddsAt];
    if (odds !== 0) counters[i].write(b, dealer.count(odds));
  }
}

export function deal(b: Machine, dealer: Dealer): void {
  dealCounts(b, dealer);
  if (hasUnseenWild(b)) b.engine.unseen.dealWild(b, dealer);
}

/** Deals from a seed, apart from the battle's generator, whose draws stay the cartridge's. */
class SeededDealer implements Dealer {
  seed = 0;
  rolls = 0;

  count(odds: CountOdds): number {
    let left = this.trait(weightUpTo(odds));
    let count = 1;
    while ((left -= weightOf(odds, count)) >= 0) count++;
    return count;
  }

  trait(count: number): number {
    return (seedFor(this.seed, this.rolls++) >>> 2) % count;
  }
}

const seeded = new SeededDealer();
/** Keeps these rolls apart from others that follow from the same seed. */
const DEALER_STREAM = 0x5eed;

/** Replaces the luck to come, and draws anew the hidden counters and the wild Pokémon. It allocates nothing. */
export function redeal(b: Machine, seed: number): void {
  reseed(b, seed);
  seeded.seed = seed ^ DEALER_STREAM;
  seeded.rolls = DEALER_STREAM;
  deal(b, seeded);
}

const NO_VIEWER = -1;

/** The positions whose chosen moves have yet to show: the game's, or in a link battle the foes of side `viewer`. */
export function unseenMoves(b: Machine, viewer = NO_VIEWER): number {
  const stop: Stop = b.live[Head.Stop];
  return stop === Stop.None || stop === Stop.Turn || stop === Stop.End ? 0 : b.engine.unseenMoves(b, viewer);
}

/** `redeal`, and at a prompt in the middle of a turn, new choices for those moves. */
export function redraw(b: Machine, seed: number, viewer = NO_VIEWER): void {
  redeal(b, seed);
  const positions = unseenMoves(b, viewer);
  if (positions === 0) return;
  const { events } = b;
  b.events = null;
  reseed(b, seedFor(seed, DEALER_STREAM));
  b.engine.chooseMovesAgain(b, positions);
  reseed(b, seed);
  b.events = events;
}

/** The games draw a foe's HP as a bar of this many pixels. */
export const BAR_PIXELS = 48;

/** How long the bar is. It is empty only for a Pokémon that has fainted. */
export function barOf(hp: number, maxHp: number): number {
  return hp === 0 ? 0 : Math.max(1, Math.floor((hp * BAR_PIXELS) / maxHp));
}

/** The HP that looks the same once the maximum has changed. 1 HP, as False Swipe leaves it, stays 1. */
export function hpBehindBar(hp: number, maxHp: number, newMaxHp: number): number {
  if (hp === maxHp) return newMaxHp;
  if (hp <= 1) return hp;
  return Math.max(1, Math.min(newMaxHp - 1, Math.round(((barOf(hp, maxHp) + 0.5) * newMaxHp) / BAR_PIXELS)));
}
