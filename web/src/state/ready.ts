// A game's code and the code that reads packs are fetched when the records first call for them.
import { computed, effect } from '@preact/signals';
import { GAMES, loadGame } from 'tallgrass';
import { attemptAsync } from '../attempt.js';
import { game, LINK_DESK } from './desk.js';
import { fetched } from './fetched.js';
import { loadPackLibrary } from './packs.js';
import { RECORDS } from './workspace.js';

const PACKS = 'packs';

const needs = computed(() => {
  const hasPacks = [LINK_DESK, ...GAMES.map(({ id }) => id)].some((desk) => RECORDS.packs.at(desk).length > 0);
  return hasPacks ? [game.value, PACKS] : [game.value];
});

/** Whether the screens can be drawn, or why not. Until then nothing may read the dex or the fight. */
export const readiness = computed(() => {
  const outcomes = needs.value.map((need) => fetched.value[need]);
  return {
    isReady: outcomes.every((outcome) => outcome?.value),
    problem: outcomes.find((outcome) => outcome?.problem)?.problem,
  };
});

export function fetchWhatIsNeeded(): void {
  effect(() => {
    for (const need of needs.value) {
      if (fetched.peek()[need]?.value) continue;
      void attemptAsync<unknown>(() => (need === PACKS ? loadPackLibrary() : loadGame(need))).then((outcome) => {
        fetched.value = { ...fetched.value, [need]: outcome };
      });
    }
  });
}
