// Infatuation.
import { modBelow } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { hits } from '../move/accuracy.js';
import { commit, fail } from '../move/messages.js';
import { loseMove } from '../move/stop.js';
import { has, hasAbility, isStanding, memberAt } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Gender, Party } from '../state/offsets.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';
import { Flow, step } from '../state/steps.js';
import { sourceOf, startVolatile } from '../state/volatiles.js';
import { madeContact } from './contact.js';
import { shakesOff } from './status-moves.js';

/** Gender comes from the party's record, so Transform does not change it. */
function canFallFor(b: Gen3Machine, p: number, source: number): boolean {
  const gender = b.s[Party.Gender + memberAt(b, p)];
  const other = b.s[Party.Gender + memberAt(b, source)];
  if (gender === Gender.None || other === Gender.None || has(b, p, Volatile.Infatuation)) return false;
  return gender !== other || (b.rules.hooks.charmsOwnGender?.(b, source) ?? false);
}

function attract(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!hits(b, user, target)) return;
  if (hasAbility(b, target, Ability.Oblivious)) blockWithAbility(b, target);
  else if (canFallFor(b, target, user)) startVolatile(b, target, Volatile.Infatuation, 0, user);
  else fail(b);
}

function cuteCharm(b: Gen3Machine, holder: number, attacker: number): boolean {
  if (!madeContact(b, attacker) || !isStanding(b, holder) || !modBelow(b, 'cuteCharm', 3, 1)) return false;
  if (hasAbility(b, attacker, Ability.Oblivious) || !canFallFor(b, attacker, holder)) return false;
  startVolatile(b, attacker, Volatile.Infatuation, 0, holder, 'ability:cutecharm');
  return true;
}

function checkInfatuation(b: Gen3Machine, user: number): Flow {
  reportActivation(b, user, 'attract', undefined, sourceOf(b, user, Volatile.Infatuation));
  return modBelow(b, 'infatuation', 2, 1) ? loseMove(b, user, 'effect:attract') : Flow.Next;
}

export const INFATUATION_CHECK = step('infatuation', 0, Volatile.Infatuation, checkInfatuation);

export const ATTRACTION: Mechanic = {
  effects: { attract: { use: attract } },
  abilities: { cutecharm: { onHit: cuteCharm }, oblivious: shakesOff(Volatile.Infatuation) },
};
