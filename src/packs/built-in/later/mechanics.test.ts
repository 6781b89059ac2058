import { expect, test } from 'vitest';
import { getDex } from '../../../index.js';
import { BUILT_IN_PACKS, builtInPack, definePack } from '../../index.js';
import { later, onAndOff, withRules } from './later.fixture.js';

const PAIRS = { doubles: true, p1: ['Mew', 'Muk'], p2: ['Snorlax', 'Machamp'] };
const withMove = (move: object) =>
  definePack({
    name: 'test',
    data: { game: 'emerald', moves: [{ name: 'Blast', type: 'Normal', power: 40, pp: 5, ...move }] },
  });

test('L13 a move with two targets does 75%; off, Surf does half and Earthquake all', () => {
  const [on, off] = onAndOff('spread', PAIRS);
  const alone = withRules('spread', { p1: 'Mew', p2: 'Snorlax' });
  const base = (duel, move: string) => duel.damageRange({ p1a: move }, 'p2a')[1] - 2;
  for (const move of ['Surf', 'Earthquake']) expect(base(on, move)).toBe(Math.floor((base(alone, move) * 3) / 4));
  expect(base(off, 'Surf')).toBe(base(alone, 'Surf') >> 1);
  expect(base(off, 'Earthquake')).toBe(base(alone, 'Earthquake'));
  expect(base(on, 'Pound')).toBe(base(alone, 'Pound'));
});

test('L14 nothing paralyses an Electric type; off, anything does', () => {
  const duels = () => onAndOff('electric-immunity', { p1: { species: 'Mew', ability: 'Static' }, p2: 'Jolteon' });
  expect(duels()[0].play({ p1: 'Thunder Wave' })).toShow('noeffect p2a');
  for (const [turn, luck] of [
    [{ p1: 'Glare' }, {}],
    [{ p1: 'Body Slam' }, { secondary: true }],
    [{ p2: 'Pound' }, { static: true }],
  ]) {
    const [on, off] = duels();
    expect(on.play(turn, luck)).not.toShow('status p2a');
    expect(off.play(turn, luck)).toShow('status p2a par');
  }
});

test('L15 a move may have priority −7, and goes after Roar; off, it is refused', () => {
  const packs = [withMove({ priority: -7 })];
  expect(withRules('priority-range', { p1: 'Mew', p2: 'Snorlax', packs }).play({ p1: 'Blast', p2: 'Roar' })).toShow(
    'move p2a roar',
    'move p1a blast',
  );
  expect(() => getDex('emerald', packs)).toThrow('moves[0].priority: The lowest priority is -6');
});

test("L16 Protect's odds halve down to 1/128, and then it fails; off, the fifth use works 119 times in 65536", () => {
  const [on, off] = onAndOff('protect-halving', { p1: 'Mew', p2: 'Snorlax' });
  const turn = { p1: 'Protect', p2: 'Splash' };
  for (let streak = 0; streak < 8; streak++) {
    expect(on.odds(turn, 'protect')).toBeFraction(1, 2 ** streak);
    on.play(turn, { protect: true });
  }
  expect(on.odds(turn, 'protect')).toBeFraction(0, 1);
  for (let streak = 0; streak < 4; streak++) off.play(turn, { protect: true });
  expect(off.odds(turn, 'protect')).toBeFraction(119, 65536);
});

test('L17 a position stays empty until the turn is over, and no action is cancelled; off, it is filled at once', () => {
  const [on, off] = onAndOff('late-replacement', {
    p1: [{ species: 'Mew', hp: 1 }, 'Muk'],
    p2: 'Snorlax',
    weather: 'hail',
  });
  const turn = { p1: 'Double-Edge', p2: 'Harden' };
  expect(on.play(turn)).toShow('faint p1a', 'move p2a harden', 'damage p2a weather:hail');
  expect(on.play({ p1: 'switch 2' })).not.toShow('damage');
  const lines = [...off.play(turn), ...off.play({ p1: 'switch 2' })];
  expect(lines).toShow('faint p1a', 'switch p1a', 'damage p1a weather:hail');
  expect(lines).not.toShow('move p2a harden');
});

