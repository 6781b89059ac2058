// Plays a recorded battle through the public API, and reports each step in the checker's terms.
import { createBattle, type BattleSetup, type Choices, type GameId, type SideSetup } from 'tallgrass';
import { observe } from './observe.js';

interface RecordedSide extends Omit<SideSetup, 'trainer' | 'partner'> {
  trainer?: { id: string };
  trainers?: { id: string }[];
  partner?: { id: string };
}

export interface Recording {
  id: string;
  game: GameId;
  seed: number;
  setup: Omit<BattleSetup, 'game' | 'sides'> & { sides: [RecordedSide, RecordedSide] };
  steps: { choices?: Choices; expect?: unknown }[];
}

export interface Replayed {
  id: string;
  steps: object[];
  error?: string | undefined;
}

/** A trainer's or a partner's party is left to the engine, so that the recordings check its trainer tables too. */
function sideSetup(
  { trainer, trainers = trainer && [trainer], partner, ...side }: RecordedSide,
  foe: RecordedSide,
): SideSetup {
  if (trainers) return { trainer: trainers.map(({ id }) => id).join('+') };
  return foe.trainers && !partner ? { ...side, partner: null } : side;
}

export function replay({ id, game, seed, setup, steps }: Recording): Replayed {
  const observed: object[] = [];
  try {
    const battle = createBattle({
      // A recording's trainer may be anywhere.
      weather: 'none',
      ...setup,
      game,
      seed,
      sides: [sideSetup(setup.sides[0], setup.sides[1]), sideSetup(setup.sides[1], setup.sides[0])],
    });
    const start = battle.view();
    observed.push(observe(battle, { start, events: battle.opening(), draws: battle.draws, isOpening: true }));
    for (const { choices = {} } of steps.slice(1)) {
      const drawsBefore = battle.draws;
      const events = battle.step(choices);
      observed.push(observe(battle, { start, events, draws: battle.draws - drawsBefore, isOpening: false }));
    }
    return { id, steps: observed };
  } catch (error) {
    return { id, steps: observed, error: error instanceof Error ? error.stack : String(error) };
  }
}
