// Flinching.
import { modBelow, spend } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { isExposedToAddedEffect } from '../move/added.js';
import { currentMove, mark, unmark } from '../move/current.js';
import { ordinaryHit } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { loseMove } from '../move/stop.js';
import { hasAbility, hasStance, isStanding, itemOf, placeOf } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Stance, Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Turn, Use } from '../state/offsets.js';
import { Outlook, type Mechanic, type Powers } from '../state/rows.js';
import { step, type Flow } from '../state/steps.js';
import { clearVolatiles, setVolatile } from '../state/volatiles.js';

export function flinch(b: Gen3Machine, _user: number, target: number, sure: boolean): void {
  if (!isExposedToAddedEffect(b, target)) return;
  if (!hasAbility(b, target, Ability.InnerFocus)) {
    if (placeOf(b, target) > b.s[Field.ActionNumber]) setVolatile(b, target, Volatile.Flinch);
  } else if (sure) blockWithAbility(b, target);
}

function checkFlinch(b: Gen3Machine, user: number): Flow {
  clearVolatiles(b, user, Volatile.Flinch);
  return loseMove(b, user, 'effect:flinch');
}

function fakeOut(b: Gen3Machine, user: number, target: number): void {
  if (b.s[Active.Freshness + user] !== 0) return ordinaryHit(b, user, target);
  commit(b);
  fail(b);
}

function readyStomp(b: Gen3Machine, _user: number, target: number): void {
  if (hasStance(b, target, Stance.Minimize)) mark(b, Mark.Doubled);
}

/** It draws after any damage, even from a move that it does not apply to. */
function kingsRock(percent: number): Powers {
  return {
    afterHit(b, holder, target) {
      if ((b.s[Turn.Brief + target] & Brief.Damaged) === 0) return;
      if ((currentMove(b).flags & MoveFlag.KingsRock) === 0 || !isStanding(b, target)) return spend(b);
      const chance = b.rules.switches.kingsRockReadsFirstItem ? itemOf(b, 0).amount : percent;
      if (!modBelow(b, 'kingsRock', 100, chance)) return;
      // The flinch takes the place of an added effect that is still to come, after a move's several hits.
      b.s[Use.AddedBy] = 0;
      unmark(b, Mark.Echo);
      flinch(b, holder, target, false);
    },
  };
}

export const FLINCH_CHECK = step('flinch', 0, Volatile.Flinch, checkFlinch);

export const FLINCHING: Mechanic = {
  effects: {
    flinchhit: { added: flinch },
    flinchminimizehit: {
      prepare: readyStomp,
      added: flinch,
      outlook: (b, _user, target) => (hasStance(b, target, Stance.Minimize) ? Outlook.Unknown : Outlook.PlainHit),
    },
    fakeout: {
      use: fakeOut,
      added: flinch,
      flags: MoveFlag.Certain,
      outlook: (b, user) => (b.s[Active.Freshness + user] === 0 ? Outlook.NoDamage : Outlook.PlainHit),
    },
  },
  holdEffects: { flinch: kingsRock },
};
