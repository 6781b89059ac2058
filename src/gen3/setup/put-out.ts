// Changing who is out between two turns, for an edit of the position.
import { Head } from '../../core/machine.js';
import { runIntimidate, runTrace } from '../effects/entry-abilities.js';
import { isStanding } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Turn, Use } from '../state/offsets.js';
import { positionsToAsk } from '../state/stops.js';
import { clearBriefFlags } from '../turn/actions.js';
import { recall, runEntryAbility, runEntryItem, sendOut } from '../turn/switching.js';

export function putOut(b: Gen3Machine, slots: ReadonlyMap<number, number>): void {
  const s = b.s;
  for (const [p, slot] of slots) {
    if (isStanding(b, p)) recall(b, p);
    s[Turn.Incoming + p] = slot + 1;
    sendOut(b, p);
    // The turn in which it came out is over.
    s[Active.Freshness + p] = 1;
  }
  for (const p of slots.keys()) runEntryAbility(b, p);
  while (runIntimidate(b) || runTrace(b));
  for (const p of slots.keys()) runEntryItem(b, p);
  clearBriefFlags(b);
  s[Use.Target] = 0;
  s[Head.Asked] = positionsToAsk(b);
}
