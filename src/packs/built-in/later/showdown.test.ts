// The moves, abilities and item beside @pkmn/sim, in the generation that each is taken from.
import { Battle, Dex } from '@pkmn/sim';
import { expect, test } from 'vitest';
import { getDex } from '../../../index.js';
import { later, withRules } from './later.fixture.js';

const RULES =
  'scald,feint,shadow-force,trick-room,gravity,filter,solid-rock,iron-barbs,aftermath,poison-heal,moody,black-sludge';
/** The peer rounds its multipliers to the nearest integer, and Emerald rounds down. */
const ROUNDING = 1;

test.each([
  ['L1', 'scald', 6],
  ['L2', 'feint', 4],
  ['L3', 'shadowforce', 4],
  ['L4', 'trickroom', 4],
  ['L5', 'gravity', 4],
])('%s %s has the figures of generation %i', (_, id, generation) => {
  const peer = Dex.forGen(generation).moves.get(id);
  const { type, power, accuracy, pp, priority, flags, effectChance } = getDex('emerald', [later(RULES)]).moves.get(id);
  expect([type, power, accuracy || true, pp, priority]).toEqual([
    peer.type.toLowerCase(),
    peer.basePower,
    peer.accuracy,
    peer.pp,
    peer.priority,
  ]);
  expect([flags.includes('contact'), flags.includes('protect')]).toEqual([!!peer.flags.contact, !!peer.flags.protect]);
  if (peer.secondary) expect(effectChance).toBe(peer.secondary.chance);
});

/** Both engines play with full damage, sure hits, no critical hits, and the first of anything else. */
function playBoth(generation: number, sets: object[], turns: string[][], luck = {}) {
  const [p1, p2] = sets.map((set, side) => ({
    species: 'Mew',
    ability: 'Run Away',
    ...set,
    moves: [...new Set(turns.map((turn) => turn[side]))],
  }));
  const peer = new Battle({ formatid: `gen${generation}customgame`, seed: '1,2,3,4' });
  Object.assign(peer, {
    randomizer: (damage) => damage,
    random: () => 0,
    randomChance: (times, outOf) => times * 2 > outOf,
  });
  const evs = { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 };
  peer.setPlayer('p1', { team: [{ ...p1, evs, level: 100 }] });
  peer.setPlayer('p2', { team: [{ ...p2, evs, level: 100 }] });
  if (peer.requestState === 'teampreview') peer.makeChoices();
  const duel = withRules(RULES, { p1, p2 });
  const lines = turns.flatMap(([first, second]) => {
    peer.makeChoices(`move ${first}`, `move ${second}`);
    return duel.play({ ...(duel.battle.asked.includes('p1a') && { p1: first }), p2: second }, luck);
  });
  return { peer, duel, lines };
}

const SNORLAX = { species: 'Snorlax' };
const idle = ['harden', 'growl'];

test.each([
  ['L1 Scald', 6, [{}, SNORLAX], [['scald', 'harden']], { secondary: true }],
  [
    'L2 Feint',
    4,
    [{}, SNORLAX],
    [
      ['feint', 'growl'],
      ['feint', 'protect'],
    ],
  ],
  [
    'L3 Shadow Force',
    4,
    [{}, { species: 'Machamp' }],
    [
      ['shadowforce', 'swift'],
      ['shadowforce', 'protect'],
    ],
  ],
  ['L4 Trick Room', 4, [{}, SNORLAX], [['trickroom', 'growl'], idle, idle, idle, idle, idle]],
  [
    'L5 Gravity',
    4,
    [{}, { species: 'Skarmory' }],
    [
      ['gravity', 'leer'],
      ['earthquake', 'leer'],
    ],
  ],
  ['L6 Filter', 4, [{}, { species: 'Golem', ability: 'Filter' }], [['watergun', 'harden']]],
  ['L7 Solid Rock', 4, [{}, { species: 'Golem', ability: 'Solid Rock' }], [['watergun', 'harden']]],
  ['L8 Iron Barbs', 5, [{}, { ...SNORLAX, ability: 'Iron Barbs' }], [['pound', 'growl']]],
  ['L9 Aftermath', 4, [{}, { species: 'Shedinja', ability: 'Aftermath' }], [['peck', 'harden']]],
  [
    'L10 Poison Heal',
    4,
    [{}, { ...SNORLAX, ability: 'Poison Heal' }],
    [
      ['seismictoss', 'growl'],
      ['toxic', 'growl'],
    ],
  ],
  [
    'L12 Black Sludge',
    4,
    [{ item: 'Black Sludge' }, { species: 'Muk', item: 'Black Sludge' }],
    [['seismictoss', 'harden']],
  ],
])('%s plays as in generation %i', (_, generation, sets, turns, luck) => {
  const { peer, duel, lines } = playBoth(generation, sets, turns, luck);
  peer.sides.forEach(({ id, pokemon: [theirs] }) => {
    const ours = duel.pokemon(id);
    expect([ours.maxHp, ours.status]).toEqual([theirs.maxhp, theirs.hp === 0 ? null : theirs.status || null]);
    expect(Math.abs(ours.hp - theirs.hp), `${id} has ${ours.hp} HP against ${theirs.hp}`).toBeLessThanOrEqual(ROUNDING);
  });
  const movers = lines.filter((line) => /^(move|prepare) /.test(line)).map((line) => line.split(' ')[1]);
  expect(movers).toEqual(peer.log.filter((line) => line.startsWith('|move|')).map((line) => line.slice(6, 9)));
});

test('L11 Moody moves stages by the same amounts as in generation 5', () => {
  const { peer, duel } = playBoth(5, [{ ability: 'Moody' }, SNORLAX], [['splash', 'splash']]);
  const changes = (boosts) =>
    Object.values(boosts)
      .filter((stage) => stage !== 0)
      .sort();
  expect(changes(duel.active('p1').boosts)).toEqual(changes(peer.p1.active[0].boosts));
  expect(changes(duel.active('p1').boosts)).toEqual([-1, 2]);
});
