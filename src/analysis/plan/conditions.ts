// Conditions, compiled to tests of a battle. They read only what a player can see.
import { STAGE_PLACES, stageAt, StatusCode, type NamedEffect } from '../../core/gauges.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { BAR_PIXELS, barOf } from '../knowledge/index.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import type { PlanComparison, PlanCondition, PlanState, PlanSubject } from './plan.js';
import { slotsOf } from './priority.js';

/** Who is who in one fight. */
export interface Lineup {
  /** For each of the plan's party slots, its slot in this fight, which differs after `lead`. */
  readonly places: readonly number[];
  /** The foe's party, by species. */
  readonly foes: readonly string[];
}

/** `position` is choosing, and faces the position `foe`. */
export type Test = (b: Machine, position: number, foe: number) => boolean;
type MemberTest = (b: Machine, side: number, slot: number) => boolean;

/** HP as a percentage: exact for the player's Pokémon, and as the bar shows it for a foe. */
export function seenHp(b: Machine, side: number, slot: number): number {
  const hp = b.engine.hp(b, side, slot);
  const maxHp = b.engine.maxHp(b, side, slot);
  if (side === 0 || hp === 0) return (100 * hp) / maxHp;
  return (100 * barOf(hp, maxHp)) / BAR_PIXELS;
}

/** Where a party member stands, or -1 if it is on the bench or has fainted. */
export function positionOf(b: Machine, side: number, slot: number): number {
  if (b.engine.hp(b, side, slot) === 0) return -1;
  return b.engine.activeSlot(b, side) === slot ? side : b.engine.activeSlot(b, side + 2) === slot ? side + 2 : -1;
}

/** The slot of the foe in a position or, at the Shift prompt, of the one that is about to take it. */
export function foeSlot(b: Machine, position: number): number {
  return b.live[Head.Stop] === Stop.Shift ? b.engine.gauges.announced(b) : b.engine.activeSlot(b, position);
}

function stageOf(b: Machine, side: number, slot: number, place: number): number {
  const position = positionOf(b, side, slot);
  return position < 0 ? 0 : stageAt(b.engine.gauges.stages(b, position), place);
}

function compare(value: number, comparison: PlanComparison, limit: number): boolean {
  if (value === limit) return comparison === 'at least' || comparison === 'at most';
  return value < limit === (comparison === 'below' || comparison === 'at most');
}

function hasStatus(code: StatusCode, other = code): MemberTest {
  return (b, side, slot) => {
    const status = b.engine.gauges.status(b, side, slot);
    return (status === code || status === other) && b.engine.hp(b, side, slot) > 0;
  };
}

function hasEffect(effect: NamedEffect): MemberTest {
  return (b, side, slot) => {
    const { gauges } = b.engine;
    const position = positionOf(b, side, slot);
    return position >= 0 && (gauges.effects(b, position) & gauges.effectBits[effect]) !== 0;
  };
}

/** Anyone can count a Pokémon's uses of a move. One that is not out, or lacks the move, has not run out of it. */
function hasPp(move: string): MemberTest {
  return (b, side, slot) => {
    const position = positionOf(b, side, slot);
    if (position < 0) return true;
    const pp = b.engine.gauges.pp(b, position);
    for (let index = 0; index < MOVE_SLOTS; index++)
      if (((pp >> (8 * index)) & 255) === 0 && b.engine.activeMove(b, position, index).id === move) return false;
    return true;
  };
}

export const STATE_TESTS: Readonly<Record<PlanState, MemberTest>> = {
  healthy: hasStatus(StatusCode.None),
  asleep: hasStatus(StatusCode.Sleep),
  poisoned: hasStatus(StatusCode.Poison, StatusCode.Toxic),
  burned: hasStatus(StatusCode.Burn),
  frozen: hasStatus(StatusCode.Freeze),
  paralyzed: hasStatus(StatusCode.Paralysis),
  confused: hasEffect('confusion'),
  seeded: hasEffect('leechseed'),
  'behind a substitute': hasEffect('substitute'),
  drowsy: hasEffect('yawn'),
  cursed: hasEffect('curse'),
  recharging: hasEffect('recharge'),
  loafing: hasEffect('truant'),
  out: (b, side, slot) => positionOf(b, side, slot) >= 0,
  fainted: (b, side, slot) => b.engine.hp(b, side, slot) === 0,
};

function memberTest(condition: Exclude<PlanCondition, { kind: 'weather' }>): MemberTest {
  if ('is' in condition) {
    const test = condition.kind === 'pp' ? hasPp(condition.move) : STATE_TESTS[condition.state];
    return condition.is ? test : (b, side, slot) => !test(b, side, slot);
  }
  const { comparison, limit } = condition;
  if (condition.kind === 'hp') return (b, side, slot) => compare(seenHp(b, side, slot), comparison, limit);
  if (condition.kind !== 'stage') return (b, side, slot) => compare(b.engine.hp(b, side, slot), comparison, limit);
  const place = STAGE_PLACES[condition.stat];
  return (b, side, slot) => compare(stageOf(b, side, slot, place), comparison, limit);
}

function about(subject: PlanSubject, test: MemberTest, { places, foes }: Lineup): Test {
  const at = (b: Machine, position: number): boolean => {
    const slot = b.engine.activeSlot(b, position);
    return slot >= 0 && test(b, position & 1, slot);
  };
  switch (subject.kind) {
    case 'self':
      return at;
    case 'partner':
      return (b, position) => at(b, position ^ 2);
    case 'foe':
      return (b, _, foe) => test(b, 1, foeSlot(b, foe));
    case 'member': {
      const slot = places[subject.slot];
      return (b) => test(b, 0, slot);
    }
    case 'named-foe': {
      const mask = slotsOf(subject.foe, foes);
      const slots = [...foes.keys()].filter((slot) => mask & (1 << slot));
      if (slots.length === 0) return () => false;
      // Of several, it is the one that is out, or else the next to come.
      return (b) => {
        const out = slots.find((slot) => positionOf(b, 1, slot) >= 0);
        return test(b, 1, out ?? slots.find((slot) => b.engine.hp(b, 1, slot) > 0) ?? slots[0]);
      };
    }
  }
}

export function compileCondition(condition: PlanCondition, lineup: Lineup): Test {
  if (condition.kind !== 'weather') return about(condition.subject, memberTest(condition), lineup);
  const { weather, is } = condition;
  return (b) => (b.engine.gauges.weather(b) === weather) === is;
}
