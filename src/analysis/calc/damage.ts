import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Working } from '../../core/events.js';
import { machineOf } from '../../core/live-battle.js';
import { Fraction } from '../fraction.js';
import { Distribution, probability, weigh, type Probability, type Survey } from '../weigh.js';
import { Attack, MOST_USES, type Combatants } from './attack.js';
import { firstHits, isLanding, type FirstHit, type Message } from './first-hit.js';

/** An amount of damage and its chance. */
export interface DamageRoll extends Probability {
  readonly damage: number;
}

/** What a hit can do, before it is cut to the HP left. A move that does no damage has the one roll 0. */
export interface DamageRange {
  readonly min: number;
  readonly max: number;
  /** From least to most. Their chances total 1. */
  readonly rolls: readonly DamageRoll[];
  /** The calculation of `max`, line by line, as the rules wrote it. */
  readonly workings: readonly Working[];
}

/** All the hits of one use of a move that lands, critical ones included. They stop at a knockout. */
export interface MultiHit {
  readonly minHits: number;
  readonly maxHits: number;
  /** The damage of the hits together, from least to most. */
  readonly totals: readonly DamageRoll[];
}

/** One hit of a move, given that the attacker gets to use it. */
export interface DamageOdds {
  /** The move's id. */
  readonly move: string;
  /** The defender's. */
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: DamageRange;
  /** The same as `damage` if the move cannot land a critical hit. */
  readonly critDamage: DamageRange;
  /** The chance of passing the accuracy test. */
  readonly hitChance: number;
  readonly critChance: number;
  /** What the game prints when the accuracy test passes. Red calls it a `miss` when damage rounds down to nothing. */
  readonly message: Message | null;
  /** Null unless the move hits several times. */
  readonly multiHit: MultiHit | null;
}

/** Who attacks whom, and after what. */
export interface DamageOptions extends Combatants {
  /** Up to 32 moves that the attacker uses first, such as Swords Dance. They hit, and their luck is uneventful. */
  readonly after?: readonly (string | number)[] | undefined;
}

function totalOf(hits: readonly FirstHit[]): Fraction {
  return Fraction.sum(hits.map(({ chance }) => chance));
}

function rollsOf(amounts: Distribution<number>): DamageRoll[] {
  const total = Fraction.sum(amounts.values());
  const sorted = [...amounts].sort(([a], [b]) => a - b);
  return sorted.map(([damage, chance]) => ({ damage, ...probability(chance.given(total)) }));
}

function strongest(hits: readonly FirstHit[]): FirstHit {
  return hits.reduce((best, hit) => (hit.damage > best.damage ? hit : best));
}

function rangeOf(hits: readonly FirstHit[]): DamageRange {
  const amounts = new Distribution<number>();
  for (const { damage, chance } of hits) amounts.add(damage, chance);
  const rolls = rollsOf(amounts);
  const { damage: max, workings } = strongest(hits);
  return { min: rolls[0].damage, max, rolls, workings };
}

/** The hits that `wanted` picks, or all of them if it picks none. */
function preferring(hits: readonly FirstHit[], wanted: (hit: FirstHit) => boolean): readonly FirstHit[] {
  return hits.some(wanted) ? hits.filter(wanted) : hits;
}

function multiHitOf(attack: Attack, slot: number): MultiHit {
  const read = (note: string): number[] => (note || '0 0').split(' ').map(Number);
  const survey: Survey<string> = {
    observeWorking(note, working) {
      if (!isLanding(working, attack.defender)) return note;
      const [hits, total] = read(note);
      return `${hits + 1} ${total + working.value}`;
    },
    conclude: (_, note) => note,
  };
  const [notes] = weigh(attack.start, attack.turn(attack.start, slot), survey, {});
  const totals = new Distribution<number>();
  const counts = new Set<number>();
  for (const [note, chance] of notes) {
    const [hits, total] = read(note);
    if (hits === 0) continue;
    counts.add(hits);
    totals.add(total, chance);
  }
  return { minHits: Math.min(...counts), maxHits: Math.max(...counts), totals: rollsOf(totals) };
}

/**
 * The damage of one of the attacker's moves, given by name or by number from 1, found by playing it on a copy under
 * every roll. The battle must be at a turn's start.
 */
export function damageOdds(battle: Battle, move: string | number, options: DamageOptions = {}): DamageOdds {
  check.fields(options, 'options', ['attacker', 'defender', 'after']);
  const { after = [] } = options;
  check.list(after, 'after', 0, MOST_USES);
  const attack = after.reduce((before, used) => before.after(used), new Attack(machineOf(battle), options));
  const slot = attack.slotOf(move);
  const all = firstHits(attack, slot);
  const accurate = preferring(all, ({ isAccurate }) => isAccurate);
  const ordinary = preferring(accurate, ({ isCritical }) => !isCritical);
  const landed = accurate.filter(({ damage }) => damage > 0);
  const { start, defender, defenderSlot } = attack;
  return {
    move: attack.moves()[slot].id,
    hp: attack.defenderHp(start),
    maxHp: start.engine.maxHp(start, defender & 1, defenderSlot),
    damage: rangeOf(ordinary),
    critDamage: rangeOf(preferring(accurate, ({ isCritical }) => isCritical)),
    hitChance: totalOf(all.filter(({ isAccurate }) => isAccurate)).toNumber(),
    critChance: totalOf(accurate.filter(({ isCritical }) => isCritical))
      .given(totalOf(accurate))
      .toNumber(),
    message: strongest(ordinary).message,
    multiHit: landed.length > 0 && landed.every((hit) => hit.isOneOfSeveral) ? multiHitOf(attack, slot) : null,
  };
}
