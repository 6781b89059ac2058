// What a save means by its numbers. They are the cartridge's, so no pack changes them.
import type { GameId } from '../../core/vocabulary.js';
import { engineFor } from '../../games/index.js';

interface Row {
  readonly id: string;
  readonly index?: number;
  /** A species', in the third generation. */
  readonly genderRatio?: number;
}

type Table = 'species' | 'moves' | 'items';

export type Numbers = Readonly<Record<Table, ReadonlyMap<number, Row>>>;

const known = new WeakMap<object, Numbers>();

export function numbersOf(game: GameId): Numbers {
  const engine = engineFor(game);
  const cached = known.get(engine);
  if (cached) return cached;
  const draft = engine.draft([]) as Record<Table, ReadonlyMap<string, Row>>;
  // A table without numbers of its own is in the cartridge's order.
  const numbered = (table: Table): Map<number, Row> =>
    new Map([...draft[table].values()].map((row, i) => [row.index ?? i + 1, row]));
  const numbers = { species: numbered('species'), moves: numbered('moves'), items: numbered('items') };
  known.set(engine, numbers);
  return numbers;
}
