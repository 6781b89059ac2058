// A trainer's items and switches. `TrainerAI` runs just before the trainer's move, so it sees what a faster foe did.
import { pickFrom } from '../../core/chance.js';
import { has, hpOf, maxHpOf, statusOf, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Has, Status } from '../state/offsets.js';
import type { TrainerAction } from '../state/rows.js';

const LOCKED_IN: Has = Has.Charging | Has.Thrash | Has.Bide | Has.Rage;

function applies(b: Gen1Machine, action: TrainerAction, luck: number): boolean {
  if (luck < action.luck || (action.ailing && statusOf(b, Battler.P2) === Status.None)) return false;
  return action.hpBelow === 0 || hpOf(b, Battler.P2) < ((maxHpOf(b, Battler.P2) / action.hpBelow) | 0);
}

/** What the trainer does instead of its move, if anything. Every class draws while it has uses left. */
export function chooseTrainerAction(b: Gen1Machine): TrainerAction | null {
  const { actions, itemUses, luck: question } = b.rules.trainers[b.s[Field.Trainer]];
  if (b.s[Field.TrainerItemsUsed] >= itemUses) return null;
  if (has(b, Battler.P2, LOCKED_IN) && !b.rules.switches.aiActsWhileLockedIn) return null;
  const luck = pickFrom(b, 'aiAction', question);
  for (let i = 0; i < actions.length; i++) if (applies(b, actions[i], luck)) return actions[i];
  return null;
}
