// Red as the core sees it.
import type { Engine } from '../core/engine.js';
import { Machine } from '../core/machine.js';
import { cacheRules } from '../core/pack.js';
import { faults } from './faults.js';
import { expectedDamage } from './moves/estimate.js';
import { buildRules } from './rules/build.js';
import type { RedRules } from './rules/rows.js';
import { setUp } from './setup/set-up.js';
import { listBagChoices } from './solo/bag.js';
import { restore } from './state/derived.js';
import { memberAt, type RedMachine } from './state/machine.js';
import { KIND_NAMES } from './state/names.js';
import { At, Mon, Own, Side } from './state/words.js';
import { tidy } from './tidy.js';
import { listChoices } from './turn/menu.js';
import { accept, runPhase } from './turn/phases.js';
import { bringOut } from './turn/switching.js';
import { partyOf, view } from './view.js';

/** A side or a position, by its number. */
function sideAt(index: number): Side {
  return index === 0 ? Side.P1 : Side.P2;
}

const spares = new WeakMap<RedRules, RedMachine>();

/** The battle as it would be with this party member out, on a spare machine if it is not. */
function withMemberOut(b: RedMachine, side: Side, slot: number): RedMachine {
  if (slot === b.s[side + Own.Slot]) return b;
  const spare = spares.get(b.rules) ?? red.machine(b.rules);
  spares.set(b.rules, spare);
  spare.s.set(b.s);
  bringOut(spare, side, slot);
  return spare;
}

export const red: Engine<RedMachine> = {
  game: 'red',
  rules: cacheRules('red', buildRules),
  machine: (rules) => new Machine(red, rules, 8),
  setUp,
  runPhase,
  listChoices: (b, position, out) => listChoices(b, sideAt(position), out),
  listBagChoices: (b, position) => listBagChoices(b, sideAt(position)),
  accept,
  kind: (b) => KIND_NAMES[b.s[At.Kind]],
  view,
  party: (b, side) => partyOf(b, sideAt(side)),
  hp: (b, side, slot) => b.s[memberAt(sideAt(side), slot) + Mon.Hp],
  maxHp: (b, side, slot) => b.s[memberAt(sideAt(side), slot) + Mon.MaxHp],
  activeSlot: (b, position) => (position < 2 ? b.s[sideAt(position) + Own.Slot] : -1),
  activeMove: (b, position, slot) => b.rules.dex.moves.rows[b.s[sideAt(position) + Own.Moves + slot]],
  expectedDamage: (b, position, slot, choice) =>
    expectedDamage(withMemberOut(b, sideAt(position), slot), sideAt(position), choice),
  restore,
  faults,
  tidy,
};
