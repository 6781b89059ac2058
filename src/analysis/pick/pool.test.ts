import { describe, expect, test } from 'vitest';
import { getDex, type BattleSetup } from '../../index.js';
import { pickTeam } from '../index.js';
import { outfit, type Prospect } from './outfit.js';
import { readPool, type Collection } from './pool.js';

const dex = getDex('emerald');
const mudkip = { species: 'Mudkip', level: 14, moves: ['Tackle', 'Surf'], hp: 3, item: 'Oran Berry' };
const zubat = { species: 'Zubat', level: 5, moves: ['Leech Life'] };
const aron = { species: 'Aron', nickname: 'Tank', level: 9, moves: ['Tackle'] };
const team: Collection = { party: [mudkip], boxes: [[zubat], [{ ...zubat }, aron]], owned: { tm39: 1, hm05: 1 } };
const poolOf = (options = {}, from = team, game = dex) => readPool(from, {}, 6, options, game);

describe('the pool', () => {
  test('leaves out the excluded and their boxes, but for anyone who is included', () => {
    const places = (options: object) => poolOf(options).candidates.map(({ place }) => place);
    expect(places({ exclude: ['Mudkip', 'box2:1'] })).toEqual(['box1:1', 'box2:2']);
    expect(places({ excludeBoxes: [2], include: ['Tank'] })).toEqual(['1', 'box1:1', 'box2:2']);
  });

  test('is healed and at the cap, and may learn only from the machines that are owned', () => {
    const { candidates, stock } = poolOf({ cap: 16 });
    const [{ set, lessons }] = candidates;
    expect([set.species, set.level, set.hp, stock.oranberry]).toEqual(['marshtomp', 16, undefined, 1]);
    expect(lessons.filter(({ machine }) => machine)).toEqual([{ move: 'rocktomb', source: 'tm', machine: 'tm39' }]);
    expect(lessons).toContainEqual({ move: 'mudshot', source: 'growing' });
  });

  test('of a first-generation save cannot relearn a move', () => {
    const party = [{ species: 'Pidgey', level: 12, moves: ['Gust'] }];
    const movesOf = (source: 'save' | 'paste') =>
      poolOf({}, { source, party, boxes: [] }, getDex('red')).candidates[0].lessons.map(({ move }) => move);
    expect([movesOf('save'), movesOf('paste')]).toEqual([['gust'], ['gust', 'sandattack', 'quickattack']]);
  });

  test.each([
    [{ exclude: ['Zubat'] }, /exclude: "Zubat" could be any of box1:1 \(level 5\), box2:1/],
    [{ include: ['Tnak'] }, /no "Tnak". Did you mean Tank/],
    [{ include: ['Tank'], exclude: ['Aron'] }, /both included and excluded/],
    [{ excludeBoxes: [3] }, /from 1 to 2/],
    [{ excludeBoxes: [1, 2], exclude: ['1'] }, /Nobody is left/],
    [{ exlude: [] }, /Did you mean exclude/],
  ])('refuses %j', (options, message) => {
    const setup: BattleSetup = { game: 'emerald', sides: [{ party: team.party }, { trainer: 'roxanne1' }] };
    expect(() => pickTeam(team, setup, options)).toThrow(message);
  });
});

test('a TM and an item that everyone wants go to one each, and an HM move is never forgotten', () => {
  const pool = poolOf({ excludeBoxes: [1], exclude: ['box2:1'] });
  const prospects = pool.candidates.map((candidate, index): Prospect => {
    const attacks = { rocktomb: [1], watergun: [0.9], mudslap: [0.8], tackle: [0.7] };
    return { ...candidate, profile: { attacks, supports: { growl: [0.5] }, items: { oranberry: [0.1 + index] } } };
  });
  const [first, second] = outfit(prospects, pool, [1], dex).map(({ set }) => set);
  expect([first.moves.toSorted(), first.item]).toEqual([['growl', 'rocktomb', 'surf', 'tackle'], undefined]);
  expect([second.moves.includes('rocktomb'), second.item]).toEqual([false, 'oranberry']);
});
