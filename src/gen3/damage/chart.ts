// The walk over the type chart. At most two rows apply to a Pokémon, and `Rows` holds their tenths in chart order.
import { Ability, Move } from '../data/ids.generated.js';
import { has, hasAbility, hasType, isForcedDown, levitates, scale } from '../state/battler.js';
import { Result, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Type } from '../state/offsets.js';
import type { Chart, MoveRow } from '../state/rows.js';
import { noted } from './workings.js';

/** The first row's tenths in the low byte, and the second's in the next; 10 stands for no row. */
export type Rows = number;

export const enum Tenths {
  Neutral = 10,
  NoRows = Neutral | (Neutral << 8),
  /** Levitate skips the chart, and leaves the damage as it is. */
  Lifted = NoRows | (1 << 16),
}

function tenthsAt(chart: Chart, at: number, identified: boolean): number {
  return identified && chart.liftedByForesight[at] !== 0 ? Tenths.Neutral : chart.tenths[at];
}

function walkChart(chart: Chart, type: number, type1: number, type2: number, identified: boolean): Rows {
  const at1 = type * chart.size + type1;
  const tenths1 = tenthsAt(chart, at1, identified);
  if (type1 === type2) return tenths1 | (Tenths.Neutral << 8);
  const at2 = type * chart.size + type2;
  const tenths2 = tenthsAt(chart, at2, identified);
  return chart.order[at1] < chart.order[at2] ? tenths1 | (tenths2 << 8) : tenths2 | (tenths1 << 8);
}

export function rowsAgainst(chart: Chart, type: number, type1: number, type2: number, identified: boolean): Rows {
  const at = (type * chart.size + type1) * chart.size + type2;
  const known = chart.pairs[at];
  if (known !== 0 && !identified) return known;
  const rows = walkChart(chart, type, type1, type2, identified);
  if (!identified) chart.pairs[at] = rows;
  return rows;
}

/** The rows for a move of this type against the Pokémon in a position, Levitate aside. */
export function rowsFor(b: Gen3Machine, type: number, target: number): Rows {
  let type1 = b.s[Active.Type1 + target];
  let type2 = b.s[Active.Type2 + target];
  if (type === Type.Ground && isForcedDown(b, target)) {
    if (type1 === Type.Flying) type1 = Type.Mystery;
    if (type2 === Type.Flying) type2 = Type.Mystery;
  }
  return rowsAgainst(b.rules.chart, type, type1, type2, has(b, target, Volatile.Foresight));
}

export function applyRow(damage: number, tenths: number): number {
  return tenths === Tenths.Neutral ? damage : scale(damage, tenths, 10) || (tenths === 0 ? 0 : 1);
}

/** Damage after each row in turn. A row that is not 0 leaves at least 1, even after one that is. */
function applyRows(damage: number, rows: Rows): number {
  if ((rows & 0xffff) === Tenths.NoRows) return damage;
  return applyRow(applyRow(damage, rows & 0xff), rows >> 8);
}

function judgeRow(result: number, tenths: number, hasPower: boolean): number {
  if (tenths === 0) return (result | Result.Immune) & ~Result.Effectiveness;
  if (tenths === Tenths.Neutral || !hasPower || result & Result.NoEffect) return result;
  const verdict = tenths > Tenths.Neutral ? Result.SuperEffective : Result.Resisted;
  const opposite = verdict ^ Result.Effectiveness;
  return result & opposite ? result ^ opposite : result | verdict;
}

/** `Result` flags after the rows: a doubling and a halving cancel, and an immunity overrides both. */
export function judge(result: number, rows: Rows, hasPower: boolean): number {
  if (rows === Tenths.NoRows) return result;
  return judgeRow(judgeRow(result, rows & 0xff, hasPower), rows >> 8, hasPower);
}

export function hasImmunity(rows: Rows): boolean {
  return (rows & 0xff) === 0 || rows >> 8 === 0;
}

/** The rows with any immunity left out, which is how some of the cartridge's tests of Wonder Guard read them. */
export function withoutImmunity(rows: Rows): Rows {
  return (rows & 0xff || Tenths.Neutral) | ((rows >> 8 || Tenths.Neutral) << 8);
}

/** The ability that takes in moves of this type, if one does. */
export function absorberOf(type: Type): Ability {
  if (type === Type.Fire) return Ability.FlashFire;
  return type === Type.Water ? Ability.WaterAbsorb : type === Type.Electric ? Ability.VoltAbsorb : Ability.None;
}

export function isLiftedAbove(b: Gen3Machine, target: number, type: number): boolean {
  return type === Type.Ground && levitates(b, target);
}

export function rowsOrLift(b: Gen3Machine, type: number, target: number): Rows {
  return isLiftedAbove(b, target, type) ? Tenths.Lifted : rowsFor(b, type, target);
}

/** Does Wonder Guard stop a move with these `Result` flags? */
export function isWonderGuarded(b: Gen3Machine, target: number, move: MoveRow, result: number): boolean {
  return hasAbility(b, target, Ability.WonderGuard) && move.power !== 0 && (result & Result.SuperEffective) === 0;
}

/** `TypeCalc`: the `Result` flags of a move against a Pokémon. Levitate and Wonder Guard count as a miss. */
export function typeResult(b: Gen3Machine, target: number, move: MoveRow, type: number): number {
  if (move.number === Move.Struggle) return 0;
  if (isLiftedAbove(b, target, type)) return Result.Missed | Result.Immune;
  const result = judge(0, rowsFor(b, type, target), move.power !== 0);
  return isWonderGuarded(b, target, move, result) ? result | Result.Missed : result;
}

function explainRows(b: Gen3Machine, target: number, type: number, damage: number, rows: Rows): void {
  const { chart, dex } = b.rules;
  const place = (defender: number): number => chart.order[type * chart.size + defender];
  const defenders = [...new Set([b.s[Active.Type1 + target], b.s[Active.Type2 + target]])];
  defenders.sort((first, second) => place(first) - place(second));
  let value = damage;
  defenders.forEach((defender, i) => {
    const tenths = (rows >> (8 * i)) & 0xff;
    if (tenths === Tenths.Neutral) return;
    value = applyRow(value, tenths);
    noted(
      b,
      'chart',
      value,
      `${dex.types.rows[type + 1].name} on ${dex.types.rows[defender + 1].name}: × ${tenths} / 10`,
    );
  });
}

/** Damage after STAB and these rows. */
export function withTypes(
  b: Gen3Machine,
  user: number,
  target: number,
  type: number,
  damage: number,
  rows: Rows,
): number {
  const boosted = hasType(b, user, type) ? noted(b, 'stab', scale(damage, 15, 10), 'same type: × 15 / 10') : damage;
  if (b.workings !== null) explainRows(b, target, type, boosted, rows);
  return applyRows(boosted, rows);
}

/** `TypeCalc`: damage after STAB and the chart. */
export function typedDamage(
  b: Gen3Machine,
  user: number,
  target: number,
  move: MoveRow,
  type: number,
  damage: number,
): number {
  if (move.number === Move.Struggle) return damage;
  return withTypes(b, user, target, type, damage, rowsOrLift(b, type, target));
}
