import { describe, expect, test } from 'vitest';
import { createBattle, type PokemonSet } from '../../index.js';
import { FORMATS, formatName, randomSetup } from '../../testing/random-battles.fixture.js';
import { createPlayer } from '../index.js';
import { Dice } from './dice.js';

describe.each(['random', 'greedy'] as const)('%s', (name) => {
  test.each(FORMATS.map((format) => [formatName(format), format] as const))(
    'answers every stop legally, without running or touching the battle: %s',
    (_, format) => {
      const dice = new Dice().reset(1);
      for (let round = 0; round < 30; round++) {
        const battle = createBattle(randomSetup(dice, format));
        const [p1, p2] = [createPlayer(name, 'p1', round), createPlayer(name, 'p2', round)];
        while (battle.result === null && battle.turn < 60) {
          const before = [battle.hash(), battle.draws];
          const choices = { ...p1.choose(battle), ...p2.choose(battle) };
          expect([battle.hash(), battle.draws]).toEqual(before);
          expect(Object.values(choices)).not.toContain('run');
          battle.step(choices);
        }
      }
    },
  );
});

test('random picks evenly, and the two sides of one seed do not pick alike', () => {
  const party = [{ species: 'Mew', moves: ['Pound', 'Growl', 'Surf', 'Rest'] }];
  const battle = createBattle({ game: 'red', sides: [{ party }, { party }] });
  const [p1, p2] = [createPlayer('random', 'p1', 5), createPlayer('random', 'p2', 5)];
  const counts = new Map<string, number>();
  for (let i = 0; i < 16_000; i++) {
    const pair = `${p1.choose(battle).p1a} ${p2.choose(battle).p2a}`;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  expect(counts.size).toBe(16);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

describe.each(['red', 'emerald'] as const)('greedy in %s', (game) => {
  const duel = (party: PokemonSet[], foe: PokemonSet) => createBattle({ game, sides: [{ party }, { party: [foe] }] });
  const pick = (party: PokemonSet[], foe: PokemonSet) => createPlayer('greedy', 'p1').choose(duel(party, foe)).p1a;
  const golem = { species: 'Golem', moves: ['Earthquake'] };
  const pikachu = { species: 'Pikachu', moves: ['Thunderbolt'] };
  const starmie = { species: 'Starmie', moves: ['Surf'] };

  test('uses the move with the best expected damage', () => {
    expect(pick([{ species: 'Mew', moves: ['Thunder', 'Growl', 'Water Gun', 'Pound'] }], golem)).toBe('move 3');
  });

  test('prefers the surer of two knockouts', () => {
    expect(pick([{ species: 'Mew', moves: ['Hydro Pump', 'Surf'] }], { ...golem, hp: 1 })).toBe('move 2');
  });

  test('does not blow itself up while it has another move', () => {
    expect(pick([{ species: 'Golem', moves: ['Explosion', 'Tackle'] }], starmie)).toBe('move 2');
  });

  test('switches only when it can do no damage', () => {
    expect(pick([pikachu, pikachu, starmie], golem)).toBe('switch 3');
    expect(pick([{ ...pikachu, moves: ['Pound'] }, starmie], golem)).toBe('move 1');
  });

  test('replaces a fainted Pokémon with the one that hits hardest', () => {
    const battle = duel([{ ...pikachu, level: 2 }, pikachu, starmie], { ...golem, moves: ['Swift'] });
    battle.step({ p1a: 'move 1', p2a: 'move 1' });
    expect(battle.request).toBe('replace');
    expect(createPlayer('greedy', 'p1').choose(battle)).toEqual({ p1a: 'switch 3' });
  });
});

test('an unknown player is refused with a suggestion', () => {
  expect(() => createPlayer('gredy' as 'greedy', 'p1')).toThrow(/Did you mean greedy/);
});
