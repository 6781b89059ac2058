import type { Dex } from '../../core/dex.js';
import type { BattleEvent, Cause } from '../../core/events.js';
import { POSITIONS, type Position, type Status, type Weather } from '../../core/vocabulary.js';
import { effectName, STATUS_NAMES, WEATHER_NAMES } from '../../formats/labels.js';
import type { KnockoutTally } from './tally.js';

/** What knocked out a Pokémon, as ids. */
export interface Blame {
  readonly species: string | null;
  readonly cause: Cause;
}

const UNEXPLAINED: Blame = { species: null, cause: 'effect:damage' };
const UNANNOUNCED = ['trapping', 'lockedmove'];

/** What knocked out p1's Pokémon in `slot` (from 0) in these events. `out` is the species in each position before them. */
export function blame(events: readonly BattleEvent[], slot: number, out: readonly (string | undefined)[]): Blame {
  const species = [...out];
  const by = (position: Position, cause: Cause): Blame => ({
    species: species[POSITIONS.indexOf(position)] ?? null,
    cause,
  });
  let attack = UNEXPLAINED;
  for (const event of events) {
    if (event.type === 'switch') species[POSITIONS.indexOf(event.position)] = event.species;
    if (event.type === 'move') attack = by(event.position, `move:${event.move}`);
    if (event.type === 'end' && event.effect === 'bide') attack = by(event.position, 'move:bide');
    // In the first generation, Wrap, Thrash and their kin go on hitting without being announced again.
    if (event.type === 'activate' && UNANNOUNCED.includes(event.effect))
      attack = by(event.position, `effect:${event.effect}`);
    if (event.type !== 'damage' || event.after > 0 || event.slot !== slot + 1 || !event.position.startsWith('p1'))
      continue;
    return event.cause === undefined || event.cause === attack.cause ? attack : { species: null, cause: event.cause };
  }
  return attack;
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
