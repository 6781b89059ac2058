import { describe, expect, test } from 'vitest';
import {
  createBattle,
  loadBattle,
  TallgrassError,
  type Battle,
  type BattleSetup,
  type PokemonSet,
} from '../../index.js';
import {
  aiOdds,
  damageOdds,
  editBattle,
  inferGenes,
  pairUp,
  placeBattle,
  reviseSet,
  turnOdds,
  viewSet,
} from '../index.js';
import { unknownsOf } from '../knowledge/index.js';
import { checkEdits } from './edits.fixture.js';

const mon = (species: string, moves = ['Splash'], more: Partial<PokemonSet> = {}) => ({
  species,
  level: 50,
  moves,
  ...more,
});
const between = (game: string, own: PokemonSet[], foe: PokemonSet[], rest = {}): BattleSetup => ({
  game,
  sides: [{ party: own }, { party: foe }],
  ...rest,
});
const activeOf = (battle: Battle, side: number) => battle.view().sides[side].active[0];
const texts = (...args: Parameters<typeof placeBattle>) => placeBattle(...args).assumptions.map(({ text }) => text);

describe('placing', () => {
  const setup = between('emerald', [mon('Machop'), mon('Groudon')], [mon('Zubat'), mon('Gyarados'), mon('Tyranitar')]);

  test('whoever is put out has entered, and nobody else has', () => {
    const { battle, assumptions } = placeBattle(setup, { p2: { out: [2] } });
    expect([activeOf(battle, 0).boosts, battle.view().weather]).toEqual([{ atk: -1 }, null]);
    expect(assumptions[0].text).toBe("This counts Gyarados's Intimidate, which weakens Machop as they meet.");
  });

  test("Sand Stream's storm is up unless other weather is given, and it can knock out", () => {
    const weather = (given?: 'hail' | null) =>
      placeBattle(setup, { p2: { out: [3] }, weather: given }).battle.view().weather;
    expect([weather(), weather('hail'), weather(null)]).toEqual(['sandstorm', 'hail', null]);
    const { battle } = placeBattle(setup, { p1: { party: { 1: { hp: 1 } } }, p2: { out: [3] } });
    const [outcome] = turnOdds(battle, { p1a: 'move 1', p2a: 'move 1' }).outcomes;
    expect(outcome.battle().view().sides[0].party[0].hp).toBe(0);
  });

  test('a stage that is given is where it stands, and the others keep what Intimidate did', () => {
    const stages = (boosts: object) =>
      activeOf(placeBattle(setup, { p1: { party: { 1: { boosts } } }, p2: { out: [2] } }).battle, 0).boosts;
    expect([stages({ atk: -1 }), stages({ atk: 0 }), stages({ spe: 1 })]).toEqual([
      { atk: -1 },
      {},
      { atk: -1, spe: 1 },
    ]);
  });

  test('an ability that is given acts on entry', () => {
    expect(placeBattle(setup, { p1: { party: { 1: { ability: 'Drizzle' } } } }).battle.view().weather).toBe(
      'raindance',
    );
  });

  test("in Red a status that is given to the computer's Pokémon has slowed it", () => {
    const wild = between('red', [mon('Onix')], [mon('Jolteon')], { kind: 'wild' });
    const speed = (edit = {}) => activeOf(placeBattle(wild, { p2: { party: { 1: edit } } }).battle, 1).stats.spe!;
    expect(speed({ status: 'par' })).toBe(speed() >> 2);
  });

  test('a Pokémon is on its first turn until something shows otherwise', () => {
    const fakers = between('emerald', [mon('Hariyama', ['Fake Out'])], [mon('Zubat'), mon('Seel')]);
    const most = (edit = {}) =>
      damageOdds(placeBattle(fakers, { p1: { party: { 1: edit } }, p2: { out: [2] } }).battle, 1).damage.max;
    expect([
      most() > 0,
      most({ boosts: { def: 0 } }) > 0,
      most({ boosts: { def: 1 } }),
      most({ effects: { firstturn: false } }),
    ]).toEqual([true, true, 0, 0]);
  });
});

