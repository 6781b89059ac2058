// The calculator's tasks.
import { POSITIONS, type Pack, type Position } from 'tallgrass';
import {
  calculate,
  damageOdds,
  pairUp,
  type Calculation,
  type CalculationOptions,
  type DamageOdds,
  type Pairing,
} from 'tallgrass/analysis';
import type { CalculationPosition } from '../state/calculation-setup.js';

interface MovesTask extends CalculationPosition {
  readonly fighters: readonly { readonly first: readonly string[]; readonly moves: readonly string[] }[];
}

interface CalculationTask extends CalculationPosition {
  readonly attacker: Position;
  readonly steps: readonly string[];
  readonly options?: CalculationOptions;
}

/** Each move of the two Pokémon against the other, after whatever each uses first. */
export function moveDamage({ setup, edit, fighters }: MovesTask, packs: readonly Pack[]): DamageOdds[][] {
  return fighters.map(({ first, moves }, side) =>
    moves.map((move) => {
      const pairing = pairUp({ ...setup, packs }, { edit, attacker: POSITIONS[side], steps: [...first, move] });
      return damageOdds(pairing.battle, move, { ...pairing.combatants, after: first });
    }),
  );
}

export function calculation(
  { setup, edit, attacker, steps, options }: CalculationTask,
  packs: readonly Pack[],
): Calculation & Pick<Pairing, 'assumptions'> {
  const pairing = pairUp({ ...setup, packs }, { edit, attacker, steps });
  return { ...calculate(pairing, options), assumptions: pairing.assumptions };
}
