// Builds the rule set for a list of packs.
import { TallgrassError } from '../../core/errors.js';
import type { Pack } from '../../core/pack.js';
import { roomForMatchups } from '../damage/matchup.js';
import { NO_TARGET_STEP } from '../move/interceptions.js';
import { WORDS_IN_SCOPE } from '../state/custom.js';
import { layoutFor } from '../state/layout.js';
import type { Gen3Rules } from '../state/rows.js';
import { MOST_STEPS, Over, StepList, type EndStage, type Step } from '../state/steps.js';
import { chainComparisons } from '../turn/order.js';
import { buildChart, buildDex } from './dex.js';
import type { Draft } from './draft.js';
import { buildAbilities, buildItems, buildMoves, buildSpecies } from './rows.js';
import { buildSolo } from './solo.js';

function listOf(steps: readonly Step[]): StepList {
  if (steps.length <= MOST_STEPS) return new StepList(steps);
  const where = `step ${steps[MOST_STEPS].name}`;
  throw new TallgrassError('bad-pack', `A list can hold at most ${MOST_STEPS} steps.`, { where });
}

/** However a pack arranges the end of the turn, no faint may be left unhandled when it is over. */
function buildEndOfTurn({ endOfTurn, lateReplacement }: Draft): EndStage[] {
  const last = endOfTurn.findLast((stage) => !stage.late);
  const closing = lateReplacement || last?.over !== Over.Faints ? [{ over: Over.Faints, steps: [], late: false }] : [];
  return [...endOfTurn, ...closing].map(({ over, steps, late }) => ({ over, list: listOf(steps), late }));
}

export function buildRules(draft: Draft, packs: readonly Pack[]): Gen3Rules {
  const chart = buildChart(draft);
  const dex = buildDex(draft, chart);
  const moves = buildMoves(draft, dex);
  const abilities = buildAbilities(draft, dex);
  const items = buildItems(draft, dex);
  const solo = buildSolo(dex, moves, draft);
  let size = solo.end;
  for (const effect of draft.custom) {
    effect.at = size;
    size += WORDS_IN_SCOPE[effect.scope];
  }
  const endOfTurn = buildEndOfTurn(draft);
  const { hooks, custom, lateReplacement, openingHazards } = draft;
  return {
    packs,
    switches: draft.switches,
    dex,
    layout: layoutFor(size, dex, solo.fields, custom),
    species: buildSpecies(draft, dex, chart),
    moves,
    abilities,
    items,
    chart,
    matchups: roomForMatchups(packs.length > 0),
    orderGroups: draft.orderGroups,
    compare: chainComparisons(draft.comparisons),
    beforeMove: listOf(draft.beforeMove),
    interceptions: listOf(lateReplacement ? [...draft.interceptions, NO_TARGET_STEP] : draft.interceptions),
    moveEnd: listOf(draft.moveEnd),
    endOfTurn,
    endNeeds: endOfTurn.reduce((union, { list }) => union | list.needs, 0),
    endVolatiles: endOfTurn.reduce((union, { list }) => union | list.volatiles, 0),
    hooks,
    changesFinalDamage: [...abilities, ...items].some((row) => row.finalDamage !== null),
    lateReplacement,
    openingHazards,
    defersParty: draft.defersParty,
    custom,
    solo,
  };
}
