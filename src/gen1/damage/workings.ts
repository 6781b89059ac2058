// The wording of the damage formula's longer lines. The steps in `formula.ts` call these with the figures that they used.
import type { Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Damage, Stat, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { earlierRow, lastRow } from '../state/type-chart.js';

export function explainStats(
  b: Gen1Machine,
  move: Move,
  attack: number,
  defense: number,
  critical: boolean,
  screened: boolean,
): void {
  const special = move.attackStat === Stat.Special;
  const [attackName, defenseName] = special ? ['Special', 'Special'] : ['Attack', 'Defense'];
  const which = critical ? 'unmodified, for a critical hit' : 'in battle';
  const screen = screened ? `, doubled by ${special ? 'Light Screen' : 'Reflect'}` : '';
  if (critical) b.workings?.push({ step: 'crit', value: 2, detail: 'the level counts twice' });
  b.workings?.push(
    { step: 'attack', value: attack, detail: `${attackName} ${which}` },
    { step: 'defense', value: defense, detail: `${defenseName} ${which}${screen}` },
  );
}

export function explainScaling(b: Gen1Machine, attack: number, defense: number): void {
  const detail = 'a stat is over 255: / 4, then cut to 8 bits';
  b.workings?.push({ step: 'attack', value: attack, detail }, { step: 'defense', value: defense, detail });
}

export function explainBase(
  b: Gen1Machine,
  move: Move,
  level: number,
  attack: number,
  defense: number,
  damage: number,
): void {
  if (move.halvesDefense) b.workings?.push({ step: 'defense', value: defense, detail: 'halved by the explosion' });
  const formula = `(2 × ${level} / 5 + 2) × ${move.power} × ${attack} / ${defense} / 50`;
  b.workings?.push({ step: 'power', value: move.power, detail: "the move's power" });
  b.workings?.push({ step: 'base', value: damage, detail: `${formula}, at most 997, + 2` });
}

function explainChartRow(b: Gen1Machine, row: number, before: number, after: number): void {
  if (row === 0) return;
  const { chart, dex } = b.rules;
  const { attack, defend, tenths } = chart.rows[row - 1];
  const pair = `${dex.types.get(attack).name} on ${dex.types.get(defend).name}`;
  b.workings?.push({ step: 'chart', value: after, detail: `${pair}: ${before} × ${tenths} / 10` });
}

export function explainTypes(
  b: Gen1Machine,
  rows: number,
  base: number,
  boosted: number,
  afterEarlier: number,
  afterLast: number,
): void {
  if (boosted !== base) b.workings?.push({ step: 'stab', value: boosted, detail: `${base} + ${base} / 2` });
  explainChartRow(b, earlierRow(rows), boosted, afterEarlier);
  explainChartRow(b, lastRow(rows), afterEarlier, afterLast);
}

export function explainRoll(b: Gen1Machine, before: number, roll: number, after: number): void {
  b.workings?.push({ step: 'roll', value: after, detail: `${before} × ${Damage.BestRoll - roll} / 255` });
}

/** A hit lands, before it is cut to the HP that is left. */
export function explainHit(b: Gen1Machine, target: Battler, damage: number): void {
  b.workings?.push({ step: 'damage', value: damage, detail: positionOf(target) });
}
