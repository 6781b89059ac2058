import { expect, test } from 'vitest';
import { doubles, duel, losses } from '../build/duel.fixture.js';
import { loadBattle } from '../../games/emerald/index.js';

test('E30 a Pokémon that is recharging or locked in is not asked to choose', () => {
  const battle = duel();
  battle.play({ p1: 'Hyper Beam', p2: 'Skull Bash' });
  expect(battle.battle.asked).toEqual([]);
  expect(battle.play()).toShow('cant p1a effect:recharge', 'move p2a skullbash');
  expect(battle.battle.asked).toEqual(['p1a', 'p2a']);
});

test.each([
  ['Fly', { Gust: 70, Twister: 70, Thunder: 102, 'Sky Uppercut': 36, Earthquake: 0, Swift: 0 }],
  ['Bounce', { Gust: 70, Surf: 0 }],
  ['Dig', { Earthquake: 172, Magnitude: 20, Gust: 0 }],
  ['Dive', { Surf: 162, Whirlpool: 28, Thunder: 0 }],
])('E43 only a few moves reach a Pokémon in the middle of %s', (hiding, expected) => {
  const reach = (move) => losses(duel({ stats: { spe: 1 } }).play({ p1: move, p2: hiding }))[0] ?? 0;
  expect(Object.fromEntries(Object.keys(expected).map((move) => [move, reach(move)]))).toEqual(expected);
});

test.each([
  ['into the same slot of its party record', ['Transform', 'Pound'], [9, 4]],
  ['nowhere if that slot is empty', ['Transform'], [9]],
])('in sunlight a fainted Pokémon still pays for a Solar Beam that Transform lent it, %s', (_, moves, pp) => {
  const model = { moves: ['Splash', 'Solar Beam', 'Seismic Toss'] };
  const battle = doubles([model, {}], [{}, { moves, hp: 1 }], { weather: 'sunnyday' });
  battle.play({ p2b: 'move 1 p1a' });
  expect(battle.play({ p1a: 'move 3 p2b', p2b: 'move 2 p1a' })).toShow('faint p2b');
  const stored = loadBattle(battle.battle.toJSON());
  expect(stored.view().sides[1].party[1].moves.map((move) => move.pp)).toEqual(pp);
});
