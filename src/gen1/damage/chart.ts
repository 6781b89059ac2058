// STAB and the type chart, applied to damage.
import { foeOf, hasType, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { earlierRow, lastRow } from '../state/type-chart.js';
import { explainTypes } from './workings.js';

/** The rows of the chart that a move meets on this target, packed. */
export function chartRows(b: Gen1Machine, target: Battler, move: Move): number {
  return b.rules.chart.rowsFor(move.type, b.s[target + Active.Type1], b.s[target + Active.Type2]);
}

/** Applies STAB, then each row of the chart in its order. A result of 0 is a miss. `AdjustDamageForMoveType`. */
export function typedDamage(b: Gen1Machine, user: Battler, move: Move, base: number): number {
  const rows = chartRows(b, foeOf(user), move);
  const boosted = hasType(b, user, move.type) ? (base + (base >> 1)) & Damage.Mask : base;
  const isNeutral = rows === 0 && b.workings === null && b.rules.hooks.chartDamage === null;
  return isNeutral ? boosted : afterRows(b, rows, base, boosted);
}

function afterRows(b: Gen1Machine, rows: number, base: number, boosted: number): number {
  const { chart, hooks } = b.rules;
  const afterEarlier = chart.apply(earlierRow(rows), boosted);
  const afterLast = chart.apply(lastRow(rows), afterEarlier);
  if (b.workings !== null) explainTypes(b, rows, base, boosted, afterEarlier, afterLast);
  return hooks.chartDamage === null ? afterLast : hooks.chartDamage(chart, rows, afterLast);
}
