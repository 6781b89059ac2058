import { expect, test } from 'vitest';
import { duel, dummy, placed, wild } from '../build/duel.fixture.js';

const charizard = dummy({ species: 'Charizard', stats: { spc: 200 } });

test("R8 the move's type chooses the stats", () => {
  const battle = duel(dummy({ stats: { spc: 200 } }));
  expect(battle.play({ p1: 'Pound' })).toShow('damage p2a 35');
  expect(battle.play({ p1: 'Water Gun' })).toShow('damage p2a 69');
});

test('R9 accuracy is tested last, so a miss has taken the other draws', () => {
  const battle = duel(dummy({ stats: { spe: 200 } }));
  expect(battle.play({ p1: 'Tackle' }, { hit: false })).toShow('miss p2a');
  expect(battle.tags).toEqual(['crit', 'roll', 'hit']);
});

test('R10 base damage stops at 999, though later steps can pass it', () => {
  const battle = duel(dummy({ stats: { spc: 255 } }), dummy({ stats: { hp: 999, spc: 1 } }));
  expect(battle.play({ p1: 'Surf' }, { roll: 1 })).toShow('damage p2a 995');
  const withStab = duel(dummy({ stats: { spc: 255 } }), dummy({ species: 'Ditto', stats: { hp: 999, spc: 1 } }));
  expect(withStab.play({ p1: 'Psychic' }, { roll: 38 })).toShow('damage p2a 999');
});

test('R11 a screen doubles the defending stat; a critical hit ignores it and stages, and doubles the level', () => {
  const battle = duel(placed({}, {}, { atk: -2 }), placed({ reflect: true, lightscreen: true }));
  expect(battle.play({ p1: 'Pound' })).toShow('damage p2a 10');
  expect(battle.play({ p1: 'Water Gun' })).toShow('damage p2a 18');
  expect(battle.play({ p1: 'Pound' }, { crit: true })).toShow('damage p2a 67', 'crit');
});

test('R11 Explosion halves defense, to no less than 1', () => {
  expect(duel().play({ p1: 'Explosion' })).toShow('damage p2a 287');
  const frail = duel(dummy({ stats: { atk: 1 } }), dummy({ stats: { def: 1 } }));
  expect(frail.play({ p1: 'Explosion' })).toShow('damage p2a 144');
});

test("R11 Cloyster at +1 takes more from Tauros's Body Slam behind Reflect, because Defense wraps", () => {
  const range = (effects) =>
    duel('Tauros', { party: ['Cloyster'], active: [{ boosts: { def: 1 }, effects }] }).damageRange({ p1: 'Body Slam' });
  expect(range({})).toEqual([40, 48]);
  expect(range({ reflect: true })).toEqual([79, 93]);
});

test('R11 an Attack that scaling leaves at 0 counts as 1', () => {
  const battle = duel(dummy({ stats: { atk: 3 } }), dummy({ stats: { def: 256 } }));
  expect(battle.play({ p1: 'Hyper Beam' })).toShow('damage p2a 3');
});

test('a Defense that scaling leaves at 0, which hangs the cartridge, counts as 1', () => {
  const battle = duel(dummy({ level: 5, stats: { atk: 256 } }), dummy({ stats: { def: 3 } }));
  expect(battle.play({ p1: 'Pound' })).toShow('glitch division-by-zero', 'damage p2a 206');
});

test('R12 critical hits follow base Speed, and Focus Energy quarters them', () => {
  const odds = (effects, move, species = 'Abra') => duel(placed(effects, { species })).odds({ p1: move }, 'crit');
  expect(odds({}, 'Tackle')).toBeFraction(45, 256);
  expect(odds({}, 'Slash')).toBeFraction(255, 256);
  expect(odds({}, 'Slash', 'Snorlax')).toBeFraction(120, 256);
  expect(odds({ focusenergy: true }, 'Tackle')).toBeFraction(11, 256);
  expect(odds({ focusenergy: true }, 'Slash')).toBeFraction(88, 256);
});

test("a transformed player's critical hit uses its own stats, and the computer's are rebuilt from the copy's", () => {
  const player = duel(dummy({ moves: ['Transform'] }), dummy({ moves: ['Pound'], stats: { atk: 200 } }));
  player.play({ p1: 'Transform' });
  expect(player.play({ p1: 'Pound' }, { crit: true })).toShow('damage p2a 67');

  // Abra's Attack is 75 with full DVs and no stat experience.
  const computer = wild(dummy({ moves: ['Pound'] }), { moves: ['Transform'] });
  computer.play();
  expect(computer.play({}, { crit: true })).toShow('damage p1a 51');
});

