// The builder that a code pack is handed for Red and Yellow.
import { packCheck } from '../../core/check.js';
import type { Counter, Member, MoveEffect } from '../../core/rule-api.js';
import { checkFunctions, MOST_COUNTED, namedByPack } from '../../core/rule-checks.js';
import type { Draft } from '../build/draft.js';
import { addedEffectOccurs } from '../effects/shared.js';
import { hitTest } from '../move/accuracy.js';
import { foeOf } from '../state/machine.js';
import { verdict } from '../state/report.js';
import type { Effect } from '../state/rows.js';
import { MemberHandle, runAs } from './handles.js';
import { addHooks } from './hooks.js';
import { RedBuilder, RedFighter } from './types.js';

export type { RedMatchup } from '../state/type-chart.js';
export type { RedAttack, RedBuilder, RedFighter, RedHooks } from './types.js';

function toEffect({ use, onHit, secondary }: MoveEffect<RedFighter>): Effect {
  return {
    ...(use && {
      use(b, user, move) {
        const target = move.onSelf ? user : foeOf(user);
        if (!move.onSelf && !hitTest(b, user, move)) return verdict(b, 'miss', target);
        const worked = runAs(b, user, move.cause, (own, foe) => use(own, move.onSelf ? own : foe));
        if (!worked) verdict(b, 'fail', target);
      },
    }),
    ...(onHit && { onHit: (b, user, move, dealt) => runAs(b, user, move.cause, (own, foe) => onHit(own, foe, dealt)) }),
    ...(secondary && {
      needs: ['chance'],
      secondary(b, user, move) {
        if (addedEffectOccurs(b, move)) runAs(b, user, move.cause, secondary);
      },
    }),
  };
}

/** Enters a name for narration, and returns its id. */
function enterName(draft: Draft, name: string): string {
  const named = namedByPack(name);
  draft.causes.set(named.id, named);
  return named.id;
}

function addCounter(draft: Draft, name: string, most: number): Counter<Member> {
  const id = enterName(draft, name);
  if (draft.counters.some((counter) => counter.id === id)) packCheck.fail(name, 'Another counter has this name.');
  const max = packCheck.integer(most, `${name}.max`, 1, MOST_COUNTED);
  const index = draft.counters.push({ id, max }) - 1;
  const handle = (owner: Member): MemberHandle =>
    owner instanceof MemberHandle
      ? owner
      : packCheck.fail(name, "Expected a party member, such as a fighter's `member`.");
  return {
    get: (owner) => handle(owner).counter(index),
    set: (owner, value) => handle(owner).setCounter(index, Math.min(Math.max(value, 0), max)),
  };
}

export function redBuilder(draft: Draft): RedBuilder {
  return {
    moveEffect(id, effect) {
      checkFunctions(effect, id, ['use', 'onHit', 'secondary']);
      draft.effects.set(id, toEffect(effect));
    },
    hook: (name, hooks) => addHooks(draft.hooks, `effect:${enterName(draft, name)}`, hooks),
    counter(name, { per, max }) {
      packCheck.word(per, `${name}.per`, ['member']);
      return addCounter(draft, name, max);
    },
  };
}
