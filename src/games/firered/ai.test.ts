import { expect, test } from 'vitest';
import { decisionOdds, facing, maybe, scoreChanges } from '../../gen3/ai/ai.fixture.js';
import { scenario } from '../../testing/index.js';

const game = 'firered';
const SLEEPY = { status: 'slp', sleepTurns: 3 } as const;

test.each([
  ['checkbadmove', 'Thunder Wave', 'overlooks Safeguard', { target: { side: { safeguard: 5 } } }, 0],
  ['checkbadmove', 'Scary Face', 'overlooks Speed Boost', { target: { species: 'Ninjask' } }, 0],
  ['checkbadmove', 'Fissure', 'overlooks Levitate', { target: { species: 'Koffing' } }, 0],
  ['checkbadmove', 'Future Sight', 'has no liking for it', {}, 0],
  ['checkviability', 'Spore', 'expects Dream Eater', {}, maybe(+1, 128)],
  ['checkviability', 'Solar Beam', 'expects Protect', {}, -2],
  ['checkviability', 'Fly', 'expects Protect', {}, -1],
  ['checkviability', 'Protect', 'expects Recover', {}, 0],
  ['checkviability', 'Swagger', 'has no rule', {}, 0],
  ['checkviability', 'Counter', 'shuns it before any attack', {}, maybe(-1, 206)],
  ['checkviability', 'Sleep Talk', 'likes it even awake', {}, +2],
  ['checkviability', 'Psych Up', 'mistrusts it', { target: { boosts: { atk: 3 } } }, maybe(-1, 128)],
  ['checkviability', 'Thief', 'has seen no item', { target: { item: 'Leftovers' }, after: 'Splash' }, -2],
  [
    'checkviability',
    'Thief',
    'has seen Leftovers',
    { target: { item: 'Leftovers', hp: 50 }, after: 'Splash' },
    maybe(+1, 206),
  ],
  [
    'checkviability',
    'Focus Punch',
    'ignores its Substitute',
    { user: { effects: { substitute: 25 } }, target: { species: 'Ditto', effects: { confusion: 3 } } },
    maybe(+1, 156),
  ],
  ['checkviability', 'Disable', 'takes a lost move for an attack', { target: SLEEPY, after: 'Splash' }, +1],
  [
    'checkviability',
    'Mirror Coat',
    'takes a lost move for no special one',
    { target: { status: 'frz' }, after: 'Splash' },
    -1,
  ],
  [
    'trytofaint',
    'Powder Snow',
    'has no bonus for a fourfold weakness',
    { target: { species: 'Dragonite', stats: { hp: 999 } } },
    0,
  ],
])('%s on %s %s', (flag, move, _, situation, changes) => {
  expect(scoreChanges(flag, move, { game, ...situation })).toEqual(changes);
});

test('a move that overtakes the first slot counts twice in a tie', () => {
  const odds = decisionOdds(facing('checkbadmove', 'Teleport', { game, user: { moves: ['Pound', 'Tackle'] } }));
  expect(odds['move 2'] / odds['move 3']).toBeCloseTo(2, 3);
});

test('in a double battle it scores against one foe, picked at even odds, and never aims at its ally', () => {
  expect(decisionOdds(facing('trytofaint', 'Tackle', { game, otherFoe: { hp: 1 } }))).toEqual({
    'move 1 p1a': 128,
    'move 1 p1b': 128,
  });
});

const decisions = (battle) => battle.events.filter(({ type }) => type === 'decision');

test('it puts the last ability that it saw down to whoever is out', () => {
  const battle = scenario(game, {
    p1: [{ species: 'Lapras', ability: 'Water Absorb' }, 'Snorlax'],
    p2: { trainer: 'brock', party: [{ species: 'Mew', level: 5, moves: ['Water Gun'] }] },
  });
  battle.play();
  battle.play({ p1: 'switch 2' });
  battle.play();
  expect(decisions(battle)[0].scores).toEqual([88]);
});

test('the move that p2a last worked out decides how p2b compares the bench', () => {
  const incoming = (move) => {
    const doomed = { species: 'Mew', moves: ['Splash'] };
    const bench = [
      { species: 'Abra', moves: ['Tackle'] },
      { species: 'Abra', moves: ['Water Gun'] },
    ];
    const party = [{ species: 'Mew', moves: [move] }, doomed, ...bench];
    const target = { species: 'Mew', stats: { hp: 999, def: 50 } };
    const battle = scenario(game, {
      doubles: true,
      p1: [target, target],
      p2: { trainer: 'brock', party, active: [{}, { effects: { perishsong: 1 } }] },
    });
    battle.play({ p2a: 'pass' });
    battle.play();
    return decisions(battle).at(-1).choice;
  };
  // The record is kept in a byte, so only a move that does over 255 lets the later of two equals win.
  expect([incoming('Tackle'), incoming('Mega Kick')]).toEqual(['switch 3', 'switch 4']);
});

test('the Pokémon picked for a switch that was called off replaces a faint in that turn', () => {
  const picks = [
    ['emerald', 'roxanne1'],
    [game, 'brock'],
  ].map(([game, trainer]) => {
    const doomed = { species: 'Mew', moves: ['Splash'] };
    const battle = scenario(game, {
      p1: { party: ['Mew', { species: 'Charmander', hp: 1 }, 'Squirtle'], effects: { spikes: 1 } },
      p2: {
        trainer,
        party: [doomed, { species: 'Abra', moves: ['Bite'] }, { species: 'Abra', moves: ['Thunder Shock'] }],
        active: [{ effects: { perishsong: 1 } }],
      },
    });
    battle.play();
    battle.play({ p1: 'switch 2' });
    battle.play({ p1: 'switch 3' });
    return battle.active('p2').slot;
  });
  expect(picks).toEqual([3, 2]);
});
