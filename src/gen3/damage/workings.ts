import type { Working } from '../../core/events.js';
import type { Gen3Machine } from '../state/machine.js';
import type { Modifier, PowersRow } from '../state/rows.js';

function writeDown(workings: Working[], step: string, value: number, detail: string): number {
  workings.push({ step, value, detail });
  return value;
}

/** Passes a figure through, and writes it down if someone wants the calculation explained. */
export function noted(b: Gen3Machine, step: string, value: number, detail: string): number {
  return b.workings === null ? value : writeDown(b.workings, step, value, detail);
}

/** Applies one of an ability's or item's modifiers, and writes down any change. */
export function modified(
  b: Gen3Machine,
  step: string,
  powers: PowersRow,
  modifier: Modifier,
  holder: number,
  value: number,
  type: number,
): number {
  const result = modifier(b, holder, value, type);
  if (b.workings !== null && result !== value) {
    const catalog = powers.cause.startsWith('item') ? b.rules.dex.items : b.rules.dex.abilities;
    noted(b, step, result, catalog.find(powers.id)?.name ?? powers.id);
  }
  return result;
}
