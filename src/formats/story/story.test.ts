import { describe, expect, test } from 'vitest';
import { GAMES, getDex, getGame } from '../../index.js';
import {
  detectGame,
  nextFights,
  progressOf,
  readTeam,
  storyFights,
  trainerTeam,
  trainerTeams,
  type Team,
} from '../index.js';
import { emeraldSlot, fireRedSlot, flash, redSave, setFlags, WORLD } from '../saves/saves.fixture.js';

const read = (save: Buffer) => readTeam(save, detectGame(save)!);
const ahead = (team: Team, count?: number) =>
  nextFights(team, getDex(team.game))
    .slice(0, count)
    .map(({ id }) => id);
const meet = (team: Team, query: string) => trainerTeams(query, getDex(team.game), team).map(({ trainer }) => trainer);

function gameBoy(starters: [player: number, rival: number], badges: number, flags: number[], rest = {}) {
  return read(
    redSave(undefined, (save) => {
      [save[0x29c3], save[0x29c1], save[0x2602]] = [...starters, badges];
      setFlags(save, 0x29f3, ...flags);
      Object.assign(save, rest);
    }),
  );
}

function advance(game: 'emerald' | 'firered', flags: number[], variables: Record<number, number>, gender = 0) {
  const [slot, flagsAt, variablesAt] =
    game === 'emerald' ? [emeraldSlot, 0x1270, 0x139c] : [fireRedSlot, 0xee0, 0x1000];
  const data = slot(undefined, (data) => {
    data[8] = gender;
    setFlags(data, WORLD + flagsAt, ...flags);
    for (const [id, value] of Object.entries(variables))
      data.writeUInt16LE(value, WORLD + variablesAt + 2 * (+id - 0x4000));
  });
  return read(flash([data, 2]));
}

describe.each(GAMES.map(({ id }) => id))('the story of %s', (game) => {
  const dex = getDex(game);
  const { fights, starters } = getGame(game).story;

  test('names only its own trainers, with one leader for each badge', () => {
    expect(fights.flatMap(({ opponents }) => opponents).filter(({ trainer }) => !dex.trainers.find(trainer))).toEqual(
      [],
    );
    expect(fights.filter(({ role }) => role === 'leader').map(({ badge }) => badge)).toEqual(dex.badges);
  });

  test("gives the rival the starter whose type beats the player's, or the Eevee that the branch names", () => {
    const typeOf = (species: string) => dex.species.get(species).types[0];
    const branches = fights
      .flatMap(({ opponents }) => opponents)
      .filter(({ starter, evolution }) => starter ?? evolution);
    expect(branches.length).toBeGreaterThan(starters.length);
    for (const { trainer, starter, evolution } of branches) {
      const { species } = dex.trainers.get(trainer).party.at(-1)!;
      if (starter) expect(dex.matchup(typeOf(species), [typeOf(starter)]).multiplier).toBe(2);
      else expect(['eevee', evolution]).toContain(species);
    }
  });
});

test("a fight's cap is its highest level", () => {
  expect(storyFights({ starter: 'mudkip' }, getDex('emerald'))[1]).toMatchObject({ id: 'roxanne1', cap: 15 });
});

describe("Red's next fights", () => {
  const SQUIRTLE: [number, number] = [0xb1, 0x99];

  test("follow the flags and the rival's starter", () => {
    expect(ahead(gameBoy(SQUIRTLE, 0, [0x23]), 3)).toEqual(['rival1-5', 'brock-1', 'rival1-8']);
    expect(ahead(gameBoy(SQUIRTLE, 0b11, [0x23, 0x98]), 2)).toEqual(['rival2-2', 'ltsurge-1']);
    expect(ahead(gameBoy(SQUIRTLE, 0b11, [0x23, 0x98], { 0x2911: 4 }), 1)).toEqual(['ltsurge-1']);
  });

  test('leave out a rival who has gone, and keep a gym that was passed by', () => {
    expect(ahead(gameBoy(SQUIRTLE, 0b1, [0x23]), 2)).toEqual(['rival1-8', 'misty-1']);
    expect(ahead(gameBoy(SQUIRTLE, 0b111011, []), 2)).toEqual(['rival1-8', 'rival2-2']);
    expect(ahead(gameBoy(SQUIRTLE, 0b110111, []), 2)).toEqual(['erika-1', 'blaine-1']);
  });

  test('go through the League, and are none after the Hall of Fame', () => {
    expect(ahead(gameBoy(SQUIRTLE, 255, [0x526, 0x8e1, 0x8e9]))).toEqual(['agatha-1', 'lance-1', 'rival3-2']);
    const finished = gameBoy(SQUIRTLE, 255, [], { 0x284e: 1 });
    expect(() => meet(finished, 'next')).toThrow('No fight of the story is left');
    expect(meet(finished, 'league')).toEqual(['lorelei-1', 'bruno-1', 'agatha-1', 'lance-1', 'rival3-2']);
  });
});

