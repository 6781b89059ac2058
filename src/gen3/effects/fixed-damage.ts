// Moves that skip the formula. The chart's immunities and Wonder Guard still stop them.
import { drawTable, modBelow, pickFrom, REDRAW, spend } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { armDestinyBond, connects, hits, isLockedOn, reaches, testImmunity } from '../move/accuracy.js';
import { addResult, currentMove } from '../move/current.js';
import { hangsOn, hitFor, judgeTypes, land, rollFocusBand, spareLastHp } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { sparePressure } from '../move/pp.js';
import { followMeUser } from '../move/targets.js';
import { hasAbility, isStanding, scale } from '../state/battler.js';
import { Result } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import { hadNoEffect } from '../state/hp.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Active, Turn, Use } from '../state/offsets.js';
import { areFoes, sideOf } from '../state/positions.js';
import { reportBlocked, reportVerdict } from '../state/report.js';
import { Outlook, type Mechanic, type MoveEffect } from '../state/rows.js';

const PSYWAVE_TENTHS = drawTable(DRAW_RANGE, 16, (draw) => (draw > 10 ? REDRAW : draw));

export function judgeImmunity(b: Gen3Machine, user: number, target: number): void {
  judgeTypes(b, user, target);
  b.s[Use.Result] &= ~Result.Effectiveness;
}

function landExactly(b: Gen3Machine, user: number, target: number, damage: number): void {
  land(b, user, target, hitFor(spareLastHp(b, target, damage)));
}

function deals(amount: (b: Gen3Machine, user: number) => number): MoveEffect {
  return {
    use(b, user, target) {
      if (!connects(b, user, target)) return;
      judgeImmunity(b, user, target);
      landExactly(b, user, target, amount(b, user));
    },
  };
}

function psywave(b: Gen3Machine, user: number): number {
  return scale(b.s[Active.Level + user], 5 + pickFrom(b, 'psywave', PSYWAVE_TENTHS), 10);
}

/** It can knock out a Pokémon on 1 HP through Endure. */
function superFang(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  judgeImmunity(b, user, target);
  land(b, user, target, hitFor(Math.max(b.s[Active.Hp + target] >> 1, 1)));
}

function endeavor(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  const gap = b.s[Active.Hp + target] - b.s[Active.Hp + user];
  if (gap <= 0) return fail(b);
  if (!hits(b, user, target)) return;
  judgeImmunity(b, user, target);
  if (hadNoEffect(b)) land(b, user, target, hitFor(0));
  else landExactly(b, user, target, gap);
}

/** Counter and Mirror Coat, given the words that hold the damage and who dealt it. */
function returns(taken: Turn, from: Turn): MoveEffect {
  return {
    outlook: (b, user) => (b.s[taken + user] === 0 ? Outlook.NoDamage : Outlook.Unknown),
    use(b, user) {
      const attacker = b.s[from + user];
      if (b.s[taken + user] === 0 || !areFoes(user, attacker) || !isStanding(b, attacker)) {
        sparePressure(b, user);
        commit(b);
        return fail(b);
      }
      const centre = followMeUser(b, sideOf(attacker));
      const target = (b.s[Use.Target] = centre < 0 ? attacker : centre);
      if (!connects(b, user, target)) return;
      testImmunity(b, user, target, currentMove(b).type);
      landExactly(b, user, target, 2 * b.s[taken + user]);
    },
  };
}

/** A target of a higher level is safe, though the draw is taken. */
function landsKnockout(b: Gen3Machine, user: number, target: number): boolean {
  const lead = b.s[Active.Level + user] - b.s[Active.Level + target];
  if (lead >= 0 && (isLockedOn(b, user, target) || modBelow(b, 'hit', 100, currentMove(b).accuracy + lead - 1)))
    return true;
  addResult(b, Result.Missed);
  if (lead >= 0) reportVerdict(b, 'miss', target);
  else {
    spend(b);
    reportBlocked(b, target, 'effect:level');
  }
  return false;
}

function oneHitKnockout(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!reaches(b, user, target)) return;
  judgeTypes(b, user, target);
  if (hadNoEffect(b)) return land(b, user, target, hitFor(0));
  rollFocusBand(b, target);
  if (hasAbility(b, target, Ability.Sturdy)) {
    addResult(b, Result.Missed);
    return blockWithAbility(b, target);
  }
  if (!landsKnockout(b, user, target)) return;
  const survives = hangsOn(b, target);
  if (!survives) addResult(b, Result.OneHitKo);
  armDestinyBond(b, user, target);
  land(b, user, target, hitFor(b.s[Active.Hp + target] - Number(survives)));
}

export const FIXED_DAMAGE: Mechanic = {
  effects: {
    sonicboom: deals(() => 20),
    dragonrage: deals(() => 40),
    leveldamage: deals((b, user) => b.s[Active.Level + user]),
    psywave: deals(psywave),
    superfang: { use: superFang },
    endeavor: { use: endeavor },
    counter: returns(Turn.Physical, Turn.PhysicalBy),
    mirrorcoat: returns(Turn.Special, Turn.SpecialBy),
    ohko: { use: oneHitKnockout },
  },
};
