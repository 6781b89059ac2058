import { describe, expect, test } from 'vitest';
import { Dex } from '@pkmn/dex';
import { Dice } from '../../analysis/players/dice.js';
import { createBattle, getDex, loadBattle, type BattleSetup } from '../../index.js';
import { formatName, FORMATS, randomSetup } from '../../testing/random-battles.fixture.js';
import { playOurs } from './bot.fixture.js';
import { checkBattle } from './client.fixture.js';
import { showdownLog } from './log.js';
import { targetOf } from './targets.js';

test.each(FORMATS.map((format) => [formatName(format), format] as const))(
  "Showdown's verifier and client follow %s battles",
  (_, format) => {
    for (let index = 0; index < 1; index++) {
      expect(checkBattle(format, index).fault).toBeUndefined();
      expect(checkBattle(format, index, index % 2 ? 'p2' : 'p1').fault).toBeUndefined();
    }
  },
);

const PARTY = [
  { species: 'Snorlax', moves: ['Tackle', 'Conversion 2', 'Surf'] },
  { species: 'Onix', nickname: 'Rocky', moves: ['Rage'] },
  { species: 'Mew', moves: ['Pound'] },
];

function follow(setup: Partial<BattleSetup> = {}, viewer?: 'p1' | 'p2') {
  const battle = createBattle({ game: 'emerald', sides: [{ party: PARTY }, { party: PARTY }], ...setup });
  const log = showdownLog(battle, viewer);
  const opening = log.opening();
  const play = (p1: string, p2: string) =>
    log.write(battle.step({ ...log.choices('p1', p1), ...log.choices('p2', p2) }));
  return { battle, log, opening, play };
}

const requestIn = (lines: string[]) => JSON.parse(lines.at(-1)!.replace('|request|', ''));

describe("a player's log", () => {
  test("shows the foe's HP in percent, and nothing of its bench or moves", () => {
    const foe = [
      { species: 'Abra', item: 'Leftovers', moves: ['Teleport'] },
      { species: 'Ditto', moves: ['Transform'] },
    ];
    const { opening } = follow({ sides: [{ party: PARTY }, { party: foe }] }, 'p1');
    expect(opening).toContain('|switch|p2a: Abra|Abra, M|100/100');
    expect(opening).toContain('|switch|p1a: Snorlax|Snorlax, M|461/461');
    expect(opening.join()).not.toMatch(/ditto|teleport|leftovers/i);
  });

  test('ends each stop with a request, whose party is reordered by switches as in Showdown', () => {
    const { log, opening, play } = follow({}, 'p1');
    expect(requestIn(opening).active[0].moves[0]).toEqual({
      move: 'Tackle',
      id: 'tackle',
      pp: 35,
      maxpp: 35,
      target: 'normal',
      disabled: false,
    });
    const { side } = requestIn(play('switch 3', 'move 1'));
    expect(side.pokemon.map(({ ident }) => ident)).toEqual(['p1: Mew', 'p1: Rocky', 'p1: Snorlax']);
    expect(log.choices('p1', 'switch 3')).toEqual({ p1a: 'switch 1' });
  });
});

test.each([
  [false, 'move 3', { p1a: 'move 3' }],
  [false, '/choose move SURF|4', { p1a: 'move 3' }],
  [false, 'move Conversion 2', { p1a: 'move 2' }],
  [false, 'switch rocky', { p1a: 'switch 2' }],
  [false, 'default', { p1a: 'move 1' }],
  [true, 'move tackle 2, move 1 -1', { p1a: 'move 1 p2b', p1b: 'move 1 p1a' }],
  [true, 'move Surf +1, switch Mew', { p1a: 'move 3', p1b: 'switch 3' }],
  [true, 'default', { p1a: 'move 1 p2a', p1b: 'move 1 p2a' }],
])('with doubles %j, the choice %j is understood', (doubles, text, choices) => {
  expect(follow({ doubles }).log.choices('p1', text)).toEqual(choices);
});

test.each(['move Fly', 'switch Abra', 'move 1, move 1'])('the choice %j is refused', (text) => {
  expect(() => follow().log.choices('p1', text)).toThrow(expect.objectContaining({ code: 'bad-choice' }));
});

test('a name cannot add a field or a line, and namesakes are told apart', () => {
  const party = [0, 1].map(() => ({ species: 'Mew', nickname: 'a|b\n|win|x', moves: ['Pound'] }));
  const { opening, play } = follow({ sides: [{ party, name: 'x|y' }, { party }] });
  expect(opening).toContain('|player|p1|x y||');
  expect(play('switch 2', 'move 1')[1]).toBe('|switch|p1a: a b  win x 2|Mew|341/341');
});

