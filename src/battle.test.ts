// The public door, which is the same for both games.
import { describe, expect, test } from 'vitest';
import { createBattle, getDex, loadBattle } from './index.js';

const TACKLES = { p1a: 'move 1', p2a: 'move 1' };

function refusal(action) {
  try {
    action();
  } catch (error) {
    return `${error.code} ${error.message}`;
  }
  return 'accepted';
}

describe.each(['red', 'emerald'])('%s', (game) => {
  const pikachu = { species: 'Pikachu', nickname: 'Sparky', moves: ['Tackle', 'Growl'] };
  const setup = (changes = {}, lead = {}) => ({
    game,
    seed: 7,
    sides: [{ party: [{ ...pikachu, ...lead }, pikachu] }, { party: [{ species: 'snorlax', moves: ['tackle'] }] }],
    ...changes,
  });
  const playOut = (battle) => {
    const events = [];
    while (battle.request)
      events.push(...battle.step(Object.fromEntries(battle.asked.map((at) => [at, battle.options(at)[0]]))));
    return events;
  };

  test('a new battle has played its opening and waits for both players', () => {
    const battle = createBattle(setup());
    expect(battle).toMatchObject({ turn: 0, request: 'turn', asked: ['p1a', 'p2a'], result: null });
    expect(battle.opening().map(({ type, position }) => `${type} ${position}`)).toEqual(['switch p2a', 'switch p1a']);
    expect(battle.options('p1a')).toEqual(['move 1', 'move 2', 'run', 'switch 2']);
  });

  test('the fast door offers the same choices, but never a forfeit', () => {
    const battle = createBattle(setup());
    const out = new Int32Array(32);
    const fast = Array.from(out.subarray(0, battle.fastOptions(0, out)), (choice) => battle.choiceText(choice));
    expect(fast.sort()).toEqual(['move 1', 'move 2', 'switch 2']);
    expect(battle.fastOptions(2, out)).toBe(0);
  });

  test('a choice may have any letter case and spacing', () => {
    expect(createBattle(setup()).step({ p1a: ' MOVE  1 ', p2a: 'Move 1' })).toEqual(
      createBattle(setup()).step(TACKLES),
    );
  });

  test.each([
    [{ p1a: 'move 3', p2a: 'move 1' }, 'p1a: "move 3" is not a legal choice. Options: move 1, move 2, switch 2, run.'],
    [{ p1a: 'move 1', p2a: 'switch 1' }, 'p2a: "switch 1" is not a legal choice.'],
    [{ p1a: 'pass', p2a: 'move 1' }, 'p1a: "pass" is not a legal choice.'],
    [{ p1a: 'item potion 1', p2a: 'move 1' }, 'Uses of the bag: none.'],
    [{ p1a: 'move 1' }, 'p2a: A choice is needed.'],
    [{ ...TACKLES, p1b: 'move 1' }, 'p1b: This position has nothing to choose now.'],
    [{ ...TACKLES, p3a: 'move 1' }, 'Unknown field "p3a".'],
    [null, 'Expected an object'],
  ])('an illegal answer is refused and changes nothing: %j', (choices, message) => {
    const battle = createBattle(setup());
    const before = battle.toJSON();
    expect(refusal(() => battle.step(choices))).toMatch(/^bad-choice /);
    expect(() => battle.step(choices)).toThrow(message);
    expect(battle.toJSON()).toEqual(before);
  });

  test('a finished battle takes no more choices', () => {
    const battle = createBattle(setup());
    expect(battle.step({ p1a: 'run', p2a: 'move 1' }).at(-1)).toEqual({ type: 'result', result: 'p2' });
    expect(refusal(() => battle.step(TACKLES))).toBe('battle-over The battle is over.');
  });

  test.each([
    [{}, { species: 'Pikachoo' }, /^unknown-name sides\[0\]\.party\[0\]\.species: .* Did you mean Pikachu\?$/],
    [{}, { species: '__proto__' }, /^unknown-name /],
    [{}, { moves: ['Tackle', 'Thunderblot'] }, /^unknown-name .*moves\[1\].* Did you mean Thunderbolt\?$/],
    [{}, { moves: [] }, /^bad-setup .*moves: Expected 1 to 4 entries, not 0\.$/],
    [{}, { level: 101 }, /^bad-setup .*level: Expected a whole number from 1 to 100, not 101\.$/],
    [{}, { levle: 5 }, /^bad-setup .* Did you mean level\?$/],
    [{}, { hp: 9999 }, /^bad-setup .*hp: /],
    [{}, game === 'red' ? { item: 'leftovers' } : { dvs: {} }, /^bad-setup .*: \w+ does not have this field\.$/],
    [{ seed: -1 }, {}, /^bad-setup seed: /],
    [{ kind: 'trainer' }, {}, /^bad-setup .*needs a trainer/],
    [{ packs: ['later'] }, {}, /^bad-pack packs\[0\]: /],
    [{ game: 'gold' }, {}, /^bad-setup game: Expected one of red, .*emerald/],
  ])('a bad setup is refused with its place and cause: %j %j', (changes, lead, expected) => {
    expect(refusal(() => createBattle(setup(changes, lead)))).toMatch(expected);
  });

  test('a clone replays the same luck until it is reseeded', () => {
    const battle = createBattle(setup());
    const [twin, reseeded] = [battle.clone(), battle.clone()];
    reseeded.reseed(99);
    expect(reseeded.hash()).toBe(battle.hash());
    const events = playOut(battle);
    expect(playOut(twin)).toEqual(events);
    expect(playOut(reseeded)).not.toEqual(events);
  });

  test('restarting plays the battle that a fresh setup with that seed would', () => {
    const battle = createBattle(setup());
    playOut(battle);
    battle.restart(0xfffffff0);
    expect(playOut(battle)).toEqual(playOut(createBattle(setup({ seed: 0xfffffff0 }))));
  });

  test('copying overwrites a battle of the same game, and is refused for the other', () => {
    const battle = createBattle(setup());
    battle.step(TACKLES);
    const target = createBattle(setup({}, { species: 'Mew', nickname: 'Other' }));
    battle.copyInto(target);
    expect(target.toJSON()).toEqual(battle.toJSON());
    const foreign = createBattle(setup({ game: game === 'red' ? 'emerald' : 'red' }));
    expect(refusal(() => battle.copyInto(foreign))).toMatch(/^bad-argument /);
  });

  test('a stored battle keeps its nicknames, and one from a later release is refused', () => {
    const stored = createBattle(setup()).toJSON();
    expect(loadBattle(stored).party('p1')[0].nickname).toBe('Sparky');
    expect(refusal(() => loadBattle({ ...stored, version: 2 }))).toMatch(/^unsupported-version /);
    expect(refusal(() => loadBattle({ ...stored, packs: [{ name: 'moons', revision: '1' }] }))).toMatch(
      /^missing-pack .*"moons"/,
    );
    expect(refusal(() => loadBattle([]))).toMatch(/^bad-file /);
  });

  test('the dex finds a name however it is spelt', () => {
    const { species } = getDex(game);
    expect(['MR.MIME', 'mr mime', 'Nidoran♀'].map((name) => species.get(name).name)).toEqual([
      'Mr. Mime',
      'Mr. Mime',
      'Nidoran-F',
    ]);
  });
});
