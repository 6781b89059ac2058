import type { DamageRoll } from 'tallgrass/analysis';

const MOST_BARS = 20;

export interface Bar {
  readonly least: number;
  readonly most: number;
  readonly chance: number;
}

/**
 * A histogram's bars: one for each amount, or where there are too many, for equal runs of amounts. A run starts at
 * `hp`, so that no bar mixes knockouts with hits that are survived.
 */
export function barsOf(rolls: readonly DamageRoll[], hp: number): Bar[] {
  if (rolls.length <= MOST_BARS) return rolls.map(({ damage, chance }) => ({ least: damage, most: damage, chance }));
  const [min, max] = [rolls[0].damage, rolls[rolls.length - 1].damage];
  const width = Math.ceil((max - min + 1) / MOST_BARS);
  const start = hp + width * Math.floor((min - hp) / width);
  return Array.from({ length: Math.floor((max - start) / width) + 1 }, (_, i) => {
    const [least, most] = [Math.max(min, start + i * width), Math.min(max, start + (i + 1) * width - 1)];
    const run = rolls.filter(({ damage }) => damage >= least && damage <= most);
    return { least, most, chance: run.reduce((sum, { chance }) => sum + chance, 0) };
  });
}
