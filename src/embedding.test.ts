// What a game that is built on the engine needs: its own trainers, its own data, and its whole bag back.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { betweenFights, editBattle, evolve, gainLevels, teach, treatParty } from './entries/analysis.js';
import { healParty, parseTeam, playReplay, recordReplay } from './entries/formats.js';
import { createBattle, customTrainer, getDex, loadBattle } from './entries/index.js';

const saved = (battle) => loadBattle(JSON.parse(JSON.stringify(battle)));
const first = { p1a: 'move 1' };
const hero = { species: 'Charmander', level: 15, moves: ['Dragon Rage', 'Growl'] };

function playOut(battle) {
  const [events, choices] = [[], []];
  while (!battle.result) {
    choices.push({ p1a: battle.options('p1a')[0] });
    events.push(...battle.step(choices.at(-1)));
  }
  return { events, choices };
}

describe.each(['red', 'emerald'])('in %s', (game) => {
  const dex = getDex(game);
  const party = [{ species: 'Poliwag', level: 15, moves: ['Splash'] }];
  const against = (trainer, own = {}) => ({
    game,
    sides: [{ party: [hero], ...own }, customTrainer({ name: 'Odile', party, ...trainer })],
  });

  test("a custom trainer has their name, uses their items and pays their prize, and is not among the game's", () => {
    const wounded = [{ species: 'Chansey', level: 15, moves: ['Splash'], hp: 45 }];
    const battle = createBattle(against({ party: wounded, items: ['Potion'], prize: 33 }));
    expect(battle.names[1].name).toBe('Odile');
    expect(battle.view().sides[1].bag).toEqual({ potion: 1 });
    expect(playOut(battle).events.filter(({ type }) => type === 'bag')).toMatchObject([{ item: 'potion' }]);
    expect(battle.view()).toMatchObject({ kind: 'trainer', result: 'p1', money: 33 * 15 });
    expect(dex.trainers.all.some(({ isCustom }) => isCustom)).toBe(false);
  });

  test('a custom trainer follows the strategies given, and with none picks at random', () => {
    const ghostly = [{ species: 'Gastly', level: 50, moves: ['Splash'] }];
    const movesUsed = (ai) => {
      const setup = against({ ai, party: [{ ...party[0], moves: ['Pound', 'Bubble'] }] }, { party: ghostly });
      const events = Array.from({ length: 12 }, (_, seed) => createBattle({ ...setup, seed }).step(first)).flat();
      return new Set(
        events.filter(({ type, position }) => type === 'move' && position === 'p2a').map(({ move }) => move),
      );
    };
    expect(movesUsed(undefined)).toEqual(new Set(['bubble']));
    expect(movesUsed([])).toEqual(new Set(['bubble', 'pound']));
  });

  test('a battle against a custom trainer plays on the same when saved, and as a replay', () => {
    const setup = against({ items: ['Potion', 'X Attack'], party: [...party, ...party] });
    const battle = createBattle(setup);
    const copy = saved(battle);
    const played = playOut(battle);
    expect(playOut(copy)).toEqual(played);
    expect(playReplay(JSON.stringify(recordReplay(setup, played.choices))).mismatch).toBeNull();
  });

  test('a saved battle brings its custom trainer to a program that has never met them', () => {
    const stored = JSON.stringify(createBattle(against({ prize: 777 }))).replace(':777"', ':778"');
    const battle = loadBattle(JSON.parse(stored));
    playOut(battle);
    expect(battle.view().money).toBe(778 * 15);
  });

  test.each([
    [{ ai: ['clever'] }, /trainer\.ai.*"clever"/],
    [{ items: ['Poké Ball'] }, /cannot use Pok. Ball/],
    [{ items: ['Potoin'] }, /Unknown item.*Potion/],
    [{ items: Array(5).fill('Potion') }, /trainer\.items.*0 to 4/],
    [{ prize: -1 }, /trainer\.prize/],
    [{ party: undefined }, /party/],
    [{ item: ['Potion'] }, /Unknown field "item"/],
  ])('a custom trainer with %j is refused', (trainer, message) => {
    expect(() => createBattle(against(trainer))).toThrow(message);
  });

  test('any id that looks like a custom trainer gives a battle or a refusal', () => {
    const part = fc.constantFrom(':', ',', '+', 'usual', 'potion', 'risky', 'roxanne1', '20', '1e9', '__proto__');
    const check = (parts) => {
      try {
        saved(createBattle({ game, sides: [{ party: [hero] }, { party, trainer: `custom:${parts.join('')}` }] }));
      } catch (error) {
        expect(error.name).toBe('TallgrassError');
      }
    };
    fc.assert(fc.property(fc.array(part, { maxLength: 6 }), check), { seed: 1, examples: [[['usual::20']]] });
  });

  const data = { met: 'Reed Bank', ribbons: [1, null, { shiny: true }] };

  test("a Pokémon's data comes back from a battle, a saved battle and a replay, as a copy", () => {
    const mine = structuredClone(data);
    const setup = against({ party: [{ ...party[0], data: 0 }] }, { party: [hero, { ...hero, data: mine }] });
    const battle = createBattle(setup);
    const { choices } = playOut(battle);
    const replayed = playReplay(JSON.stringify(recordReplay(setup, choices))).battle;
    mine.met = battle.party('p1')[1].data.met = 'elsewhere';
    for (const each of [battle, battle.clone(), saved(battle), replayed]) {
      expect(each.party('p1').map((set) => set.data)).toEqual([undefined, data]);
      expect(each.party('p2')[0].data).toBe(0);
    }
  });

  test("a Pokémon's data stays through all that happens between battles, and in a team's JSON", () => {
    let own = [{ ...hero, hp: 1, status: 'psn', data }];
    own = treatParty(own, { potion: 1 }, dex).party;
    own = healParty(own);
    own = evolve(gainLevels(teach(own, 1, 'HM01', dex), 1, 17, dex, { evolve: false }), 1, 'level', dex);
    const setup = against({}, { party: parseTeam(JSON.stringify(own), game) });
    const battle = createBattle(setup);
    playOut(battle);
    expect(betweenFights(setup, battle).party).toMatchObject([{ species: 'charmeleon', data }]);
  });

  test('the bag keeps the items that a battle cannot use, unless an edit removes them', () => {
    const setup = against({}, { party: [{ ...hero, hp: 1 }], bag: { Potion: 2, 'Moon Stone': 1, nugget: 3 } });
    const battle = createBattle(setup);
    expect(battle.bagOptions('p1a')).toEqual(['item potion 1']);
    battle.step({ p1a: 'item potion 1' });
    expect(editBattle(battle, { p1: { bag: { nugget: 1 } } }).view().sides[0].bag).toEqual({ nugget: 1 });
    const left = { potion: 1, moonstone: 1, nugget: 3 };
    expect(saved(battle).view().sides[0].bag).toEqual(left);
    playOut(battle);
    expect(betweenFights(setup, battle, { between: 'none' }).bag).toEqual(left);
  });
});

