import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { trainerTeam, wildTeam } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import {
  choose,
  editPosition,
  leaveBattle,
  resumeBattle,
  session,
  startBattle,
  watchBattle,
} from '../battle/actions.js';
import { chainTo } from '../battle/stop.js';
import { firstCalculation } from '../calculator/from-fight.js';
import { addEntry, startFollowing } from '../follow/actions.js';
import { followView } from '../work/following.js';
import { BATTLES } from './battles.js';
import { damaged } from './damage.fixture.js';
import { desk, game, LINK_DESK } from './desk.js';
import { setupOf } from './fight-setup.js';
import { sampleFight } from './fight.fixture.js';
import { FOLLOWED } from './followed.js';
import { pending, travel, typing } from './history.js';
import { migrate } from './migrate.js';
import { loadPackLibrary, nameOfPack } from './packs.js';
import { adoptLink, awaitedPacks, supplyPack, takeLink } from './shared.js';
import { connect, refresh, storageProblem } from './storage.js';
import { adoptTeam, changeFight, changeTeam, chooseGame, dex, fight, RECORDS, settings } from './workspace.js';

function storeOf(entries: Record<string, string> = {}, room = Infinity) {
  return {
    entries,
    getItem: (key: string) => entries[key] ?? null,
    removeItem: (key: string) => void Reflect.deleteProperty(entries, key),
    setItem(key: string, text: string) {
      if (Object.values({ ...entries, [key]: text }).join('').length > room) throw new DOMException('Full');
      entries[key] = text;
    },
  };
}

let shared = storeOf();
/** A visit in a new tab. */
const visit = (store = shared) => connect(() => (shared = store), storeOf);
const takeUp = (id: string) => {
  adoptTeam(sampleFight(id).team);
  changeFight({ foe: sampleFight(id).foe });
};
const packOf = (name: string, more: object) => ({
  name,
  text: JSON.stringify({ format: 'tallgrass-pack', version: 1, name, game: 'emerald', ...more }),
});
const HOT_MUD = packOf('hot-mud', { species: [{ name: 'Mudkip', types: ['fire'] }] });

beforeEach(async () => {
  await loadPackLibrary();
  visit(storeOf());
});

describe('records', () => {
  test('have a format version, and come back as they were', () => {
    takeUp('red');
    const before = fight.value;
    visit();
    expect([game.value, fight.value, JSON.parse(shared.entries['tallgrass:red:team']).version]).toEqual([
      'red',
      before,
      2,
    ]);
  });

  test("a change writes only its own record, and another tab's is taken up", () => {
    takeUp('red');
    const other = JSON.stringify({ version: 2, content: sampleFight('emerald').team });
    shared.entries['tallgrass:emerald:team'] = other;
    changeTeam({ badges: ['boulder'] });
    refresh();
    expect([shared.entries['tallgrass:emerald:team'], RECORDS.team.at('emerald')?.party.length]).toEqual([other, 2]);
  });

  test.each([
    ['{"version":2,"cont', 'not in a form'],
    ['{"version":2,"content":{"game":"gold"}}', 'damaged at game'],
    ['{"version":3,"content":{}}', 'later Tallgrass'],
  ])('one that cannot be read is explained and kept, and the others open: %s', async (text, cause) => {
    takeUp('red');
    visit(storeOf({ ...shared.entries, 'tallgrass:red:team': text }));
    expect(fight.value).toMatchObject({ team: null, foe: { trainer: 'brock-1' } });
    await Promise.resolve();
    expect([storageProblem.value, shared.entries['tallgrass:red:team-unreadable']]).toEqual([
      expect.stringContaining(cause),
      text,
    ]);
  });

  test('with no storage, or none to spare, the page works on and says so', () => {
    for (const store of [null, storeOf({}, 10)]) {
      connect(
        () => store,
        () => null,
      );
      takeUp('red');
      refresh();
      expect([fight.value.team?.party.length, storageProblem.value]).toEqual([
        2,
        expect.stringContaining('off or full'),
      ]);
    }
  });

  test('a team that is replaced is kept, once', () => {
    const first = sampleFight('red').team;
    const second = { ...first, party: first.party.slice(1) };
    for (const team of [first, second, second, first, second]) adoptTeam(team);
    expect([fight.value.team, RECORDS.earlierTeams.value]).toEqual([second, [first]]);
  });

  test('each opponent has its own plan, kept as it was typed', () => {
    takeUp('red');
    changeFight({ plan: 'vs Onix: Bubble\nvs Geodud' });
    changeFight({ foe: trainerTeam('misty', dex.value) });
    expect(fight.value.plan).toBe('');
    visit();
    changeFight({ foe: trainerTeam('brock', dex.value) });
    expect(fight.value.plan).toBe('vs Onix: Bubble\nvs Geodud');
  });

  test.each([[[]], [[{ species: 'zubat', level: 101, moves: [] }]]])(
    'a wild foe that cannot be is dropped: %j',
    (party) => {
      takeUp('red');
      changeFight({ foe: { ...wildTeam('zubat', 7, dex.value), party } });
      expect(fight.value.foe).toBeNull();
    },
  );

  test("a trainer's party is that of the packs in force", () => {
    takeUp('emerald');
    const trainers = [{ id: 'roxanne1', name: 'Roxanne', party: [{ species: 'Onix', level: 20, moves: ['Tackle'] }] }];
    const species = () => fight.value.foe?.party.map((set) => set.species);
    RECORDS.packs.set([packOf('harder', { trainers })]);
    expect(species()).toEqual(['onix']);
    RECORDS.packs.clear();
    expect(species()).toEqual(['geodude', 'geodude', 'nosepass']);
  });
});

