import { expect, test } from 'vitest';
import { definePack } from '../../packs/index.js';
import { duel, dummy, placed, versus } from '../build/duel.fixture.js';
import { getDex, loadBattle } from '../../games/red/index.js';

const packOf = (red, ...moves) => definePack({ name: 'test', red, data: { game: 'red', moves } });

/** A duel in which the move Hex has this effect. */
function withHex(effect, move = {}, p1 = dummy(), p2 = dummy()) {
  const hex = { name: 'Hex', type: 'normal', power: 0, pp: 10, effect: 'hex', ...move };
  return duel(p1, p2, { packs: [packOf((rules) => rules.moveEffect('hex', effect), hex)] });
}

const hex = { p1: 'Hex' };
const withHooks = (...hooks) => ({
  packs: [packOf((rules) => hooks.forEach((each) => rules.hook('House Rule', each)))],
});

test("a pack's status move takes the accuracy test, is the cause of what it does, and may fail", () => {
  const battle = withHex({ use: (_, target) => target.inflict('tox') });
  expect(battle.play(hex, { hit: false })).toShow('miss p2a');
  expect(battle.play(hex)).toShow('status p2a psn move:hex', 'start p2a toxic');
  expect(battle.play(hex)).toShow('fail p2a');
});

test('one aimed at its user cannot miss', () => {
  const battle = withHex(
    { use: (user, target) => user === target && user.heal(user.share(8)) },
    { target: 'user' },
    dummy({ hp: 360 }),
  );
  expect(battle.play(hex)).toShow('heal p1a 40 move:hex');
  expect(battle.tags).not.toContain('hit');
  expect(battle.play(hex)).toShow('fail p1a');
});

test("a pack's attack has its own step after the hit, and an added effect as often as its data says", () => {
  const effect = { onHit: (user) => user.hurt(7.9), secondary: (_, target) => target.boost('spa', -2) };
  const battle = withHex(effect, { power: 40, effectChance: 30 });
  expect(battle.odds(hex, 'secondary')).toBeFraction(77, 256);
  expect(battle.play(hex, { secondary: true })).toShow('damage p2a 35', 'damage p1a 7 move:hex', 'boost p2a spc -2');
});

test('an attack with no power does no damage, and still has its added effect', () => {
  const battle = withHex({}, { effect: 'flinchChance', effectChance: 100 });
  expect(battle.play({ ...hex, p2: 'Pound' }).slice(2)).toEqual(['cant p2a effect:flinch']);
});

test("a Substitute, Mist and types shield a Pokémon from its foe's effects, but not from its own", () => {
  const burn = { use: (_, target) => target.inflict('brn') };
  const weaken = { use: (_, target) => target.boost('atk', -1) };
  expect(withHex(burn, {}, dummy(), placed({ substitute: true })).play(hex)).toShow('fail');
  expect(withHex(burn, {}, dummy(), 'Charmander').play(hex)).toShow('fail');
  expect(withHex(weaken, {}, dummy(), placed({ mist: true })).play(hex)).toShow('fail');
  expect(withHex(weaken, { target: 'user' }, placed({ mist: true })).play(hex)).toShow('boost p1a atk -1');
});

test('a Pokémon that an effect has knocked out cannot be healed, and faints', () => {
  const use = (user) => {
    user.hurt(Infinity);
    return user.heal(10) || user.boost('atk', 1) || user.inflict('par');
  };
  expect(withHex({ use }).play(hex)).toShow('damage p1a 400', 'fail', 'faint p1a');
});

test('a fighter tells how it stands, and can be cured', () => {
  let seen;
  const use = (user) => {
    const { position, species, level, status, arena, party } = user;
    const figures = [user.stat('hp'), user.stat('atk'), user.stage('atk'), arena.turn, party.length, party[1].hp];
    seen = [position, species, party[1].species, level, status, user.hasType('Psychic'), user.has('toxic'), ...figures];
    user.cure();
    return true;
  };
  const battle = withHex({ use }, {}, placed({ toxic: true }, { status: 'psn' }, { atk: 1 }));
  expect(battle.play(hex)).toShow('cure p1a psn', 'end p1a toxic');
  expect(seen).toEqual(['p1a', 'abra', 'abra', 100, 'psn', true, true, 400, 150, 1, 1, 2, 400]);
});

