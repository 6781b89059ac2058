import { expect, test } from 'vitest';
import { duel, dummy, placed, wild } from '../build/duel.fixture.js';

test("a paralysed Tauros's Speed is quartered again when its foe uses Amnesia: 318, 79, 19", () => {
  const battle = duel('Tauros');
  const speeds = [battle.active('p1').stats.spe];
  for (const move of ['Thunder Wave', 'Amnesia']) {
    battle.play({ p2: move });
    speeds.push(battle.active('p1').stats.spe);
  }
  expect(speeds).toEqual([318, 79, 19]);
});

test("a stage recomputes its stat without the burn, and the foe's Growl halves it again", () => {
  const battle = duel(dummy({ status: 'brn' }));
  battle.play({ p1: 'Swords Dance' });
  expect(battle.active('p1').stats.atk).toBe(200);
  battle.play({ p2: 'Growl' });
  expect(battle.active('p1').stats.atk).toBe(75);
});

test('stages stop at 6 either way', () => {
  const battle = duel(placed({}, {}, { atk: 5 }), placed({}, {}, { def: -5 }));
  expect(battle.play({ p1: 'Swords Dance' })).toShow('boost p1a atk +1');
  expect(battle.play({ p1: 'Swords Dance' })).toShow('boost p1a atk 0');
  expect(battle.play({ p1: 'Screech' })).toShow('boost p2a def -1');
  expect(battle.play({ p1: 'Screech' })).toShow('boost p2a def 0');
});

test('at a stat of 999 or 1 the game takes back one stage, even of two', () => {
  const battle = duel(dummy({ stats: { atk: 999 } }), dummy({ stats: { def: 1 } }));
  expect(battle.play({ p1: 'Swords Dance' })).toShow('boost p1a atk +1');
  expect(battle.play({ p1: 'Screech' })).toShow('boost p2a def -1');
});

test('lowering a stat is not capped at 999, and never leaves 0', () => {
  const battle = duel(placed({}, { stats: { atk: 400, def: 2 } }, { atk: 6 }));
  battle.play({ p2: 'Growl' });
  battle.play({ p2: 'Screech' });
  expect(battle.active('p1').stats).toMatchObject({ atk: 1400, def: 1 });
});

test('burn and paralysis never leave a stat of 0', () => {
  const battle = duel(dummy({ status: 'brn', stats: { atk: 1 } }), dummy({ status: 'par', stats: { spe: 3 } }));
  expect([battle.active('p1').stats.atk, battle.active('p2').stats.spe]).toEqual([1, 1]);
});

test('four badges each add an eighth, up to 999', () => {
  const party = [dummy({ stats: { spc: 990 } })];
  const battle = wild({ party, badges: ['boulder', 'thunder', 'soul', 'volcano'] });
  expect(battle.active('p1').stats).toEqual({ atk: 112, def: 112, spe: 112, spc: 999 });
});

test('Mist stops a move that lowers a stat but not an added effect, and a Substitute stops both', () => {
  expect(duel(dummy(), placed({ mist: true })).play({ p1: 'Growl' })).toShow('fail p2a');
  expect(duel(dummy(), placed({ mist: true })).play({ p1: 'Bubble' }, { secondary: true })).toShow('boost p2a spe -1');
  const shielded = duel(dummy(), placed({ substitute: true }));
  expect(shielded.play({ p1: 'Growl' })).toShow('fail p2a');
  shielded.play({ p1: 'Bubble' });
  expect(shielded.tags).not.toContain('secondary');
});

test("a quarter of the computer's stat-lowering moves fail outright", () => {
  const battle = wild(dummy(), { moves: ['Growl'] });
  expect(battle.odds({}, 'fumble')).toBeFraction(1, 4);
  expect(battle.play({}, { fumble: true })).toShow('fail p1a');
});