describe('undo', () => {
  test('takes back every change in turn after a reload, and redo makes each again', () => {
    const kept = () =>
      Object.entries(shared.entries)
        .filter(([key]) => !/history|desk/.test(key))
        .sort();
    const changes = [
      () => takeUp('red'),
      () => changeFight({ plan: 'open Bubble' }),
      () => changeTeam({ party: [] }),
      () => RECORDS.packs.set([{ name: 'red-fixes', rules: [] }]),
    ];
    const states = changes.map((change) => (change(), kept()));
    visit();
    for (const state of states.toReversed().slice(1)) expect((travel('undo'), kept())).toEqual(state);
    for (const state of states.slice(1)) expect((travel('redo'), kept())).toEqual(state);
    while (travel('undo'));
    expect(kept()).toEqual([]);
  });

  test('takes back a burst of typing as one', () => {
    takeUp('red');
    for (const plan of ['o', 'op', 'ope']) typing(() => changeFight({ plan }));
    expect([travel('undo')?.label, fight.value.plan, pending.value.undo]).toEqual([
      'the change to the plan',
      '',
      'the change of opponent',
    ]);
  });

  test("leaves the other games' changes alone", () => {
    takeUp('red');
    takeUp('emerald');
    chooseGame('red');
    travel('undo');
    expect([fight.value.foe, RECORDS.match.at('emerald').foe?.trainer]).toEqual([null, 'roxanne1']);
  });

  test('keeps a bounded history', () => {
    takeUp('red');
    for (let seed = 2; seed < 400; seed++) changeFight({ seed });
    expect(JSON.parse(shared.entries['tallgrass:history']).content.undo.length).toBeLessThanOrEqual(300);
  });
});

describe('a link', () => {
  const linked = {
    game: 'emerald',
    packs: [],
    subject: { fight: { ...sampleFight('emerald'), plan: 'open Tackle', seed: 5 } },
  };

  test("opens beside the reader's work, whatever packs they have, and can be copied into it", async () => {
    adoptTeam({ ...sampleFight('emerald').team, boxes: [sampleFight('emerald').team.party] });
    RECORDS.packs.set([HOT_MUD]);
    const own = fight.value;
    await takeLink(linked);
    changeTeam({ badges: ['stone'] });
    expect([desk.value, fight.value.plan, RECORDS.packs.value]).toEqual([LINK_DESK, 'open Tackle', []]);
    chooseGame('emerald');
    expect([fight.value, RECORDS.packs.value]).toEqual([own, [HOT_MUD]]);
    await takeLink(linked);
    adoptLink();
    expect([desk.value, fight.value.seed, RECORDS.earlierTeams.value]).toEqual(['emerald', 5, [own.team]]);
    travel('undo');
    expect([fight.value, RECORDS.packs.value]).toEqual([own, [HOT_MUD]]);
  });

  test('names all the packs that it lacks, and waits for them through a reload', async () => {
    const specs = [HOT_MUD, packOf('icy', { species: [{ name: 'Zubat', types: ['ice'] }] })];
    await takeLink({ ...linked, packs: specs.map(nameOfPack) });
    expect(awaitedPacks.value).toEqual(['hot-mud', 'icy']);
    await expect(supplyPack(packOf('icy', {}))).rejects.toThrow('another revision');
    await supplyPack(specs[1]);
    visit();
    await supplyPack(specs[0]);
    expect([desk.value, awaitedPacks.value, RECORDS.packs.value, RECORDS.packs.at('emerald')]).toEqual([
      LINK_DESK,
      [],
      specs,
      [],
    ]);
  });
});

