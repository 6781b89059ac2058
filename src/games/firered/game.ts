import { gen3Game } from '../../gen3/build/engine.js';
import type { Gen3Definition } from '../../gen3/data/definition.js';
import { blocksEvolution } from './evolution.js';
import { STORY } from './story.js';
import { ITEMS, MISSING_ITEMS, MOVES, PICKUP, SPECIES, TUTORS, WILD_ITEMS } from './tables.generated.js';
import * as trainers from './trainers.generated.js';

export const FIRE_RED: Gen3Definition = {
  id: 'firered',
  name: 'FireRed',
  badges: ['boulder', 'cascade', 'thunder', 'rainbow', 'soul', 'marsh', 'volcano', 'earth'],
  story: STORY,
  trainers,
  pickup: PICKUP,
  tutors: TUTORS,
  wildItems: WILD_ITEMS,
  blocksEvolution,
  species: SPECIES,
  moves: MOVES,
  items: ITEMS,
  missingItems: MISSING_ITEMS,
  switches: {
    openingQuickClawsWork: true,
    addedEffectBonus: 1,
    kingsRockReadsFirstItem: true,
    stickyHoldEndsTheft: true,
    teeterDanceVisitsAll: true,
    struggleDrawsTarget: true,
    leavingWipesAllysLastTaken: true,
    contactStatusComesBack: true,
    spikesKeepDestinyBond: true,
    hiddenPowerReadiesLate: true,
    focusPunchHasNoStandIn: true,
    anyAmuletCoinCounts: true,
    lossPerLevel: [8, 16, 24, 36, 48, 64, 80, 100, 120],
    poisonSteps: 5,
    aiEarlierScripts: true,
    aiWeightsTies: true,
    aiAssumesEveryMove: true,
    aiNotesBySide: true,
    aiMisreadsLostMove: true,
    aiScoresOneTarget: true,
    aiLeavesMoveInProgress: true,
    aiKeepsCalledOffSwitch: true,
  },
};

export const game = gen3Game(FIRE_RED);