const holding = (data) => {
  const side = { party: [{ ...hero, data }] };
  return createBattle({ game: 'red', sides: [side, side] });
};

test('any JSON within the limit comes back from a saved battle as it was', () => {
  const small = fc
    .jsonValue({ maxDepth: 3 })
    .map((value) => JSON.stringify(value))
    .filter((text) => text.length <= 4096);
  const check = (text) => {
    expect(JSON.stringify(saved(holding(JSON.parse(text))).party('p1')[0].data)).toBe(text);
  };
  fc.assert(fc.property(small, check), { seed: 1, numRuns: 30, examples: [[`"${'x'.repeat(4094)}"`]] });
});

test('data that JSON would change, or that is past the limit, is refused', () => {
  const circle = [];
  circle.push(circle);
  for (const data of [new Date(), { at: NaN }, [undefined], new Map(), 1n, () => 1])
    expect(() => holding(data)).toThrow(/data.*only what JSON can hold/);
  for (const data of ['x'.repeat(4095), circle]) expect(() => holding(data)).toThrow(/data.*4096 characters/);
});

test('a saved battle whose data or spare items are damaged is refused', () => {
  const stored = holding(1).toJSON();
  for (const damage of [
    { data: ['{'] },
    { data: [1] },
    { spareItems: { potion: 1 } },
    { spareItems: { nugget: -1 } },
  ]) {
    const names = [{ ...stored.names[0], ...damage }, stored.names[1]];
    expect(() => loadBattle({ ...stored, names })).toThrow(expect.objectContaining({ code: 'bad-file' }));
  }
});
