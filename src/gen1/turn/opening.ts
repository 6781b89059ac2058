// The opening. The setup has already placed both leads, so this only tells listeners where things stand.
import { RED_STAGE_NAMES } from '../data/types.js';
import { reportTransform } from '../effects/transform.js';
import { has, type RedMachine } from '../state/machine.js';
import { positionOf, volatilesIn } from '../state/names.js';
import { stageOf } from '../state/stats.js';
import { Has, Own, Side } from '../state/words.js';
import { awaitTurn } from './menu.js';
import { reportSwitch } from './switching.js';

const OPENING_ORDER = [Side.P2, Side.P1];

function reportPosition(b: RedMachine, side: Side): void {
  const position = positionOf(side);
  if (has(b, side, Has.Transform)) reportTransform(b, side);
  RED_STAGE_NAMES.forEach((stat, index) => {
    const stage = stageOf(b, side, index);
    if (stage !== 0) b.events?.push({ type: 'boost', position, stat, change: stage, stage });
  });
  for (const { id, flag } of volatilesIn(b.s[side + Own.Flags] & ~(Has.Transform | Has.Flinch))) {
    const detail = flag === Has.Disable ? b.rules.moves[b.s[side + Own.DisabledMove]].id : undefined;
    b.events?.push({ type: 'start', position, effect: id, detail });
  }
}

export function open(b: RedMachine): void {
  if (b.events !== null) {
    for (const side of OPENING_ORDER) reportSwitch(b, side);
    for (const side of OPENING_ORDER) reportPosition(b, side);
  }
  awaitTurn(b);
}
