// Attacks whose power, type or reach depends on the circumstances.
import { drawTable, pickFrom } from '../../core/chance.js';
import { ivOf } from '../data/formulas.js';
import { connects, hits } from '../move/accuracy.js';
import { isExposed } from '../move/added.js';
import { armHitItems, currentMove, mark, retype } from '../move/current.js';
import { judgeTypes, ordinaryHit, strike } from '../move/hit.js';
import { commit } from '../move/messages.js';
import { spendPp } from '../move/pp.js';
import { hasStance, hasStatus, isAtFullHp, scale, share } from '../state/battler.js';
import { Mark, MoveFlag, Result, Stance, Status } from '../state/flags.js';
import { heal } from '../state/hp.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Active, Field, Turn, Type, Use } from '../state/offsets.js';
import { isOnP1 } from '../state/positions.js';
import { reportActivation, reportBlocked, reportCant } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { flinch } from './flinching.js';

/** The power of the first row whose limit the figure is below. */
type PowerTable = readonly (readonly [limit: number, power: number])[];

/** By 48ths of the user's HP. */
const FLAIL_POWERS: PowerTable = [
  [2, 200],
  [5, 150],
  [10, 100],
  [17, 80],
  [33, 40],
  [49, 20],
];
/** By the target's weight. */
const LOW_KICK_POWERS: PowerTable = [
  [100, 20],
  [250, 40],
  [500, 60],
  [1000, 80],
  [2000, 100],
  [0x3fffffff, 120],
];
/** By a byte of a draw; 0 heals. */
const PRESENT_POWERS: PowerTable = [
  [102, 40],
  [178, 80],
  [204, 120],
  [256, 0],
];
const PRESENTS = drawTable(DRAW_RANGE, 256, (draw) => PRESENT_POWERS.findIndex(([limit]) => draw < limit));

function powerIn(table: PowerTable, figure: number): number {
  let row = 0;
  while (figure >= table[row][0]) row++;
  return table[row][1];
}

/** A move that hits a target in this hiding place, and for double damage. */
export function findsOut(stance: Stance): MoveEffect {
  return {
    reaches: stance,
    flags: MoveFlag.Plain,
    prepare(b, _user, target) {
      if (hasStance(b, target, stance)) mark(b, Mark.Doubled);
    },
  };
}

function readyFlail(b: Gen3Machine, user: number): void {
  b.s[Use.Power] = powerIn(FLAIL_POWERS, scale(b.s[Active.Hp + user], 48, b.s[Active.MaxHp + user]));
}

/** The second target gets the power that the first did. */
function readyEruption(b: Gen3Machine, user: number): void {
  b.s[Use.Power] ||= scale(b.s[Active.Hp + user], currentMove(b).power, b.s[Active.MaxHp + user]) || 1;
}

/** One bit of each IV, as a number from 0 to 63. */
function ivBits(ivs: number, bit: number): number {
  let bits = 0;
  for (let stat = 0; stat < 6; stat++) bits |= ((ivOf(ivs, stat) >> bit) & 1) << stat;
  return bits;
}

function readyHiddenPower(b: Gen3Machine, user: number): void {
  const ivs = b.s[Active.Ivs + user];
  const type = Type.Fighting + scale(ivBits(ivs, 0), 15, 63);
  b.s[Use.Power] = 30 + scale(ivBits(ivs, 1), 40, 63);
  retype(b, type >= Type.Mystery ? type + 1 : type);
  mark(b, Mark.CountsAsListed);
}

function readyFacade(b: Gen3Machine, user: number): void {
  if (hasStatus(b, user, Status.AnyPoison | Status.Burn | Status.Paralysis)) mark(b, Mark.Doubled);
}

function readyRevenge(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const wasStruck = s[Turn.Physical + user] !== 0 && s[Turn.PhysicalBy + user] === target;
  if (wasStruck || (s[Turn.Special + user] !== 0 && s[Turn.SpecialBy + user] === target)) mark(b, Mark.Doubled);
}

/** Return and Frustration. A power of 0 falls back on the 1 that they are listed with. */
function byFriendship(feeling: (friendship: number) => number): MoveEffect {
  return {
    use(b, user, target) {
      b.s[Use.Power] = scale(feeling(b.s[Active.Friendship + user]), 10, 25);
      ordinaryHit(b, user, target);
    },
  };
}

function lowKick(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  b.s[Use.Power] = powerIn(LOW_KICK_POWERS, b.rules.dex.species.rows[b.s[Active.Species + target]].weight);
  if (hits(b, user, target)) strike(b, user, target);
}

/** The gift reaches a Ghost, but not through Wonder Guard. */
function present(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  judgeTypes(b, user, target);
  b.s[Use.Power] = PRESENT_POWERS[pickFrom(b, 'present', PRESENTS)][1];
  if (b.s[Use.Power] !== 0) return strike(b, user, target);
  const gift = share(b, target, 4);
  armHitItems(b, -gift);
  if (isAtFullHp(b, target)) return reportBlocked(b, target, 'effect:fullhp');
  b.s[Use.Result] &= ~Result.Immune;
  heal(b, target, gift, currentMove(b).cause, user);
}

function focusPunch(b: Gen3Machine, user: number, target: number): void {
  if ((b.s[Turn.Physical + user] | b.s[Turn.Special + user]) === 0) return ordinaryHit(b, user, target);
  spendPp(b);
  reportCant(b, user, 'effect:focuspunch', currentMove(b).id);
}

/** Coins are scattered even by a knockout, but not by a hit on a Substitute. */
function scatterCoins(b: Gen3Machine, user: number, target: number): void {
  if (b.s[Active.Hp + target] !== 0 && !isExposed(b, target)) return;
  if (isOnP1(user)) b.s[Field.PayDay] = Math.min(0xffff, b.s[Field.PayDay] + 5 * b.s[Active.Level + user]);
  reportActivation(b, user, 'payday');
}

export const ATTACKS: Mechanic = {
  effects: {
    hit: {},
    quickattack: {},
    highcritical: { flags: MoveFlag.HighCritical },
    alwayshit: { flags: MoveFlag.AlwaysHit },
    vitalthrow: { flags: MoveFlag.AlwaysHit },
    falseswipe: { flags: MoveFlag.LeavesOneHp },
    'hit:surf': findsOut(Stance.Underwater),
    gust: findsOut(Stance.Airborne),
    twister: { ...findsOut(Stance.Airborne), added: flinch },
    skyuppercut: { reaches: Stance.Airborne },
    flail: { prepare: readyFlail },
    eruption: { prepare: readyEruption },
    hiddenpower: { prepare: readyHiddenPower },
    facade: { prepare: readyFacade },
    revenge: { prepare: readyRevenge },
    return: byFriendship((friendship) => friendship),
    frustration: byFriendship((friendship) => 255 - friendship),
    lowkick: { use: lowKick },
    present: { use: present },
    focuspunch: { use: focusPunch },
    payday: { added: scatterCoins },
  },
};
