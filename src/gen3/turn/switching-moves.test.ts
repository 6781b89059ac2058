import { expect, test } from 'vitest';
import { doubles, duel, losses, movers } from '../build/duel.fixture.js';
import { wild } from '../solo/solo.fixture.js';

const PASSED = {
  confusion: 4,
  focusenergy: true,
  substitute: 30,
  trapped: true,
  curse: true,
  leechseed: true,
  ingrain: true,
  mudsport: true,
  watersport: true,
};

test('E4 switching clears stages and volatile effects', () => {
  const battle = duel([{ boosts: { atk: 2 }, effects: { confusion: 4, focusenergy: true } }, {}]);
  battle.play({ p1: 'switch 2' });
  battle.play({ p1: 'switch 1' });
  expect(battle.active('p1')).toEqual(expect.objectContaining({ boosts: {}, statusWords: [0, 0, 0] }));
});

test('E4 Baton Pass hands on stages and some effects, but not the rest', () => {
  const battle = duel([
    { boosts: { atk: 2 }, effects: { ...PASSED, perishsong: 3, torment: true, minimize: true } },
    {},
  ]);
  battle.play({ p1: 'Baton Pass' });
  expect(battle.battle.request).toBe('batonpass');
  battle.play({ p1: 'switch 2' });
  expect(battle.active('p1').boosts).toEqual({ atk: 2 });
  expect(battle.active('p1').effects).toMatchObject({ ...PASSED, confusion: 3, perishsong: 2 });
  for (const effect of ['torment', 'minimize']) expect(battle.active('p1').effects).not.toHaveProperty(effect);
});

test('E96 a switch has Pursuit, Natural Cure, the send-out, Spikes and then the entry ability', () => {
  const battle = duel({}, [{ ability: 'Natural Cure', status: 'par', side: { spikes: 1 } }, { ability: 'Drizzle' }]);
  expect(battle.play({ p1: 'Pursuit', p2: 'switch 2' })).toShow(
    'move p1a pursuit',
    'cure p2a',
    'switch p2a',
    'damage p2a move:spikes',
    'weather start',
  );
});

test('E97 Pursuit strikes a leaving foe once, for double damage, with no checks or accuracy', () => {
  const battle = duel({ status: 'par' }, [{}, {}]);
  expect(losses(battle.play({ p1: 'Pursuit', p2: 'switch 2' }))).toEqual([140]);
  expect(battle.tags).toEqual(['crit', 'roll']);
});

test('E97 a sleeper does not pursue, the right-hand foe goes first, and a knockout does not stop the switch', () => {
  expect(duel({ status: 'slp' }, [{}, {}]).play({ p1: 'Pursuit', p2: 'switch 2' })).not.toShow('move');
  expect(
    movers(doubles([{}, {}], [{}, {}, {}]).play({ p1a: 'Pursuit p2a', p1b: 'Pursuit p2a', p2a: 'switch 3' })),
  ).toEqual(['p1b', 'p1a']);
  expect(duel({}, [{ hp: 1 }, {}]).play({ p1: 'Pursuit', p2: 'switch 2' })).toShow('faint p2a', 'switch p2a 2');
});

test('E98 Spikes takes an eighth, a sixth or a quarter, and nothing from a Flying type', () => {
  const entry = (spikes, entrant) => losses(duel({}, [{ side: { spikes } }, entrant]).play({ p2: 'switch 2' }));
  expect([entry(1, {}), entry(2, {}), entry(3, {}), entry(3, { species: 'Pidgey' })]).toEqual([[40], [53], [80], []]);
});

test.each([
  ['Teleport', null],
  ['Roar', 'psn'],
])("an escape by %s leaves the status %s: only Teleport reaches the move's end, where a berry acts", (move, status) => {
  const battle = wild({ species: 'Mew', moves: [move], status: 'psn', item: 'Pecha Berry' });
  battle.play({ p1: move, p2: 'pass' });
  expect([battle.battle.result, battle.battle.party('p1')[0].status ?? null]).toEqual(['fled', status]);
});
