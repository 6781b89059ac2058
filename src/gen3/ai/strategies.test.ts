import { describe, expect, test } from 'vitest';
import { decisionOdds, facing, maybe, scoreChanges, type Row, type Situation } from './ai.fixture.js';

function rows(flag: string, table: Row[]) {
  test.each(table)(`${flag}: %s %s`, (move, _, situation, changes) => {
    expect(scoreChanges(flag, move, situation)).toEqual(changes);
  });
}

const STURDY = { stats: { hp: 999, spe: 100 } };

// prettier-ignore
rows('trytofaint', [
  ['Tackle', 'for a knockout', { target: { hp: 1 } }, +4],
  ['Quick Attack', 'for a knockout', { target: { hp: 1 } }, +6],
  ['Explosion', 'for a knockout', { target: { hp: 1 } }, 0],
  // Pound does 35 at most here, and 34 or more on three rolls of the sixteen.
  ['Pound', 'for a knockout on some rolls', { target: { hp: 34 } }, maybe(+4, 48)],
  ['Tackle', 'beside a stronger move', { user: { moves: ['strength'] } }, -1],
  ['Tackle', 'beside a stronger move with a drawback', { user: { moves: ['hyperbeam'] }, target: STURDY }, 0],
  ['Ember', 'at a fourfold weakness', { target: { ...STURDY, species: 'Scizor' } }, maybe(+2, 176)],
]);

rows('setupfirstturn', [
  ['Reflect', 'on the first turn', {}, maybe(+2, 176)],
  ['Reflect', 'later', { after: 'Splash' }, 0],
  ['Dragon Dance', 'which is not on its list', {}, 0],
]);

rows('risky', [['Metronome', 'always', {}, maybe(+2, 128)]]);

rows('preferpowerextremes', [
  ['Hyper Beam', 'for its drawback', {}, maybe(+2, 156)],
  ['Tackle', 'never', {}, 0],
]);

// prettier-ignore
rows('preferbatonpass', [
  ['Swords Dance', 'on the first turn, without Baton Pass', {}, maybe(+5, 176)],
  ['Swords Dance', 'later, when hurt', { user: { hp: 59, moves: ['batonpass'] }, after: 'Splash' }, -10],
  ['Swords Dance', 'as the last', { user: { alone: true } }, 0],
  ['Agility', 'later', { user: { moves: ['batonpass'] }, after: 'Splash' }, maybe(+4, 236)],
  ['Protect', 'when it has not just used it', { user: { moves: ['batonpass'] } }, +2],
  ['Baton Pass', 'on the first turn', {}, -2],
  ['Baton Pass', 'goes by Attack before Sp. Atk', { user: { boosts: { atk: 1, spa: 3 } }, after: 'Splash' }, +1],
]);

rows('hpaware', [
  ['Rest', 'when healthy', {}, maybe(-2, 206)],
  ['Solar Beam', 'when nearly spent', { user: { hp: 30 } }, maybe(-2, 206)],
  ['Perish Song', 'on a hurt target', { target: { hp: 70 } }, maybe(-2, 206)],
]);

rows('trysunnydaystart', [['Sunny Day', 'does nothing while no earlier answer lies about', {}, 0]]);

// prettier-ignore
rows('doublebattle', [
  ['Earthquake', 'beside Levitate', { ally: { species: 'Weezing' } }, +2],
  ['Earthquake', 'beside Rock', { ally: { species: 'Nosepass' } }, -10],
  ['Earthquake', 'beside Steel', { ally: { species: 'Mawile' } }, -3],
  ['Thunderbolt', 'where both foes may have Lightning Rod', { target: { species: 'Rhydon' }, otherFoe: { species: 'Marowak' } }, -10],
  ['Skill Swap', 'to be rid of Truant', { user: { species: 'Slaking' }, ally: {} }, +5],
  ['Tackle', 'with a status', { user: { status: 'brn' }, ally: {} }, +3],
  ['Tackle', 'with Guts, beside Helping Hand', { user: { species: 'Machop' }, ally: { moves: ['helpinghand'] } }, +1],
]);

describe('a move is aimed at the ally', () => {
  const oddsOnAlly = (move: string, situation: Situation) =>
    decisionOdds(facing('doublebattle', move, situation))['move 1 p2b'] ?? 0;

  // prettier-ignore
  test.each<[string, string, Situation, number]>([
    ['Ember', 'to feed Flash Fire', { ally: { species: 'Flareon' } }, 256],
    ['Ember', 'otherwise never', { ally: {} }, 0],
    ['Toxic', 'to rouse Guts', { ally: { species: 'Machop' } }, 256],
    ['Swagger', 'if it holds a Persim Berry', { ally: { item: 'Persim Berry' } }, 256],
    ['Skill Swap', 'to take its Truant', { ally: { species: 'Slaking' } }, 256],
    ['Skill Swap', 'to give Levitate to an Electric type', { user: { species: 'Weezing' }, ally: { species: 'Pikachu' } }, 256],
    ['Skill Swap', 'but not to give Levitate to a half-Electric type', { user: { species: 'Weezing' }, ally: { species: 'Zapdos' } }, 0],
    ['Skill Swap', 'to give Compound Eyes to Thunder', { user: { species: 'Butterfree' }, ally: { moves: ['thunder'] } }, 256],
    ['Skill Swap', 'to give Levitate to a Psychic type with Thunder', { user: { species: 'Weezing' }, ally: { moves: ['thunder'] } }, 256],
  ])('%s %s', (move, _, situation, odds) => {
    expect(oddsOnAlly(move, situation)).toBe(odds);
  });
});

test("a pack's moves can have the stage effects that the game scores but gives to no move", () => {
  const changes = (effect: string, situation: Situation) => scoreChanges('checkviability', `Test ${effect}`, situation);
  expect(changes('accuracyup', { user: { hp: 70, boosts: { accuracy: 3 } } })).toEqual(maybe(-2, 206, -2));
  expect(changes('specialattackdown', { target: { boosts: { atk: 1 } } })).toBe(-1);
});
