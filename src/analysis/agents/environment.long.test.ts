import { describe, expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { faultsOf } from '../../core/stored.js';
import { createBattle, getDex, type BattleSetup, type PokemonSet } from '../../index.js';
import { FORMATS, formatName, randomSetup } from '../../testing/random-battles.fixture.js';
import { ACTIONS, Environment, OBSERVATION_FIELDS, type PlayerView } from '../index.js';
import { Dice } from '../players/dice.js';

function randomActions(environment: Environment, dice: Dice): number[] {
  return environment.positions.map((position) => {
    const mask = environment.mask(position);
    return dice.pick([...ACTIONS.keys()].filter((action) => mask[action] === 1));
  });
}

/** Random battles, at each stop at which the caller is asked. */
function* stopsOf(format: (typeof FORMATS)[number], battles: number) {
  const dice = new Dice().reset(3);
  for (let round = 0; round < battles; round++) {
    const environment = new Environment(createBattle(randomSetup(dice, format)), { turnLimit: 25 });
    for (; environment.result === null; environment.step(randomActions(environment, dice))) yield { environment, dice };
  }
}

function duel(game: 'red' | 'emerald', own: PokemonSet[], foe: PokemonSet[], rest: Partial<BattleSetup> = {}) {
  return new Environment(createBattle({ game, sides: [{ party: own }, { party: foe }], ...rest }));
}

describe.each(FORMATS.map((format) => [formatName(format), format] as const))('%s', (_, format) => {
  test('the mask allows one action for each legal choice, and no other is accepted', () => {
    for (const { environment, dice } of stopsOf(format, 10)) {
      const legal = randomActions(environment, dice);
      environment.positions.forEach((position, i) => {
        const mask = environment.mask(position);
        const options = environment.battle.options(position).filter((option) => option !== 'run');
        expect(mask.slice(1).reduce((sum, bit) => sum + bit)).toBe(options.length);
        expect(() => environment.check(legal.with(i, mask.indexOf(0, dice.below(15))))).toThrow(/is not legal/);
      });
    }
  });

  test("an observation's parties are what the player's view shows", () => {
    for (const { environment } of stopsOf(format, 4)) {
      const { dex } = environment.battle;
      const number = (catalog, id) => (id === undefined ? -1 : catalog.all.findIndex((row) => row.id === id) + 1);
      const expected = {};
      const expectMember = (name, { species, level, status, ability, item }, hp, moves) => {
        Object.assign(expected, {
          [`${name}.species`]: number(dex.species, species),
          [`${name}.level`]: level,
          [`${name}.hp`]: hp,
          [`${name}.status`]: ['slp', 'psn', 'tox', 'brn', 'frz', 'par'].indexOf(status) + 1,
          [`${name}.ability`]: dex.features.abilities ? number(dex.abilities, ability) : 0,
          [`${name}.item`]: dex.features.abilities ? number(dex.items, item) : 0,
        });
        moves.forEach((id, slot) => (expected[`${name}.move${slot + 1}.id`] = number(dex.moves, id)));
      };
      const { own, foe } = environment.view('p1');
      own.party.forEach((member, i) => {
        expectMember(
          `own.party${i + 1}`,
          member,
          member.hp,
          member.moves.map(({ id }) => id),
        );
        expected[`own.party${i + 1}.spe`] = member.stats.spe;
        expected[`own.party${i + 1}.move1.pp`] = member.moves[0].pp;
      });
      foe.seen.forEach((member, i) =>
        expectMember(
          `foe.party${i + 1}`,
          member,
          member.hpBar,
          [0, 1, 2, 3].map((slot) => member.moves[slot]),
        ),
      );
      const numbers = environment.observe('p1');
      expect(Object.fromEntries(OBSERVATION_FIELDS.map((name, i) => [name, numbers[i]]))).toMatchObject(expected);
    }
  });

  test('an observation does not depend on which were taken before it', () => {
    for (const { environment, dice } of stopsOf(format, 30)) {
      if (dice.below(3) === 0) continue;
      const side = dice.pick(environment.sides);
      expect(environment.observe(side).join()).toBe(environment.clone().observe(side).join());
    }
  });

  test("an observation's field and active Pokémon are what the player's view shows", () => {
    for (const { environment, dice } of stopsOf(format, 6)) {
      const { dex } = environment.battle;
      const number = (catalog, id) => catalog.all.findIndex((row) => row.id === id) + 1;
      const side = dice.pick(environment.sides);
      const view = environment.view(side);
      const shown = {
        weather: ['raindance', 'sunnyday', 'sandstorm', 'hail'].indexOf(view.weather) + 1,
        weatherTurns: view.weatherTurns,
      };
      const show = (name, fields) => Object.entries(fields).forEach(([id, value]) => (shown[`${name}.${id}`] = value));
      for (const name of ['own', 'foe']) {
        show(name, view[name].effects);
        view[name].active.forEach(({ slot, species, types, boosts, effects, moves = [] }, i) => {
          const at = `${name}.active${i + 1}`;
          const [type1, type2] = types.map((type) => number(dex.types, type));
          show(at, { slot, species: number(dex.species, species), type1, type2, ...effects });
          show(`${at}.boost`, { spa: boosts.spc, spd: boosts.spc, ...boosts });
          moves.forEach(({ id, pp }, move) => {
            const { type, power } = dex.moves.get(id);
            show(`${at}.move${move + 1}`, {
              id: number(dex.moves, id),
              pp,
              type: number(dex.types, type) || -1,
              power,
            });
          });
        });
      }
      const numbers = environment.observe(side);
      const names = OBSERVATION_FIELDS.filter((name) => !/party|turn$|request|size|standing/.test(name));
      expect(names.map((name) => `${name} ${numbers[OBSERVATION_FIELDS.indexOf(name)]}`)).toEqual(
        names.map((name) => `${name} ${Number(shown[name] ?? 0)}`),
      );
    }
  });

  test('a battle that is filled in looks the same to the player, whatever was made up', () => {
    // A setup cannot give every effect, nor what follows from one, such as a transformed Pokémon's stats.
    const comparable = ({ own, foe, weather, weatherTurns }: PlayerView) => ({
      field: [weather, weatherTurns, own.effects, foe.effects, own.bag, foe.partySize, foe.standing],
      own: [own.party, own.active.map(({ slot, boosts }) => own.party[slot - 1].hp > 0 && [slot, boosts])],
      foes: foe.active.map(({ slot, boosts }) => {
        const { species, level, hpBar, status } = foe.seen[slot - 1];
        return hpBar > 0 && { species, level, boosts, status };
      }),
    });
    for (const { environment, dice } of stopsOf(format, 10)) {
      const side = dice.pick(environment.sides);
      const battle = environment.fillIn(side, dice.next());
      expect(faultsOf(machineOf(battle))).toEqual([]);
      expect(battle.request).toBe(environment.battle.request);
      for (const position of battle.request === 'turn'
        ? []
        : environment.battle.asked.filter((at) => at.startsWith(side)))
        expect(battle.options(position)).toEqual(environment.battle.options(position));
      const guess = new Environment(battle.clone(), { turnLimit: 1 });
      const { party, active } = battle.view().sides[side === 'p1' ? 1 : 0];
      const { foe } = environment.view(side);
      foe.active.forEach(({ slot }, i) => {
        const [{ hpBar }, { hp, maxHp }] = [foe.seen[slot - 1], party[active[i].slot - 1]];
        if (hpBar === 0) return;
        expect(Math.abs((48 * hp) / maxHp - hpBar)).toBeLessThanOrEqual(Math.max(1, 48 / maxHp));
      });
      // An environment plays on by itself when everyone is locked in.
      if (guess.battle.turn === 0) expect(comparable(guess.view(side))).toEqual(comparable(environment.view(side)));
    }
  });
});

describe.each(FORMATS.filter(({ kind }) => kind === 'link').map((format) => [formatName(format), format] as const))(
  '%s',
  (_, format) => {
    test('two battles that differ only in what p1 cannot know give p1 the same view', () => {
      const dice = new Dice().reset(4);
      const dex = getDex(format.game);
      let compared = 0;
      for (let round = 0; round < 150; round++) {
        const setup = randomSetup(dice, format);
        const [own, { party: foes = [] }] = setup.sides;
        const others = randomSetup(dice, format).sides[1].party!;
        const leads = format.doubles ? 2 : 1;
        // The bench, and the moves, PP, genes and sleep of those who are out.
        const twins = foes.map((set, slot): PokemonSet => {
          if (slot >= leads) return dice.pick(others);
          const spare = dice.pick(dex.moves.all.filter(({ id }) => !set.moves.includes(id))).id;
          const genes =
            format.game === 'red' ? { statExp: { ...set.statExp, def: 0 } } : { ivs: { ...set.ivs, def: 0 } };
          const pp = [set.pp?.[0] === 0 ? 0 : 1, 1];
          return {
            ...set,
            ...genes,
            moves: [set.moves[0], spare],
            ppUps: undefined,
            pp,
            sleepTurns: set.status === 'slp' ? 1 : undefined,
          };
        });
        const pair = [foes, twins].map((party) => new Environment(createBattle({ ...setup, sides: [own, { party }] })));
        const shown = (events: object[]) => JSON.stringify(events);
        if (shown(pair[0].battle.opening()) !== shown(pair[1].battle.opening())) continue;
        // They stay alike for as long as the same things are seen to happen.
        while (pair.every(({ result }) => result === null)) {
          expect(pair[1].view('p1')).toEqual(pair[0].view('p1'));
          expect(pair[1].observe('p1')).toEqual(pair[0].observe('p1'));
          expect(pair[1].fillIn('p1', round).toJSON()).toEqual(pair[0].fillIn('p1', round).toJSON());
          expect(pair[1].view('p2')).not.toEqual(pair[0].view('p2'));
          compared++;
          const actions = randomActions(pair[0], dice).map((action, i) => (i < leads ? action : 1));
          const isLegal = pair.every((one) => one.positions.every((position, i) => one.mask(position)[actions[i]]));
          if (!isLegal || shown(pair[0].step(actions)) !== shown(pair[1].step(actions))) break;
          if (pair[0].battle.view().sides[0].active.some(({ effects }) => effects.transformed)) break;
        }
      }
      expect(compared).toBeGreaterThan(150);
    });
  },
);

describe('a view', () => {
  const snorlax = { species: 'Snorlax', moves: ['Tackle', 'Harden'] };
  const gyarados = { species: 'Gyarados', moves: ['Growl', 'Splash'], item: 'Leftovers' };
  const dugtrio = { species: 'Dugtrio', moves: ['Dig'], ability: 'Sand Veil', item: 'Choice Band' };

  test('learns of a foe, its moves, ability and item only as they are shown', () => {
    const environment = duel('emerald', [snorlax], [dugtrio, snorlax, gyarados]);
    expect(environment.view('p1').foe).toMatchObject({
      partySize: 3,
      seen: [{ species: 'dugtrio', hpBar: 48, moves: [], ability: undefined, item: undefined }],
    });
    environment.step({ p1a: 'move 2', p2a: 'switch 3' });
    expect(environment.view('p1').foe).toMatchObject({
      active: [{ slot: 2 }],
      seen: [{}, { ability: 'intimidate', item: undefined }],
    });
    while (environment.view('p1').foe.seen[1].hpBar === 48) environment.step({ p1a: 'move 1', p2a: 'move 2' });
    expect(environment.view('p1').foe.seen[1]).toMatchObject({ moves: ['splash'], item: 'leftovers' });
    environment.restart();
    expect(environment.view('p1').foe.seen).toHaveLength(1);
  });

  test.each(['red', 'emerald'] as const)('hides exact HP and the counters of sleep and confusion in %s', (game) => {
    const [first, second] = [2, 3].map((turns) => {
      const side = (hp: number) => ({
        party: [{ ...snorlax, hp, status: 'slp' as const, sleepTurns: turns }],
        active: [{ effects: { confusion: turns } }],
      });
      return duel(game, [], [], { sides: [side(100), side(turns)] });
    });
    expect(first.view('p1')).toEqual(second.view('p1'));
    expect(first.view('p1').foe).toMatchObject({
      seen: [{ hpBar: 1, status: 'slp' }],
      active: [{ effects: { confusion: true } }],
    });
  });

  test("does not take a transformed foe's moves for its own", () => {
    const environment = duel('red', [snorlax], [{ species: 'Mew', moves: ['Transform', 'Harden'] }]);
    environment.step([2, 1]);
    environment.step([2, 2]);
    expect(environment.view('p1').foe.seen[0].moves).toEqual(['transform']);
  });

  test.each(['red', 'emerald'] as const)('lists the moves that are its own, first seen first, in %s', (game) => {
    const foe = { species: 'Mew', moves: ['Harden', 'Mimic', 'Growl', 'Leer'] };
    const environment = duel(game, [{ species: 'Jolteon', moves: ['Tail Whip'] }], [foe]);
    for (const move of [4, 1, 4, 2, 2, 3]) environment.step([1, move]);
    expect(environment.view('p1').foe.seen[0].moves).toEqual(['leer', 'harden', 'mimic', 'growl']);
  });

  test('becomes an observation whose numbers are where their names say', () => {
    const environment = duel('emerald', [{ ...snorlax, hp: 77 }, dugtrio], [gyarados, snorlax], {
      weather: 'raindance',
    });
    environment.step({ p1a: 'move 2', p2a: 'move 2' });
    const { species, moves, types, items } = getDex('emerald');
    const number = (catalog: { all: readonly { id: string }[] }, id: string) =>
      catalog.all.findIndex((row) => row.id === id) + 1;
    const numbers = environment.observe('p1');
    expect(Object.fromEntries(OBSERVATION_FIELDS.map((name, i) => [name, numbers[i]]))).toMatchObject({
      turn: 1,
      request: 1,
      weather: 1,
      'own.party1.hp': 77,
      'own.party1.move2.pp': 29,
      'own.party2.item': number(items, 'choiceband'),
      'own.party2.spe': 276,
      'own.party3.species': 0,
      'own.active1.boost.atk': -1,
      'own.active1.boost.def': 1,
      'own.active1.move1.power': 35,
      'foe.size': 2,
      'foe.party1.species': number(species, 'gyarados'),
      'foe.party1.hp': 48,
      'foe.party1.item': -1,
      'foe.party1.move1.id': number(moves, 'splash'),
      'foe.party1.move2.id': -1,
      'foe.party2.species': -1,
      'foe.party3.species': 0,
      'foe.active1.type2': number(types, 'flying'),
      'foe.active2.species': 0,
    });
  });

  test('is filled in from the given sets that fit what was seen, and differently for each seed', () => {
    const environment = duel('emerald', [snorlax], [gyarados, snorlax]);
    environment.step({ p1a: 'move 2', p2a: 'move 2' });
    const sets = [
      { species: 'Gyarados', moves: ['Surf'] },
      { species: 'Gyarados', moves: ['Splash', 'Bite'] },
      dugtrio,
    ];
    expect(environment.fillIn('p1', 1, sets).party('p2')).toMatchObject([
      { moves: ['splash', 'bite'] },
      { species: 'dugtrio' },
    ]);
    const guesses = [1, 2, 3].map((seed) => environment.fillIn('p1', seed).party('p2'));
    expect(new Set(guesses.map(([, unseen]) => unseen.species)).size).toBe(3);
    for (const [seen] of guesses) expect(seen.moves).toContain('splash');
  });
});

test('a clone plays on identically against a random opponent, and a refusal changes nothing', () => {
  const dice = new Dice().reset(5);
  const environment = new Environment(createBattle(randomSetup(dice, FORMATS[4])), {
    opponent: 'random',
    turnLimit: 30,
  });
  environment.step(randomActions(environment, dice));
  const copy = environment.clone();
  while (environment.result === null) {
    const actions = randomActions(environment, dice);
    expect(() => copy.step({ p1a: 'switch 9' })).toThrow(/p1a/);
    expect(copy.step(actions)).toEqual(environment.step(actions));
    expect(copy.view('p1')).toEqual(environment.view('p1'));
  }
  expect(() => environment.step([0, 0])).toThrow(/over/);
});

test('an observation can end with the last moves used, which a switch clears', () => {
  const party = ['Swampert', 'Gyarados'].map((species) => ({ species, moves: ['Growl', 'Harden'] }));
  const start = () => createBattle({ game: 'emerald', sides: [{ party }, { party }] });
  const [plain, longer] = [new Environment(start()), new Environment(start(), { lastMoves: true })];
  const numberOf = (id) => 1 + getDex('emerald').moves.all.findIndex((move) => move.id === id);
  for (const environment of [plain, longer]) environment.step({ p1a: 'move 1', p2a: 'move 2' });
  expect([...longer.observe('p2')]).toEqual([...plain.observe('p2'), numberOf('harden'), 0, numberOf('growl'), 0]);
  longer.step({ p1a: 'switch 2', p2a: 'move 2' });
  expect(longer.observe('p2')[longer.fields.indexOf('foe.active1.lastMove')]).toBe(0);
});

test('an observation shows a cure that reached the bench, and the parties as they were after a restart', () => {
  const own = [
    { species: 'Miltank', moves: ['Heal Bell'] },
    { species: 'Mew', moves: ['Pound'], status: 'par' },
  ];
  const environment = duel('emerald', own, [{ species: 'Magikarp', moves: ['Splash'] }]);
  const status = () => environment.observe('p1')[OBSERVATION_FIELDS.indexOf('own.party2.status')];
  expect(status()).toBe(6);
  environment.step([1, 1]);
  expect(status()).toBe(0);
  environment.restart();
  expect(status()).toBe(6);
});
