// A pack's own state: counters, and the statuses and field effects that are built on them.
import type { Named } from '../../core/catalog.js';
import { packCheck } from '../../core/check.js';
import type { Counter } from '../../core/rule-api.js';
import { checkFunctions } from '../../core/rule-checks.js';
import type { Draft } from '../build/draft.js';
import { isStanding, memberAt } from '../state/battler.js';
import type { CustomEffect, Scope } from '../state/custom.js';
import { Need } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { sideOf } from '../state/positions.js';
import { because } from '../state/report.js';
import { Flow, Over, step } from '../state/steps.js';
import { FighterHandle } from './fighter.js';
import { ArenaHandle, arenaOf, fighterAt, MemberHandle, NOBODY, runAs } from './handles.js';
import { addEndStep } from './steps.js';
import type { Condition, ConditionDefinition } from './types.js';

const MOST_TURNS = 255;

type Handle = ArenaHandle | FighterHandle | MemberHandle;

function declare(draft: Draft, effect: Omit<CustomEffect, 'at'>): CustomEffect {
  if (draft.custom.some(({ id }) => id === effect.id))
    packCheck.fail(effect.id, 'Another counter or effect has this name.');
  const declared = { ...effect, at: 0 };
  draft.custom.push(declared);
  return declared;
}

function wordOf({ id, scope, at }: CustomEffect, owner: unknown): number {
  if (scope === 'field') {
    if (owner instanceof ArenaHandle) return at;
  } else if (owner instanceof FighterHandle) {
    return at + (scope === 'pokemon' ? owner.p : scope === 'side' ? sideOf(owner.p) : memberAt(owner.b, owner.p));
  } else if (scope === 'member' && owner instanceof MemberHandle) return at + owner.index;
  return packCheck.fail(id, `Expected ${scope === 'field' ? 'the arena' : 'a fighter'}.`);
}

function read(effect: CustomEffect, owner: unknown): number {
  const word = wordOf(effect, owner);
  return (owner as Handle).b.s[word];
}

function write(effect: CustomEffect, owner: unknown, value: number): void {
  const word = wordOf(effect, owner);
  (owner as Handle).b.s[word] = Math.min(Math.max(value, 0), effect.max);
}

export function addCounter(draft: Draft, { id }: Named, scope: Scope, max: number): Counter<unknown> {
  const effect = declare(draft, { id, scope, max, initial: 0, shown: false });
  return { get: (owner) => read(effect, owner), set: (owner, value) => write(effect, owner, value) };
}

function report({ id, scope }: CustomEffect, owner: ArenaHandle | FighterHandle, change: 'start' | 'end'): void {
  const { b } = owner;
  if (b.events === null) return;
  const arena = arenaOf(b);
  // That an effect comes of the move of the same name, or runs out by itself, goes without saying.
  const cause = arena.cause.endsWith(`:${id}`) ? undefined : arena.cause;
  if (owner instanceof FighterHandle && scope !== 'side') {
    b.events.push({
      type: change,
      position: owner.position,
      effect: id,
      ...because(owner.p, cause, arena.sourceFor(owner.p)),
    });
  } else {
    const side = owner instanceof FighterHandle ? owner.side : null;
    b.events.push({ type: `field${change}`, side, effect: id, ...because(0, cause) });
  }
}

/** A side's effect is handed whichever of its Pokémon is standing. */
function ownersOf(b: Gen3Machine, scope: Scope, p: number): readonly (ArenaHandle | FighterHandle)[] {
  if (scope === 'field') return [arenaOf(b)];
  if (scope === 'side')
    return [0, 1].map((side) => fighterAt(b, isStanding(b, side + 2) && !isStanding(b, side) ? side + 2 : side));
  return isStanding(b, p) ? [fighterAt(b, p)] : [];
}

function isAnywhere({ scope, at }: CustomEffect, b: Gen3Machine, p: number): boolean {
  if (scope === 'side') return (b.s[at] | b.s[at + 1]) !== 0;
  return b.s[at + (scope === 'field' ? 0 : scope === 'pokemon' ? p : memberAt(b, p))] !== 0;
}

/** The counter holds the turns that are left, or 1 for a condition that lasts until it is ended. */
export function addCondition<Owner>(
  draft: Draft,
  { id, name }: Named,
  scope: Scope,
  definition: ConditionDefinition<Owner>,
): Condition<Owner> {
  const isStatus = scope === 'pokemon' || scope === 'member';
  checkFunctions(definition, name, ['endOfTurn'], ['turns', 'after', ...(isStatus ? ['lasting'] : [])]);
  const { turns, endOfTurn, after = isStatus ? 'curse' : 'weather' } = definition;
  const initial = packCheck.integer(turns ?? 1, `${name}.turns`, 1, MOST_TURNS);
  const effect = declare(draft, { id, scope, max: initial, initial, shown: true });
  const change = (owner: unknown, to: number): boolean => {
    if ((read(effect, owner) === 0) === (to === 0)) return false;
    write(effect, owner, to);
    report(effect, owner as ArenaHandle | FighterHandle, to === 0 ? 'end' : 'start');
    return true;
  };

  const passTurn = (owner: unknown): void => {
    if (read(effect, owner) === 0) return;
    endOfTurn?.(owner as Owner);
    const left = turns === undefined ? 0 : read(effect, owner);
    if (left === 1) change(owner, 0);
    else if (left > 1) write(effect, owner, left - 1);
  };
  const run = (b: Gen3Machine, p: number): Flow => {
    if (!isAnywhere(effect, b, p)) return Flow.Next;
    for (const owner of ownersOf(b, scope, p)) {
      runAs(b, owner instanceof FighterHandle ? owner.p : NOBODY, `effect:${id}`, () => passTurn(owner));
    }
    return Flow.Stop;
  };
  addEndStep(draft, step(id, Need.Always, 0, run), isStatus ? Over.Order : Over.Field, after);

  return {
    has: (owner) => read(effect, owner) !== 0,
    start(owner) {
      const isBarred = isStatus && owner instanceof FighterHandle && (owner.hp === 0 || owner.isShielded());
      return !isBarred && change(owner, initial);
    },
    end: (owner) => void change(owner, 0),
  };
}
