// Poké Balls. `ItemUseBall`.
import { drawBelow, pickWhere, spend } from '../../core/chance.js';
import { Outcome } from '../../core/machine.js';
import { isBelow } from '../effects/shared.js';
import { endBattle, hpOf, maxHpOf, statusOf, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Kind, Party, SideField, Status } from '../state/offsets.js';
import { blocked } from '../state/report.js';
import type { Item, ItemUse } from '../state/rows.js';

/** The least scores for one, two and three shakes. */
const SHAKE_SCORES = [10, 30, 70];

/** Its own species' rate, even after Transform. */
function catchRate(b: Gen1Machine): number {
  return b.rules.species[b.s[b.s[Battler.P2 + SideField.Member] + Party.Species]].catchRate;
}

function statusBonus(b: Gen1Machine, ifAsleepOrFrozen: number, ifOther: number): number {
  const status = statusOf(b, Battler.P2);
  if (status === Status.None) return 0;
  return status & Status.SleepOrFreeze ? ifAsleepOrFrozen : ifOther;
}

/** Grows as HP falls. From 255 up, HP is no obstacle. */
function hpScore(b: Gen1Machine, ball: Item): number {
  return Math.floor(Math.floor((maxHpOf(b, Battler.P2) * 255) / ball.hpFactor) / (hpOf(b, Battler.P2) >> 2 || 1));
}

function highestDraw(ball: Item): number {
  return ball.amount || 255;
}

function isCaught(b: Gen1Machine, ball: Item): boolean {
  const draw = pickWhere(b, 'ball', 256, isBelow, highestDraw(ball) + 1) - statusBonus(b, 25, 12);
  if (draw < 0) return true;
  if (draw > catchRate(b)) return false;
  return hpScore(b, ball) > 255 || drawBelow(b, 'catch', hpScore(b, ball) + 1);
}

/** The shakes of a failed throw follow from the odds alone. */
function shakesBeforeEscape(b: Gen1Machine, ball: Item): number {
  const rate = Math.floor((catchRate(b) * 100) / highestDraw(ball));
  const score = Math.floor((rate * Math.min(hpScore(b, ball), 255)) / 255) + statusBonus(b, 10, 5);
  return SHAKE_SCORES.filter((least) => score >= least).length;
}

function throwing(catches: (b: Gen1Machine, ball: Item) => boolean): ItemUse {
  const use = (b: Gen1Machine, _side: Battler, ball: Item): void => {
    // A trainer knocks it away, and it is lost with the turn.
    if (b.s[Field.Kind] !== Kind.Wild) return blocked(b, Battler.P2, ball.cause);
    const caught = catches(b, ball);
    b.events?.push({ type: 'ball', item: ball.id, shakes: caught ? 3 : shakesBeforeEscape(b, ball), caught });
    if (caught) endBattle(b, Outcome.Caught);
  };
  return { kind: 'ball', use };
}

export const ball = throwing(isCaught);

export const masterBall = throwing((b) => {
  spend(b);
  return true;
});
