// Every built-in use of an item, by the id that an item names.
import { BOTH_SIDES, memberAt, type Gen1Machine } from '../state/machine.js';
import { Field, Has, Kind, Party, SideField, Status, type Battler } from '../state/offsets.js';
import type { Item, ItemUse } from '../state/rows.js';
import { raiseStage } from '../state/stages.js';
import { cureMember } from '../state/status.js';
import { start } from '../state/volatiles.js';
import { ball, masterBall } from './catching.js';
import { escape } from './escape.js';
import { cure, elixir, ether, fullRestore, heal, revive } from './medicine.js';

function starting(effect: Has): ItemUse {
  return { kind: 'boost', use: (b, side, item) => start(b, side, effect, item.cause), forTrainers: true };
}

/** `ItemUsePokeFlute` wakes both parties. */
function wakeEveryone(b: Gen1Machine, _side: Battler, flute: Item): void {
  for (const side of BOTH_SIDES) {
    for (let slot = 0; slot < b.s[side + SideField.PartySize]; slot++) {
      const mon = memberAt(side, slot);
      if (b.s[mon + Party.Status] & Status.Sleep) cureMember(b, side, mon, flute.cause);
    }
  }
}

export const ITEM_USES: Readonly<Record<string, ItemUse>> = {
  ...{ ball, masterBall, heal, cure, fullRestore, revive, ether, elixir },
  raise: {
    kind: 'boost',
    use: (b, side, item) => raiseStage(b, side, item.stat, item.amount || 1, item.cause),
    forTrainers: true,
  },
  xAccuracy: starting(Has.XAccuracy),
  guardSpec: starting(Has.Mist),
  direHit: starting(Has.FocusEnergy),
  escape: {
    kind: 'escape',
    accepts: (b) => b.s[Field.Kind] === Kind.Wild,
    use: (b, side, item) => escape(b, side, item.cause),
  },
  flute: { kind: 'flute', use: wakeEveryone, reusable: true },
  expAll: { kind: 'expall' },
};