describe("a trainer's reserves", () => {
  const against = (game: string, trainer: string): BattleSetup => ({
    game,
    sides: [{ party: [mon('Snorlax')] }, { trainer }],
  });
  const usesItem = (battle: Battle) => aiOdds(battle)[0].choices.some(({ choice }) => choice?.startsWith('item'));

  test.each([
    ['emerald', 'winona1', /^Winona is taken to have 2 × Hyper Potion left\.$/],
    ['red', 'lorelei1', /^Lorelei is taken to have 2 × Super Potion left for this Pokémon\.$/],
  ])('in %s the bag is said to be full, and can be emptied', (game, trainer, said) => {
    const hurt = { out: [2], party: { 2: { hp: 3 } } };
    expect(texts(against(game, trainer), { p2: hurt })).toContainEqual(expect.stringMatching(said));
    expect(usesItem(placeBattle(against(game, trainer), { p2: hurt }).battle)).toBe(true);
    const emptied = placeBattle(against(game, trainer), { p2: { ...hurt, bag: {} } });
    expect([usesItem(emptied.battle), emptied.assumptions.map(({ kind }) => kind)]).toEqual([false, ['bench']]);
  });

  test('a trainer cannot have more than they start with', () => {
    expect(
      placeBattle(against('emerald', 'winona1'), { p2: { bag: { 'Hyper Potion': 1 } } }).battle.view().sides[1].bag,
    ).toEqual({ hyperpotion: 1 });
    expect(() => placeBattle(against('emerald', 'winona1'), { p2: { bag: { potion: 1 } } })).toThrow(
      'starts with 2 × Hyper Potion',
    );
  });

  test('the bench is named only in mid-battle, and only where nothing is said of it', () => {
    expect(texts(against('emerald', 'roxanne1'), { p1: { party: { 1: { hp: 9 } } } })).toEqual([]);
    expect(texts(against('emerald', 'brawly1'), { p2: { out: [3], party: { 1: { hp: 0 } }, bag: {} } })).toEqual([
      'The opposing Meditite is taken to be standing, at full HP.',
    ]);
  });
});

test.each([
  { p2: 5 },
  { p2: { party: null } },
  { p2: { party: { 1: null } } },
  { p2: { party: { 1: { species: 5 } } } },
])('an edit of the wrong shape is refused with a code, wherever it is given: %j', (edit) => {
  const setup = between('emerald', [mon('Machop')], [mon('Zubat')]);
  expect(() => editBattle(createBattle(setup), edit)).toThrow(TallgrassError);
  expect(() => placeBattle(setup, edit)).toThrow(TallgrassError);
  expect(() => pairUp(setup, { edit })).toThrow(TallgrassError);
});

