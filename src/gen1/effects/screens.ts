// Reflect, Light Screen, Mist and Focus Energy, which last until their user leaves.
import { has, type Gen1Machine } from '../state/machine.js';
import { Has, type Battler } from '../state/offsets.js';
import { verdict } from '../state/report.js';
import type { Effect } from '../state/rows.js';
import { start } from '../state/volatiles.js';

function starting(effect: Has): Effect {
  const use = (b: Gen1Machine, user: Battler): void => {
    if (has(b, user, effect)) verdict(b, 'fail', user);
    else start(b, user, effect);
  };
  return { use, onSelf: true, keepsLastDamage: true };
}

export const mist = starting(Has.Mist);
export const focusEnergy = starting(Has.FocusEnergy);
export const reflect: Effect = { ...starting(Has.Reflect), role: 'setup' };
export const lightScreen: Effect = { ...starting(Has.LightScreen), role: 'setup' };
