import { expect, test } from 'vitest';
import { duel, dummy, versus, wild } from '../build/duel.fixture.js';

const slow = dummy({ stats: { spe: 1 } });

test('Quick Attack goes first, then the faster, and a tie is even', () => {
  expect(duel(slow).play({ p1: 'Quick Attack', p2: 'Tackle' })).toShow('move quickattack', 'move tackle');
  expect(duel(slow).play({ p1: 'Pound', p2: 'Tackle' })).toShow('move tackle', 'move pound');
  expect(duel().chanceOf({ p1: 'Splash', p2: 'Mist' }, 'move mist', 'move splash')).toBeFraction(1, 2);
});

test('switches come before moves, p1 first, and the newcomer suffers its poison at once', () => {
  const pair = [dummy(), dummy({ status: 'psn' })];
  expect(duel(pair, pair).play({ p1: 'switch 2', p2: 'switch 2' })).toShow('switch p1a', 'switch p2a', 'damage p1a 25');
});

test("a player's Pokémon comes back with its status's penalty, and the computer's without", () => {
  const battle = wild(dummy({ status: 'par' }), { status: 'par' });
  expect([battle.active('p1').stats.spe, battle.active('p2').stats.spe]).toEqual([25, 100]);
});

test('a faint ends the turn, and only its side is asked to replace', () => {
  const battle = duel(dummy(), [dummy({ hp: 1 }), dummy()]);
  expect(battle.play({ p1: 'Pound', p2: 'Tackle' }).at(-1)).toBe('faint p2a');
  expect([battle.battle.request, battle.battle.asked, battle.battle.options('p2a')]).toEqual([
    'replace',
    ['p2a'],
    ['switch 2'],
  ]);
});

test('when both faint the target is first, and both replace, p1 first', () => {
  const pair = [dummy({ hp: 1 }), dummy()];
  const battle = duel(pair, pair);
  expect(battle.play({ p1: 'Explosion' })).toShow('faint p2a', 'faint p1a');
  expect(battle.play({ p1: 'switch 2', p2: 'switch 2' })).toShow('switch p1a', 'switch p2a');
});

test('wiping out both sides is a draw in a link battle, and otherwise a loss', () => {
  const lines = duel(dummy({ hp: 1 })).play({ p2: 'Explosion' });
  expect(lines).toShow('faint p1a', 'result draw');
  expect(lines).not.toShow('faint p2a');
  expect(wild(dummy(), { hp: 1 }).play({ p1: 'Explosion' })).toShow('result p2');
});

test('running forfeits a link battle', () => {
  expect(duel().play({ p1: 'run', p2: 'Pound' })).toEqual(['turn 1', 'flee p1a true', 'result p2']);
  expect(duel().play({ p2: 'run' })).toShow('result p1');
  expect(duel().play({ p1: 'run', p2: 'run' })).toShow('result draw');
});

test('a trainer replaces with no stop, after the player if both fainted', () => {
  const battle = versus('youngster-1', [dummy(), dummy()], [{ hp: 1 }, { hp: 1 }, {}]);
  expect(battle.play({ p1: 'Pound' })).toShow('faint p2a', 'switch p2a 2');
  battle.play({ p1: 'Explosion' });
  expect(battle.play({ p1: 'switch 2' })).toShow('switch p1a 2', 'switch p2a 3');
});

function atShiftPrompt(party = [dummy({ level: 50 }), dummy({ level: 50 })]) {
  const battle = versus('youngster-1', party, [{ hp: 1 }, { hp: 1, species: 'Ekans' }], { style: 'shift' });
  return [battle, battle.play({ p1: 'Pound' })] as const;
}

test('the Shift style names the next foe and offers a free switch, after which the one withdrawn earns nothing', () => {
  const [battle, lines] = atShiftPrompt();
  expect(lines).toShow('activate p2a shift ekans');
  expect([battle.battle.request, battle.battle.options('p1a')]).toEqual(['shift', ['stay', 'switch 2']]);
  expect(battle.play({ p1: 'switch 2' })).toShow('switch p2a 2', 'switch p1a 2');
  battle.play({ p1: 'Pound' });
  expect(battle.events.filter(({ type }) => type === 'exp')).toMatchObject([{ slot: 2 }]);
});

test('the Shift prompt can be declined, and is skipped for a party of one', () => {
  expect(atShiftPrompt()[0].play({ p1: 'stay' })).toEqual(['switch p2a 2 ekans']);
  expect(atShiftPrompt([dummy()])[0].battle.request).toBe('turn');
});

test('the Shift prompt comes even when every other member has fainted', () => {
  const [{ battle }] = atShiftPrompt([dummy(), dummy({ hp: 0 })]);
  expect([battle.request, battle.options('p1a')]).toEqual(['shift', ['stay']]);
});