describe('editing a battle in progress', () => {
  test.each([
    ['Pidgeot', 'F'],
    ['Tauros', 'M'],
    ['Mew', 'N'],
  ])('a female that is made a %s keeps her gender only if that species can have it', (species, gender) => {
    const battle = createBattle(between('emerald', [mon('Pidgey', ['Splash'], { gender: 'F' })], [mon('Dratini')]));
    expect(editBattle(battle, { p1: { party: { 1: { species } } } }).party('p1')[0].gender).toBe(gender);
  });

  test('the last move used outlasts an edit', () => {
    const battle = createBattle(
      between('emerald', [mon('Pidgey', ['Splash', 'Mirror Move'])], [mon('Dratini', ['Dragon Rage'])]),
    );
    battle.step({ p1a: 'move 1', p2a: 'move 1' });
    expect(damageOdds(editBattle(battle, { p1: { party: { 1: { hp: '50%' } } } }), 2).damage.max).toBe(40);
  });

  test("Red's stacked badge boosts outlast an edit of anything but that stat", () => {
    const battle = createBattle({
      game: 'red',
      kind: 'wild',
      sides: [{ party: [mon('Kingler', ['Harden'])], badges: [1] }, { party: [mon('Abra')] }],
    });
    const fresh = activeOf(battle, 0).stats.atk!;
    battle.step({ p1a: 'move 1' });
    const edited = editBattle(battle, { p1: { party: { 1: { hp: 5, boosts: { spe: 2 } } } } });
    expect(activeOf(edited, 0).stats.atk).toBe(fresh + (fresh >> 3));
  });

  test('a newcomer enters with a clean slate, and its ability acts', () => {
    const battle = createBattle(between('emerald', [mon('Scyther', ['Swords Dance']), mon('Arbok')], [mon('Onix')]));
    battle.step({ p1a: 'move 1', p2a: 'move 1' });
    const edited = editBattle(battle, { p1: { party: { 1: { hp: 0 } } } });
    expect([activeOf(edited, 0), activeOf(edited, 1).boosts, edited.turn]).toMatchObject([
      { slot: 2, boosts: {} },
      { atk: -1 },
      1,
    ]);
    expect(activeOf(battle, 0).slot).toBe(1);
  });

  test('curing bad poison ends its count', () => {
    const setup = between('emerald', [mon('Clefairy', ['Pound', 'Splash'], { status: 'tox' })], [mon('Onix')]);
    const battle = createBattle(setup);
    battle.step({ p1a: 'move 2', p2a: 'move 1' });
    expect(activeOf(editBattle(battle, { p1: { party: { 1: { status: 'par' } } } }), 0)).toMatchObject({
      status: 'par',
      effects: {},
    });
  });

  test('in seeded battles, saying what is already so changes nothing, and an edit holds and plays on', () =>
    checkEdits(4));

  test('an edited battle can be stored', () => {
    const edited = editBattle(createBattle(between('red', [mon('Onix'), mon('Seel')], [mon('Abra')])), {
      p1: { out: [2] },
    });
    expect(loadBattle(edited.toJSON()).view()).toEqual(edited.view());
  });
});

