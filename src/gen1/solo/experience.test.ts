import { expect, test } from 'vitest';
import { duel, dummy, versus, wild } from '../build/duel.fixture.js';
import { createBattle, loadBattle } from '../../games/red/index.js';

// Pidgey has base experience 55 and base Speed 56, so at level 70 it is worth 550.
const pidgey = { species: 'Pidgey', level: 70, hp: 1 };
const learner = dummy({ level: 50 });
const gains = (battle) => battle.events.flatMap((event) => (event.type === 'exp' ? [[event.slot, event.gained]] : []));

function knockOut(battle) {
  battle.play({ p1: 'Pound' });
  return gains(battle);
}

test("a trainer's Pokémon and trading each add half to the experience", () => {
  expect(knockOut(wild(learner, pidgey))).toEqual([[1, 550]]);
  expect(knockOut(versus('lass-1', learner, [pidgey]))).toEqual([[1, 825]]);
  expect(knockOut(versus('lass-1', { party: [{ ...learner, traded: true }], badges: ['earth'] }, [pidgey]))).toEqual([
    [1, 1237],
  ]);
  expect(knockOut(duel(learner, dummy(pidgey)))).toEqual([]);
});

test('those who faced the foe share its base experience and stats, rounded down first', () => {
  const battle = wild([learner, learner, learner], pidgey);
  battle.play({ p1: 'switch 2' });
  expect(knockOut(battle)).toEqual([
    [1, 270],
    [2, 270],
  ]);
  expect(battle.pokemon('p1').statExp).toMatchObject({ spe: 28 });
});

test('one that faints loses its share, unless it is revived', () => {
  const battle = wild(
    { party: [{ ...learner, hp: 1 }, learner], bag: { revive: 1 } },
    { ...pidgey, moves: ['Splash', 'Pound'] },
  );
  battle.play({}, { aiMove: 1 });
  battle.play({ p1: 'switch 2' });
  battle.play({ p1: 'item revive 1' });
  expect(knockOut(battle)).toHaveLength(2);
});

test('an Exp. All gives half to the fighters, then divides their share again among the whole party', () => {
  const battle = wild({ party: [learner, learner, { ...learner, hp: 0 }], bag: { expall: 1 } }, pidgey);
  expect(knockOut(battle)).toEqual([
    [1, 270],
    [1, 90],
    [2, 90],
  ]);
});

test('experience stops at level 100, and stat experience at 65,535', () => {
  const battle = wild(dummy({ statExp: { spe: 65_500 } }), pidgey);
  knockOut(battle);
  expect(battle.pokemon('p1')).toMatchObject({ exp: 1_059_860, statExp: { spe: 65_535 } });
});

// Charmander learns Ember at level 9, which takes 419, and Leer at 15.
const nearlyNine = (moves) => ({ species: 'Charmander', level: 8, exp: 418, hp: 10, moves });
const weakPidgey = { ...pidgey, level: 2 };
const fourMoves = ['Pound', 'Growl', 'Cut', 'Bide'];

test('a level adds its new HP, and teaches its move into an empty slot', () => {
  const battle = wild(nearlyNine(['Pound']), weakPidgey);
  expect(battle.play({ p1: 'Pound' })).toShow('levelup p1a 9', 'learn p1a ember learnt');
  expect(battle.pokemon('p1')).toMatchObject({ hp: 12, maxHp: 28, moves: [{ id: 'pound' }, { id: 'ember', pp: 25 }] });
});

test('a move is not taught if its level is leapt over or it is known', () => {
  expect(wild(nearlyNine(['Pound']), pidgey).play({ p1: 'Pound' })).not.toShow('learn');
  expect(wild(nearlyNine(['Ember']), weakPidgey).play({ p1: 'Ember' })).not.toShow('learn');
});

test('with four moves it declines, unless the setup asks; then any but an HM move can be forgotten', () => {
  expect(wild(nearlyNine(fourMoves), weakPidgey).play({ p1: 'Pound' })).toShow('learn ember declined', 'result p1');
  const battle = wild(nearlyNine(fourMoves), weakPidgey, { newMoves: 'ask' });
  expect(battle.play({ p1: 'Pound' }).at(-1)).toBe('learn p1a ember offered');
  expect(battle.battle.options('p1a')).toEqual(['forget 1', 'forget 2', 'forget 4', 'stay']);
  expect(battle.play({ p1: 'forget 2' })).toShow('learn ember learnt growl', 'result p1');
});

test('the rest of the party is paid after the prompt, even from a stored battle', () => {
  const battle = wild({ party: [nearlyNine(fourMoves), learner], bag: { expall: 1 } }, weakPidgey, { newMoves: 'ask' });
  battle.play({ p1: 'Pound' });
  const events = loadBattle(battle.battle.toJSON()).step({ p1a: 'stay' });
  expect(events).toMatchObject([
    { outcome: 'declined' },
    { type: 'exp', slot: 1 },
    { type: 'exp', slot: 2 },
    { result: 'p1' },
  ]);
});

test('the party after a battle starts the next as it stands, with stats that wait for the next level', () => {
  const battle = wild({ species: 'Abra', status: 'psn', traded: true, dvs: { atk: 3 } }, { species: 'Mewtwo', hp: 1 });
  const before = battle.pokemon('p1').stats;
  knockOut(battle);
  const party = battle.battle.party('p1');
  const next = createBattle({ game: 'red', sides: [{ party }, { trainer: 'brock-1' }] });
  expect(next.party('p1')).toEqual(party);
  expect(party).toMatchObject([
    { stats: before, pp: [34], status: 'psn', traded: true, dvs: { atk: 3 }, statExp: { spc: 154 } },
  ]);
});