test('R13 STAB adds half, once, for either type', () => {
  expect(duel(dummy({ species: 'Pidgey' })).play({ p1: 'Pound' })).toShow('damage p2a 52');
  expect(duel(dummy({ species: 'Pidgey' })).play({ p1: 'Peck' })).toShow('damage p2a 46');
});

test("R14 Starmie's Ice Beam on Articuno is halved and rounded down, then doubled", () => {
  expect(duel('Starmie', 'Articuno').damageRange({ p1: 'Ice Beam' })).toEqual([57, 68]);
});

test.each([
  ['R15 R24 2 damage through two halving rows is an ordinary miss', 1, ['miss p2a']],
  ['R25 so is 3', 10, ['miss p2a']],
  ['R26 4 damage through two halving rows deals 1', 15, ['damage p2a 1', 'resisted']],
])('%s', (_, spc, lines) => {
  expect(duel(dummy({ stats: { spc } }), charizard).play({ p1: 'Vine Whip' })).toShow(...lines);
});

test('R16 the 39 rolls run from 217 to 255 in 255', () => {
  const battle = duel(dummy({ stats: { atk: 250 } }));
  expect(battle.damageRange({ p1: 'Mega Kick' })).toEqual([216, 254]);
  expect(battle.odds({ p1: 'Mega Kick' }, 'roll')).toBeFraction(38, 39);
});

test("R16 a level 7 Chansey's Rage always does 1 to Rhydon, and takes no roll", () => {
  const none = { atk: 0, def: 0, spc: 0, spe: 0 };
  const battle = duel({ species: 'Chansey', level: 7, dvs: none, statExp: { hp: 0, ...none } }, 'Rhydon');
  expect(battle.play({ p1: 'Rage' })).toShow('damage p2a 1');
  expect(battle.tags).not.toContain('roll');
});

test('R19 R20 the message follows the last row, and STAB has no say in it', () => {
  const verdicts = (move, species) =>
    duel(dummy(), dummy({ species }))
      .play({ p1: move })
      .filter((line) => /^(supereffective|resisted)/.test(line));
  expect(verdicts('Surf', 'Charmander')).toEqual(['supereffective p2a']);
  expect(verdicts('Surf', 'Squirtle')).toEqual(['resisted p2a']);
  expect(verdicts('Confusion', 'Rattata')).toEqual([]);
});

test('R21 R29 a failure says "no effect" only if the last row was the immunity', () => {
  expect(duel(dummy(), 'Pidgey').play({ p1: 'Earthquake' })).toShow('noeffect p2a');
  expect(duel(dummy(), 'Aerodactyl').play({ p1: 'Earthquake' })).toShow('miss p2a');
});

test('R27 R28 Ice on Water/Flying loses a point, and is called super effective', () => {
  const battle = duel(dummy({ stats: { spc: 4 } }), dummy({ species: 'Gyarados', stats: { spc: 200 } }));
  expect(battle.play({ p1: 'Ice Punch' })).toShow('damage p2a 2', 'supereffective');
});

test("the Boulder Badge raises Nidoking's Earthquake on a trainer's Alakazam, and again with each stat change", () => {
  // Its HP is raised, so that no roll is cut short.
  const alakazam = { species: 'Alakazam', level: 43, dvs: { atk: 9, def: 8, spc: 8, spe: 8 }, stats: { hp: 999 } };
  const range = (badges, changes) => {
    const battle = duel(
      { party: [{ species: 'Nidoking', level: 45 }], badges },
      { trainer: 'sabrina-1', party: [alakazam] },
    );
    for (let i = 0; i < changes; i++) battle.play({ p1: 'Double Team', p2: 'pass' });
    return battle.damageRange({ p1: 'Earthquake', p2: 'pass' });
  };
  expect(range([], 0)).toEqual([104, 123]);
  expect(range(['boulder'], 0)).toEqual([117, 138]);
  expect(range(['boulder'], 1)).toEqual([131, 154]);
  expect(range(['boulder'], 2)).toEqual([146, 172]);
});
