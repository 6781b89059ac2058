import { describe, expect, test } from 'vitest';
import { createBattle, getDex, type BattleSetup, type PokemonSet } from '../../index.js';
import { readPack } from '../../packs/index.js';
import {
  betweenFights,
  evolve,
  gainLevels,
  learnableMoves,
  raiseToCap,
  teach,
  treatParty,
  useMedicine,
} from '../index.js';

const [red, emerald, firered] = ['red', 'emerald', 'firered'].map((game) => getDex(game));
const mon = (species: string, level: number, rest: Partial<PokemonSet> = {}) => ({
  species,
  level,
  moves: ['Tackle'],
  ...rest,
});
const against = (game: string, party: PokemonSet[], bag = {}): BattleSetup => ({
  game,
  kind: 'wild',
  sides: [{ party, bag }, { party: [mon('Chansey', 30, { hp: 1, moves: ['Splash'], stats: { spe: 1 } })] }],
});

describe('levels', () => {
  test.each([red, emerald])('a Magikarp raised to 21 is a Gyarados that has learnt Tackle and Bite: $game', (dex) => {
    const party = [mon('Magikarp', 5, { moves: ['splash'] }), mon('Pidgey', 30)];
    expect(raiseToCap(party, 21, dex)).toEqual([
      mon('gyarados', 21, { moves: ['splash', 'tackle', 'bite'] }),
      party[1],
    ]);
    expect(raiseToCap(party, 21, dex, { evolve: false })[0].species).toBe('Magikarp');
  });

  test('the HP that was missing stays missing, and the fainted stay down', () => {
    const hurt = mon('Onix', 10, { hp: 20, stats: { hp: 25 } });
    const [grown, fainted] = raiseToCap([hurt, mon('Onix', 10, { hp: 0 })], 50, red);
    expect([grown.hp, grown.stats, fainted.hp]).toEqual([110 - 5, undefined, 0]);
  });

  test('a full list of moves changes only as the policy says', () => {
    const party = [mon('Torchic', 15, { moves: ['scratch', 'growl', 'focusenergy', 'ember'], ppUps: [0, 3, 0, 0] })];
    expect(gainLevels(party, 1, 16, emerald)[0].moves).toEqual(party[0].moves);
    const forget = (_: PokemonSet, move: string) => (move === 'doublekick' ? 'growl' : null);
    expect(gainLevels(party, 1, 16, emerald, { forget })).toMatchObject([
      { species: 'combusken', moves: ['scratch', 'doublekick', 'focusenergy', 'ember'], ppUps: [0, 0, 0, 0] },
    ]);
  });

  test.each([red, emerald, firered])('whatever is made wild and raised can be sent into battle: $game', (dex) => {
    dex.species.all
      .filter((_, i) => i % 9 === 1)
      .forEach(({ id }, seed) => {
        const [set] = raiseToCap([dex.wildPokemon(id, 18, seed)], 40, dex);
        const [seen] = createBattle(against(dex.game, [set])).view().sides[0].party;
        expect([seen.stats, seen.exp]).toEqual([dex.statsOf(set), dex.experienceAt(set.species, 40)]);
      });
  });
});