test('L18 the preset turns on all twenty-five rules together', () => {
  const ids = BUILT_IN_PACKS.find(({ name }) => name === 'later')!.rules.map(({ id }) => id);
  expect(ids).toHaveLength(25);
  expect(builtInPack('later', ids).name).toBe(builtInPack('later').name);
  const duel = withRules('all', { p1: { species: 'Mew', ability: 'Moody', item: 'Black Sludge' }, p2: 'Snorlax' });
  duel.play({ p1: 'Trick Room', p2: 'Gravity' });
  expect(duel.play({ p1: 'Scald', p2: 'Harden' }, { secondary: true })).toShow(
    'move p2a harden',
    'move p1a scald',
    'damage p2a status:brn',
    'damage p1a item:blacksludge',
    'boost p1a ability:moody',
  );
});

test('L19 any Fire move thaws its user; off, Ember does not', () => {
  const [on, off] = onAndOff('fire-thaws', { p1: { species: 'Mew', status: 'frz' }, p2: 'Snorlax' });
  expect(on.play({ p1: 'Pound' })).toShow('cant p1a status:frz');
  expect(on.play({ p1: 'Ember' })).toShow('cure p1a frz', 'move p1a ember');
  expect(off.play({ p1: 'Ember' })).toShow('cant p1a status:frz');
});

test('L23 a move can reach everyone, its user last; off, there is no such target', () => {
  const packs = [withMove({ target: 'all' })];
  const duel = withRules('all-battlers', { ...PAIRS, p1: ['Mew', { species: 'Muk', ability: 'Pressure' }], packs });
  expect(duel.play({ p1a: 'Blast' })).toShow('damage p2a', 'damage p1b', 'damage p2b', 'damage p1a');
  expect(duel.pokemon('p1a').moves[0].pp).toBe(3);
  expect(() => getDex('emerald', packs)).toThrow('moves[0].target: Emerald has no such target');
});

test('L24 the listed abilities infatuate their own gender, but not the genderless; off, none does', () => {
  const duel = (ability: string, p2: unknown = 'Machamp') => ({ p1: { species: 'Snorlax', ability }, p2 });
  const charms = (scene) => scene.play({ p1: 'Attract' }).some((line) => line.startsWith('start p2a attract'));
  expect(onAndOff('same-gender', duel('Cute Charm')).map(charms)).toEqual([true, false]);
  expect(['Static', 'Cute Charm'].map((ability) => charms(withRules('same-gender=Static', duel(ability))))).toEqual([
    true,
    false,
  ]);
  expect(charms(withRules('same-gender', duel('Cute Charm', 'Mew')))).toBe(false);
  expect(charms(withRules('same-gender', duel('Cute Charm', { species: 'Machamp', ability: 'Oblivious' })))).toBe(
    false,
  );
  expect(() => getDex('emerald', [later('same-gender=Statik')])).toThrow('Did you mean static?');
});

test('L25 Spikes in the setup hit the leads before their abilities act; off, they do not', () => {
  const [on, off] = onAndOff('opening-hazards', { p1: { party: ['Arcanine'], effects: { spikes: 3 } }, p2: 'Snorlax' });
  expect(on.opening).toShow('damage p1a 80 move:spikes', 'boost p2a atk -1');
  expect(off.opening).not.toShow('damage');
});

test('L26 the party is untouched until the battle ends, and play is unchanged; off, it follows the battle', () => {
  const [on, off] = onAndOff('party-at-end', {
    p1: { species: 'Mew', moves: ['Pound'] },
    p2: { species: 'Muk', hp: 1, moves: ['Pound'] },
  });
  const before = on.battle.party('p1');
  expect(on.play({ p2: 'Pound' })).toEqual(off.play({ p2: 'Pound' }));
  expect(on.battle.party('p1')).toEqual(before);
  expect(off.battle.party('p1')).not.toEqual(before);
  expect(on.battle.party('p1', { live: true })).toEqual(off.battle.party('p1'));
  for (const duel of [on, off]) duel.play({ p1: 'Pound' });
  expect(on.battle.party('p1')).toEqual(off.battle.party('p1'));
});
