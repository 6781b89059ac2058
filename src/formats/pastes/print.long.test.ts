import { readFileSync } from 'node:fs';
import { Dex } from '@pkmn/dex';
import { Team } from '@pkmn/sets';
import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { createBattle, getDex, type GameId, type PokemonSet } from '../../index.js';
import { randomSetup } from '../../testing/random-battles.fixture.js';
import { packTeam, parseTeam, printTeam } from '../index.js';

const viewOf = (game: GameId, party: readonly PokemonSet[]) =>
  createBattle({ game, sides: [{ party }, { party }] }).view();
const example = (name: string) => readFileSync(`examples/teams/${name}.txt`, 'utf8');

test.each<GameId>(['red', 'emerald'])('a printed %s party reads back as the same Pokémon', (game) => {
  const dice = new Dice().reset(1);
  for (let i = 0; i < 100; i++) {
    const party = randomSetup(dice, { game, kind: 'link', doubles: false }).sides[0].party!;
    expect(viewOf(game, parseTeam(printTeam(party, getDex(game)), game))).toEqual(viewOf(game, party));
  }
});

test.each(['Bob', '- Surf', 'Level: 3', 'Lv 3', '# 1', 'A (B)', 'a @ b', '=== x ===', '[', 'ポチ', 'Bold Nature'])(
  'the nickname %j survives printing',
  (nickname) => {
    const party = [{ species: 'mew', nickname, moves: ['pound'] }];
    expect(parseTeam(printTeam(party, getDex('red')), 'red')).toEqual(party);
  },
);

test.each<[string, GameId]>([
  ['red-early', 'red'],
  ['emerald-sand', 'emerald'],
  ['emerald-early', 'emerald'],
])('%s packs and unpacks to the same Pokémon', (name, game) => {
  const party = parseTeam(example(name), game);
  expect(viewOf(game, parseTeam(packTeam(party, getDex(game)), game))).toEqual(viewOf(game, party));
});

test("Showdown's own library reads what we print and pack, and we read what it packs", () => {
  const dex = getDex('emerald');
  const party = parseTeam(example('emerald-sand'), 'emerald');
  const ours = Team.unpack(packTeam(party, dex), Dex.forGen(3))!;
  expect(ours.team[3]).toMatchObject({
    species: 'Magneton',
    item: 'Magnet',
    nature: 'Modest',
    ivs: { atk: 30, spe: 31 },
    evs: { hp: 64, atk: 0 },
  });
  const theirs = Team.import(printTeam(party, dex), Dex.forGen(3))!.pack();
  expect(viewOf('emerald', parseTeam(theirs, 'emerald'))).toEqual(viewOf('emerald', party));
});

test('a packed backup has a format and a name on each line, and an ability may be a slot', () => {
  const backup = 'gen1ou]Old|Mew||||pound|||||||\ngen3ou]New|Rocky|onix||1|bind,rage|Bold|4,,,,,252|F|,0,,,,||12|70';
  expect(parseTeam(backup, 'red')).toEqual([{ species: 'mew', moves: ['pound'] }]);
  expect(parseTeam(backup, 'emerald', { pick: 'new' })).toEqual([
    {
      species: 'onix',
      nickname: 'Rocky',
      ability: 'sturdy',
      moves: ['bind', 'rage'],
      nature: 'bold',
      evs: { hp: 4, spe: 252 },
      gender: 'F',
      ivs: { atk: 0 },
      level: 12,
      friendship: 70,
    },
  ]);
});
