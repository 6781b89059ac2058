import { expect, test } from 'vitest';
import { loadBattle } from '../../../index.js';
import { later, onAndOff, withRules } from './later.fixture.js';

test('L20 Quick Claw outranks priority; off, it wins only within one', () => {
  const [on, off] = onAndOff('turn-order', { p1: 'Mew', p2: { species: 'Snorlax', item: 'Quick Claw' } });
  const turn = { p1: 'Quick Attack', p2: 'Pound' };
  expect(on.play(turn, { quickClaw: true })).toShow('move pound', 'move quickattack');
  expect(off.chanceOf(turn, 'move pound', 'move quickattack')).toBeFraction(0, 1);
});

test('L20 Pursuit on a switch comes before every switch, for double damage; off, it waits for its own', () => {
  const party = ['Mew', 'Muk', 'Golem'];
  const [on, off] = onAndOff('turn-order', { doubles: true, p1: party, p2: ['Snorlax', 'Machamp', 'Golem'] });
  const turn = { p1a: 'switch 3', p1b: 'Pursuit p2b', p2b: 'switch 3' };
  const [first, second] = [on.play(turn), off.play(turn)];
  expect(first).toShow('move p1b pursuit', 'switch p1a', 'switch p2b');
  expect(second).toShow('switch p1a', 'move p1b pursuit', 'switch p2b');
  expect(first.find((line) => line.startsWith('damage'))).toBe(second.find((line) => line.startsWith('damage')));
});

test('L20 switches come before items; off, they go together in position order', () => {
  const [on, off] = onAndOff('turn-order', {
    doubles: true,
    p1: ['Mew', 'Muk', 'Golem'],
    p2: { trainer: 'tateandliza1', party: [{ species: 'Snorlax', hp: 1 }, 'Machamp'] },
  });
  const turn = { p1b: 'switch 3', p2b: 'pass' };
  const order = (duel) =>
    duel
      .play(turn)
      .map((line) => line.split(' ')[0])
      .filter((type) => type === 'bag' || type === 'switch');
  expect(order(on)).toEqual(['switch', 'bag']);
  expect(order(off)).toEqual(['bag', 'switch']);
});

test('L21 paralysis is checked before confusion and Taunt; off, after both', () => {
  const p1 = { party: [{ species: 'Snorlax', status: 'par' as const }], active: [{ effects: { confusion: 4 } }] };
  const [on, off] = onAndOff('move-checks', { p1, p2: 'Mew' });
  const turn = { p1: 'Harden', p2: 'Taunt' };
  expect(on.play(turn)).toShow('activate p1a confusion', 'cant p1a harden');
  expect(on.tags.indexOf('paralysis')).toBeGreaterThan(-1);
  expect(off.play(turn)).not.toShow('activate p1a confusion');
  expect(off.tags).not.toContain('paralysis');
});

test("L21 Pressure's PP is taken once, even against Protect", () => {
  const duel = withRules('move-checks', { p1: 'Mew', p2: { species: 'Snorlax', ability: 'Pressure' } });
  duel.play({ p1: 'Pound' });
  duel.play({ p1: 'Pound', p2: 'Protect' });
  expect(duel.pokemon('p1').moves[0].pp).toBe(31);
});

test('L22 each step covers everyone, with poison before Leech Seed and items late; off, each Pokémon takes all in turn', () => {
  const side = (species: string) => ({
    party: [{ species, status: 'psn' as const, item: 'Leftovers', hp: 200 }],
    active: [{ effects: { leechseed: true } }],
    effects: { reflect: 1 },
  });
  const [on, off] = onAndOff('end-of-turn', { p1: side('Mew'), p2: side('Machamp') });
  const [poison1, poison2, seed1, item1] = [
    'damage p1a status:psn',
    'damage p2a status:psn',
    'damage p1a effect:leechseed',
    'heal p1a item:leftovers',
  ];
  expect(on.play()).toShow(poison1, poison2, seed1, 'fieldend reflect', item1);
  expect(off.play()).toShow('fieldend reflect', item1, seed1, poison1, poison2);
});

test('L22 Future Sight lands first, and Perish Song takes everyone before the battle is decided', () => {
  const [on, off] = onAndOff('end-of-turn', { p1: 'Mew', p2: 'Snorlax', weather: 'hail' });
  const thirdTurn = (duel) => [{ p1: 'Future Sight', p2: 'Perish Song' }, {}, {}].map((turn) => duel.play(turn))[2];
  expect(thirdTurn(on)).toShow('damage p2a move:futuresight', 'damage p1a weather:hail');
  expect(thirdTurn(off)).toShow('damage p1a weather:hail', 'damage p2a move:futuresight');
  expect(on.play()).toShow('faint p1a', 'faint p2a', 'result draw');
});

test('L22 burns and poison are one step, so the faster Pokémon suffers first', () => {
  const duel = withRules('end-of-turn', {
    p1: { species: 'Snorlax', status: 'psn' },
    p2: { species: 'Mew', status: 'brn' },
  });
  expect(duel.play()).toShow('damage p2a status:brn', 'damage p1a status:psn');
});

test('a switch is called off if Pursuit comes first and Spikes then knock out the last replacement', () => {
  const party = [{ species: 'Mew', hp: 1 }, 'Muk', { species: 'Golem', hp: 1 }];
  const battle = withRules('turn-order', {
    doubles: true,
    p1: { party, effects: { spikes: 1 } },
    p2: ['Snorlax', 'Machamp'],
  });
  expect(battle.play({ p1a: 'switch 3', p1b: 'Harden', p2a: 'Pursuit p1a' })).toShow('faint p1a');
  const lines = battle.play({ p1a: 'switch 3' });
  expect(lines).toShow('switch p1a', 'faint p1a', 'move p1b');
  expect(lines.filter((line) => line.startsWith('switch'))).toHaveLength(1);
  expect(loadBattle(battle.battle.toJSON(), [later('turn-order')]).request).toBe('turn');
});

test('a battle can be stored when one who was to switch has fainted, and running has failed', () => {
  const p1 = [{ species: 'Slowpoke', level: 5, hp: 1 }, 'Muk'];
  const battle = withRules('turn-order', { kind: 'wild', p1, p2: { species: 'Tauros', moves: ['Pursuit'] } });
  expect(battle.play({ p1: 'switch 2' })).toShow('faint p1a');
  battle.play({ p1: 'run' }, { flee: false });
  const stored = loadBattle(battle.battle.toJSON(), [later('turn-order')]);
  expect(stored.step({ p1a: 'switch 2' }).map(({ type }) => type)).toEqual(['switch']);
});