describe("Yellow's rival", () => {
  test('has the evolution that the save has settled', () => {
    const save = gameBoy([84, 2], 0b1111, [0x23, 0x77]);
    expect(meet(save, 'rival')).toEqual(['rival2-3']);
    expect(() => meet(save, 'rival3-1')).toThrow(/his Eevee becomes Flareon.*trainer:rival3-2/);
  });

  test('may have any while Route 22 can still change it', () => {
    const save = gameBoy([84, 2], 0, [0x23]);
    expect(nextFights(save, getDex('yellow')).at(-1)).toMatchObject({
      id: 'rival3-1',
      alternatives: ['rival3-2', 'rival3-3'],
    });
  });
});

describe("Emerald's rival", () => {
  const save = advance('emerald', [0x82, 0x867, 0x132], { 0x4023: 2 }, 1);

  test("follows the player's starter and gender", () => {
    expect(ahead(save, 3)).toEqual(['brawly1', 'brendanroute110mudkip', 'wattson1']);
    expect([...meet(save, 'next'), ...meet(save, 'rival')]).toEqual(['brawly1', 'brendanroute110mudkip']);
    expect(meet(save, 'rival lilycove')).toEqual(['brendanlilycovemudkip']);
  });

  test('is refused with a team that the starter rules out, and the right one is named', () => {
    expect(() => meet(save, 'mayroute119torchic')).toThrow(/starter is Mudkip.*trainer:brendanroute119mudkip/);
  });

  test('gets only a notice for being the other of the two', () => {
    const { notices } = trainerTeam('mayroute119mudkip', getDex('emerald'), save);
    expect(notices).toEqual([expect.stringContaining('trainer:brendanroute119mudkip')]);
  });
});

test('Steven comes only after the Hall of Fame', () => {
  expect(ahead(advance('emerald', [], {})).at(-1)).toBe('wallace');
  expect(ahead(advance('emerald', [0x864], {}))).toEqual(['steven']);
});

describe("FireRed's next fights", () => {
  test('keep the rival of Route 22 until Cerulean City', () => {
    const after = (scene: number) => ahead(advance('firered', [0x258, 0x820], { 0x4031: 1, 0x4054: scene }), 1);
    expect([...after(1), ...after(2)]).toEqual(['rivalroute22earlybulbasaur', 'rivalceruleanbulbasaur']);
  });

  test("have the League's stronger teams once those are open", () => {
    expect(meet(advance('firered', [0x82c], {}), 'league').at(-1)).toBe('championcharmander');
    expect(meet(advance('firered', [0x82c, 0x844], {}), 'league').slice(3)).toEqual(['lance2', 'championcharmander2']);
  });
});

describe('a paste', () => {
  const dex = getDex('red');
  const paste = (text: string, badges: string[] = []) => ({ ...readTeam(text, 'red'), badges });

  test.each([
    ['Pidgey\nBlastoise', 'squirtle'],
    ['Ivysaur\nCharmander\nTraded: Yes', 'bulbasaur'],
    ['Venusaur\nCharmander', undefined],
  ])('tells the starter only if one family is its own: %j', (text, starter) => {
    expect(progressOf(paste(text), dex).starter).toBe(starter);
  });

  test('is placed in the story by its badges', () => {
    expect(ahead(paste('Charmeleon', ['boulder', 'cascade', 'rainbow']), 3)).toEqual([
      'ltsurge-1',
      'giovanni-1',
      'rival2-4',
    ]);
  });

  test('is never given a fight that it does not settle', () => {
    expect(() => meet(paste('Charmeleon'), 'next')).toThrow('give a Red save');
    expect(() => meet(paste('Pidgey'), 'league')).toThrow(/rival3-1.*if you chose Charmander/);
    expect(() => trainerTeam('league', dex, paste('Charmeleon'))).toThrow('is 5 fights');
  });
});
