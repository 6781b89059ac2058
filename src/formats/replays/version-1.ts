// What it takes to play a replay of format version 1.
import type { Battle } from '../../core/battle.js';
import type { BattleSetup } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { gameInfo } from '../../games/index.js';

/** Version 1 has no answer to a first-generation Shift prompt at which nobody could come in. */
export function isStopAddedInVersion2(battle: Battle): boolean {
  return battle.dex.generation === 1 && battle.request === 'shift' && battle.options('p1a').length === 1;
}

/** The stored states that could have been recorded without that prompt, which overwrites the last menu's length. */
export function statesWithoutAddedStop(state: unknown): unknown[] {
  const { solo, ...rest } = state as { solo: object };
  return Array.from({ length: MOVE_SLOTS + 2 }, (_, menuLength) => ({
    ...rest,
    solo: { ...solo, menuLength: menuLength || undefined },
  }));
}

/** In version 1 every trainer stood indoors, with no weather. */
export function indoorsAndDry(setup: BattleSetup): BattleSetup {
  return gameInfo(setup.game).features.weather ? { terrain: 'building', weather: 'none', ...setup } : setup;
}
