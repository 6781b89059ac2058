import { expect, test } from 'vitest';
import { getDex } from '../../games/emerald/index.js';
import { doubles, duel, movers, turns } from '../build/duel.fixture.js';

test('E50 there are 77 abilities, and no species has Cacophony', () => {
  const { abilities, species } = getDex();
  const owned = new Set(species.all.flatMap((row) => row.abilities));
  expect(abilities.all).toHaveLength(77);
  expect(abilities.all.map(({ id }) => id).filter((id) => !owned.has(id))).toEqual(['cacophony']);
});

test('E53 Intimidate lowers the Attack of each foe once its entry is complete', () => {
  expect(doubles([{ ability: 'Intimidate' }, {}]).opening).toShow('switch p1b', 'boost p2a atk -1', 'boost p2b atk -1');
});

test.each([
  { effects: { substitute: true } },
  { ability: 'Clear Body' },
  { ability: 'Hyper Cutter' },
  { ability: 'White Smoke' },
])('E53 Intimidate is stopped by %j', (foe) => {
  const lines = duel([{}, { ability: 'Intimidate' }], foe).play({ p1: 'switch 2' });
  expect(lines).toShow('ability p1a intimidate');
  expect(lines).not.toShow('boost');
});

test('E55 Truant loses every second turn, starting with the second that it is out', () => {
  const lead = duel({ ability: 'Truant' });
  expect(turns(lead, 3, { p1: 'Splash' }).map(movers)).toEqual([['p1a'], [], ['p1a']]);
  const late = duel([{}, { ability: 'Truant' }]);
  late.play({ p1: 'switch 2' });
  expect(turns(late, 2, { p1: 'Splash' }).map(movers)).toEqual([['p1a'], []]);
});

test('E57 Rough Skin takes a sixteenth from an attacker that makes contact', () => {
  const battle = duel({}, { ability: 'Rough Skin' });
  expect(battle.play({ p1: 'Pound' })).toShow('damage p1a 20 ability:roughskin');
  expect(battle.play({ p1: 'Swift' })).not.toShow('damage p1a');
});

test('E59 Speed Boost acts each turn but the one in which its owner came in', () => {
  const battle = duel([{ ability: 'Speed Boost' }, { ability: 'Speed Boost' }]);
  expect(battle.play()).toShow('boost p1a spe +1');
  expect(battle.play({ p1: 'switch 2' })).not.toShow('boost');
  expect(battle.play()).toShow('boost p1a spe +1');
});

test('Static paralyses on contact a shade more often than one time in three', () => {
  const battle = duel({}, { ability: 'Static' });
  expect(battle.odds({ p1: 'Tackle' }, 'static')).toBeFraction(21846, 65536);
  expect(battle.play({ p1: 'Tackle' }, { static: true })).toShow('move p1a tackle', 'status p1a par');
});
