import { expect, test } from 'vitest';
import { doubles, duel } from '../build/duel.fixture.js';

test('E80 an ordinary hit draws accuracy, the critical hit, the roll and its added effect, and a miss costs PP', () => {
  const battle = duel();
  battle.play({ p1: 'Ember' });
  expect(battle.tags).toEqual(['hit', 'crit', 'roll', 'secondary']);
  expect(battle.play({ p1: 'Mega Kick' }, { hit: false })).toShow('move p1a megakick', 'miss');
  expect(battle.pokemon('p1').moves[1].pp).toBe(4);
});

test('E81 confusion is checked before paralysis and infatuation, and a stopped move costs no PP', () => {
  const battle = duel({ status: 'par', effects: { confusion: 5, attract: true } });
  battle.play({ p1: 'Splash' }, { infatuation: true });
  expect(battle.tags).toEqual(['selfHit', 'paralysis', 'infatuation']);
  expect(battle.pokemon('p1').moves[0].pp).toBe(40);
});

test('E81 a flinch comes before Taunt and confusion, and ends the checks', () => {
  const battle = duel({}, { effects: { confusion: 5 } });
  expect(battle.play({ p1: 'Bite', p2: 'Splash' }, { secondary: true })).toShow('cant p2a effect:flinch');
  expect(battle.active('p2').effects).toEqual({ confusion: 5 });
});

test('E82 Soundproof comes before Magic Coat and Protect', () => {
  for (const move of ['Magic Coat', 'Protect']) {
    expect(duel({ ability: 'Soundproof' }).play({ p1: move, p2: 'Growl' })).toShow('blocked p1a ability:soundproof');
  }
});

test('E82 a move whose PP ran out in mid-turn is not used', () => {
  const battle = duel({}, { moves: ['pound'], pp: [3] });
  battle.play({ p2: 'Pound' });
  expect(battle.play({ p1: 'Spite', p2: 'Pound' })).toShow('cant p2a effect:nopp');
});

test.each([
  ['Pound', 2],
  ['Harden', 1],
  ['Surf', 3],
  ['Spikes', 3],
  ['Earthquake', 4],
  ['Perish Song', 4],
])('E86 among three with Pressure, %s costs %i PP', (move, cost) => {
  const pressure = { ability: 'Pressure' };
  const battle = doubles([{}, pressure], [pressure, pressure]);
  battle.play({ p1: move });
  const [{ pp, maxPp }] = battle.pokemon('p1').moves;
  expect(maxPp - pp).toBe(cost);
});

test('E93 a hit is told in order: the move, the HP, the critical hit, effectiveness, the added effect', () => {
  const lines = duel({}, { species: 'Tangela' }).play({ p1: 'Ember' }, { crit: true, secondary: true });
  expect(lines.slice(1, 6).map((line) => line.split(' ')[0])).toEqual([
    'move',
    'damage',
    'crit',
    'supereffective',
    'status',
  ]);
});

test('E94 Serene Grace doubles the chance of an added effect, and a certain one takes no draw', () => {
  expect(duel().odds({ p1: 'Ember' }, 'secondary')).toBeFraction(6560, 65536);
  expect(duel({ ability: 'Serene Grace' }).odds({ p1: 'Ember' }, 'secondary')).toBeFraction(13120, 65536);
  const battle = duel();
  expect(battle.play({ p1: 'Overheat' })).toShow('boost p1a spa -2');
  expect(battle.tags).not.toContain('secondary');
});

test('E95 as a move ends, Rage comes before Synchronize, then curing items, then Shell Bell', () => {
  const battle = duel(
    { hp: 100, item: 'Shell Bell' },
    { ability: 'Synchronize', item: 'Cheri Berry', effects: { rage: true } },
  );
  const lines = battle.play({ p1: 'Body Slam', p2: 'Rage' }, { secondary: true });
  expect(lines).toShow('boost p2a atk', 'status p1a par', 'cure p2a par', 'heal p1a item:shellbell');
});
