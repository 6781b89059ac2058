// What a written rule may ask about, each as a small whole number.
import type { Battle } from '../../../core/battle.js';
import { STAGE_PLACES, stageAt } from '../../../core/gauges.js';
import { Head, Stop, type Machine } from '../../../core/machine.js';
import type { BoostId, Weather } from '../../../core/vocabulary.js';
import { WEATHER_NAMES } from '../../../formats/labels.js';
import { compileCondition, foeSlot, seenHp, type Lineup } from '../../plan/conditions.js';
import type { PlanCondition, PlanState, PlanSubject } from '../../plan/plan.js';

/** One thing that a player can see. */
export interface Reading {
  /** It reads from 0 to `levels` - 1. */
  readonly levels: number;
  /** Its level when nothing has happened yet. */
  readonly usual: number;
  /** The party member that it is about, or -1. A rule asks only about the one that it brings in. */
  readonly member: number;
  readonly isOfFoe: boolean;
  read(b: Machine, position: number, foe: number): number;
  /** That it reads below `level`, or else that it reads at least that. */
  condition(isBelow: boolean, level: number): PlanCondition;
}

const HP_STEP = 10;
const HIGHEST_STAGE = 6;
/** A foe can be made to run out of a move that has no more PP than this. */
const FEW_PP = 15;
const OWN_STATES: readonly PlanState[] = [
  'asleep',
  'poisoned',
  'paralyzed',
  'confused',
  'seeded',
  'behind a substitute',
  'drowsy',
  'cursed',
];
const FOE_STATES: readonly PlanState[] = [
  'asleep',
  'confused',
  'seeded',
  'behind a substitute',
  'drowsy',
  'recharging',
  'loafing',
];

function about(subject: PlanSubject): Pick<Reading, 'member' | 'isOfFoe'> {
  return { member: subject.kind === 'member' ? subject.slot : -1, isOfFoe: subject.kind === 'foe' };
}

function hpOf(subject: PlanSubject): Reading {
  const { member, isOfFoe } = about(subject);
  return {
    levels: 100 / HP_STEP + 1,
    usual: 100 / HP_STEP,
    member,
    isOfFoe,
    read(b, position, foe) {
      const slot = member >= 0 ? member : isOfFoe ? foeSlot(b, foe) : b.engine.activeSlot(b, position);
      return Math.floor(seenHp(b, isOfFoe ? 1 : 0, slot) / HP_STEP);
    },
    condition: (isBelow, level) => ({
      kind: 'hp',
      subject,
      comparison: isBelow ? 'below' : 'at least',
      limit: level * HP_STEP,
    }),
  };
}

function stageOf(subject: PlanSubject, stat: BoostId): Reading {
  const { member, isOfFoe } = about(subject);
  const place = STAGE_PLACES[stat];
  return {
    levels: 2 * HIGHEST_STAGE + 1,
    usual: HIGHEST_STAGE,
    member,
    isOfFoe,
    read: (b, position, foe) =>
      HIGHEST_STAGE +
      (isOfFoe && b.live[Head.Stop] === Stop.Shift
        ? 0
        : stageAt(b.engine.gauges.stages(b, isOfFoe ? foe : position), place)),
    condition(isBelow, level) {
      // The limit that is printed is the stage to be reached: "below +2", "above -2".
      const limit = level - HIGHEST_STAGE;
      if (limit > 0) return { kind: 'stage', subject, stat, comparison: isBelow ? 'below' : 'at least', limit };
      return { kind: 'stage', subject, stat, comparison: isBelow ? 'at most' : 'above', limit: limit - 1 };
    },
  };
}

/** Reads 1 when the condition, which is not the usual thing, holds. */
function whether(unusual: Extract<PlanCondition, { is: boolean }>, lineup: Lineup): Reading {
  const test = compileCondition(unusual, lineup);
  const isOnField = unusual.kind === 'weather' || (unusual.kind === 'state' && unusual.state === 'out');
  return {
    levels: 2,
    usual: 0,
    ...about(isOnField ? { kind: 'self' } : unusual.subject),
    read: (b, position, foe) => (test(b, position, foe) ? 1 : 0),
    condition: (isBelow) => ({ ...unusual, is: unusual.is !== isBelow }),
  };
}

/** The readings for a fight, plainest first, since of two that serve equally the first is taken. */
export function readingsFor(battle: Battle, lineup: Lineup): Reading[] {
  const { dex } = battle;
  const self = { kind: 'self' } as const;
  const foe = { kind: 'foe' } as const;
  const members = lineup.places.map((slot) => ({ kind: 'member', slot }) as const);
  const stats = [...dex.stats.filter((stat) => stat !== 'hp'), 'accuracy', 'evasion'] as const;
  const weathers = dex.features.weather ? (Object.keys(WEATHER_NAMES) as Weather[]) : [];
  const { sides, doubles } = battle.view();
  const scarce = sides[1].party.flatMap(({ moves }) => moves.filter(({ pp }) => pp <= FEW_PP).map(({ id }) => id));
  const is = (subject: PlanSubject, state: PlanState): Reading =>
    whether({ kind: 'state', subject, state, is: state !== 'healthy' }, lineup);
  return [
    ...[...members, self, foe].flatMap((subject) => [hpOf(subject), is(subject, 'healthy')]),
    ...OWN_STATES.map((state) => is(self, state)),
    ...FOE_STATES.map((state) => is(foe, state)),
    ...[self, foe].flatMap((subject) => stats.map((stat) => stageOf(subject, stat))),
    ...[...new Set(scarce)].map((move) => whether({ kind: 'pp', subject: foe, move, is: false }, lineup)),
    ...weathers.map((weather) => whether({ kind: 'weather', weather, is: true }, lineup)),
    ...(doubles ? members.map((member) => is(member, 'out')) : []),
  ];
}
