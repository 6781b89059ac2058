import { expect, test } from 'vitest';
import { getDex } from '../../index.js';
import { duel, dummy, placed, versus } from '../../gen1/build/duel.fixture.js';
import { builtInPack } from '../index.js';

/** What `observe` finds on the cartridge, and then with one fix. */
function withoutAndWith(fix, observe) {
  return [observe({ packs: [] }), observe({ packs: [builtInPack('red-fixes', [fix])] })];
}

test('Ghost hits Psychic', () => {
  const [before, after] = withoutAndWith('ghost-hits-psychic', (rules) =>
    duel(dummy(), dummy(), rules).play({ p1: 'Lick' }),
  );
  expect(before).toShow('noeffect');
  expect(after).toShow('damage p2a 36', 'supereffective');
});

test('the message follows the true multiplier, in play and in the dex', () => {
  const lastLine = (move, species) => (rules) => duel(dummy(), species, rules).play({ p1: move }).at(-1);
  expect(withoutAndWith('true-message', lastLine('Earthquake', 'Aerodactyl'))).toEqual(['miss p2a', 'noeffect p2a']);
  const message = ({ packs }) => getDex('red', packs).matchup('ice', ['water', 'flying']).message;
  expect(withoutAndWith('true-message', message)).toEqual(['supereffective', null]);
});

test('damage never rounds down to a miss, but an immunity still holds', () => {
  const feeble = dummy({ stats: { spc: 1 } });
  const [before, after] = withoutAndWith('minimum-damage', (rules) =>
    duel(feeble, 'Charizard', rules).play({ p1: 'Vine Whip' }),
  );
  expect(before).toShow('miss');
  expect(after).toShow('damage p2a 1');
  const damages =
    (type) =>
    ({ packs }) =>
      getDex('red', packs).matchup(type, ['fire', 'flying'], 2).damages?.at(-1);
  expect(withoutAndWith('minimum-damage', damages('grass'))).toEqual([0, 1]);
  expect(withoutAndWith('minimum-damage', damages('ground'))).toEqual([0, 0]);
});

test('the AI multiplies both types', () => {
  const chance = (rules) =>
    `${versus('sailor-1', 'Gyarados', [{ moves: ['Ice Beam', 'Pound'] }], rules).chanceOf({}, 'move icebeam')}`;
  expect(withoutAndWith('ai-both-types', chance)).toEqual(['0/1', '63/127']);
});

test('a move of full accuracy never misses, and others are as they were', () => {
  const chance = (move) => (rules) => `${duel(dummy(), dummy(), rules).chanceOf({ p1: move }, 'miss')}`;
  expect(withoutAndWith('sure-hits', chance('Dragon Rage'))).toEqual(['1/256', '0/1']);
  expect(withoutAndWith('sure-hits', chance('Sonic Boom'))).toEqual(['27/256', '27/256']);
});

test('Focus Energy quadruples the chance of a critical hit', () => {
  const odds = (focusenergy, move) => (rules) =>
    `${duel(placed({ focusenergy }), dummy(), rules).odds({ p1: move }, 'crit')}`;
  expect(withoutAndWith('focus-energy', odds(true, 'Pound'))).toEqual(['11/256', '45/64']);
  expect(withoutAndWith('focus-energy', odds(true, 'Slash'))).toEqual(['11/32', '255/256']);
  expect(withoutAndWith('focus-energy', odds(false, 'Pound'))).toEqual(['45/256', '45/256']);
});
