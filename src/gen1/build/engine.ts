// A game of this generation as the core sees it.
import { assembleGame, type GameOn, type SharedEngine } from '../../core/game.js';
import { Machine } from '../../core/machine.js';
import { expectedDamage, expectedDamages } from '../damage/estimate.js';
import type { Gen1Definition } from '../data/definition.js';
import { putOut } from '../setup/position.js';
import { setUp } from '../setup/set-up.js';
import { copyStop } from '../setup/stop.js';
import { walkParty } from '../setup/walking.js';
import { listBagChoices } from '../solo/bag.js';
import { restore } from '../state/derived.js';
import { faults } from '../state/faults.js';
import { gauges } from '../state/gauges.js';
import { memberAt, sideAt, type Gen1Machine } from '../state/machine.js';
import { KIND_NAMES } from '../state/names.js';
import { Active, Field, Party, SideField, type Battler } from '../state/offsets.js';
import { tidy } from '../state/tidy.js';
import { UNSEEN } from '../state/unseen.js';
import { partyOf, view } from '../state/view.js';
import { listChoices } from '../turn/choices.js';
import { accept, runPhase } from '../turn/phases.js';
import { bringOut } from '../turn/switching.js';
import { chooseMovesAgain, unseenMoves } from '../turn/unseen-moves.js';
import { Draft } from './draft.js';
import { buildRules } from './rules.js';

const DRAW_BITS = 8;

let spare: Gen1Machine | null = null;

/** The battle as it would be with this party member out, on a spare machine if it is not. */
function withMemberOut(b: Gen1Machine, side: Battler, slot: number): Gen1Machine {
  if (slot === b.s[side + SideField.Slot]) return b;
  if (spare?.rules !== b.rules) spare = new Machine(b.engine, b.rules, DRAW_BITS);
  spare.s.set(b.s);
  bringOut(spare, side, slot);
  return spare;
}

const SHARED: SharedEngine<Gen1Machine> = {
  setUp,
  runPhase,
  listChoices: (b, position, out) => listChoices(b, sideAt(position), out),
  listBagChoices: (b, position) => listBagChoices(b, sideAt(position)),
  accept,
  putOut,
  copyStop,
  unseenMoves,
  chooseMovesAgain,
  kind: (b) => KIND_NAMES[b.s[Field.Kind]],
  view,
  gauges,
  unseen: UNSEEN,
  party: (b, side) => partyOf(b, sideAt(side)),
  hp: (b, side, slot) => b.s[memberAt(sideAt(side), slot) + Party.Hp],
  maxHp: (b, side, slot) => b.s[memberAt(sideAt(side), slot) + Party.MaxHp],
  ownCount: (b, side) => b.s[sideAt(side) + SideField.PartySize],
  activeSlot: (b, position) => (position < 2 ? b.s[sideAt(position) + SideField.Slot] : -1),
  activeMove: (b, position, slot) => b.rules.dex.moves.rows[b.s[sideAt(position) + Active.Moves + slot]],
  expectedDamage: (b, position, slot, choice) =>
    expectedDamage(withMemberOut(b, sideAt(position), slot), sideAt(position), choice),
  expectedDamages: (b, position, slot, _target, out) =>
    expectedDamages(withMemberOut(b, sideAt(position), slot), sideAt(position), out),
  restore,
  faults,
  tidy,
  walk: walkParty,
};

export function gen1Game(definition: Gen1Definition): GameOn<Gen1Machine> {
  return assembleGame(definition, 1, {
    shared: SHARED,
    draft: () => new Draft(definition),
    buildRules,
    machine: (engine, rules) => new Machine(engine, rules, DRAW_BITS),
  });
}
