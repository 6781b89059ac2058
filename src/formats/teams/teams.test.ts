import { describe, expect, test } from 'vitest';
import { createBattle, getDex, type GameId } from '../../index.js';
import { healParty, pickParty, readTeam, searchTrainers, setupBetween, trainerTeam, wildTeam } from '../index.js';
import { redSave } from '../saves/saves.fixture.js';

describe('finding a trainer', () => {
  test.each<[GameId, string, string]>([
    ['red', 'brock', 'brock-1'],
    ['red', 'Brock1', 'brock-1'],
    ['red', 'Lt. Surge', 'ltsurge-1'],
    ['red', 'RIVAL1-4', 'rival1-4'],
    ['emerald', 'roxanne-1', 'roxanne1'],
    ['emerald', 'Leader Wattson', 'wattson1'],
    ['emerald', 'Tate & Liza', 'tateandliza1'],
    ['emerald', 'steven1', 'steven'],
    ['red', 'Surge', 'ltsurge-1'],
    ['red', 'Giovanni gym', 'giovanni-3'],
    ['red', 'giovanni, Silph', 'giovanni-2'],
    ['red', 'cerulean gym leader', 'misty-1'],
    ['red', 'rival-cerulean-squirtle', 'rival1-8'],
    ['emerald', 'Liza', 'tateandliza1'],
    ['emerald', 'Maxie Mt. Chimney', 'maxiemtchimney'],
    ['emerald', 'champion', 'wallace'],
    ['emerald', 'brendan route110 mudkip', 'brendanroute110mudkip'],
    ['firered', 'Surge', 'ltsurge'],
    ['firered', 'giovanni hideout', 'giovannihideout'],
  ])('in %s, %j is %s', (game, query, id) => {
    expect(trainerTeam(query, getDex(game)).trainer).toBe(id);
  });

  test.each<GameId>(['red', 'emerald'])('every id in %s finds its own trainer', (game) => {
    const { all } = getDex(game).trainers;
    const found = all.map(({ id }) => trainerTeam(id, getDex(game)).trainer);
    expect(found).toEqual(all.map(({ id, foughtAs }) => foughtAs ?? id));
  });

  test('a name with several battles means the first, and says so', () => {
    expect(trainerTeam('giovanni', getDex('red'))).toMatchObject({
      trainer: 'giovanni-1',
      notices: [expect.stringContaining('giovanni-2, giovanni-3')],
    });
  });

  test.each<[GameId, string, string]>([
    ['red', 'youngster', 'youngster-1: Rattata 11, Ekans 11'],
    ['emerald', 'may', 'mayroute103mudkip: Treecko 5'],
    ['emerald', 'grunt', 'more'],
    ['emerald', 'rival', 'brendanroute103mudkip: Treecko 5 (Route 103, if you chose Mudkip)'],
    ['red', 'rival tower', 'rival2-6: '],
  ])('in %s, %j is ambiguous, and the candidates are listed', (game, query, listed) => {
    expect(() => trainerTeam(query, getDex(game))).toThrow(
      expect.objectContaining({ code: 'ambiguous-name', message: expect.stringContaining(listed) }),
    );
  });

  test('a battle that does not exist is not taken for another', () => {
    expect(() => trainerTeam('brock-2', getDex('red'))).toThrow('There is no trainer');
  });

  test('a misspelt name gets a suggestion', () => {
    expect(() => trainerTeam('brok', getDex('red'))).toThrow('Did you mean brock?');
  });

  test('a search matches names, classes and Pokémon together', () => {
    expect(searchTrainers('leader onix', getDex('red')).map(({ id }) => id)).toEqual(['giovanni-1', 'brock-1']);
  });
});

test('a wild Pokémon knows the last four moves that it has learnt', () => {
  const movesAt = (level: number) => wildTeam('Pidgey', level, getDex('red')).party[0].moves;
  expect(movesAt(4)).toEqual(['gust']);
  expect(movesAt(28)).toEqual(['sandattack', 'quickattack', 'whirlwind', 'wingattack']);
});

describe('a party', () => {
  const dex = getDex('red');
  const mew = { species: 'mew', moves: ['pound'] };
  const team = {
    ...readTeam('Ace (Onix)\n- Bind\nAbra\n- Teleport\nAbra\nLevel: 9\n- Pound', 'red'),
    boxes: [[], [mew, mew]],
  };

  test('is picked by slot, nickname, species or place in a box', () => {
    expect(pickParty(team, ['Box 2:1', '2', 'abra', 'ACE'], dex)).toEqual([
      mew,
      team.party[1],
      team.party[2],
      team.party[0],
    ]);
  });

  test.each([
    [['1', 'onix'], 'picked twice'],
    [['4'], 'has no "4"'],
    [['Onyx'], 'Did you mean Onix?'],
    [['mew'], 'any of box2:1'],
  ])('cannot be picked as %j', (picks, message) => {
    expect(() => pickParty(team, picks, dex)).toThrow(message);
  });

  test('is healed of damage, status and spent PP only', () => {
    expect(healParty([{ ...mew, level: 5, hp: 0, pp: [1], status: 'slp', sleepTurns: 2 }])).toEqual([
      { ...mew, level: 5 },
    ]);
  });
});

describe('the setup between two teams', () => {
  const dex = getDex('red');
  const paste = readTeam('Mew\n- Pound', 'red');

  test('gives a Red paste the most Stat Exp in a link battle and none otherwise, and says which', () => {
    const attackAgainst = (foe: typeof paste) => {
      const { setup, notices } = setupBetween(paste, foe);
      return [createBattle(setup).view().sides[0].party[0].stats.atk, notices[0]];
    };
    expect(attackAgainst(paste)).toEqual([298, expect.stringContaining('the maximum')]);
    expect(attackAgainst(trainerTeam('brock', dex))).toEqual([235, expect.stringContaining('no Stat Exp')]);
  });

  test("keeps a trainer's stats when their party is lent to the player", () => {
    const brock = trainerTeam('brock', dex);
    const own = createBattle(setupBetween(paste, brock).setup).view().sides[1];
    const lent = createBattle(setupBetween(brock, paste).setup).view().sides[0];
    expect(lent.party.map(({ stats }) => stats)).toEqual(own.party.map(({ stats }) => stats));
  });

  test("takes a save's badges to a trainer, and leaves them out of a link battle", () => {
    const save = { ...readTeam(redSave(), 'red'), badges: ['boulder'] };
    expect(setupBetween(save, trainerTeam('misty', dex)).setup.sides[0]).toMatchObject({
      name: 'ASH',
      badges: ['boulder'],
    });
    expect(setupBetween(save, paste).setup.sides[0].badges).toBeUndefined();
  });

  test("plays a save's battle style against the game, and never in a link battle", () => {
    const styleOf = (options: number, foe: typeof paste) =>
      setupBetween(
        readTeam(
          redSave(undefined, (save) => (save[0x2601] = options)),
          'red',
        ),
        foe,
      ).setup.style;
    const brock = trainerTeam('brock', dex);
    expect([styleOf(0x03, brock), styleOf(0x43, brock), styleOf(0x03, paste)]).toEqual(['shift', undefined, undefined]);
  });

  test('needs a save to be of the game', () => {
    expect(() => readTeam(redSave(), 'emerald')).toThrow('its game is red, not emerald');
  });
});
