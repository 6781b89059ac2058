// What keeps a Pokémon from leaving, and Rapid Spin.
import { Ability } from '../data/ids.generated.js';
import { failsOnSubstitute, reachesUnaided } from '../move/accuracy.js';
import { isExposed } from '../move/added.js';
import { currentMove } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import { has, hasAbility, hasType, isGrounded, itemOf, share } from '../state/battler.js';
import { MoveFlag, Need, Stance, Volatile } from '../state/flags.js';
import { residualDamage } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField, Type } from '../state/offsets.js';
import { areFoes, sideOf } from '../state/positions.js';
import { reportSide } from '../state/report.js';
import type { Mechanic, Powers } from '../state/rows.js';
import { step } from '../state/steps.js';
import { countDown, drawCount, endVolatile, sourceOf, startVolatile } from '../state/volatiles.js';
import { findsOut } from './attacks.js';

/** Magnet Pull holds an ally too. */
function holdsBack(b: Gen3Machine, holder: number, p: number): boolean {
  if (hasAbility(b, holder, Ability.MagnetPull)) return holder !== p && hasType(b, p, Type.Steel);
  if (!areFoes(holder, p)) return false;
  return hasAbility(b, holder, Ability.ShadowTag) || (hasAbility(b, holder, Ability.ArenaTrap) && isGrounded(b, p));
}

/** The position whose ability keeps this Pokémon in, or -1. */
export function trapperOf(b: Gen3Machine, p: number): number {
  if ((b.s[Field.Traits] & Need.Traps) === 0) return -1;
  for (let holder = 0; holder < b.s[Field.Positions]; holder++) if (holdsBack(b, holder, p)) return holder;
  return -1;
}

/** Is it unable to choose a switch? */
export function isHeld(b: Gen3Machine, p: number): boolean {
  return has(b, p, Volatile.Bound | Volatile.Trapped | Volatile.Ingrain) || trapperOf(b, p) >= 0;
}

/** `IsRunningFromBattleImpossible`, the other way round. */
export function canFlee(b: Gen3Machine, p: number): boolean {
  return itemOf(b, p).hold === 'canalwaysrun' || hasAbility(b, p, Ability.RunAway) || !isHeld(b, p);
}

function bind(b: Gen3Machine, user: number, target: number): void {
  if (!isExposed(b, target) || has(b, target, Volatile.Bound)) return;
  const move = currentMove(b);
  b.s[Active.BindingMove + target] = move.number;
  startVolatile(b, target, Volatile.Bound, drawCount(b, target, Volatile.Bound, 'bind', 3), user, move.cause, move.id);
}

function squeeze(b: Gen3Machine, p: number): void {
  const { cause } = b.rules.moves[b.s[Active.BindingMove + p]];
  if (countDown(b, p, Volatile.Bound) === 0) endVolatile(b, p, Volatile.Bound, cause);
  else residualDamage(b, p, share(b, p, 16), cause, sourceOf(b, p, Volatile.Bound));
}

function meanLook(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!reachesUnaided(b, target) || failsOnSubstitute(b, target)) return;
  if (has(b, target, Volatile.Trapped)) fail(b);
  else startVolatile(b, target, Volatile.Trapped, 0, user);
}

function spinFree(b: Gen3Machine, user: number): void {
  const { cause } = currentMove(b);
  endVolatile(b, user, Volatile.Bound, cause);
  endVolatile(b, user, Volatile.LeechSeed, cause);
  if (b.s[SideField.Spikes + sideOf(user)] === 0) return;
  b.s[SideField.Spikes + sideOf(user)] = 0;
  reportSide(b, 'fieldend', sideOf(user), 'spikes', cause);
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
