// The wording of the damage formula's longer lines. The steps in `damage.ts` call these with the figures that they used.
import type { Move } from '../rules/rows.js';
import type { RedMachine } from '../state/machine.js';

export function explainStats(
  b: RedMachine,
  move: Move,
  attack: number,
  defense: number,
  critical: boolean,
  screened: boolean,
): void {
  const [attackName, defenseName] = move.special ? ['Special', 'Special'] : ['Attack', 'Defense'];
  const which = critical ? 'unmodified, for a critical hit' : 'in battle';
  const screen = screened ? `, doubled by ${move.special ? 'Light Screen' : 'Reflect'}` : '';
  if (critical) b.workings?.push({ step: 'crit', value: 2, detail: 'the level counts twice' });
  b.workings?.push(
    { step: 'attack', value: attack, detail: `${attackName} ${which}` },
    { step: 'defense', value: defense, detail: `${defenseName} ${which}${screen}` },
  );
}

export function explainScaling(b: RedMachine, attack: number, defense: number): void {
  const detail = 'a stat is over 255: / 4, then cut to 8 bits';
  b.workings?.push({ step: 'attack', value: attack, detail }, { step: 'defense', value: defense, detail });
}

export function explainBase(
  b: RedMachine,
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

export function explainChartRow(b: RedMachine, row: number, before: number, after: number): void {
  const { chart, dex } = b.rules;
  const { attack, defend, tenths } = chart.rows[row - 1];
  const pair = `${dex.types.get(attack).name} on ${dex.types.get(defend).name}`;
  b.workings?.push({ step: 'chart', value: after, detail: `${pair}: ${before} × ${tenths} / 10` });
}