describe('a refusal names the Pokémon and the remedy', () => {
  const setup = between('emerald', [mon('Seel', ['Splash'], { nickname: 'Sam' }), mon('Onix')], [mon('Abra')]);
  test.each([
    [
      { p1: { out: [2], party: { 2: { hp: 0 } } } },
      /^Onix.*: It has fainted, so it cannot be out\. Give it some HP, or put another out\.$/,
    ],
    [{ p1: { party: { 1: { hp: 999 } } } }, /^Seel "Sam"'s HP.*: Expected a whole number from 0 to \d+/],
    [{ p2: { party: { 1: { hp: 0 } } } }, /^The opponent's party.*Give at least one of them some HP/],
    [{ p1: { party: { 2: { boosts: { atk: 1 } } } } }, /^Onix.*Put it out first/],
    [{ p1: { party: { 2: { hp: 0, status: 'par' } } } }, /^Onix's status.*Give it some HP, or no status/],
    [
      { p2: { party: { 1: { effects: { nightmare: true } } } } },
      /^The opposing Abra's effects \(nightmare\).*Give it the status/,
    ],
    [{ p2: { party: { 1: { ivs: { atk: 32 } } } } }, /^The opposing Abra's IVs \(atk\).*from 0 to 31/],
    [{ p2: { party: { 1: { levle: 1 } } } }, /Did you mean level/],
  ] as [object, RegExp][])('%j', (edit, message) => expect(() => placeBattle(setup, edit)).toThrow(message));
});

describe.each(['red', 'emerald'])('revising a set in %s', (game) => {
  const context = { game, kind: 'wild' } as const;
  const genes = (value: number) =>
    game === 'red'
      ? { dvs: { atk: value, def: value, spe: value, spc: value } }
      : { ivs: { hp: value, atk: value, def: value, spa: value, spd: value, spe: value } };

  test('another level or other IVs keep the damage taken, the status, the PP and a faint', () => {
    const hurt = mon('Lapras', ['Surf'], { hp: 100, status: 'psn', pp: [3] });
    const lost = (set: PokemonSet) => viewSet(set, context).maxHp - set.hp!;
    for (const edit of [{ level: 60 }, genes(0)]) {
      const revised = reviseSet(hurt, edit, context);
      expect([lost(revised), revised.status, revised.pp]).toEqual([lost(hurt), 'psn', [3]]);
      expect(reviseSet({ ...mon('Lapras'), hp: 0 }, edit, context).hp).toBe(0);
    }
    expect(reviseSet(hurt, { level: 5 }, context).hp).toBe(1);
  });

  test('typed stats give way to the DVs or IVs that they allow, not to perfect ones', () => {
    const poor = mon('Lapras', ['Surf'], genes(2));
    const typed = mon('Lapras', ['Surf'], { stats: viewSet(poor, context).stats });
    const [lowered, truth] = [typed, poor].map((set) => viewSet(reviseSet(set, { level: 49 }, context), context).stats);
    for (const [stat, value] of Object.entries(truth))
      expect(Math.abs(lowered[stat as 'hp']! - value)).toBeLessThanOrEqual(1);
    expect(reviseSet(typed, { level: 50 }, context).stats).toEqual(typed.stats);
  });

  test('stats that need training or a nature are allowed, and ones that nothing gives are flagged', () => {
    const trained = game === 'red' ? { statExp: { atk: 30000, hp: 900 } } : { evs: { atk: 252 }, nature: 'Adamant' };
    const { stats } = viewSet(mon('Lapras', ['Surf'], { ...genes(15), ...trained }), context);
    expect(inferGenes(mon('Lapras', ['Surf'], { stats }), context).impossible).toEqual([]);
    expect(
      inferGenes(mon('Lapras', ['Surf'], { stats: { ...stats, spe: 300, def: 9 } }), context).impossible.toSorted(),
    ).toEqual(['def', 'spe']);
  });
});

test('each of two trainers keeps to a position, and a partner can be edited like anyone', () => {
  const setup: BattleSetup = {
    game: 'emerald',
    sides: [{ party: [mon('Seel'), mon('Onix')] }, { trainer: 'maxiemossdeep+tabithamossdeep' }],
  };
  const out = (battle: Battle) => battle.view().sides.map(({ active }) => active.map(({ slot }) => slot));
  const { battle } = placeBattle(setup, { p1: { party: { 3: { hp: 7 } } }, p2: { out: [6] } });
  expect([out(battle), battle.view().sides[0].party[2].hp]).toEqual([
    [
      [1, 3],
      [1, 6],
    ],
    7,
  ]);
  expect(out(editBattle(battle, { p1: { party: { 3: { hp: 0 } } }, p2: { out: [2] } }))).toEqual([
    [1, 4],
    [2, 6],
  ]);
});

describe.each(['red', 'emerald'])('in %s what is hidden', (game) => {
  const asleep = createBattle(between(game, [mon('Onix', ['Splash'], { status: 'slp' })], [mon('Abra')]));
  const hiddenAfter = (edit: object) =>
    unknownsOf(editBattle(asleep, { p1: { party: { 1: edit } } })).map(({ effect }) => effect);

  test('stays so through an edit, until the edit states it or ends it', () => {
    expect([{ hp: 3 }, { status: 'slp' }, { effects: { confusion: true } }].map(hiddenAfter)).toEqual([
      ['sleep'],
      ['sleep'],
      ['sleep', 'confusion'],
    ]);
    expect([{ sleepTurns: asleep.view().sides[0].party[0].sleepTurns }, { status: null }].map(hiddenAfter)).toEqual([
      [],
      [],
    ]);
  });

  test('of a wild Pokémon gives one range of damage, from its worst make-up to its best', () => {
    const wild = (seed: number, more = {}) =>
      createBattle({
        game,
        seed,
        kind: 'wild',
        sides: [{ party: [mon('Onix')] }, { party: [mon('Machop', ['Strength'], more)], random: true }],
      });
    const range = (battle: Battle) => damageOdds(battle, 1, { attacker: 'p2a' }).critDamage;
    const [worst, best] =
      game === 'red'
        ? [{ dvs: { atk: 0 } }, { dvs: { atk: 15 } }]
        : [
            { ivs: { atk: 0 }, nature: 'Bold' },
            { ivs: { atk: 31 }, nature: 'Brave' },
          ];
    const { min, max, rolls } = range(wild(1));
    expect([min, max]).toEqual([
      range(wild(2, worst)).min,
      range(editBattle(wild(2), { p2: { party: { 1: best } } })).max,
    ]);
    expect(range(wild(2)).rolls).toEqual(rolls);
  });
});
