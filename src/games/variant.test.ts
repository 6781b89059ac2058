// A new game needs its definition and a row on the list, and nothing else.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { simulate } from '../analysis/index.js';
import { runCommand, scratchFile } from '../cli/run.fixture.js';
import { playReplay, recordReplay } from '../formats/index.js';
import { createBattle, GAMES, getDex, getGame, loadBattle, loadGame, withGames } from '../index.js';
import { definePack } from '../packs/index.js';
import { scenario } from '../testing/index.js';
import { listVariants } from './variants.fixture.js';

let unlist: () => void;
beforeAll(() => void (unlist = listVariants()));
afterAll(() => unlist());

const PASTE = 'Pikachu\nLevel: 12\n- Thunder Shock';
const party = [{ species: 'Pikachu', level: 12, moves: ['Thunder Shock'] }];

test('the list says of each game what the game says of itself', async () => {
  for (const { id, name, generation } of GAMES.filter(({ id }) => !['teal', 'amber'].includes(id)))
    expect(getGame(id)).toMatchObject({ id, name, generation });
});

test('a game is not loaded until it is asked for', async () => {
  expect(() => getDex('teal')).toThrow("await loadGame('teal')");
  expect((await withGames(() => getDex('teal'))).game).toBe('teal');
  expect(() => getDex('amber')).toThrow('Amber is not loaded');
});

describe.each([
  ['amber', 'Amber'],
  ['teal', 'Teal'],
])('%s', (game, name) => {
  const setup = { game, sides: [{ party }, { trainer: 'wren' }] } as const;

  test('the command loads it, and fights its trainer', async () => {
    const args = [
      'sim',
      scratchFile('team.txt', PASTE),
      'trainer:wren',
      '--game',
      name,
      '--battles',
      '20',
      '--p1',
      'greedy',
      '--threads',
      '1',
    ];
    const { code, stdout } = await runCommand(args);
    expect([code, stdout]).toEqual([0, expect.stringMatching(new RegExp(`Wren\\n${name} · 20 battles`))]);
  });

  test('it has only its own trainers, and its battles are simulated, stored and replayed', async () => {
    await loadGame(game);
    expect(getDex(game).trainers.all.map(({ id }) => id)).toEqual(['wren']);
    expect(simulate({ setup }, 10).fights[0].party[0].species).toBe('spearow');
    expect(loadBattle(createBattle(setup).toJSON()).game).toBe(game);
    expect(playReplay(recordReplay(setup, [{ p1a: 'move 1' }])).mismatch).toBe(null);
  });

  test("a pack's code applies to it, and data for another game does not", async () => {
    await loadGame(game);
    const seen: string[] = [];
    const pack = definePack({ name: 'code', red: () => seen.push('red'), emerald: () => seen.push('emerald') });
    const { generation } = getDex(game, [pack]);
    expect(seen).toEqual([generation === 1 ? 'red' : 'emerald']);
    const data = definePack({ name: 'data', data: [{ game: 'red' }, { game: 'emerald' }] });
    expect(() => getDex(game, [data])).toThrow(`is not for ${name}`);
  });
});

test("each variant's one switch changes its play", async () => {
  await Promise.all([loadGame('teal'), loadGame('amber')]);
  expect(scenario('amber', { p1: 'Mew', p2: 'Mew' }).odds({ p1: 'Ember' }, 'secondary')).toBeFraction(30 * 656, 65536);
  const recharging = {
    party: [{ species: 'Snorlax', moves: ['Hyper Beam'] }],
    active: [{ effects: { mustrecharge: true } }],
  };
  expect(scenario('teal', { p1: 'Mew', p2: recharging }).play({ p1: 'Bite' })).toShow('move p2a hyperbeam');
});
