// What the third generation's rules keep from the players.
import { hpBehindBar, Trait, type Dealer, type HiddenCounter, type Unseen } from '../../core/unseen.js';
import { PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { STAT_IDS } from '../data/formulas.js';
import { has, isStanding, memberAt } from './battler.js';
import { Need, Status, Volatile } from './flags.js';
import { refreshTraits } from './holdings.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Party, Phase, Stat, Stride } from './offsets.js';
import { computedStat } from './party.js';
import { LONGEST_SLEEP } from './ranges.js';
import { bitNumber, COUNT_RANGES, countOf, HIDDEN_COUNTS, oddsAt, setCount, VOLATILE_IDS } from './volatiles.js';

/** The bits of `Field.UnseenWild`, after one for each stat's IV. */
export const enum UnseenWild {
  Nature = 1 << 6,
  Ability = 1 << 7,
}

export const UNSEEN_WILD_NAMES = [...STAT_IDS, 'nature', 'ability'];

/** The wild Pokémon's position, and its place in the `Party` fields. */
const WILD = 1;
const WILD_MEMBER = PARTY_SIZE;

/** Sleep Talk and Snore leave the party's counter behind the one in use, by turns that everyone saw. */
function writeSleep(b: Gen3Machine, member: number, count: number): void {
  const s = b.s;
  const change = count - s[Party.Status + member];
  s[Party.Status + member] = count;
  for (let p = 0; p < s[Field.Positions]; p++) {
    const inUse = s[Active.Status + p] & Status.Sleep;
    if (inUse !== 0 && memberAt(b, p) === member) s[Active.Status + p] = Math.min(Math.max(inUse + change, 1), count);
  }
}

function sleepCounter(member: number): HiddenCounter<Gen3Machine> {
  return {
    effect: 'sleep',
    owner: Math.floor(member / PARTY_SIZE),
    slot: member % PARTY_SIZE,
    oddsAt: Party.SleepOdds + member,
    longest: LONGEST_SLEEP,
    most: Status.Sleep,
    read: (b) => b.s[Party.Status + member] & Status.Sleep,
    write: (b, count) => writeSleep(b, member, count),
  };
}

function effectCounter(p: number, volatile: Volatile, longest: number): HiddenCounter<Gen3Machine> {
  return {
    effect: VOLATILE_IDS[bitNumber(volatile)],
    owner: p,
    slot: -1,
    oddsAt: oddsAt(p, volatile),
    longest,
    most: COUNT_RANGES.get(volatile)?.[1] ?? longest,
    read: (b) => countOf(b, p, volatile),
    write: (b, count) => setCount(b, p, volatile, count),
  };
}

/** One that acts on entry, or that greys out the player's menu, gives itself away even by its absence. */
function isTelling(b: Gen3Machine, ability: number): boolean {
  const { onEntry, traits } = b.rules.abilities[ability];
  return onEntry !== null || (traits & Need.Traps) !== 0;
}

function dealAbility(b: Gen3Machine, dealer: Dealer): void {
  const s = b.s;
  const { ability1, ability2 } = b.rules.species[s[Party.Species + WILD_MEMBER]];
  if (ability2 === 0) return;
  const hasShown =
    isTelling(b, ability1) ||
    isTelling(b, ability2) ||
    s[Active.SeenAbility + WILD] !== 0 ||
    s[Active.Ability + WILD] !== s[Party.Ability + WILD_MEMBER];
  if (hasShown && s[Field.Phase] !== Phase.Opening) return;
  const ability = dealer.trait(2, Trait.Ability) === 0 ? ability1 : ability2;
  s[Party.Ability + WILD_MEMBER] = ability;
  if (has(b, WILD, Volatile.Transformed)) return;
  s[Active.Ability + WILD] = ability;
  refreshTraits(b, WILD);
}

function dealWild(b: Gen3Machine, dealer: Dealer): void {
  if (!isStanding(b, WILD)) return;
  const s = b.s;
  const open = s[Field.UnseenWild];
  const isItself = !has(b, WILD, Volatile.Transformed);
  const maxHp = s[Party.Stats + WILD_MEMBER];
  if (open & UnseenWild.Nature)
    s[Party.Nature + WILD_MEMBER] = dealer.trait(b.rules.dex.natures.all.length, Trait.Speed | Trait.Other);
  if (open & UnseenWild.Ability) dealAbility(b, dealer);
  for (let stat = Stat.Hp; stat <= Stat.SpDefense; stat++) {
    if (open & (1 << stat)) {
      const iv = dealer.trait(32, stat === Stat.Hp ? Trait.MaxHp : stat === Stat.Speed ? Trait.Speed : Trait.Other);
      s[Party.Ivs + WILD_MEMBER] = (s[Party.Ivs + WILD_MEMBER] & ~(31 << (5 * stat))) | (iv << (5 * stat));
    }
    const value = (s[Party.Stats + stat * Stride.Party + WILD_MEMBER] = computedStat(b, WILD_MEMBER, stat));
    if (isItself || stat === Stat.Hp) s[Active.MaxHp + stat * Stride.Active + WILD] = value;
  }
  if (isItself) s[Active.Ivs + WILD] = s[Party.Ivs + WILD_MEMBER];
  s[Active.Hp + WILD] = s[Party.Hp + WILD_MEMBER] = hpBehindBar(s[Active.Hp + WILD], maxHp, s[Active.MaxHp + WILD]);
}

export const UNSEEN: Unseen<Gen3Machine> = {
  counters: [
    ...Array.from({ length: Stride.Party }, (_, member) => sleepCounter(member)),
    ...POSITIONS.flatMap((_, p) => [...HIDDEN_COUNTS].map(([volatile, most]) => effectCounter(p, volatile, most))),
  ],
  wildAt: Field.UnseenWild,
  dealWild,
};
