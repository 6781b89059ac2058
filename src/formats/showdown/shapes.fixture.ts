// Battles that show off one move, ability or item each, and the shapes of the lines that they give.
import type { BattleSetup, Dex, PokemonSet } from '../../index.js';

export interface Trial {
  readonly name: string;
  readonly setup: BattleSetup;
}

const SPECIES = ['Mew', 'Gengar', 'Golem', 'Vaporeon', 'Venusaur', 'Charizard'];
const ATTACKS = ['Body Slam', 'Thunderbolt', 'Surf', 'Earthquake', 'Flamethrower', 'Mega Drain'];
const TRICKS = ['Growl', 'Swords Dance', 'Substitute', 'Sleep Powder', 'Toxic', 'Confuse Ray'];

function trial(name: string, dex: Dex, doubles: boolean, own: Partial<PokemonSet>): Trial {
  const party = (first: number): PokemonSet[] =>
    [0, 1, 2].map((place) => {
      const i = first + place;
      const moves = [...new Set([...(own.moves ?? ['Ice Beam']), ATTACKS[i], TRICKS[i]])];
      const held = dex.features.abilities && {
        ability: i < 3 ? 'Run Away' : 'Illuminate',
        item: ['Charcoal', 'Magnet', undefined][i % 3],
      };
      return {
        species: SPECIES[i],
        level: 100,
        ...held,
        ...(dex.features.genders && i > 0 && { gender: i % 2 ? 'M' : 'F' }),
        ...own,
        moves,
      };
    });
  return {
    name: `${name}${doubles ? ' in doubles' : ''}`,
    setup: { game: dex.game, doubles, sides: [{ party: party(0) }, { party: party(3) }] },
  };
}

/** A trial of every move, and of each ability and item that `isKnown` to Showdown. */
export function trialsOf(dex: Dex, isKnown: (kind: 'abilities' | 'items', id: string) => boolean): Trial[] {
  return (dex.features.doubles ? [false, true] : [false]).flatMap((doubles) => [
    ...dex.moves.all.map(({ name }) => trial(name, dex, doubles, { moves: [name] })),
    ...dex.abilities.all.flatMap(({ id, name }) =>
      isKnown('abilities', id) ? trial(name, dex, doubles, { ability: id }) : [],
    ),
    ...dex.items.all.flatMap(({ id, name }) =>
      isKnown('items', id) && dex.features.heldItems && !doubles ? trial(name, dex, doubles, { item: id }) : [],
    ),
  ]);
}

/** The field that names a thing of which any would do, by the kind of line. */
const FREE_FIELD: Partial<Record<string, number>> = {
  move: 3,
  switch: 3,
  drag: 3,
  '-prepare': 3,
  '-item': 3,
  '-enditem': 3,
  '-boost': 3,
  '-unboost': 3,
  '-status': 3,
  '-curestatus': 3,
};

/** A line less what differs from battle to battle. The names of effects stay, since clients look them up. */
export function shapesOf(line: string, dex: Dex): string[] {
  const fields = line.split('|');
  const shapes = fields.map((field, index) => {
    if (index === FREE_FIELD[fields[1]] || fields[index - 1] === 'typechange') return '_';
    // Any ability can be copied.
    if (line.includes('[from] move: Role Play') && (index === 3 || index === 4)) return '_';
    if (index > 3 && dex.moves.find(field)) return 'MOVE';
    return field
      .replace(/p[12][ab]?: .*/, 'WHO')
      .replace(/^(\d+\/\d+( \w+)?|0 fnt)$/, 'HP')
      .replace(/^\d+$/, 'N')
      .replace(/^\[spread\].*/, '[spread]')
      .replace(/^\[wisher\].*/, '[wisher]')
      .replace(/^\[of\].*/, '[of]');
  });
  // A move's tags come in any combination.
  if (fields[1] === 'move' && fields.length > 5) return shapes.slice(5).map((tag) => `|move|…|${tag}`);
  return [shapes.join('|')];
}
