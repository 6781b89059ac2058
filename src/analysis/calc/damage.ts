import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Cause, Working } from '../../core/events.js';
import { machineOf } from '../../core/live-battle.js';
import { Fraction } from '../fraction.js';
import { concealed } from '../knowledge/index.js';
import {
  Distribution,
  EXACT,
  probability,
  readEffort,
  rougher,
  weigh,
  type Effort,
  type Precision,
  type Probability,
  type Survey,
} from '../weigh.js';
import { Attack, COMBATANT_KEYS, MOST_USES, type Combatants, type Step } from './attack.js';
import { firstHits, isLanding, type FirstHit, type Message } from './first-hit.js';
import { unhindered } from './obstacles.js';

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
export interface DamageOdds extends Precision {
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
  /** The HP that one use takes on average, with misses and critical hits counted, and never more than is left. */
  readonly expectedDamage: number;
  /**
   * What keeps the attacker from this move now, such as `status:slp`, `effect:taunt`, or the `move:` that it is locked
   * into. The figures are for when that is over.
   */
  readonly obstacle: Cause | null;
}

/** Who attacks whom, and after what. */
export interface DamageOptions extends Combatants, Effort {
  /** Up to 32 steps that the attacker takes first, such as Swords Dance or X Speed. They hit, and their luck is uneventful. */
  readonly after?: readonly Step[] | undefined;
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

function multiHitOf(attack: Attack, slot: number, effort: Effort): [MultiHit, Precision] {
  const read = (note: string): number[] => (note || '0 0').split(' ').map(Number);
  const survey: Survey<string> = {
    observeWorking(note, working) {
      if (!isLanding(working, attack.defender)) return note;
      const [hits, total] = read(note);
      return `${hits + 1} ${total + working.value}`;
    },
    conclude: (_, note) => note,
  };
  const [notes, precision] = weigh(attack.start, attack.turn(attack.start, { slot }), survey, effort);
  const totals = new Distribution<number>();
  const counts = new Set<number>();
  for (const [note, chance] of notes) {
    const [hits, total] = read(note);
    if (hits === 0) continue;
    counts.add(hits);
    totals.add(total, chance);
  }
  return [{ minHits: Math.min(...counts), maxHits: Math.max(...counts), totals: rollsOf(totals) }, precision];
}

function afterStep(battle: Battle, attack: Attack, step: Step): [Attack, Cause | null] {
  const deed = attack.deedOf(step);
  const [free, obstacle] = 'slot' in deed ? unhindered(battle, attack, deed.slot) : [attack, null];
  return [free.after(step), obstacle];
}

/**
 * The damage of one of the attacker's moves, given by name or by number from 1, found by playing it on a copy under
 * every roll. The battle must be at a turn's start.
 */
export function damageOdds(battle: Battle, move: string | number, options: DamageOptions = {}): DamageOdds {
  check.fields(options, 'options', [...COMBATANT_KEYS, 'after', 'budget', 'samples']);
  const { after = [] } = options;
  const [paths, samples] = readEffort(options);
  check.list(after, 'after', 0, MOST_USES);
  let attack = new Attack(concealed(machineOf(battle)), options);
  const obstacles: (Cause | null)[] = [];
  for (const step of after) [attack, obstacles[obstacles.length]] = afterStep(battle, attack, step);
  const slot = attack.slotOf(move);
  [attack, obstacles[obstacles.length]] = unhindered(battle, attack, slot);

  const [all, precision] = firstHits(attack, slot, paths, samples);
  const accurate = preferring(all, ({ isAccurate }) => isAccurate);
  const ordinary = preferring(accurate, ({ isCritical }) => !isCritical);
  const landed = accurate.filter(({ damage }) => damage > 0);
  const isSeveral = landed.length > 0 && landed.every((hit) => hit.isOneOfSeveral);
  const [multiHit, ofTotals] = isSeveral ? multiHitOf(attack, slot, options) : [null, EXACT];
  const hp = attack.defenderHp(attack.start);
  const uses = multiHit?.totals.map(({ damage, chance }) => ({ damage, chance: chance * totalOf(landed).toNumber() }));
  const dealt = uses ?? landed.map(({ damage, chance }) => ({ damage, chance: chance.toNumber() }));
  const { start, defender, defenderSlot } = attack;
  return {
    move: attack.moves()[slot].id,
    hp,
    maxHp: start.engine.maxHp(start, defender & 1, defenderSlot),
    damage: rangeOf(ordinary),
    critDamage: rangeOf(preferring(accurate, ({ isCritical }) => isCritical)),
    hitChance: totalOf(all.filter(({ isAccurate }) => isAccurate)).toNumber(),
    critChance: totalOf(accurate.filter(({ isCritical }) => isCritical))
      .given(totalOf(preferring(accurate, ({ mayBeCritical }) => mayBeCritical)))
      .toNumber(),
    message: strongest(ordinary).message,
    multiHit,
    expectedDamage: dealt.reduce((sum, { damage, chance }) => sum + Math.min(damage, hp) * chance, 0),
    obstacle: obstacles.find((cause) => cause !== null) ?? null,
    ...rougher(precision, ofTotals),
  };
}
