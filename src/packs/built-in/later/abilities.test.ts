import { expect, test } from 'vitest';
import { getDex } from '../../../index.js';
import { withRules } from './later.fixture.js';

const holder = (ability: string, more = {}) => ({ species: 'Golem', ability, ...more });

test('L6 L7 L8 L9 L10 L11 L12 off, Emerald has none of the abilities, nor Black Sludge', () => {
  const { abilities, items } = getDex('emerald');
  const names = ['Filter', 'Solid Rock', 'Iron Barbs', 'Aftermath', 'Poison Heal', 'Moody', 'Black Sludge'];
  expect(names.filter((name) => abilities.find(name) ?? items.find(name))).toEqual([]);
});

test.each([
  ['L6', 'Filter', 'filter'],
  ['L7', 'Solid Rock', 'solid-rock'],
])('%s %s takes a quarter off a super-effective hit, after the random factor', (_, ability, rule) => {
  const range = (own: string, move: string) =>
    withRules(rule, { p1: 'Mew', p2: holder(own) }).damageRange({ p1: move });
  expect(range(ability, 'Water Gun')).toEqual(
    range('Sturdy', 'Water Gun').map((damage) => Math.floor((damage * 3) / 4)),
  );
  expect(range(ability, 'Confusion')).toEqual(range('Sturdy', 'Confusion'));
  expect(withRules(rule, { p1: 'Mew', p2: holder(ability) }).play({ p1: 'Seismic Toss' })).toShow('damage p2a 100');
});

test('L8 Iron Barbs takes 1/8 for each contact hit, even the last, but not through a Substitute', () => {
  const barbs = 'damage p1a 42 ability:ironbarbs';
  const duel = withRules('iron-barbs', { p1: 'Mew', p2: holder('Iron Barbs') });
  expect(duel.play({ p1: 'Double Kick' })).toShow(barbs, barbs);
  expect(duel.play({ p1: 'Swift', p2: 'Substitute' })).not.toShow(barbs);
  expect(duel.play({ p1: 'Pound' })).not.toShow(barbs);
  expect(withRules('iron-barbs', { p1: 'Mew', p2: holder('Iron Barbs', { hp: 1 }) }).play({ p1: 'Pound' })).toShow(
    'faint p2a',
    barbs,
  );
});

test('L9 Aftermath takes 1/4 for a knockout by contact, unless somebody has Damp', () => {
  const play = (move: string, hp: number, ability = 'Synchronize') =>
    withRules('aftermath', { p1: { species: 'Mew', ability }, p2: holder('Aftermath', { hp }) }).play({ p1: move });
  expect(play('Pound', 1)).toShow('faint p2a', 'damage p1a 85 ability:aftermath');
  for (const lines of [play('Pound', 200), play('Swift', 1), play('Pound', 1, 'Damp')])
    expect(lines).not.toShow('damage p1a');
});

test("L10 Poison Heal heals 1/8 under either poison, and bad poison's counter still rises", () => {
  const duel = (status) => withRules('poison-heal', { p1: 'Mew', p2: holder('Poison Heal', { hp: 100, status }) });
  expect(duel('psn').play()).toShow('heal p2a 37 ability:poisonheal');
  expect(duel('brn').play()).toShow('damage p2a 37 status:brn');
  const toxic = duel('tox');
  expect([...toxic.play(), ...toxic.play()]).toShow('heal p2a 37', 'heal p2a 37');
  expect(toxic.play({ p1: 'Skill Swap' })).toShow('damage p2a 54 status:tox');
});

test('L11 Moody raises one stat two stages and lowers another, drawing only among those that can move', () => {
  const duel = withRules('moody', { p1: 'Mew', p2: holder('Moody') });
  expect(duel.play({}, { moodyRise: 2, moodyFall: 2 })).toShow('boost p2a spe +2 ability:moody', 'boost p2a spa -1');
  const boosts = { atk: 6, def: 6, spe: 6, spa: 6, spd: 6, accuracy: 6, evasion: 6 };
  const maxed = withRules('moody', { p1: 'Mew', p2: { party: [holder('Moody')], active: [{ boosts }] } });
  expect(maxed.play({}, { moodyFall: 6 })).toShow('boost p2a evasion -1');
  expect(maxed.tags).not.toContain('moodyRise');
});

test('L11 Moody acts in the turn of entry', () => {
  const duel = withRules('moody', { p1: 'Mew', p2: ['Muk', holder('Moody')] });
  expect(duel.play({ p2: 'switch 2' })).toShow('boost p2a atk +2', 'boost p2a def -1');
});

test('L12 Black Sludge heals a Poison type by 1/16, and costs any other 1/8', () => {
  const item = 'Black Sludge';
  const duel = withRules('black-sludge', {
    p1: { species: 'Mew', item, hp: 42 },
    p2: { species: 'Muk', item, hp: 100 },
  });
  expect(duel.play()).toShow('damage p1a 42 item:blacksludge', 'faint p1a', 'result p2');
  expect(withRules('black-sludge', { p1: 'Mew', p2: { species: 'Muk', item, hp: 100 } }).play()).toShow('heal p2a 21');
});
