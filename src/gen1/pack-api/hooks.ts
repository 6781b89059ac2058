// Fits a pack's hooks to the points at which the rules call them, after any that earlier packs put there.
import type { Cause } from '../../core/events.js';
import { checkFunctions } from '../../core/rule-checks.js';
import type { Status as StatusName } from '../../core/vocabulary.js';
import { chartRows } from '../damage/chart.js';
import type { Adjustment, PackHooks, Rating } from '../state/hooks.js';
import { foeOf, hpOf, type Gen1Machine } from '../state/machine.js';
import { statusName } from '../state/names.js';
import { Active, Damage, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { Tenths, type RedMatchup } from '../state/type-chart.js';
import { runAs, wholeWithin } from './handles.js';
import type { RedAttack, RedFighter, RedHooks } from './types.js';

type Rate = (figure: number, matchup: RedMatchup) => number;
type Adjust = (figure: number, attack: RedAttack) => number;

function attackOf(b: Gen1Machine, side: Battler, move: Move, user: RedFighter, target: RedFighter): RedAttack {
  const { dex, chart, species } = b.rules;
  return {
    user,
    target,
    move: dex.moves.rows[move.number],
    highCrit: move.highCrit,
    baseSpeed: species[b.s[side + Active.Species]].speed,
    matchup: chart.describe(chartRows(b, foeOf(side), move)),
  };
}

function adjustment(earlier: Adjustment | null, cause: Cause, adjust: Adjust, least: number, most: number): Adjustment {
  return (b, side, move, figure) => {
    const given = earlier?.(b, side, move, figure) ?? figure;
    const adjusted = runAs(b, side, cause, (user, target) => adjust(given, attackOf(b, side, move, user, target)));
    return wholeWithin(adjusted, least, most, cause);
  };
}

function rating(earlier: Rating | null, rate: Rate): Rating {
  return (chart, rows, figure) => rate(earlier?.(chart, rows, figure) ?? figure, chart.describe(rows));
}

function inTenths(rate: Rate): Rate {
  return (tenths, matchup) => Tenths.Neutral * rate(tenths / Tenths.Neutral, matchup);
}

/** Calls a hook about a status with the fighters that it concerns. */
function aboutStatus<T>(
  hook: (target: RedFighter, status: StatusName, source: RedFighter) => T,
  cause: Cause,
): (b: Gen1Machine, target: Battler, status: number, source: Battler) => T {
  return (b, target, status, source) =>
    runAs(b, target, cause, (own, foe) => hook(own, statusName(status) as StatusName, source === target ? own : foe));
}

function addReactions(all: PackHooks, cause: Cause, { blocksStatus, onStatus, afterMove }: Partial<RedHooks>): void {
  const earlier = { ...all };
  if (blocksStatus) {
    const blocks = aboutStatus(blocksStatus, cause);
    all.blocksStatus = (...about) => earlier.blocksStatus?.(...about) ?? (blocks(...about) ? cause : null);
  }
  if (onStatus) {
    const react = aboutStatus(onStatus, cause);
    all.onStatus = (...about) => {
      earlier.onStatus?.(...about);
      react(...about);
    };
  }
  if (afterMove) {
    all.afterMove = (b, side) => {
      earlier.afterMove?.(b, side);
      if (hpOf(b, side) > 0 && hpOf(b, foeOf(side)) > 0) runAs(b, side, cause, afterMove);
    };
  }
}

const MOST_SCORE = 1000;
// prettier-ignore
const HOOKS: readonly (keyof RedHooks)[] = [
  'blocksStatus', 'onStatus', 'scoreMove', 'afterMove', 'critChance', 'hitChance', 'chartDamage', 'messageMultiplier',
  'aiMultiplier',
];

export function addHooks(all: PackHooks, cause: Cause, hooks: Partial<RedHooks>): void {
  checkFunctions(hooks, cause, HOOKS);
  const { critChance, hitChance, chartDamage, scoreMove, messageMultiplier, aiMultiplier } = hooks;
  addReactions(all, cause, hooks);
  if (critChance) all.critChance = adjustment(all.critChance, cause, critChance, 0, 256);
  if (hitChance) all.hitChance = adjustment(all.hitChance, cause, hitChance, 0, 256);
  if (chartDamage) {
    all.chartDamage = rating(all.chartDamage, (...given) => wholeWithin(chartDamage(...given), 0, Damage.Mask, cause));
  }
  if (messageMultiplier) all.messageTenths = rating(all.messageTenths, inTenths(messageMultiplier));
  if (aiMultiplier) all.aiTenths = rating(all.aiTenths, inTenths(aiMultiplier));
  if (scoreMove) {
    const lessLiking: Adjust = (score, { user, target, move }) => score - scoreMove(user, target, move);
    all.moveScore = adjustment(all.moveScore, cause, lessLiking, -MOST_SCORE, MOST_SCORE);
  }
}