describe('evolution', () => {
  const into = (set: PokemonSet, trigger: Parameters<typeof evolve>[2], options = {}, dex = emerald) =>
    evolve([set], 1, trigger, dex, options)
      .map(({ species }) => species)
      .join();

  test.each<[string, PokemonSet, Parameters<typeof evolve>[2], object?]>([
    ['vaporeon', mon('Eevee', 5), { item: 'Water Stone' }],
    ['umbreon', mon('Eevee', 5, { friendship: 220 }), 'level', { time: 'night' }],
    ['crobat', mon('Golbat', 5, { friendship: 220 }), 'level'],
    ['gengar', mon('Haunter', 5), 'trade'],
    ['huntail', mon('Clamperl', 5, { item: 'DeepSeaTooth' }), 'trade'],
    ['milotic', mon('Feebas', 5), 'level', { beauty: 170 }],
    ['hitmontop', mon('Tyrogue', 20), 'level'],
    ['hitmonlee', mon('Tyrogue', 20, { ivs: { def: 0 } }), 'level'],
    ['hitmonchan', mon('Tyrogue', 20, { ivs: { atk: 0 } }), 'level'],
    ['cascoon', mon('Wurmple', 7), 'level', { into: 'Cascoon' }],
    ['ninjask,shedinja', mon('Nincada', 20), 'level'],
  ])('the method that gives %s', (species, set, trigger, options) => {
    expect(into(set, trigger, options)).toBe(species);
  });

  test('an unmet method, an Everstone and the lack of a National Pokédex each say why', () => {
    expect(() => into(mon('Golbat', 5, { friendship: 219 }), 'level')).toThrow('does not evolve');
    expect(() => into(mon('Haunter', 5, { item: 'Everstone' }), 'trade')).toThrow('item that it holds');
    expect(() => into(mon('Golbat', 5), 'level', {}, firered)).toThrow('National');
    expect(into(mon('Golbat', 5), 'level', { nationalDex: true }, firered)).toBe('crobat');
  });

  test('the ability keeps its place, a trade uses up the item, and Shedinja is bare and genderless', () => {
    expect(evolve([mon('Lotad', 14, { ability: 'Rain Dish' })], 1, 'level', emerald)[0].ability).toBe('raindish');
    expect(evolve([mon('Onix', 5, { item: 'Metal Coat' })], 1, 'trade', emerald)[0].item).toBeUndefined();
    const nincada = mon('Nincada', 20, { gender: 'F', item: 'Leftovers', ability: 'Compound Eyes', hp: 30 });
    const [, shedinja] = createBattle(against('emerald', evolve([nincada], 1, 'level', emerald))).party('p1');
    expect(shedinja).toMatchObject({ ability: 'wonderguard', gender: 'N', hp: 1 });
    expect(shedinja.item).toBeUndefined();
  });

  test('a pack gives evolutions, to a species that it lists later, and machines', () => {
    const data = {
      ...{ format: 'tallgrass-pack', version: 1, name: 'mine', game: 'red' },
      species: [
        { name: 'Onix', evolutions: [{ method: 'level', parameter: 30, species: 'Boulder' }] },
        { name: 'Boulder', like: 'Golem', machineMoves: ['Slash'] },
      ],
      items: [{ name: 'TM51', teaches: 'Slash' }],
    };
    const dex = getDex('red', [readPack(JSON.stringify(data))]);
    const party = raiseToCap([mon('Onix', 29)], 30, dex);
    expect(teach(party, 1, 'TM51', dex)).toMatchObject([{ species: 'boulder', moves: ['Tackle', 'slash'] }]);
    const broken = { ...data, species: [{ name: 'Onix', evolutions: [{ method: 'level', species: 'Golem' }] }] };
    expect(() => getDex('red', [readPack(JSON.stringify(broken))])).toThrow('evolutions[0].parameter');
  });
});

describe('machines and tutors', () => {
  const full = [mon('Blastoise', 40, { moves: ['surf', 'bite', 'tackle', 'bubble'], pp: [1, 1, 1, 1] })];

  test('a machine is named by its number or its move, and the new move has full PP', () => {
    expect(teach(full, 1, 'TM13', red, { forget: 'Bite' })).toEqual(
      teach(full, 1, 'Ice Beam', red, { forget: 'Bite' }),
    );
    expect(teach(full, 1, 'TM13', red, { forget: 'Bite' })[0]).toMatchObject({ pp: [1, 10, 1, 1] });
  });

  test('an HM move stays, a fifth move needs one forgotten, and a species learns only its own', () => {
    expect(() => teach(full, 1, 'TM13', red, { forget: 'Surf' })).toThrow('HM move');
    expect(() => teach(full, 1, 'TM13', red)).toThrow('four moves');
    expect(() => teach(full, 1, 'Thunderbolt', red, { forget: 'Bite' })).toThrow('No TM, HM or tutor');
  });

  test('each game has its own tutors', () => {
    const knows = [red, emerald, firered].map((dex) => learnableMoves(full[0], dex).tutors.includes('icepunch'));
    expect(knows).toEqual([false, true, false]);
  });
});

