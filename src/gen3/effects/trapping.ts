// What keeps a Pokémon from leaving, and Rapid Spin.
import { pick } from '../../core/chance.js';
import { areFoes, has, hasAbility, hasType, isGrounded, itemOf, share } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { MoveFlag, Need, Stance, Volatile } from '../flags.js';
import { wearDown } from '../hp.js';
import type { Emerald } from '../machine.js';
import { isExposed } from '../move/added.js';
import { failsOnSubstitute, reachesUnaided } from '../move/aim.js';
import { currentMove } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import { reportSide } from '../report.js';
import { step } from '../rules/steps.js';
import type { Mechanic, Powers } from '../rules/types.js';
import { Field, Mon, Side, Type } from '../state.js';
import { countDown, endVolatile, sourceOf, startVolatile } from '../volatiles.js';
import { findsOut } from './attacks.js';

/** Magnet Pull holds an ally too. */
function holdsBack(b: Emerald, holder: number, p: number): boolean {
  if (hasAbility(b, holder, Ability.MagnetPull)) return holder !== p && hasType(b, p, Type.Steel);
  if (!areFoes(holder, p)) return false;
  return hasAbility(b, holder, Ability.ShadowTag) || (hasAbility(b, holder, Ability.ArenaTrap) && isGrounded(b, p));
}

/** The position whose ability keeps this Pokémon in, or -1. */
export function trapperOf(b: Emerald, p: number): number {
  if ((b.s[Field.Traits] & Need.Traps) === 0) return -1;
  for (let holder = 0; holder < b.s[Field.Positions]; holder++) if (holdsBack(b, holder, p)) return holder;
  return -1;
}

/** Is it unable to choose a switch? */
export function isHeld(b: Emerald, p: number): boolean {
  return has(b, p, Volatile.Bound | Volatile.Trapped | Volatile.Ingrain) || trapperOf(b, p) >= 0;
}

/** `IsRunningFromBattleImpossible`, the other way round. */
export function canFlee(b: Emerald, p: number): boolean {
  return itemOf(b, p).hold === 'canalwaysrun' || hasAbility(b, p, Ability.RunAway) || !isHeld(b, p);
}

function bind(b: Emerald, user: number, target: number): void {
  if (!isExposed(b, target) || has(b, target, Volatile.Bound)) return;
  const move = currentMove(b);
  b.s[Mon.BindingMove + target] = move.number;
  startVolatile(b, target, Volatile.Bound, 3 + pick(b, 'bind', 4), user, move.cause, move.id);
}

function squeeze(b: Emerald, p: number): void {
  const { cause } = b.rules.moves[b.s[Mon.BindingMove + p]];
  if (countDown(b, p, Volatile.Bound) === 0) endVolatile(b, p, Volatile.Bound, cause);
  else wearDown(b, p, share(b, p, 16), cause, sourceOf(b, p, Volatile.Bound));
}

function meanLook(b: Emerald, user: number, target: number): void {
  commit(b);
  if (!reachesUnaided(b, target) || failsOnSubstitute(b, target)) return;
  if (has(b, target, Volatile.Trapped)) fail(b);
  else startVolatile(b, target, Volatile.Trapped, 0, user);
}

function spinFree(b: Emerald, user: number): void {
  const { cause } = currentMove(b);
  endVolatile(b, user, Volatile.Bound, cause);
  endVolatile(b, user, Volatile.LeechSeed, cause);
  if (b.s[Side.Spikes + (user & 1)] === 0) return;
  b.s[Side.Spikes + (user & 1)] = 0;
  reportSide(b, 'fieldend', user & 1, 'spikes', cause);
}

const TRAPS: Powers = { traits: Need.Traps };

export const BINDING_STEP = step('binding', 0, Volatile.Bound, squeeze);

export const TRAPPING: Mechanic = {
  effects: {
    trap: { added: bind },
    'trap:whirlpool': { ...findsOut(Stance.Underwater), added: bind },
    meanlook: { use: meanLook },
    rapidspin: { added: spinFree, flags: MoveFlag.Certain },
  },
  abilities: { shadowtag: TRAPS, arenatrap: TRAPS, magnetpull: TRAPS },
};
