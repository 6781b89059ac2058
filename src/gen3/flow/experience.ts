// The point at which a fainted Pokémon yields experience. In every kind of battle, it loses its ability and item here.
import { isLink, isPlayedByGame } from '../battler.js';
import { stripPowers } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { Faint, Field, Mon, Phase } from '../state.js';

/** Goes on to the phase `then`, by way of `Phase.Experience` if the player is owed any. */
export function startExperience(b: Emerald, p: number, then: Phase): void {
  const s = b.s;
  s[Faint.Position] = p;
  s[Faint.AfterExperience] = then;
  if (!isPlayedByGame(b, p)) return endExperience(b);
  s[Faint.Rewarded] |= 1 << s[Mon.Slot + p];
  s[Field.Phase] = Phase.Experience;
}

export function endExperience(b: Emerald): void {
  const s = b.s;
  const p = s[Faint.Position];
  stripPowers(b, p);
  s[Field.Phase] = s[Faint.AfterExperience];
  s[Faint.AfterExperience] = 0;
  if (s[Field.Phase] === Phase.Faints && !isLink(b)) b.rules.solo.onRewarded(b, p);
}
