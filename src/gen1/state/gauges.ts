import { statusCode, type Gauges } from '../../core/gauges.js';
import { firstReserve, memberAt, sideAt, type Gen1Machine } from './machine.js';
import { Active, Battler, Field, Has, Party } from './offsets.js';

export const gauges: Gauges<Gen1Machine> = {
  status: (b, side, slot) => statusCode(b.s[memberAt(sideAt(side), slot) + Party.Status]),
  stages(b, position) {
    const stages = b.s[sideAt(position) + Active.Stages];
    return (stages & 0xffff) | ((stages & 0xfff000) << 4);
  },
  pp: (b, position) => b.s[sideAt(position) + Active.Pp] & 0x3f3f3f3f,
  effects: (b, position) => b.s[sideAt(position) + Active.Flags] & Has.Any,
  effectBits: {
    confusion: Has.Confusion,
    leechseed: Has.LeechSeed,
    substitute: Has.Substitute,
    recharge: Has.Recharge,
    truant: 0,
    yawn: 0,
    curse: 0,
  },
  details: (b, position) => b.s[sideAt(position) + Active.ToxicTurns] * 8 + b.s[sideAt(position) + Active.DisabledSlot],
  field: () => 0,
  weather: () => null,
  announced: (b) => firstReserve(b, Battler.P2),
  trainerItems: (b) => b.s[Field.TrainerItemsUsed],
};
