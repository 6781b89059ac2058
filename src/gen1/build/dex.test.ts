import { expect, test } from 'vitest';
import { getDex } from '../../games/red/index.js';

const dex = getDex();

test('R1 there are 15 types', () => {
  expect(dex.types.all.map(({ name }) => name).join(' ')).toBe(
    'Normal Fighting Flying Poison Ground Rock Bug Ghost Fire Water Grass Electric Psychic Ice Dragon',
  );
});

test('R2 R3 the chart is 82 ordered rows that double, halve or nullify, and a pair without one is neutral', () => {
  const count = (tenths) => dex.chart.filter((row) => row.tenths === tenths).length;
  expect([dex.chart.length, count(20), count(5), count(0)]).toEqual([82, 38, 38, 6]);
  expect(dex.chart[0]).toEqual({ attack: 'water', defend: 'fire', tenths: 20 });
  expect(dex.chart.at(-1)).toEqual({ attack: 'dragon', defend: 'dragon', tenths: 20 });
  expect(dex.matchup('normal', ['water'])).toEqual({ rows: [], multiplier: 1, message: null });
});

test('R4 Ghost does nothing to Psychic, whatever was meant', () => {
  expect(dex.matchup('Ghost', ['Psychic'])).toMatchObject({ multiplier: 0, message: 'noeffect' });
});

test('R6 Bird, which has no row and no species, is not a type that can be named', () => {
  expect(() => dex.matchup('bird', ['normal'])).toThrow(/Unknown type/);
});

test('R7 a type that fills both slots takes one step', () => {
  expect(dex.species.get('Charmander').types).toEqual(['fire']);
  expect(dex.matchup('water', ['fire', 'fire']).multiplier).toBe(2);
});

test('R27 R28 a matchup shows the rounding of each row, and the last row picks the message', () => {
  expect(dex.matchup('ice', ['flying', 'water'], 3)).toMatchObject({
    multiplier: 1,
    damages: [1, 2],
    message: 'supereffective',
  });
  expect(dex.matchup('grass', ['fire', 'flying'], 3)).toMatchObject({ damages: [1, 0], message: 'miss' });
  expect(dex.matchup('grass', ['fire'], 3)).toMatchObject({ damages: [1], message: 'resisted' });
  expect(dex.matchup('normal', ['fire'], 3).damages).toEqual([]);
});

test('the dex has the whole cartridge, under the names that people use', () => {
  expect([dex.species, dex.moves, dex.trainers].map(({ all }) => all.length)).toEqual([151, 165, 391]);
  expect(['mrmime', 'nidoranf'].map((id) => dex.species.get(id).name)).toEqual(['Mr. Mime', 'Nidoran-F']);
  expect(dex.moves.get('Hi Jump Kick').id).toBe('highjumpkick');
  expect(dex.items.get('Max Elixir')).toMatchObject({ id: 'maxelixer', battleUse: 'pp' });
});

test("a trainer's Pokémon know their latest moves, and a leader's any special one", () => {
  const brock = dex.trainers.get('brock-1');
  expect(brock).toMatchObject({ name: 'Brock', className: 'Leader', items: ['fullheal'] });
  expect(brock.party.map(({ moves }) => moves)).toEqual([
    ['tackle', 'defensecurl'],
    ['tackle', 'screech', 'bide'],
  ]);
});