test('the log of a loaded battle opens with who is out', () => {
  const { battle, play } = follow();
  play('switch 3', 'switch 2');
  expect(showdownLog(loadBattle(battle.toJSON())).opening().slice(-4)).toEqual([
    '|switch|p1a: Mew|Mew|341/341',
    '|switch|p2a: Rocky|Onix, M|211/211',
    '|upkeep',
    '|turn|2',
  ]);
});

test.each([
  ['red', '|switch|p1a: Abra +1|Abra|'],
  ['emerald', '|switch|p1a: Abra|Abra, M|'],
] as const)('in %s, a revived Pokémon returns in a way that a client can follow', (game, sendOut) => {
  const party = [
    { species: 'Mew', moves: ['Pound'] },
    { species: 'Abra', hp: 0, moves: ['Pound'] },
  ];
  const foe = { party: [{ species: 'Magikarp', moves: ['Splash'] }] };
  const { battle, log } = follow({ game, kind: 'wild', sides: [{ party, bag: { revive: 1 } }, foe] });
  log.write(battle.step(log.choices('p1', 'item revive 2')));
  expect(log.write(battle.step(log.choices('p1', 'switch 2'))).find((line) => line.startsWith('|switch'))).toMatch(
    sendOut,
  );
});

test.each(FORMATS.map((format) => [formatName(format), format] as const))(
  'a bot that sees only requests plays %s battles with no choice refused',
  (_, format) => {
    const dice = new Dice().reset(1);
    for (let i = 0; i < 2; i++)
      expect(playOurs(randomSetup(dice, format), dice, 40).logs[1].length).toBeGreaterThan(10);
  },
);

test.each(['red', 'emerald'])('in %s every move has the target that Showdown gives it', (game) => {
  const dex = getDex(game);
  const { moves } = Dex.forGen(dex.generation);
  expect(dex.moves.all.map(({ id }) => [id, targetOf(dex, id)])).toEqual(
    dex.moves.all.map(({ id }) => [id, moves.get(id).target]),
  );
});

describe('as in Showdown', () => {
  const mew = (...moves: string[]) => ({ species: 'Mew', moves });
  const sides = (p1: object[], p2: object[] = [mew('Splash')]) => ({ sides: [{ party: p1 }, { party: p2 }] });

  test('Return and Hidden Power are listed with their power and type, and keep their targets', () => {
    const user = { ...mew('Return', 'Hidden Power'), ivs: { atk: 30, def: 30 } };
    const { log, opening } = follow({ doubles: true, ...sides([user, user], PARTY) }, 'p1');
    const { active, side } = requestIn(opening);
    expect(active[0].moves.map(({ move }) => move)).toEqual(['Return 102', 'Hidden Power Ice 70']);
    expect(side.pokemon[0].moves).toEqual(['return102', 'hiddenpowerice']);
    for (const text of ['move return 2, move hiddenpower 1', 'move return102 2, move Hidden Power Ice 70 +1'])
      expect(log.choices('p1', text)).toEqual({ p1a: 'move 1 p2b', p1b: 'move 2 p2a' });
  });

  test('a move aimed at an empty position finds the other foe, and a spread move lists whom it hit', () => {
    const foes = [{ ...mew('Splash'), hp: 1 }, mew('Splash')];
    const { log, play } = follow({ doubles: true, ...sides([mew('Swift', 'Pound'), mew('Splash')], foes) });
    expect(play('move 1, move 1', 'move 1, move 1')).toContainEqual(
      expect.stringMatching(/^\|move\|p1a: Mew\|Swift\|.*\|\[spread\] p2a,p2b$/),
    );
    expect(log.choices('p1', 'move 2 1, move 1').p1a).toBe('move 2 p2b');
  });

  test('after Transform the request lists the copied moves', () => {
    const { side } = requestIn(follow(sides([mew('Transform')]), 'p1').play('move 1', 'move 1'));
    expect(side.pokemon[0].moves).toEqual(['splash']);
  });

  test('under Encore the other moves are disabled, and the encored one is accepted', () => {
    const { log, play } = follow(sides([mew('Pound', 'Growl')], [{ ...mew('Encore'), level: 50 }]), 'p1');
    const { moves } = requestIn(play('move 2', 'move 1')).active[0];
    expect(moves.map(({ id, disabled }) => [id, disabled])).toEqual([
      ['pound', true],
      ['growl', false],
    ]);
    expect(log.choices('p1', 'move 2')).toEqual({ p1a: 'fight' });
  });

  test.each([
    ['red', '[from] Dig'],
    ['emerald', '[from] lockedmove'],
  ])('in %s a two-turn move is announced on both turns', (game, tag) => {
    const { battle, log, play } = follow({ game, ...sides([mew('Dig')]) });
    expect(play('move 1', 'move 1').join('\n')).toContain('|move|p1a: Mew|Dig||[still]\n|-prepare|p1a: Mew|Dig');
    expect(log.write(battle.step(log.choices('p2', 'move 1')))).toContain(`|move|p1a: Mew|Dig|p2a: Mew|${tag}`);
  });
});
