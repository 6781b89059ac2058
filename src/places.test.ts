import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withWorstWeather } from './analysis/index.js';
import { runCommand } from './cli/run.fixture.js';
import { placeNotices, playReplay, searchTrainers } from './formats/index.js';
import { createBattle, GAMES, getDex } from './index.js';

const KADABRA = { species: 'kadabra', level: 25, moves: ['psybeam', 'naturepower'] };

const against = (trainer, rest = {}, party = [KADABRA]) => ({
  game: 'emerald',
  sides: [{ party }, { trainer }],
  ...rest,
});

function naturePower(setup) {
  const events = createBattle(setup).step({ p1a: 'move 2' });
  return events.filter(({ type, position }) => type === 'move' && position === 'p1a').at(-1).move;
}

test.each([
  ['drew', {}, 'sandstorm'],
  ['drew', { weather: 'none' }, null],
  ['drew', { weather: 'hail' }, 'hail'],
  ['roxanne1', {}, null],
  // It rains on three days of four on Route 119, and on one of four on Route 123.
  ['phil', {}, 'raindance'],
  ['kindra', {}, null],
])('a battle with %s and %j has the weather %s', (trainer, rest, weather) => {
  expect(createBattle(against(trainer, rest)).view().weather).toBe(weather);
});

test("a battle is on its trainer's ground unless it gives its own", () => {
  expect(naturePower(against('drew'))).toBe('earthquake');
  expect(naturePower(against('drew', { terrain: 'cave' }))).toBe('shadowball');
});

test('a game without weather takes "none" and refuses any other', () => {
  const setup = against('brock-1', { game: 'red' }, [{ species: 'abra', moves: ['tackle'] }]);
  expect(createBattle({ ...setup, weather: 'none' }).view().weather).toBe(null);
  expect(() => createBattle({ ...setup, weather: 'hail' })).toThrow('Red does not have this field');
});

test('a replay of format version 1 plays indoors and dry', () => {
  const file = readFileSync(new URL('./formats/replays/fixtures/emerald-desert-v1.json', import.meta.url));
  const { battle, mismatch } = playReplay(file);
  expect(battle.view()).toMatchObject({ weather: null, sides: [{}, { trainer: 'drew' }] });
  expect(mismatch).toBe(null);
});

test('the worst weather is rain for a Fire type and none for a Water type, unless the setup gives one', () => {
  const lone = (species, level, move) => [{ species, level, moves: [move] }];
  const fire = against('kent', {}, lone('torchic', 20, 'ember'));
  const water = against('kent', {}, lone('mudkip', 20, 'watergun'));
  expect([fire, water].map((setup) => withWorstWeather(setup).weather)).toEqual(['raindance', 'none']);
  expect(withWorstWeather({ ...fire, weather: 'none' }).weather).toBe('none');
  expect(placeNotices(withWorstWeather(water), { isWorst: true })[0]).toMatch(
    /Took no weather, the worst.*also be rain/,
  );
});

test('a notice names the weather that was taken, the alternative, and the other trainer of a pair', () => {
  expect(placeNotices(against('drew'))[0]).toContain('is in a sandstorm');
  expect(placeNotices(against('phil'))[0]).toMatch(/Took rain, the commonest; it can also be no weather/);
  expect(placeNotices(against('phil', { weather: 'none' })).join()).not.toContain('weather');
  expect(placeNotices(against('rhett')).join()).toContain('Guitarist Marcos, as trainer:rhett+marcos');
  expect(placeNotices(against('roxanne1'))).toEqual([]);
});

test.each(GAMES)("$name's trainers are found by place", ({ id }) => {
  const found = searchTrainers('victory road', getDex(id));
  expect(found.length).toBeGreaterThan(5);
  for (const { location } of found) expect(location).toContain('Victory Road');
});

test('dex trainer looks in every game, and those with the same trainers share a page', async () => {
  const { stdout } = await runCommand(['dex', 'trainer', 'victory road']);
  expect(stdout.split('\n\n').map((page) => page.split('\n')[0])).toEqual(
    expect.arrayContaining(['Emerald', 'FireRed and LeafGreen']),
  );
});
