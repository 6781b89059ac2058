// What a pack's effects can do beyond the five that `rewrites.test.ts` covers.
import { describe, expect, test } from 'vitest';
import { Dice } from '../analysis/players/dice.js';
import { narrator, showdownLog } from '../formats/index.js';
import { createBattle, loadBattle } from '../index.js';
import { scenario } from '../testing/index.js';
import { FORMATS, randomAnswers, randomSetup, spellAnswers } from '../testing/random-battles.fixture.js';
import { definePack } from './index.js';

/** A pack in which the move Hex has this effect. */
function hexPack(game, effect, move = {}) {
  const code = (rules) => rules.moveEffect('hex', effect);
  const moves = [{ name: 'Hex', type: 'normal', power: 0, pp: 10, effect: 'hex', ...move }];
  return definePack({ name: 'hex', red: code, emerald: code, data: { game, moves } });
}

const withHex = (game, effect, move = {}, sides = {}) =>
  scenario(game, { packs: [hexPack(game, effect, move)], p1: 'Snorlax', p2: 'Chansey', ...sides });
const hex = { p1: 'Hex' };
const doing = (code) => ({ use: (user, target) => code(user, target) !== false });

test.each(['red', 'emerald'])(
  'in %s an effect can confuse, flinch, change types and learn the damage dealt',
  (game) => {
    const confusing = withHex(game, { use: (_, target) => target.confuse() });
    expect(confusing.play(hex)).toShow('start p2a confusion move:hex');
    expect(confusing.play(hex)).toShow('fail');

    const flinching = withHex(game, { onHit: (_, target) => target.flinch() }, { power: 10, priority: 1 });
    expect(flinching.play({ ...hex, p2: 'Pound' })).toShow('cant p2a effect:flinch');

    const haunting = withHex(
      game,
      doing((_, target) => target.setTypes('Ghost', 'Flying')),
    );
    expect(haunting.play(hex)).toShow('typechange p2a ghost flying move:hex');
    expect(haunting.play({ p1: 'Pound' })).toShow('noeffect p2a');

    const lines = withHex(game, { onHit: (user, _, dealt) => user.hurt(dealt) }, { power: 20 }).play(hex);
    const [dealt, cost] = lines.filter((line) => line.startsWith('damage')).map((line) => line.split(' ')[2]);
    expect(cost).toBe(dealt);
  },
);

