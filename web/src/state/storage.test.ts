import { expect, test } from 'vitest';
import { sampleFight } from './fight.fixture.js';
import { FRESH_WORKSPACE, loadWorkspace, saveWorkspace, shelfOf } from './storage.js';
import { adoptTeam, shelf, workspace } from './workspace.js';

function storeOf(entries: Record<string, string> = {}) {
  return {
    entries,
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, text: string) => void (entries[key] = text),
  };
}

test('what is stored has a format version, and comes back as it was', () => {
  const store = storeOf();
  const red = { ...shelfOf(FRESH_WORKSPACE, 'red'), fight: sampleFight('red') };
  const used = { ...FRESH_WORKSPACE, shelves: { ...FRESH_WORKSPACE.shelves, red } };
  saveWorkspace(store, used);
  expect(JSON.parse(store.entries.tallgrass).version).toBe(1);
  expect(loadWorkspace(store)).toEqual({ workspace: used });
});

test.each([
  ['{"version":1,"cont', 'not in a form'],
  ['{"version":1,"content":{"game":"gold"}}', 'damaged at game'],
  ['{"version":2,"content":{}}', 'later Tallgrass'],
])('unreadable storage is explained and kept: %s', (text, cause) => {
  const store = storeOf({ tallgrass: text });
  expect(loadWorkspace(store)).toEqual({ workspace: FRESH_WORKSPACE, problem: expect.stringContaining(cause) });
  expect(store.entries['tallgrass-unreadable']).toBe(text);
});

test('a team that is replaced is kept, once', () => {
  workspace.value = FRESH_WORKSPACE;
  const first = sampleFight('red').team;
  const second = { ...first, party: first.party.slice(1) };
  for (const team of [first, second, second, first, second]) adoptTeam(team);
  expect(shelf.value).toMatchObject({ fight: { team: second }, earlierTeams: [first] });
});
