// Builds an ability or a held item from a pack's functions.
import type { Cause } from '../../core/events.js';
import { checkFunctions } from '../../core/rule-checks.js';
import type { Status as StatusId } from '../../core/vocabulary.js';
import type { Draft } from '../build/draft.js';
import { deepenPoison } from '../effects/poison.js';
import { addResult, currentMove, mark, moveType } from '../move/current.js';
import { lastDealt } from '../move/hit.js';
import { commit } from '../move/messages.js';
import { abilityOf, has, hasStatus, isStanding, itemOf } from '../state/battler.js';
import { Mark, Result, Status, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Use } from '../state/offsets.js';
import { reportBlocked } from '../state/report.js';
import type { Modifier, Powers } from '../state/rows.js';
import { statusId } from '../state/status.js';
import { breakOffMove } from '../state/volatiles.js';
import { fighterAt, returnedFigure, runAs } from './handles.js';
import { addStatusBlock } from './hooks.js';
import { wrapEndSteps } from './steps.js';
import type { Hit, Trait } from './types.js';

// prettier-ignore
const PARTS: readonly (keyof Trait)[] = [
  'attack', 'defense', 'power', 'accuracy', 'speed', 'damageTaken', 'blocksMove', 'blocksStatus', 'onStatusDamage',
  'onEntry', 'onDamaged', 'endOfTurn',
];

function typeId(b: Gen3Machine, type: number): string {
  return b.rules.dex.types.ids[type + 1];
}

function hitOn(b: Gen3Machine, user: number, target: number): Hit {
  const move = currentMove(b);
  return {
    user: fighterAt(b, user),
    target: fighterAt(b, target),
    move: b.rules.dex.moves.rows[move.number],
    type: typeId(b, moveType(b, move)),
    isSuperEffective: (b.s[Use.Result] & Result.SuperEffective) !== 0,
  };
}

function toPowers(trait: Trait, cause: Cause): Powers {
  const { damageTaken, blocksMove, onEntry, onDamaged, endOfTurn } = trait;
  const modifier = (part: 'attack' | 'defense' | 'power' | 'accuracy' | 'speed', least = 1): Modifier | undefined => {
    const change: Trait['attack'] = trait[part];
    return (
      change &&
      ((b, holder, value, type) =>
        returnedFigure(change(fighterAt(b, holder), value, typeId(b, type)), cause, part, least))
    );
  };
  // Each says that it did not act, or it would be asked again.
  const acting = (code: Trait['onEntry']): Powers['onEntry'] =>
    code &&
    ((b, holder) => {
      if (isStanding(b, holder)) runAs(b, holder, cause, code);
      return false;
    });
  return {
    attack: modifier('attack'),
    defense: modifier('defense'),
    power: modifier('power'),
    accuracy: modifier('accuracy', 0),
    speed: modifier('speed'),
    finalDamage:
      damageTaken &&
      ((b, holder, damage) =>
        damage && returnedFigure(damageTaken(hitOn(b, b.s[Use.User], holder), damage), cause, 'damageTaken')),
    onEntry: acting(onEntry),
    endOfTurn: acting(endOfTurn),
    onHit:
      onDamaged &&
      ((b, holder, attacker) => {
        if (holder !== attacker)
          runAs(b, holder, cause, () => onDamaged(hitOn(b, attacker, holder), lastDealt(b, holder)));
        return false;
      }),
    blocks:
      blocksMove &&
      ((b, holder, move) => {
        const user = b.s[Use.User];
        if (holder === user || !blocksMove(fighterAt(b, holder), b.rules.dex.moves.rows[move.number])) return false;
        if (has(b, user, Volatile.Locked)) {
          mark(b, Mark.Free);
          breakOffMove(b, user);
        }
        commit(b);
        reportBlocked(b, holder, cause);
        addResult(b, Result.Failed);
        return true;
      }),
  };
}

/** The `Powers` for an ability or an item. What those have no place for is hooked into the rules instead. */
export function installTrait(draft: Draft, cause: Cause, trait: Trait): Powers {
  checkFunctions(trait, cause, PARTS);
  const { blocksStatus, onStatusDamage } = trait;
  const holds = (b: Gen3Machine, p: number): boolean => abilityOf(b, p).cause === cause || itemOf(b, p).cause === cause;
  if (blocksStatus) {
    addStatusBlock(draft, cause, (target, status) => holds(target.b, target.p) && blocksStatus(target, status));
  }
  if (onStatusDamage) {
    wrapEndSteps(draft, ['poison', 'burn'], (suffer) => (b, p) => {
      if (!holds(b, p) || !isStanding(b, p)) return suffer(b, p);
      const status = statusId(b.s[Active.Status + p]) as StatusId;
      if (!runAs(b, p, cause, (holder) => onStatusDamage(holder, status))) return suffer(b, p);
      if (hasStatus(b, p, Status.Toxic)) deepenPoison(b, p);
    });
  }
  return toPowers(trait, cause);
}
