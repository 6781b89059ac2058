// The builder that a code pack is handed for Emerald.
import type { Named } from '../../core/catalog.js';
import { packCheck } from '../../core/check.js';
import type { Cause } from '../../core/events.js';
import { toId } from '../../core/names.js';
import { checkFunctions, MOST_COUNTED, namedByPack } from '../../core/rule-checks.js';
import type { Draft } from '../build/draft.js';
import { currentMove } from '../move/current.js';
import { loseMove } from '../move/stop.js';
import type { Scope } from '../state/custom.js';
import { Need } from '../state/flags.js';
import { Flow, step } from '../state/steps.js';
import { addCondition, addCounter } from './conditions.js';
import { fighterAt, runAs } from './handles.js';
import { addHooks } from './hooks.js';
import { toMoveEffect } from './moves.js';
import { arranged, arrangeEndOfTurn, endSteps, namesOf, PRESSURE_STEP, withStep } from './steps.js';
import { installTrait } from './traits.js';
import { EmeraldBuilder, type EmeraldSettings, type MoveChecks, type Trait, type TurnOrder } from './types.js';

export type { EmeraldBuilder } from './types.js';

const SCOPES = { member: 'member', fighter: 'pokemon', side: 'side', field: 'field' } as const satisfies Record<
  string,
  Scope
>;

/** Enters a name for narration. */
function enterName(draft: Draft, name: string): Named {
  const named = namedByPack(name);
  draft.causes.set(named.id, named);
  return named;
}

function causeFor(draft: Draft, name: string): Cause {
  const { id } = enterName(draft, name);
  return draft.types.has(id) ? `type:${id}` : `effect:${id}`;
}

function addAbility(draft: Draft, name: string, trait: Trait): void {
  const { id } = namedByPack(name);
  if (draft.abilities.has(id)) packCheck.fail(name, 'Another ability has this name.');
  draft.abilities.set(id, { id, name });
  draft.powers.set(id, installTrait(draft, `ability:${id}`, trait));
}

function addItem(draft: Draft, name: string, trait: Trait): void {
  const { id } = namedByPack(name);
  const powers = installTrait(draft, `item:${id}`, trait);
  const row = draft.items.get(id) ?? { id, name, index: 0, battleUse: null, use: null };
  draft.holdEffects.set(id, () => powers);
  draft.items.set(id, { ...row, holdEffect: id, holdParameter: 0 });
  draft.items.hidden.delete(id);
}

function moveChecks(draft: Draft): MoveChecks {
  return {
    get names() {
      return namesOf(draft.beforeMove);
    },
    arrange(names) {
      draft.beforeMove = arranged(draft.beforeMove, names).flat();
    },
    add(name, { after }, stops) {
      const { id } = enterName(draft, name);
      const cause: Cause = `effect:${id}`;
      const check = step(id, Need.Always, 0, (b, user) => {
        const move = b.rules.dex.moves.rows[currentMove(b).number];
        const isStopped = runAs(b, user, cause, (fighter) => stops(fighter, move));
        return isStopped ? loseMove(b, user, cause, move.id) : Flow.Next;
      });
      draft.beforeMove = withStep(draft.beforeMove, check, after);
    },
  };
}

function setTurnOrder(draft: Draft, { first, ranks }: TurnOrder): void {
  draft.orderGroups = first.map((test) => (b, p) => test(fighterAt(b, p)));
  draft.comparisons = ranks.map((rank) => (b, one, other) => rank(fighterAt(b, one)) - rank(fighterAt(b, other)) || 0);
}

function configure(draft: Draft, settings: EmeraldSettings): void {
  const keys = [
    'replacement',
    'pressure',
    'openingHazards',
    'partyUpdate',
    'lowestPriority',
    'allBattlersTarget',
  ] as const;
  const { replacement, pressure, openingHazards, partyUpdate, lowestPriority, allBattlersTarget } = packCheck.fields(
    settings,
    'settings',
    keys,
  );
  const isSecond = (value: unknown, key: string, words: readonly string[]): boolean =>
    packCheck.word(value, key, words) === words[1];
  if (replacement !== undefined)
    draft.lateReplacement = isSecond(replacement, 'replacement', ['at-once', 'after-the-turn']);
  if (partyUpdate !== undefined) draft.defersParty = isSecond(partyUpdate, 'partyUpdate', ['at-once', 'at-the-end']);
  if (pressure !== undefined) {
    draft.interceptions = draft.interceptions.filter((entry) => entry !== PRESSURE_STEP);
    if (isSecond(pressure, 'pressure', ['with-the-move', 'before-the-move'])) draft.interceptions.push(PRESSURE_STEP);
  }
  draft.openingHazards = packCheck.boolean(openingHazards ?? draft.openingHazards, 'openingHazards');
  draft.allBattlersTarget = packCheck.boolean(allBattlersTarget ?? draft.allBattlersTarget, 'allBattlersTarget');
  draft.lowestPriority = packCheck.integer(lowestPriority ?? draft.lowestPriority, 'lowestPriority', -7, -6);
}

export function emeraldBuilder(draft: Draft): EmeraldBuilder {
  return {
    moveEffect(id, effect) {
      checkFunctions(
        effect,
        id,
        ['use', 'onHit', 'secondary', 'isStopped', 'works', 'power'],
        ['charges', 'drawsSecondary'],
      );
      draft.effects.set(namedByPack(id).id, toMoveEffect(effect));
    },
    hook: (name, hooks) => addHooks(draft, causeFor(draft, name), hooks),
    ability: (name, trait) => addAbility(draft, name, trait),
    item: (name, trait) => addItem(draft, name, trait),
    abilityId: (name) => draft.abilities.need(toId(name), 'ability').id,
    status: (name, definition = {}) =>
      addCondition(draft, enterName(draft, name), definition.lasting ? 'member' : 'pokemon', definition),
    sideEffect: (name, definition = {}) => addCondition(draft, enterName(draft, name), 'side', definition),
    fieldEffect: (name, definition = {}) => addCondition(draft, enterName(draft, name), 'field', definition),
    counter(name, { per, max }) {
      const scope = SCOPES[packCheck.word(per, `${name}.per`, Object.keys(SCOPES) as (keyof typeof SCOPES)[])];
      return addCounter(draft, namedByPack(name), scope, packCheck.integer(max, `${name}.max`, 1, MOST_COUNTED));
    },
    beforeMove: moveChecks(draft),
    endOfTurn: {
      get names() {
        return namesOf(endSteps(draft));
      },
      arrange: (names) => arrangeEndOfTurn(draft, names),
    },
    turnOrder: (order) => setTurnOrder(draft, order),
    configure: (settings) => configure(draft, settings),
  };
}
