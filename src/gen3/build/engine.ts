// A game of this generation as the core sees it.
import { assembleGame, type GameOn, type SharedEngine } from '../../core/game.js';
import { Head, Stop } from '../../core/machine.js';
import { BATTLE_KINDS, PARTY_SIZE } from '../../core/vocabulary.js';
import type { Gen3Definition } from '../data/definition.js';
import { putOut } from '../setup/put-out.js';
import { setUp } from '../setup/set-up.js';
import { copyStop } from '../setup/stop.js';
import { walkParty } from '../solo/walking.js';
import { isLink } from '../state/battler.js';
import { pokemonEffects, sideEffects } from '../state/effect-views.js';
import { faults, restore } from '../state/faults.js';
import { gauges } from '../state/gauges.js';
import { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stride } from '../state/offsets.js';
import { ownCount } from '../state/owners.js';
import { tidy } from '../state/tidy.js';
import { UNSEEN } from '../state/unseen.js';
import { partyOf, view } from '../state/view.js';
import { accept, listChoices, stuckPositions } from '../turn/choices.js';
import { runPhase } from '../turn/phases.js';
import { expectedDamage, expectedDamages } from '../turn/rehearsal.js';
import { chooseMovesAgain, unseenMoves } from '../turn/unseen-moves.js';
import { Draft } from './draft.js';
import { buildRules } from './rules.js';

const SHARED: SharedEngine<Gen3Machine> = {
  setUp,
  runPhase,
  listChoices,
  listBagChoices: (b, position) => (isLink(b) ? [] : b.rules.solo.listBagChoices(b, position)),
  refusePair: (b, first, second) => (isLink(b) ? null : b.rules.solo.refusePair(b, first, second)),
  accept,
  putOut,
  copyStop,
  unseenMoves,
  chooseMovesAgain,
  kind: (b) => BATTLE_KINDS[b.live[Field.Kind]],
  view,
  pokemonEffects,
  sideEffects,
  gauges,
  unseen: UNSEEN,
  party: partyOf,
  ownCount,
  hp: (b, side, slot) => b.live[Party.Hp + side * PARTY_SIZE + slot],
  maxHp: (b, side, slot) => b.live[Party.Stats + side * PARTY_SIZE + slot],
  activeSlot: (b, position) => (position < b.live[Field.Positions] ? b.live[Active.Slot + position] : -1),
  activeMove: (b, position, slot) => b.rules.dex.moves.rows[b.live[Active.Moves + slot * Stride.Active + position]],
  expectedDamage,
  expectedDamages,
  walk: walkParty,
  restore,
  tidy,
  faults(b) {
    const found = faults(b);
    return found.length > 0 || b.s[Head.Stop] === Stop.End ? found : stuckPositions(b);
  },
};

export function gen3Game(definition: Gen3Definition): GameOn<Gen3Machine> {
  return assembleGame(definition, 3, {
    shared: SHARED,
    draft: () => new Draft(definition),
    buildRules,
    machine: (engine, rules) => new Gen3Machine(engine, rules),
  });
}
