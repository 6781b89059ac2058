// Moves that heal, at once or later, and Stockpile's three.
import { POSITIONS } from '../../core/vocabulary.js';
import { baseDamage, Blow, withHelpingHand } from '../damage/formula.js';
import { Aim, aim } from '../move/accuracy.js';
import { addResult, armHitItems, currentMove } from '../move/current.js';
import { applyTypes, hitFor, land, spareLastHp } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { spendPp } from '../move/pp.js';
import { has, isAtFullHp, isStanding, scale, share, weatherInEffect } from '../state/battler.js';
import { Miss, Need, Result, Volatile } from '../state/flags.js';
import { heal } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Spot, Turn, Use, Weather } from '../state/offsets.js';
import { FULL_STOCKPILE } from '../state/ranges.js';
import { reportActivation, reportBlocked } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';
import { step } from '../state/steps.js';
import { startVolatile } from '../state/volatiles.js';

function restore(b: Gen3Machine, p: number, amount: number): void {
  if (isAtFullHp(b, p)) return reportBlocked(b, p, 'effect:fullhp');
  armHitItems(b, -amount);
  heal(b, p, amount);
}

/** It works out its figure even at full HP. */
function recover(b: Gen3Machine, user: number): void {
  const amount = share(b, user, 2);
  commit(b);
  armHitItems(b, -amount);
  restore(b, user, amount);
}

function bask(b: Gen3Machine, user: number): void {
  commit(b);
  const weather = weatherInEffect(b);
  if (weather === Weather.Sun) restore(b, user, scale(b.s[Active.MaxHp + user], 2, 3) || 1);
  else restore(b, user, share(b, user, weather === Weather.Clear ? 2 : 4));
}

function wish(b: Gen3Machine, user: number): void {
  commit(b);
  if (b.s[Spot.WishTurns + user] !== 0) fail(b);
  else b.s[Spot.WishTurns + user] = 2;
}

function grantWishes(b: Gen3Machine): void {
  const s = b.s;
  for (let i = 0; i < s[Field.Positions]; i++) {
    const p = s[Turn.Order + i];
    if (s[Spot.WishTurns + p] === 0 || --s[Spot.WishTurns + p] !== 0 || !isStanding(b, p)) continue;
    reportActivation(b, p, 'wish');
    heal(b, p, share(b, p, 2), 'move:wish');
  }
}

function ingrain(b: Gen3Machine, user: number): void {
  commit(b);
  if (has(b, user, Volatile.Ingrain)) fail(b);
  else startVolatile(b, user, Volatile.Ingrain);
}

function stockpile(b: Gen3Machine, user: number): void {
  commit(b);
  if (b.s[Active.Stockpile + user] === FULL_STOCKPILE) {
    addResult(b, Result.Missed);
    return reportBlocked(b, user, 'effect:stockpile');
  }
  const detail = ++b.s[Active.Stockpile + user];
  b.events?.push({ type: 'start', position: POSITIONS[user], effect: 'stockpile', detail });
}

/** Empties the stockpile and returns what it held. If that is nothing, the move says so. */
function takeStock(b: Gen3Machine, user: number): number {
  const count = b.s[Active.Stockpile + user];
  b.s[Active.Stockpile + user] = 0;
  if (count === 0) reportBlocked(b, user, 'effect:nostockpile');
  else b.events?.push({ type: 'end', position: POSITIONS[user], effect: 'stockpile' });
  return count;
}

function swallow(b: Gen3Machine, user: number): void {
  commit(b);
  const count = takeStock(b, user);
  if (count !== 0) restore(b, user, share(b, user, 1 << (FULL_STOCKPILE - count)));
}

/** It takes no critical or damage draw. Protect wastes the stockpile; a miss keeps it, but costs PP twice. */
function spitUp(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (b.s[Use.Miss] === Miss.Protected) return takeStock(b, user) === 0 ? undefined : showResult(b);
  const outcome = aim(b, user, target);
  if (outcome === Aim.Miss) {
    spendPp(b);
    showResult(b);
  }
  const count = outcome === Aim.Hit ? takeStock(b, user) : 0;
  if (count === 0) return;
  const move = currentMove(b);
  const base = withHelpingHand(
    b,
    user,
    count * baseDamage(b, user, target, move, move.power, move.type, Blow.Ordinary),
  );
  const damage = applyTypes(b, user, target, move, move.type, base);
  land(b, user, target, hitFor(spareLastHp(b, target, damage)));
}

export const WISH_STEP = step('wish', Need.Wish, 0, grantWishes);
export const INGRAIN_STEP = step('ingrain', 0, Volatile.Ingrain, (b, p) => heal(b, p, share(b, p, 16), 'move:ingrain'));

export const HEALING: Mechanic = {
  effects: {
    restorehp: { use: recover },
    softboiled: { use: (b, _user, target) => recover(b, target) },
    morningsun: { use: bask },
    synthesis: { use: bask },
    moonlight: { use: bask },
    wish: { use: wish },
    ingrain: { use: ingrain },
    stockpile: { use: stockpile },
    swallow: { use: swallow },
    spitup: { use: spitUp },
  },
};
