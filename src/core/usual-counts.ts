import type { Generation } from './features.js';
import type { BattleSetup, SideSetup } from './setup.js';

/** A middling value for each hidden counter. Replays of format version 1 were played with these. */
const USUAL_COUNTS: Readonly<Record<Generation, Readonly<Record<string, number>>>> = {
  1: { sleep: 4, bide: 2, lockedmove: 2, trapping: 2, confusion: 3, disable: 4 },
  3: { sleep: 3, partiallytrapped: 4, confusion: 3, uproar: 2, lockedmove: 1, disable: 3, encore: 4 },
};

/** The setup with a usual count wherever it would leave one to the seed. */
export function withUsualCounts(setup: BattleSetup, generation: Generation): BattleSetup {
  const usual = USUAL_COUNTS[generation];
  const [p1, p2] = setup.sides.map(({ party, active, ...side }): SideSetup => ({
    ...side,
    ...(party && {
      party: party.map((set) => (set.status === 'slp' ? { ...set, sleepTurns: set.sleepTurns ?? usual.sleep } : set)),
    }),
    ...(active && {
      active: active.map((out) => {
        const counts = Object.entries(usual).filter(([id]) => out.effects?.[id] === true);
        return counts.length === 0 ? out : { ...out, effects: { ...out.effects, ...Object.fromEntries(counts) } };
      }),
    }),
  }));
  return { ...setup, sides: [p1, p2] };
}
