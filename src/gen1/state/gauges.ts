import { statusCode, type Gauges } from '../../core/gauges.js';
import { onRunner } from '../../core/runner.js';
import { firstReserve, memberAt, sideAt, type Gen1Machine } from './machine.js';
import { Active, Battler, Field, Has, Party } from './offsets.js';

export const gauges: Gauges<Gen1Machine> = {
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
  announced: onRunner((b) => firstReserve(b, Battler.P2)),
  trainerItems: (b) => b.live[Field.TrainerItemsUsed],
};
