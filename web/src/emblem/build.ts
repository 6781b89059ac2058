// An emblem's proportions, in a box of 64 by 64. They follow the base stats, so a glance says something true.
import type { SpeciesInfo } from 'tallgrass';
import { whim } from './type-art.js';

export interface Build {
  /** Half the body's width, from HP. */
  readonly width: number;
  /** Half its height, from the stats' total. */
  readonly height: number;
  /** The body about its centre: round when frail, square when its Defense is high. */
  readonly outline: string;
  /** In degrees, from Speed. */
  readonly lean: number;
  /** From 0 to 1, from Attack. */
  readonly scowl: number;
  /** The crest's scale, from Special. */
  readonly crest: number;
  /** From 0 to 1. It tells apart species whose stats are alike. */
  readonly quirk: number;
}

/** Where a value lies between two others, from 0 to 1. */
function share(value: number, least: number, most: number): number {
  return Math.min(1, Math.max(0, (value - least) / (most - least)));
}

function outlineOf(width: number, height: number, squareness: number): string {
  const [x, y] = [width * squareness, height * squareness];
  const seat = 0.5 + squareness / 2.5;
  return [
    `M0 ${-height}`,
    `C${x} ${-height} ${width} ${-y} ${width} 1`,
    `C${width} ${height * seat} ${width * seat} ${height} 0 ${height}`,
    `C${-width * seat} ${height} ${-width} ${height * seat} ${-width} 1`,
    `C${-width} ${-y} ${-x} ${-height} 0 ${-height}z`,
  ].join('');
}

export function buildOf({ id, baseStats }: SpeciesInfo): Build {
  const { hp = 0, atk = 0, def = 0, spe = 0, spc = 0, spa = spc } = baseStats;
  const width = 16 + 7 * share(hp, 30, 120);
  const height = 15 + 6 * share(hp + atk + def + spe + spa, 200, 480);
  return {
    width,
    height,
    outline: outlineOf(width, height, 0.48 + 0.45 * share(def, 40, 140)),
    lean: 9 * share(spe, 50, 130),
    scowl: share(atk, 60, 125),
    crest: 0.8 + 0.25 * share(spa, 30, 120),
    quirk: whim(id),
  };
}
