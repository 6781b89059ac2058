import { expect, test } from 'vitest';
import { dummy, versus, wild } from '../build/duel.fixture.js';

const traded = (set = {}, badges: string[] = []) =>
  wild({ party: [dummy({ traded: true, level: 30, moves: ['Splash', 'Mist'], ...set })], badges });

test.each([
  [10, []],
  [30, ['cascade']],
  [50, ['rainbow']],
  [70, ['marsh']],
])('a traded Pokémon obeys up to level %i with %j', (level, badges) => {
  const obedient = traded({ level }, badges);
  obedient.play({ p1: 'Splash' });
  expect(obedient.tags).not.toContain('disobey');
  expect(traded({ level: level + 1 }, badges).odds({ p1: 'Splash' }, 'disobey')).toBeFraction(level + 1, 2 * level + 1);
});

test('with the Earth Badge it always obeys', () => {
  expect(traded({ level: 100 }, ['earth']).chanceOf({ p1: 'Mist' }, 'move mist')).toBeFraction(1, 1);
});

test('disobeying, it may idle, nap or hit itself', () => {
  const lines = (mischief) => traded().play({ p1: 'Mist' }, { disobey: 1, mischief });
  expect(lines(0)).toShow('cant p1a effect:disobedience');
  expect(lines(1)).toShow('status p1a slp effect:disobedience');
  expect(lines(2)).toShow('damage p1a 13 effect:disobedience');
});

test('or it uses another move, for which the chosen one pays, if it has another to use', () => {
  const luck = { disobey: 1, improvise: 1 };
  const battle = traded();
  expect(battle.play({ p1: 'Splash' }, luck)).toShow('activate p1a disobedience', 'move mist');
  expect(battle.active('p1').moves.map(({ pp }) => pp)).toEqual([39, 30]);
  expect(traded({ pp: [5, 0] }).play({ p1: 'Splash' }, luck)).toShow('cant p1a');
  expect(traded({ moves: ['Splash'] }).play({ p1: 'Splash' }, luck)).toShow('cant p1a');
});

test('with no list of moves shown, where the cartridge would search for ever, it idles', () => {
  const moves = ['Splash', 'Mist'];
  const party = [dummy({ moves }), dummy({ traded: true, status: 'frz', moves, stats: { spe: 1 } })];
  const battle = versus('youngster-1', party, [{ moves: ['Splash', 'Ember'] }]);
  for (const p1 of ['Splash', 'switch 2']) battle.play({ p1 });
  expect(battle.play({ p1: 'fight' }, { aiMove: 1, disobey: 1, improvise: 1 })).toShow(
    'glitch p1a endless-loop',
    'cant p1a',
  );
});
