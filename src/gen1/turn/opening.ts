// The opening. The setup has already placed both leads, so this only tells listeners where things stand.
import { RED_STAGE_NAMES } from '../data/types.js';
import { reportTransform } from '../effects/transform.js';
import { has, type Gen1Machine } from '../state/machine.js';
import { positionOf, volatilesIn } from '../state/names.js';
import { Active, Battler, Has } from '../state/offsets.js';
import { stageOf } from '../state/stats.js';
import { awaitTurn } from './end-of-turn.js';
import { reportSwitch } from './switching.js';

const OPENING_ORDER = [Battler.P2, Battler.P1];

function reportPosition(b: Gen1Machine, side: Battler): void {
  const position = positionOf(side);
  if (has(b, side, Has.Transform)) reportTransform(b, side);
  RED_STAGE_NAMES.forEach((stat, index) => {
    const stage = stageOf(b, side, index);
    if (stage !== 0) b.events?.push({ type: 'boost', position, stat, change: stage, stage });
  });
  for (const { id, flag } of volatilesIn(b.s[side + Active.Flags] & ~(Has.Transform | Has.Flinch))) {
    const detail = flag === Has.Disable ? b.rules.moves[b.s[side + Active.DisabledMove]].id : undefined;
    b.events?.push({ type: 'start', position, effect: id, detail });
  }
}

export function open(b: Gen1Machine): void {
  if (b.events !== null) {
    for (const side of OPENING_ORDER) reportSwitch(b, side);
    for (const side of OPENING_ORDER) reportPosition(b, side);
  }
  awaitTurn(b);
}
