// Inlining works within a chunk, so the rules that a turn runs make one chunk for each generation.
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const TURN_FOLDERS = 'ai|damage|effects|move|solo|state|turn';
const NOT_IN_A_TURN = /\b(state.(view|layout|faults)|solo.(stored|walking))\.js$/;
/** The rules call these all the time. They hold no state, so each generation can have its own copy. */
const HELPERS = /core.(bits|chance|choice|generator|menu)\.js$/;

/** What ends the id of a helper's copy. */
export const COPY_MARK = /\?gen\d$/;

// The longer functions that nearly every turn runs, and that have few other callers. Each call adds to the code that a
// turn fetches, which in the third generation is nearly twice what a processor's first cache holds. Where the caller
// names the side, inlining also makes each offset a constant, which needs no check against the array's length.
// prettier-ignore
const GEN1_HOT = [
  // Choices
  'listFor', 'listMoves', 'listMoveSlots', 'listSwitchSlots', 'switchInLink', 'sendOut', 'bringOut',
  // A move
  'takeMove', 'useMove', 'perform', 'carryOut', 'attack', 'aimByFormula', 'critChance', 'baseDamage', 'aimDamage',
  'typedDamage', 'afterRows', 'drawFrom', 'isPlainlyAimed', 'land', 'dealDamage',
  // Expected damage
  'estimateFor', 'pairingKey', 'keptFigures', 'totalDamage', 'sumOverRolls',
];
// prettier-ignore
const GEN3_HOT = [
  // The AI
  'think', 'chooseOutright', 'switchOrUseItem', 'voluntarySwitch', 'unclaimedSlots', 'feelsTrapped', 'threatCount',
  'seesThreat', 'toAbsorbLastHit', 'toCureSleep', 'takeTrainerItem', 'scoreOneFoe', 'beginScoring', 'rememberLastMove',
  'continueScoring', 'matchupOf', 'circumstances', 'condition', 'company', 'makeUp', 'pickHighest', 'commitToMove',
  'endScoring',
  // Choices
  'unusableMoves', 'mayBeBarred', 'slotsWithoutPp', 'healthyThree', 'chooseMove', 'defaultTarget', 'acceptAction',
  // A move
  'settleTarget', 'mayProceed', 'testAccuracy', 'accuracyOf', 'pressureOn', 'rollCritical', 'boostedDamage', 'rowsFor',
  'withTypes', 'judgeRows', 'applyRoll', 'rollFocusBand', 'recordMove', 'conditions', 'interceptionNeeds',
  'volatilesToCheck',
  // The turn
  'dispatch', 'forgetOccupant', 'loadMember', 'runStages', 'openTurn', 'clearTurn', 'clearFive', 'loadFour',
  'speedOf', 'stagedSpeed', 'priorityOf', 'nextActor', 'isAnyoneDown', 'clearUse',
];

/** Inlining every longer function gains nothing, and slows start-up. */
const INLINED = {
  gen1: { longest: 200, always: GEN1_HOT, never: ['performP1', 'performP2', 'estimateP1', 'estimateP2', 'figuresOf'] },
  gen3: { longest: 120, always: GEN3_HOT, never: ['thinkAnywhere', 'orderPair'] },
};

export const RULE_CHUNKS = Object.entries(INLINED).map(([generation, inlined]) => {
  const inFolders = new RegExp(`lib.${generation}.(${TURN_FOLDERS})\\b`);
  return {
    name: `${generation}-rules`,
    ...inlined,
    test: (id: string): boolean => id.endsWith(`?${generation}`) || (inFolders.test(id) && !NOT_IN_A_TURN.test(id)),
  };
});

/** The tables that the rules import. In a chunk with code that imports the rules, they would close a circle. */
export const FIGURE_CHUNKS = [
  { name: 'gen1-figures', test: /gen1.data.(types|figures.generated)\.js$/ },
  { name: 'gen3-figures', test: /gen3.data.(formulas|tables.generated)\.js$/ },
];

export const copyHelpers: Plugin = {
  name: 'copy-helpers',
  resolveId(source, importer = '') {
    const id = resolve(dirname(importer), source);
    const generation = /(?:\blib.|\?)(gen\d)\b/.exec(importer)?.[1];
    return generation && source.startsWith('.') && HELPERS.test(id) ? `${id}?${generation}` : null;
  },
};
