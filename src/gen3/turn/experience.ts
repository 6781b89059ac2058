// The point at which a fainted Pokémon yields experience. In every kind of battle, it loses its ability and item here.
import { isLink } from '../state/battler.js';
import { stripPowers } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Faint, Field, Phase } from '../state/offsets.js';
import { cartridgeSlotAt, isGameOpponent } from '../state/owners.js';

/** Goes on to the phase `then`, by way of `Phase.Experience` if the player is owed any. */
export function startExperience(b: Gen3Machine, p: number, then: Phase): void {
  const s = b.s;
  s[Faint.Position] = p;
  s[Faint.AfterExperience] = then;
  if (!isGameOpponent(b, p)) return endExperience(b);
  s[Faint.Rewarded] |= 1 << cartridgeSlotAt(b, p);
  s[Field.Phase] = Phase.Experience;
}

export function endExperience(b: Gen3Machine): void {
  const s = b.s;
  const p = s[Faint.Position];
  stripPowers(b, p);
  s[Field.Phase] = s[Faint.AfterExperience];
  s[Faint.AfterExperience] = 0;
  if (s[Field.Phase] === Phase.Faints && !isLink(b)) b.rules.solo.onRewarded(b, p);
}
