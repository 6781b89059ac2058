// A game of this generation as the core sees it.
import { assembleGame, type GameOn, type SharedEngine } from '../../core/game.js';
import type { Gen1Definition } from '../data/definition.js';
import { putOut } from '../setup/position.js';
import { setUp } from '../setup/set-up.js';
import { copyStop } from '../setup/stop.js';
import { walkParty } from '../setup/walking.js';
import { listBagChoices } from '../solo/bag.js';
import { restore } from '../state/derived.js';
import { faults } from '../state/faults.js';
import { gauges } from '../state/gauges.js';
import { Gen1Machine, memberAt, sideAt } from '../state/machine.js';
import { KIND_NAMES } from '../state/names.js';
import { Active, Field, Party, SideField } from '../state/offsets.js';
import { tidy } from '../state/tidy.js';
import { UNSEEN } from '../state/unseen.js';
import { partyOf, view, viewEffects } from '../state/view.js';
import { listChoices } from '../turn/choices.js';
import { accept, runPhase } from '../turn/phases.js';
import { expectedDamage, expectedDamages } from '../turn/rehearsal.js';
import { chooseMovesAgain, unseenMoves } from '../turn/unseen-moves.js';
import { Draft } from './draft.js';
import { buildRules } from './rules.js';

const SHARED: SharedEngine<Gen1Machine> = {
  setUp,
  runPhase,
  listChoices,
  listBagChoices: (b, position) => listBagChoices(b, sideAt(position)),
  accept,
  putOut,
  copyStop,
  unseenMoves,
  chooseMovesAgain,
  kind: (b) => KIND_NAMES[b.live[Field.Kind]],
  view,
  pokemonEffects: (b, position) => viewEffects(b, sideAt(position)),
  sideEffects: () => ({}),
  gauges,
  unseen: UNSEEN,
  party: (b, side) => partyOf(b, sideAt(side)),
  hp: (b, side, slot) => b.live[memberAt(sideAt(side), slot) + Party.Hp],
  maxHp: (b, side, slot) => b.live[memberAt(sideAt(side), slot) + Party.MaxHp],
  ownCount: (b, side) => b.live[sideAt(side) + SideField.PartySize],
  activeSlot: (b, position) => (position < 2 ? b.live[sideAt(position) + SideField.Slot] : -1),
  activeMove: (b, position, slot) => b.rules.dex.moves.rows[b.live[sideAt(position) + Active.Moves + slot]],
  expectedDamage,
  expectedDamages: (b, position, slot, _target, out) => expectedDamages(b, sideAt(position), slot, out),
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
    machine: (engine, rules) => new Gen1Machine(engine, rules),
  });
}
