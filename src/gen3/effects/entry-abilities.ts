// Intimidate and Trace, which are noted on entry and act once everyone due has come in.
import { pick } from '../../core/chance.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { has, hasAbility, hasStance, isAbsent, isStanding } from '../state/battler.js';
import { Brief, Stance, Volatile } from '../state/flags.js';
import { blockWithAbility, gainAbility, noteAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stat, Turn } from '../state/offsets.js';
import { firstFoe } from '../state/positions.js';
import type { Mechanic, Powers } from '../state/rows.js';
import { keepsStat, lower } from '../state/stages.js';

/** It is noted once in an action, so a second Pokémon with it that enters in the same position does nothing. */
function waitsToAct(noted: Brief, pending: Stance): Powers {
  return {
    onEntry(b, holder) {
      if ((b.s[Turn.Brief + holder] & noted) === 0) b.s[Active.Stances + holder] |= pending;
      b.s[Turn.Brief + holder] |= noted;
      return false;
    },
  };
}

/** Whoever's ability it was, the AI puts it down to the player's first position. */
function misattribute(b: Gen3Machine, ability: number): void {
  noteAbility(b, 0, ability);
}

function intimidate(b: Gen3Machine, p: number): void {
  b.s[Active.Stances + p] ^= Stance.Intimidating;
  misattribute(b, Ability.Intimidate);
  b.events?.push({ type: 'ability', position: POSITIONS[p], ability: 'intimidate' });
  for (let foe = firstFoe(p); foe < b.s[Field.Positions]; foe += 2) {
    if (isAbsent(b, foe) || has(b, foe, Volatile.Substitute)) continue;
    if (keepsStat(b, foe, Stat.Attack)) blockWithAbility(b, foe);
    else lower(b, foe, Stat.Attack, 1, 'ability:intimidate', p);
  }
}

/** Has the first pending Intimidate act, and returns whether there was one. */
export function runIntimidate(b: Gen3Machine): boolean {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (!hasStance(b, p, Stance.Intimidating) || !hasAbility(b, p, Ability.Intimidate)) continue;
    intimidate(b, p);
    return true;
  }
  return false;
}

function isTraceable(b: Gen3Machine, p: number): boolean {
  return isStanding(b, p) && !hasAbility(b, p, Ability.None);
}

function modelFor(b: Gen3Machine, p: number): number {
  const left = firstFoe(p);
  if (!isTraceable(b, left + 2)) return isTraceable(b, left) ? left : -1;
  return isTraceable(b, left) ? left + 2 * pick(b, 'trace', 2) : left + 2;
}

/** Has the first pending Trace that has a foe to copy act, and returns whether there was one. */
export function runTrace(b: Gen3Machine): boolean {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    const model = hasStance(b, p, Stance.Tracing) && hasAbility(b, p, Ability.Trace) ? modelFor(b, p) : -1;
    if (model < 0) continue;
    b.s[Active.Stances + p] ^= Stance.Tracing;
    gainAbility(b, p, b.s[Active.Ability + model], 'ability:trace', model);
    misattribute(b, b.s[Active.Ability + p]);
    return true;
  }
  return false;
}

export const ENTRY_ABILITIES: Mechanic = {
  abilities: {
    intimidate: waitsToAct(Brief.Intimidated, Stance.Intimidating),
    trace: waitsToAct(Brief.Traced, Stance.Tracing),
  },
};
