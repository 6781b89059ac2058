// The Shift battle style: a free switch once a trainer has named the next Pokémon.
import { Action, actionOf, slotOf, switchChoice, type Choice } from '../../core/choice.js';
import { ask, Stop } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { has, isDoubles, isOnBench } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Phase, Turn, Use } from '../state/offsets.js';
import { reportActivation } from '../state/report.js';
import { Player, PlayerFlag } from '../state/solo-offsets.js';
import { hasNobodyToSend } from '../turn/replacing.js';
import { entryEffects, recall, sendOut } from '../turn/switching.js';
import { speciesOf } from './members.js';

export function offerShift(b: Gen3Machine): void {
  const s = b.s;
  if ((s[Player.Flags] & (PlayerFlag.ShiftStyle | PlayerFlag.JustFainted)) !== PlayerFlag.ShiftStyle || isDoubles(b))
    return;
  if (has(b, 0, Volatile.Bound | Volatile.Trapped | Volatile.Ingrain) || hasNobodyToSend(b, 0)) return;
  reportActivation(b, 1, 'shift', speciesOf(b, PARTY_SIZE + s[Turn.Incoming + 1] - 1).id);
  s[Field.Phase] = Phase.Shift;
  ask(b, Stop.Shift, 1);
}

export function listShifts(b: Gen3Machine, out: Int32Array): number {
  let count = 0;
  for (let slot = 0; slot < PARTY_SIZE; slot++) if (isOnBench(b, 0, slot)) out[count++] = switchChoice(slot);
  return count;
}

export function acceptShift(b: Gen3Machine, choice: Choice): void {
  b.s[Turn.Incoming] = actionOf(choice) === Action.Switch ? slotOf(choice) + 1 : 0;
}

/** `Phase.Shift`. The newcomer enters first, so its Intimidate waits for the foe. */
export function shift(b: Gen3Machine): void {
  const s = b.s;
  s[Field.Phase] = Phase.SendOut;
  if (s[Turn.Incoming] === 0) return;
  s[Use.User] = 0;
  recall(b, 0);
  sendOut(b, 0);
  if (entryEffects(b, 0)) return;
  // Spikes knocked it out. The player replaces it, and the trainer chooses afresh the next time faints are handled.
  s[Turn.Incoming + 1] = 0;
}