describe('medicine', () => {
  const onix = (rest: Partial<PokemonSet>) => [mon('Onix', 50, rest)];

  test.each([red, emerald])('an item heals, cures, revives or restores PP, or else is refused: $game', (dex) => {
    expect(useMedicine(onix({ hp: 5 }), 1, 'Potion', dex)[0].hp).toBe(25);
    expect(useMedicine(onix({ hp: 0 }), 1, 'Revive', dex)[0].hp).toBe(55);
    expect(useMedicine(onix({ hp: 5, status: 'slp', sleepTurns: 2 }), 1, 'Full Restore', dex)).toEqual(
      onix({ hp: 110 }),
    );
    expect(useMedicine(onix({ pp: [0] }), 1, 'Ether', dex, { move: 'Tackle' })[0].pp).toEqual([10]);
    expect(() => useMedicine(onix({ hp: 0 }), 1, 'Potion', dex)).toThrow('would do nothing');
    expect(() => useMedicine(onix({ hp: 5 }), 1, 'X Attack', dex)).toThrow('not medicine');
  });

  test('treating a party takes the weakest items that will do, and revives only when asked', () => {
    const party = [...onix({ hp: 60, status: 'psn' }), ...onix({ hp: 105 }), ...onix({ hp: 0 })];
    const bag = { potion: 1, superpotion: 1, fullrestore: 1, antidote: 1, fullheal: 1, revive: 1 };
    expect(treatParty(party, bag, red)).toEqual({
      party: [...onix({ hp: 110 }), party[1], party[2]],
      bag: { potion: 1, fullrestore: 1, fullheal: 1, revive: 1 },
    });
    expect(treatParty(party, bag, red, { revive: true }).party[2].hp).toBe(110);
  });
});

test.each(['red', 'emerald'])(
  'between fights only those who gained a level evolve, and the fainted stay down: %s',
  (game) => {
    const exp = getDex(game).experienceAt('Caterpie', 7) - 1;
    const party = [mon('Caterpie', 6, { exp, hp: 3, moves: ['Swift'] }), mon('Caterpie', 9), mon('Onix', 5, { hp: 0 })];
    const setup = against(game, party);
    const battle = createBattle(setup);
    battle.step({ p1a: 'move 1' });
    const after = (options = {}) => betweenFights(setup, battle, options).party;
    expect(after().map(({ species, hp }) => [species, hp])).toEqual([
      ['metapod', undefined],
      ['caterpie', undefined],
      ['onix', 0],
    ]);
    expect(after({ revive: true })[2].hp).toBeUndefined();
    expect(after({ between: 'none', evolve: false })).toEqual(battle.party('p1'));
  },
);

test("a wild Pokémon in Emerald is the one that the cartridge's generator makes from that state", () => {
  // From state 0 the draws are 0, 59774, 21105…: a Hardy nature, then pairs until one makes a multiple of 25.
  expect(emerald.wildPokemon('Zigzagoon', 3, 0)).toMatchObject({ nature: 'hardy', moves: ['tackle', 'growl'] });
  const held = Array.from(
    { length: 1000 },
    (_, seed) => emerald.wildPokemon('Pikachu', 5, Math.imul(seed, 0x9e3779b1) >>> 0).item,
  );
  expect(held.filter((item) => item === 'oranberry').length / 1000).toBeCloseTo(0.5, 1);
  expect(held.filter((item) => item === 'lightball').length / 1000).toBeCloseTo(0.05, 1);
});
