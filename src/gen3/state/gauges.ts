import { ActiveFigure, Figure, statusCode, type Gauges } from '../../core/gauges.js';
import { onRunner } from '../../core/runner.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { Memory } from './ai-offsets.js';
import { Status, Stance, Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Field, Active, Party, SideField, Spot, Stat, Stride, Turn } from './offsets.js';
import { WEATHER_IDS } from './ranges.js';
import { bitNumber } from './volatiles.js';

const STAGES = 7;
const FIGURE_STATS = [Stat.Attack, Stat.Defense, Stat.SpAttack, Stat.SpDefense, Stat.Speed];

function member({ live: s }: Gen3Machine, side: number, slot: number, out: Int32Array): void {
  const at = side * PARTY_SIZE + slot;
  out[Figure.Species] = s[Party.Species + at];
  out[Figure.Level] = s[Party.Level + at];
  out[Figure.Hp] = s[Party.Hp + at];
  out[Figure.MaxHp] = s[Party.Stats + at];
  out[Figure.Ability] = s[Party.Ability + at];
  out[Figure.Item] = s[Party.Item + at];
  for (let i = 0; i < FIGURE_STATS.length; i++)
    out[Figure.Stats + i] = s[Party.Stats + FIGURE_STATS[i] * Stride.Party + at];
  for (let move = 0; move < MOVE_SLOTS; move++) {
    out[Figure.Moves + move] = s[Party.Moves + move * Stride.Party + at];
    out[Figure.Pp + move] = s[Party.Pp + move * Stride.Party + at];
  }
}

function active({ live: s }: Gen3Machine, p: number, out: Int32Array): void {
  out[ActiveFigure.Species] = s[Active.Species + p];
  out[ActiveFigure.Type1] = s[Active.Type1 + p] + 1;
  out[ActiveFigure.Type2] = s[Active.Type2 + p] + 1;
  for (let move = 0; move < MOVE_SLOTS; move++)
    out[ActiveFigure.Moves + move] = s[Active.Moves + move * Stride.Active + p];
}

function stages(b: Gen3Machine, p: number): number {
  let packed = 0;
  for (let i = 0; i < STAGES; i++) packed |= (b.live[Active.Stages + i * Stride.Active + p] & 15) << (4 * i);
  return packed;
}

function pp({ live: s }: Gen3Machine, p: number): number {
  const at = Active.Pp + p;
  return s[at] | (s[at + Stride.Active] << 8) | (s[at + 2 * Stride.Active] << 16) | (s[at + 3 * Stride.Active] << 24);
}

function effects({ live: s }: Gen3Machine, p: number): number {
  return s[Active.Volatiles + p] | (s[Active.Stances + p] & Stance.OutOfReach ? Volatile.All + 1 : 0);
}

function details(b: Gen3Machine, p: number): number {
  const s = b.live;
  const streak =
    s[Active.ProtectStreak + p] + s[Active.FuryCutter + p] + s[Active.RolloutTurns + p] + s[Active.Stockpile + p];
  return (
    (s[Active.Stances + p] & (Stance.Airborne - 1)) |
    (s[Active.Item + p] === 0 ? 0 : 1 << 6) |
    (s[Active.Status + p] & Status.ToxicTurns) |
    (streak << 12) |
    (s[Active.Counts + bitNumber(Volatile.PerishSong) * Stride.Active + p] << 16) |
    (s[Spot.FutureTurns + p] << 18) |
    (s[Spot.WishTurns + p] << 20)
  );
}

function field({ live: s }: Gen3Machine): number {
  let packed = s[Field.Weather];
  for (let at = SideField.Reflect; at < SideField.SpikesSpared; at++) packed = packed * 2 + (s[at] === 0 ? 0 : 1);
  return packed;
}

export const gauges: Gauges<Gen3Machine> = {
  member,
  active,
  status: (b, side, slot) => statusCode(b.live[Party.Status + side * PARTY_SIZE + slot]),
  stages,
  pp,
  effects,
  effectBits: {
    confusion: Volatile.Confusion,
    leechseed: Volatile.LeechSeed,
    substitute: Volatile.Substitute,
    recharge: Volatile.Recharge,
    truant: Volatile.Loafing,
    yawn: Volatile.Yawn,
    curse: Volatile.Curse,
  },
  details,
  field,
  weather: (b) => WEATHER_IDS[b.live[Field.Weather]],
  weatherTurns: (b) => b.live[Field.WeatherTurns],
  announced: (b) => b.live[Turn.Incoming + 1] - 1,
  trainerItems: (b) => b.live[Memory.UsedItems],
  balls: onRunner((b) => b.rules.solo.countBalls(b)),
};