test.each(['red', 'emerald'])(
  "in %s a pack's message is narrated, and stays one field of one Showdown line",
  (game) => {
    const packs = [
      hexPack(
        game,
        doing((user) => user.say('[from] {name} hums|win|p2\n|faint|p1a <b>$&</b>!')),
      ),
    ];
    const side = { party: [{ species: 'Snorlax', nickname: '$& {name}', moves: ['Hex'] }] };
    const battle = createBattle({ game, packs, sides: [side, { party: [{ species: 'Chansey', moves: ['Splash'] }] }] });
    const [tell, log] = [narrator(battle), showdownLog(battle)];
    log.opening();
    const events = battle.step({ p1a: 'move 1', p2a: 'move 1' });
    expect(events.map(tell)).toContainEqual(
      expect.stringMatching(/^\[from\] .*'s \$& \{name\} hums\|win\|p2 \|faint\|p1a <b>\$&<\/b>!$/),
    );
    const said = log.write(events).filter((line) => line.includes('hums'));
    expect(said).toEqual([expect.stringMatching(/^\|-message\|\(from\] [^|\n]+<\/b>!$/)]);
  },
);

test.each(['', 'x'.repeat(201), 7])('a message that is empty, too long or not text is refused', (text) => {
  expect(() =>
    withHex(
      'emerald',
      doing((user) => user.say(text)),
    ).play(hex),
  ).toThrow(/move:hex, message/);
});

test('weather can be set for some turns, and cleared, and Forecast follows it', () => {
  const p2 = { species: 'Castform', ability: 'Forecast' };
  const battle = withHex(
    'emerald',
    { use: ({ arena }) => arena.setWeather(arena.weather ? null : 'hail', 2) },
    {},
    { p2 },
  );
  expect(battle.play(hex)).toShow('weather hail start move:hex', 'typechange p2a ice');
  expect(battle.play(hex)).toShow('weather hail end move:hex', 'typechange p2a normal');
  battle.play(hex);
  expect(battle.play({})).toShow('weather hail end');
});

test('a new ability works at once', () => {
  const battle = withHex(
    'emerald',
    doing((_, target) => target.setAbility('Levitate')),
  );
  expect(battle.play(hex)).toShow('ability p2a levitate move:hex');
  expect(battle.play({ p1: 'Earthquake' })).toShow('blocked p2a ability:levitate');
});

test('an item can be given to one that holds none, and taken and used up in the same move', () => {
  const giving = withHex('emerald', { use: (_, target) => target.giveItem('Leftovers') });
  expect(giving.play(hex)).toShow('item p2a leftovers gain');
  expect(giving.play(hex)).toShow('fail');

  const eat = (user, target) => user.giveItem(target.takeItem()) && user.consumeItem();
  const eating = withHex('emerald', doing(eat), {}, { p2: { species: 'Chansey', item: 'Oran Berry' } });
  expect(eating.play(hex)).toShow('item p2a oranberry lose', 'item p1a oranberry gain', 'item p1a oranberry use');
  expect(eating.play({ p1: 'Recycle' })).toShow('item p1a oranberry gain');
});

test('one that an attack forces out answers the hit first, and the newcomer does not', () => {
  const p2 = { party: ['Sharpedo', 'Carvanha'].map((species) => ({ species, ability: 'Rough Skin' })) };
  const move = { power: 10, flags: ['contact'] };
  const lines = withHex('emerald', { onHit: (_, target) => target.forceOut() }, move, { p2 }).play(hex);
  expect(lines).toShow('damage p1a ability:roughskin', 'switch p2a carvanha effect:drag');
  expect(lines.filter((line) => line.includes('roughskin'))).toHaveLength(1);
  expect(() => withHex('emerald', { use: (user) => user.forceOut() }).play(hex)).toThrow(/only the move's target/);
});

test('onDamaged learns the HP that the hit took', () => {
  const emerald = (rules) => rules.ability('Mirror', { onDamaged: ({ user }, dealt) => user.hurt(dealt) });
  const p2 = { species: 'Chansey', ability: 'Mirror' };
  const battle = scenario('emerald', { packs: [definePack({ name: 'mirror', emerald })], p1: 'Snorlax', p2 });
  expect(battle.play({ p1: 'Dragon Rage' })).toShow('damage p2a 40', 'damage p1a 40 ability:mirror');
});

test('whatever an effect does, and in whatever order, the battle can be saved and loaded at every stop', () => {
  const deeds = [
    (one) => one.arena.setWeather(one.arena.weather ? null : 'sandstorm', 3),
    (one) => one.setTypes('Ghost'),
    (one) => one.setAbility(one.hp % 2 ? 'Truant' : 'Forecast'),
    (one) => one.giveItem(one.hp % 2 ? 'Choice Band' : 'White Herb'),
    (one) => one.takeItem(),
    (one) => one.consumeItem(),
    (one) => one.confuse(),
    (one) => one.flinch(),
    (one) => one.hurt(one.share(2)),
  ];
  const onHit = (user, target) => {
    const { arena } = user;
    for (let i = 0; i < 3; i++) deeds[arena.pick('deed', deeds.length)](arena.chance('who', 1, 2) ? user : target);
    if (arena.chance('drag', 1, 2)) target.forceOut();
  };
  const packs = [hexPack('emerald', { onHit }, { power: 30 })];
  const formats = FORMATS.filter(({ game, shared }) => game === 'emerald' && !shared);
  for (let seed = 0; seed < 30; seed++) {
    const dice = new Dice().reset(seed);
    const setup = randomSetup(dice, formats[seed % formats.length], packs);
    const hexing = (set) => ({ ...set, moves: ['Hex', 'Spikes'], pp: undefined, ppUps: undefined });
    const [p1, p2] = setup.sides.map((side) => ({ ...side, party: side.party?.map(hexing) }));
    let battle = createBattle({ ...setup, sides: [p1, p2] });
    for (let stop = 0; stop < 12 && !battle.result; stop++) {
      battle.step(spellAnswers(battle, randomAnswers(battle, dice)));
      const view = battle.view();
      battle = loadBattle(battle.toJSON(), packs);
      expect(battle.view()).toEqual(view);
    }
  }
});

describe.each(['red', 'emerald'])('in %s', (game) => {
  test.each([
    ['a divisor of 0', (user) => user.hurt(user.share(0)), 'such as 16 for a sixteenth, not 0'],
    ['HP that is no number', (user) => user.hurt(user.maxhp / 8), /^move:hex: .* not NaN/],
    ['a chance given as a probability', (user) => user.arena.chance('hex', 0.3), 'in chance(tag, times, outOf)'],
  ])('%s is refused', (_, code, message) => {
    expect(() => withHex(game, doing(code)).play(hex)).toThrow(message);
  });
});

test('a function that returns no figure is refused by name', () => {
  const pack = definePack({ name: 'glow', emerald: (rules) => rules.ability('Glow', { power() {} }) });
  const duel = scenario('emerald', { packs: [pack], p1: { species: 'Mew', ability: 'Glow' }, p2: 'Chansey' });
  expect(() => duel.play({ p1: 'Pound' })).toThrow('ability:glow, power: This function must always return a number');
});