describe('a battle', () => {
  const current = () => session.value.value!;
  const stops = () => chainTo(current().stop).map(({ battle }) => battle.hash());
  function play() {
    takeUp('red');
    startBattle(setupOf(sampleFight('red')));
    choose(current(), { p1a: 'move 1' });
    editPosition(current(), { p1: { party: { 1: { hp: 30 } } } });
    choose(current(), { p1a: 'move 1' });
    return stops();
  }

  test('keeps every turn, before an edit and after it', () => {
    const played = play();
    startBattle(setupOf(sampleFight('red')));
    resumeBattle(1);
    expect(stops()).toEqual(played);
  });

  test('is still there after another is watched, and after it is left', () => {
    const played = play();
    watchBattle({ setup: setupOf(sampleFight('red')), choices: [{ p1a: 'move 2' }] });
    expect(current().script).toHaveLength(1);
    leaveBattle();
    expect(stops()).toEqual(played);
    leaveBattle();
    expect([session.value.value, BATTLES.value.list.length]).toEqual([null, 1]);
  });
});

test('with any one stored value replaced, the work still opens and can be undone', () => {
  const sample = sampleFight('red');
  const luck = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  onTestFinished(() => luck.mockRestore());
  takeUp('red');
  changeFight({ foe: wildTeam('zubat', 7, dex.value), plan: 'open Bubble' });
  RECORDS.calculation.set(firstCalculation(dex.value));
  startBattle(setupOf(sample));
  choose(session.value.value!, { p1a: 'move 1' });
  editPosition(session.value.value!, { p1: { party: { 1: { hp: 20 } } } });
  startFollowing(sample, setupOf(sample), [0, 1]);
  addEntry({ edit: { p1: { party: { 1: { hp: 20 } } } } });
  const { entries } = shared;
  const keys = Object.keys(entries).filter((key) => entries[key].startsWith('{'));
  const damage = fc.oneof(...keys.map((key) => damaged(entries[key]).map((text) => ({ [key]: text }))));
  const property = fc.property(damage, (changed) => {
    visit(storeOf({ ...entries, ...changed }));
    const { battle } = FOLLOWED.value;
    // `attempt` and `session` throw only what is no refusal in words.
    if (battle) attempt(() => followView(battle.follower, []));
    expect(() => [fight.value, session.value, RECORDS.calculation.value]).not.toThrow();
    expect(() => [travel('undo'), fight.value, session.value]).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});

test('storage of format version 1 opens whole', () => {
  const text = readFileSync(new URL('fixtures/storage-v1.json', import.meta.url), 'utf8');
  const { shelves } = JSON.parse(text).content;
  visit(storeOf({ tallgrass: text }));
  migrate();
  visit();
  expect([shared.entries.tallgrass, settings.value.theme, game.value, pending.value.undo]).toEqual([
    undefined,
    'dark',
    'red',
    undefined,
  ]);
  expect(session.value.value?.stop.battle.turn).toBe(2);
  for (const id of ['red', 'emerald']) {
    chooseGame(id);
    const { fight: old, calculation, earlierTeams, packs } = shelves[id];
    expect({ ...fight.value, foe: fight.value.foe?.trainer }).toEqual({ ...old, foe: old.foe.trainer });
    expect([RECORDS.calculation.value, RECORDS.earlierTeams.value, RECORDS.packs.value]).toEqual([
      calculation,
      earlierTeams,
      packs,
    ]);
  }
});
