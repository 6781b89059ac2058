// The Poké Flute.
import type { Cause } from '../../core/events.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { cureBenched } from '../effects/cures.js';
import { hasAbility, hasStatus, isOnBench } from '../state/battler.js';
import { Status, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Party } from '../state/offsets.js';
import { cure } from '../state/status.js';
import { endVolatile } from '../state/volatiles.js';
import { MEMBERS } from './members.js';

/** Wakes everyone in both parties and ends Nightmares, but for those with Soundproof. */
export function playFlute(b: Gen3Machine, cause: Cause): void {
  const s = b.s;
  for (let p = 0; p < s[Field.Positions]; p++) {
    if (hasAbility(b, p, Ability.Soundproof)) continue;
    if (hasStatus(b, p, Status.Sleep)) cure(b, p, cause);
    endVolatile(b, p, Volatile.Nightmare);
  }
  for (let member = 0; member < MEMBERS; member++) {
    const [side, slot] = [Math.floor(member / PARTY_SIZE), member % PARTY_SIZE];
    const hears = s[Party.Ability + member] !== Ability.Soundproof;
    if (hears && s[Party.Status + member] & Status.Sleep && isOnBench(b, side, slot)) cureBenched(b, side, slot, cause);
  }
}