test("a pack's questions have exactly the odds that they state, though a draw is only a byte", () => {
  const battle = withHex({ use: ({ arena }) => arena.chance('omen', 30, 100) && arena.pick('sign', 3) === 0 });
  expect(battle.odds(hex, 'omen')).toBeFraction(3, 10);
  expect(battle.odds(hex, 'sign', { omen: true })).toBeFraction(2, 3);
  expect(() => withHex({ use: ({ arena }) => arena.chance('omen', 1, 300) }).play(hex)).toThrow(/from 1 to 256/);
});

test('a counter belongs to one party member, is held to its range, and is stored with the battle', () => {
  const pack = packOf((rules) => {
    const fatigue = rules.counter('Fatigue', { per: 'member', max: 2 });
    rules.hook('Fatigue', {
      afterMove(fighter) {
        fatigue.set(fighter.member, fatigue.get(fighter.member) + 1);
        fighter.hurt(fatigue.get(fighter.member));
      },
    });
  });
  const battle = duel([dummy(), dummy()], dummy(), { packs: [pack] });
  battle.play();
  expect(battle.play({ p1: 'switch 2' })).toShow('damage p1a 1 effect:fatigue', 'damage p2a 2');
  expect(battle.play()).toShow('damage p1a 2', 'damage p2a 2');
  expect(loadBattle(battle.battle.toJSON(), [pack]).hash()).toBe(battle.battle.hash());
  expect(getDex([pack]).effects?.get('fatigue').name).toBe('Fatigue');
});

test('a hook can keep a status away, even from a recharging target, but not from one that rests', () => {
  const rules = withHooks({ blocksStatus: () => false }, { blocksStatus: (_, status) => status === 'slp' });
  const battle = duel(dummy({ hp: 1 }), placed({ mustrecharge: true }, { moves: ['Hyper Beam'] }), rules);
  expect(battle.play({ p1: 'Spore' })).toShow('blocked p2a effect:houserule', 'cant p2a effect:recharge');
  expect(battle.play({ p1: 'Rest' })).toShow('status p1a slp');
});

test('several hooks run in order, each on what the last returned', () => {
  const heard: string[] = [];
  const hooks = (name, change) => ({
    hitChance: change,
    chartDamage: change,
    onStatus: (target, status, source) => heard.push(`${name} ${target.position} ${status} ${source.position}`),
    afterMove: (fighter) => heard.push(`${name} ${fighter.position}`),
  });
  const battle = duel(
    dummy(),
    dummy(),
    withHooks(
      hooks('a', () => 10),
      hooks('b', (figure) => figure * 2.55),
    ),
  );
  expect(battle.odds({ p1: 'Pound' }, 'hit')).toBeFraction(25, 256);
  heard.length = 0;
  expect(battle.play({ p1: 'Lick' }, { secondary: true })).toShow('damage p2a 25');
  expect(heard.slice(-6)).toEqual(['a p2a par p1a', 'b p2a par p1a', 'a p1a', 'b p1a', 'a p2a', 'b p2a']);
});

test("a pack can add to any trainer's liking for a move", () => {
  const rules = withHooks({ scoreMove: (_user, _target, move) => (move.id === 'mist' ? 2 : 0) });
  expect(versus('youngster-1', dummy(), [{ moves: ['Splash', 'Mist'] }], rules).chanceOf({}, 'move mist')).toBeFraction(
    1,
    1,
  );
});

test.each([
  [(rules) => rules.hook('Odd', { critchanse: () => 0 }), /Did you mean critChance/],
  [(rules) => rules.moveEffect('odd', { use: true }), /odd.use: Expected a function/],
  [(rules) => rules.counter('a', { per: 'side', max: 1 }), /Expected one of member/],
  [(rules) => rules.hook('?!', {}), /has no letter or digit/],
  [(rules) => ['a', 'A'].forEach((name) => rules.counter(name, { per: 'member', max: 1 })), /Another counter/],
  [(rules) => rules.counter('a', { per: 'member', max: 1 }).get({}), /Expected a party member/],
  [(rules) => rules.hook('Odd', { critChance: () => undefined }), /effect:odd: Expected a whole number/],
])("a pack's mistake is named: %#", (red, reason) => {
  expect(() => duel(dummy(), dummy(), { packs: [packOf(red)] }).play({ p1: 'Pound' })).toThrow(reason);
});
