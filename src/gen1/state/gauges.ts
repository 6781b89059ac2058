import { ActiveFigure, Figure, statusCode, type Gauges } from '../../core/gauges.js';
import { onRunner } from '../../core/runner.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { firstReserve, memberAt, sideAt, type Gen1Machine } from './machine.js';
import { Active, Battler, Field, Has, Party, Stat } from './offsets.js';
import { ppLeft } from './pp.js';

function member({ live: s }: Gen1Machine, side: number, slot: number, out: Int32Array): void {
  const mon = memberAt(sideAt(side), slot);
  out[Figure.Species] = s[mon + Party.Species];
  out[Figure.Level] = s[mon + Party.Level];
  out[Figure.Hp] = s[mon + Party.Hp];
  out[Figure.MaxHp] = s[mon + Party.MaxHp];
  out[Figure.Ability] = out[Figure.Item] = 0;
  out[Figure.Stats] = s[mon + Party.Stats + Stat.Attack];
  out[Figure.Stats + 1] = s[mon + Party.Stats + Stat.Defense];
  out[Figure.Stats + 2] = out[Figure.Stats + 3] = s[mon + Party.Stats + Stat.Special];
  out[Figure.Stats + 4] = s[mon + Party.Stats + Stat.Speed];
  for (let move = 0; move < MOVE_SLOTS; move++) {
    out[Figure.Moves + move] = s[mon + Party.Moves + move];
    out[Figure.Pp + move] = ppLeft(s[mon + Party.Pp], move);
  }
}

function active({ live: s }: Gen1Machine, position: number, out: Int32Array): void {
  const side = sideAt(position);
  out[ActiveFigure.Species] = s[side + Active.Species];
  out[ActiveFigure.Type1] = s[side + Active.Type1];
  out[ActiveFigure.Type2] = s[side + Active.Type2];
  for (let move = 0; move < MOVE_SLOTS; move++) out[ActiveFigure.Moves + move] = s[side + Active.Moves + move];
}

function balls({ live: s, rules }: Gen1Machine): number {
  let count = 0;
  for (const item of rules.items) if (item?.kind === 'ball') count += s[item.at];
  return count;
}

export const gauges: Gauges<Gen1Machine> = {
  member,
  active,
  status: (b, side, slot) => statusCode(b.live[memberAt(sideAt(side), slot) + Party.Status]),
  stages(b, position) {
    const stages = b.live[sideAt(position) + Active.Stages];
    return (stages & 0xffff) | ((stages & 0xfff000) << 4);
  },
  pp: (b, position) => b.live[sideAt(position) + Active.Pp] & 0x3f3f3f3f,
  effects: (b, position) => b.live[sideAt(position) + Active.Flags] & Has.Any,
  effectBits: {
    confusion: Has.Confusion,
    leechseed: Has.LeechSeed,
    substitute: Has.Substitute,
    recharge: Has.Recharge,
    truant: 0,
    yawn: 0,
    curse: 0,
  },
  details: (b, position) =>
    b.live[sideAt(position) + Active.ToxicTurns] * 8 + b.live[sideAt(position) + Active.DisabledSlot],
  field: () => 0,
  weather: () => null,
  weatherTurns: () => 0,
  announced: onRunner((b) => firstReserve(b, Battler.P2)),
  trainerItems: (b) => b.live[Field.TrainerItemsUsed],
  balls,
};
