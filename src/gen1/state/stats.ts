// Stats: the formula, and the edits that stages, status and badges make to the ones in use.
import { STAGE_PERCENTS } from '../data/figures.generated.js';
import { has, statusOf, type Gen1Machine } from './machine.js';
import { Active, Battler, Field, Has, Party, SideField, Stat, Status } from './offsets.js';
import type { Species } from './rows.js';

export const enum Limit {
  Stat = 999,
  Stage = 6,
  Level = 100,
  StatExp = 65535,
}

export function dvOf(dvs: number, stat: Stat): number {
  return (dvs >> (4 * stat)) & 15;
}

/** The HP DV is the lowest bit of each of the others. */
export function hpDv(dvs: number): number {
  let dv = 0;
  for (let stat = Stat.Attack; stat <= Stat.Special; stat++) dv = (dv << 1) | (dvOf(dvs, stat) & 1);
  return dv;
}

/** The part of `CalcStat` that HP and the other stats share. */
function grown(base: number, dv: number, statExp: number, level: number): number {
  const training = Math.min(Math.ceil(Math.sqrt(statExp)), 255) >> 2;
  return Math.floor(((2 * (base + dv) + training) * level) / 100);
}

/** `CalcStat`. The formula for any stat but HP. */
export function statFor(
  species: Pick<Species, 'baseStats'>,
  stat: Stat,
  dvs: number,
  statExp: number,
  level: number,
): number {
  return Math.min(grown(species.baseStats[stat + 1], dvOf(dvs, stat), statExp, level) + 5, Limit.Stat);
}

export function maxHpFor(species: Pick<Species, 'baseStats'>, dvs: number, statExp: number, level: number): number {
  return Math.min(grown(species.baseStats[0], hpDv(dvs), statExp, level) + level + 10, Limit.Stat);
}

/** What the formula gives a party member now: its full HP for `index` 0, then each `Stat`. */
export function formulaStat(b: Gen1Machine, mon: number, index: number): number {
  const s = b.s;
  const species = b.rules.species[s[mon + Party.Species]];
  const statExp = s[mon + Party.StatExp + index];
  const level = s[mon + Party.Level];
  if (index > 0) return statFor(species, index - 1, s[mon + Party.Dvs], statExp, level);
  return maxHpFor(species, s[mon + Party.Dvs], statExp, level);
}

/** Its DVs in battle, which Transform replaces. */
export function dvsOf(b: Gen1Machine, side: Battler): number {
  return has(b, side, Has.Transform) ? b.s[side + Active.CopiedDvs] : b.s[b.s[side + SideField.Member] + Party.Dvs];
}

/** The offset of the four stats that its stages multiply. */
export function baseStatsAt(b: Gen1Machine, side: Battler): number {
  return has(b, side, Has.Transform) ? side + Active.CopiedStats : b.s[side + SideField.Member] + Party.Stats;
}

export function stageIn(stages: number, stat: Stat): number {
  return (stages << (28 - 4 * stat)) >> 28;
}

export function withStage(stages: number, stat: Stat, stage: number): number {
  return (stages & ~(15 << (4 * stat))) | ((stage & 15) << (4 * stat));
}

export function stageOf(b: Gen1Machine, side: Battler, stat: Stat): number {
  return stageIn(b.s[side + Active.Stages], stat);
}

export function atStage(value: number, stage: number): number {
  return ((value * STAGE_PERCENTS[stage + Limit.Stage]) / 100) | 0;
}

/** Copies four stats or moves. */
export function copyFour(b: Gen1Machine, from: number, to: number): void {
  const s = b.s;
  s[to] = s[from];
  s[to + 1] = s[from + 1];
  s[to + 2] = s[from + 2];
  s[to + 3] = s[from + 3];
}

/** Quarters Speed for paralysis and halves Attack for a burn. Each call does so again. */
export function applyStatusPenalty(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  const stats = side + Active.Stats;
  const status = statusOf(b, side);
  if (status & Status.Paralysis) s[stats + Stat.Speed] = s[stats + Stat.Speed] >> 2 || 1;
  if (status & Status.Burn) s[stats + Stat.Attack] = s[stats + Stat.Attack] >> 1 || 1;
}

/** `ApplyBadgeStatBoosts`: every other badge adds an eighth to a stat of the player's. Each call does so again. */
export function applyBadges(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  const badges = s[Field.Badges];
  if (badges === 0 || side !== Battler.P1) return;
  for (let stat = Stat.Attack; stat <= Stat.Special; stat++) {
    const at = side + Active.Stats + stat;
    if (badges & (1 << (2 * stat))) s[at] = Math.min(s[at] + (s[at] >> 3), Limit.Stat);
  }
}

/** Works out the stats in use afresh, with stages, status and badges each counted once. */
export function rebuildStats(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  for (let stat = Stat.Attack; stat <= Stat.Special; stat++) {
    const staged = atStage(s[baseStatsAt(b, side) + stat], stageOf(b, side, stat));
    s[side + Active.Stats + stat] = Math.min(staged, Limit.Stat) || 1;
  }
  applyStatusPenalty(b, side);
  applyBadges(b, side);
}
