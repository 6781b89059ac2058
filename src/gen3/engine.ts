// Emerald as the core sees it.
import type { Engine } from '../core/engine.js';
import { cacheRules } from '../core/pack.js';
import { BATTLE_KINDS, PARTY_SIZE } from '../core/vocabulary.js';
import { isLink, moveIn } from './battler.js';
import { expectedDamage } from './damage/estimate.js';
import { faults, restore } from './faults.js';
import { accept, listChoices } from './flow/choices.js';
import { runPhase } from './flow/phases.js';
import { Emerald } from './machine.js';
import { buildRules } from './rules/build.js';
import { setUp } from './setup/set-up.js';
import { Field, Mon, Party } from './state.js';
import { partyOf, view } from './view.js';

export const emerald: Engine<Emerald> = {
  game: 'emerald',
  rules: cacheRules('emerald', buildRules),
  machine: (rules) => new Emerald(emerald, rules),
  setUp,
  runPhase,
  listChoices,
  listBagChoices: (b, position) => (isLink(b) ? [] : b.rules.solo.listBagChoices(b, position)),
  refusePair: (b, first, second) => (isLink(b) ? null : b.rules.solo.refusePair(b, first, second)),
  accept,
  kind: (b) => BATTLE_KINDS[b.s[Field.Kind]],
  view,
  party: partyOf,
  hp: (b, side, slot) => b.s[Party.Hp + side * PARTY_SIZE + slot],
  maxHp: (b, side, slot) => b.s[Party.Stats + side * PARTY_SIZE + slot],
  activeSlot: (b, position) => (position < b.s[Field.Positions] ? b.s[Mon.Slot + position] : -1),
  activeMove: (b, position, slot) => b.rules.dex.moves.rows[moveIn(b, position, slot)],
  expectedDamage,
  restore,
  faults,
};
