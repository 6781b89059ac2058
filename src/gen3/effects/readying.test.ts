import { expect, test } from 'vitest';
import { damage, duel, losses, turns } from '../build/duel.fixture.js';

const behindSubstitute = (part) =>
  duel({ species: 'Gastly', item: 'Leftovers' }, [{ effects: { substitute: 50 }, ...part }, {}]);

test('E21 Substitute costs a quarter, needs more HP than that, and frees its user from binding', () => {
  const battle = duel({ effects: { partiallytrapped: true } });
  expect(battle.play({ p1: 'Substitute' })).toShow('damage p1a 80');
  expect(battle.active('p1').effects).toEqual({ substitute: 80 });
  expect(battle.play({ p1: 'Substitute' })).toShow('blocked p1a effect:substitute');
  expect(duel({ hp: 80 }).play({ p1: 'Substitute' })).toShow('blocked p1a effect:tooweak');
});

test('E22 a Substitute takes the hit that breaks it whole, and its added effect too', () => {
  const battle = behindSubstitute();
  expect(battle.play({ p1: 'Body Slam' }, { secondary: true })).toShow('end p2a substitute');
  expect(battle.pokemon('p2')).toMatchObject({ hp: 320, status: null });
});

test.each([
  'Toxic',
  'Spore',
  'Thunder Wave',
  'Will-O-Wisp',
  'Confuse Ray',
  'Growl',
  'Leech Seed',
  'Yawn',
  'Nightmare',
  'Curse',
  'Mean Look',
  'Lock-On',
  'Mimic',
  'Sketch',
  'Trick',
  'Pain Split',
])('E23 a Substitute makes %s fail', (move) => {
  expect(behindSubstitute().play({ p1: move })).toShow('fail');
});

test('E23 a Substitute also stops Dream Eater and the drops of Memento', () => {
  expect(behindSubstitute({ status: 'slp' }).play({ p1: 'Dream Eater' })).toShow('blocked p2a');
  expect(behindSubstitute().play({ p1: 'Memento' })).toShow('blocked p2a effect:substitute', 'faint p1a');
});

test.each([
  ['Attract', 'start p2a attract'],
  ['Tickle', 'boost p2a atk -1'],
  ['Disable', 'start p2a disable'],
  ['Encore', 'start p2a encore'],
  ['Taunt', 'start p2a taunt'],
  ['Torment', 'start p2a torment'],
  ['Roar', 'switch p2a 2'],
  ['Perish Song', 'start p2a perishsong'],
])('E23 %s goes through a Substitute', (move, line) => {
  const battle = behindSubstitute({ species: 'Chansey' });
  battle.play({ p2: 'Splash' });
  expect(battle.play({ p1: move })).toShow(line);
});

test("E37 Foresight cancels evasion and a Ghost's immunity", () => {
  const battle = duel({}, { species: 'Duskull', boosts: { evasion: 6 } });
  battle.play({ p1: 'Foresight' });
  expect(battle.chanceOf({ p1: 'Pound' }, 'damage p2a')).toBeFraction(1, 1);
});

test('E38 Defense Curl doubles Rollout, Minimize doubles Stomp, and Charge doubles Electric damage for a turn', () => {
  expect([damage('Rollout'), damage('Rollout', { effects: { defensecurl: true } })]).toEqual([27, 52]);
  expect([damage('Stomp'), damage('Stomp', {}, { effects: { minimize: true } })]).toEqual([56, 112]);
  const battle = duel();
  battle.play({ p1: 'Charge' });
  expect(losses(turns(battle, 2, { p1: 'Thunder Shock' }).flat())).toEqual([70, 35]);
});

test('E41 Lock-On lasts through the next turn and reaches the sky, but not past Protect', () => {
  const locked = () => {
    const battle = duel({ stats: { spe: 1 } });
    battle.play({ p1: 'Lock-On' });
    return battle;
  };
  expect(locked().chanceOf({ p1: 'Zap Cannon', p2: 'Fly' }, 'damage p2a')).toBeFraction(1, 1);
  expect(locked().play({ p1: 'Zap Cannon', p2: 'Protect' })).toShow('blocked p2a move:protect');
  expect(locked().play()).toShow('end p2a lockon');
});
