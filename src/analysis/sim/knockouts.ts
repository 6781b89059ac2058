import type { Dex } from '../../core/dex.js';
import type { Cause } from '../../core/events.js';
import type { Machine } from '../../core/machine.js';
import type { Status, Weather } from '../../core/vocabulary.js';
import { effectName, STATUS_NAMES, WEATHER_NAMES } from '../../formats/labels.js';
import type { Member } from '../members.js';
import type { KnockoutTally } from './tally.js';

/** What knocked out a Pokémon, as ids. */
export interface Blame {
  readonly species: string | null;
  readonly cause: Cause;
}

/** The blame for what a `KnockoutListener` has just heard. `members` are both parties. */
export function blameFor(b: Machine, members: readonly (readonly Member[])[], attacker: number, cause: Cause): Blame {
  return { species: attacker < 0 ? null : members[attacker & 1][b.engine.activeSlot(b, attacker)].species, cause };
}

function causeName(cause: Cause, dex: Dex): string {
  const [kind, id] = cause.split(':');
  if (kind === 'move') return dex.moves.find(id)?.name ?? id;
  if (kind === 'status') return STATUS_NAMES[id as Status] ?? effectName(id, dex);
  return (kind === 'weather' ? WEATHER_NAMES[id as Weather] : undefined) ?? effectName(id, dex);
}

export function tallyKnockout({ species, cause }: Blame, count: number, dex: Dex): KnockoutTally {
  const attacker = species === null ? '' : `${dex.species.get(species).name}'s `;
  return { name: attacker + causeName(cause, dex), species, cause, count };
}
