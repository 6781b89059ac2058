import { describe, expect, test } from 'vitest';
import type { BattleSetup, SideSetup } from '../../index.js';
import { replayBattle, simulate, vary } from '../index.js';
import { againstBrock, PIDGEY, RATTATA, SQUIRTLE } from '../sim/fights.fixture.js';
import { choices, doubles, DUMMIES, stocked, stops } from './plans.fixture.js';

const [GUST, SAND] = ['move 1', 'move 2'];

function sparring(player: SideSetup = {}, foe: SideSetup = {}, game = 'emerald'): BattleSetup {
  return {
    game,
    sides: [
      { party: [PIDGEY, SQUIRTLE, RATTATA], ...player },
      { party: DUMMIES, ...foe },
    ],
  };
}

describe('a loop', () => {
  test('takes its steps in turn as often as it says', () => {
    const played = choices('vs any: (Sand Attack, Gust x2) x2, Sand Attack', sparring());
    expect(played.slice(0, 8)).toEqual([SAND, GUST, GUST, SAND, GUST, GUST, SAND, SAND]);
  });

  test('repeats for ever at the end of a rule, passing over what is not possible', () => {
    const played = choices('vs any: Gust, (Sand Attack, Bubble, Gust)', sparring());
    expect(played.slice(0, 7)).toEqual([GUST, SAND, GUST, SAND, GUST, SAND, GUST]);
  });
});

describe.each(['red', 'emerald'])('in %s, a condition', (game) => {
  const setup = sparring(
    {
      party: [
        { ...PIDGEY, hp: 40, stats: { hp: 100 }, status: 'par' },
        { ...SQUIRTLE, status: 'psn' },
        { ...RATTATA, hp: 0 },
      ],
      active: [{ boosts: { def: 2, accuracy: -1 }, effects: { confusion: 3 } }],
    },
    {
      party: DUMMIES.with(0, { ...DUMMIES[0], hp: 101, stats: { hp: 200 }, status: 'brn' } as never),
      active: [{ boosts: { spe: -2, evasion: 1 }, effects: { leechseed: true, substitute: 5 } }],
    },
    game,
  );

  test.each([
    ['HP below 41%', 'HP below 40%'],
    ['at least 40 HP', 'above 40 HP'],
    ['foe at most 50%', 'foe above 50%'], // 101 of 200 shows as half the bar
    ["Squirtle's HP >= 100%", 'Squirtle below 100%'],
    ['Defense above +1 and acc is below 0', 'Defense above +1 and Attack above 0'],
    ['foe Speed at most -2 and foe evasion above 0', 'foe Speed below -2'],
    ['paralysed and confused', 'it has no status'],
    ['foe is burned and foe is seeded and foe is behind a substitute', 'foe is confused'],
    ['Squirtle is poisoned and Squirtle is not out', 'Squirtle is confused'],
    ['Rattata has fainted and Onix has no status', 'Onix is out'],
  ])('tells "%s" from "%s"', (holds, fails) => {
    const first = (condition: string) => stops(`if ${condition}: Sand Attack; Pip: Gust`, setup, 0, 1)[0].choice;
    expect([first(holds), first(fails)]).toEqual([SAND, GUST]);
  });
});

describe('a rule', () => {
  test('can name a move that is learnt during the fight, and no later one', () => {
    const party = [{ species: 'Squirtle', level: 14, exp: 2000, moves: ['Surf'] }];
    const played = stops('vs Onix: Water Gun', againstBrock({ party }));
    expect(played.find(({ foe, request }) => foe === 'onix' && request === 'turn')!.choice).toBe('move 2');
    expect(() => stops('vs Onix: Bite', againstBrock({ party }))).toThrow(/Nobody in the party knows Bite/);
  });

  test('can ask about the weather', () => {
    const plan = 'if weather is rain: Sand Attack; Pip: Gust';
    expect(choices(plan, { ...sparring(), weather: 'raindance', weatherTurns: 2 }).slice(0, 3)).toEqual([
      SAND,
      SAND,
      GUST,
    ]);
  });

  test('can wait until the foe has used up a move', () => {
    const setup = sparring({}, { party: [{ species: 'Onix', moves: ['Harden'], pp: [2] }] });
    expect(choices('if foe is not out of Harden: Sand Attack; Pip: Gust', setup).slice(0, 3)).toEqual([
      SAND,
      SAND,
      GUST,
    ]);
  });

  test('can tell the turns on which the foe will loaf', () => {
    const setup = sparring({}, { party: [{ species: 'Slaking', moves: ['Harden'] }] });
    expect(choices('if foe is loafing: Gust; Pip: Sand Attack', setup).slice(0, 4)).toEqual([SAND, GUST, SAND, GUST]);
  });

  test('comes before those that say less, wherever it is written', () => {
    const rules = [
      'vs any: switch 3',
      'Pip: Gust',
      'vs Geodude: switch 2',
      'Pip vs Geodude: Sand Attack',
      'open Gust',
      'if above 1%: switch 3',
    ];
    expect(rules.map((_, last) => choices(rules.slice(0, last + 1).join(';'), sparring())[0])).toEqual([
      ...['switch 3', GUST, 'switch 2', SAND, GUST, 'switch 3'],
    ]);
  });

  test('can be for the second of two alike', () => {
    const setup = sparring({ party: [{ ...SQUIRTLE, level: 100 }] });
    const played = stops('vs Geodude: Bubble; vs second Geodude: Tail Whip, Bubble', setup);
    expect(played.filter(({ choice }) => choice === 'move 2').map(({ foeView }) => foeView.slot)).toEqual([3]);
  });

  test('brings in the Pokémon that it names for a move, and the switch is not counted as a use', () => {
    expect(choices('vs Geodude: Tail Whip with Squirtle x2, attack', sparring()).slice(0, 4)).toEqual([
      ...['switch 2', 'move 2', 'move 2', 'move 3'],
    ]);
  });

  test('takes a sleeping Pokémon out in Red, where no moves are shown', () => {
    const setup = againstBrock({ party: [{ ...PIDGEY, status: 'slp', sleepTurns: 5 }, SQUIRTLE] });
    const plans = ['if asleep: switch 2', 'vs any: Bubble with 2', 'vs any: switch 2'];
    expect(plans.map((plan) => choices(plan, setup)[0])).toEqual(['switch 2', 'switch 2', 'fight']);
  });

  test('gives an item to a Pokémon on the bench', () => {
    const setup = againstBrock({
      party: [
        { ...PIDGEY, hp: 5 },
        { ...SQUIRTLE, hp: 5 },
      ],
      bag: { potion: 1 },
    });
    expect(choices('open Potion on Squirtle', setup)[0]).toBe('item potion 2');
  });

  test('gives partners separate orders and targets', () => {
    expect(stops('Pip: Sand Attack on Onix; Rattata if partner is out: Tackle on partner', doubles)[0]).toMatchObject({
      choice: 'move 2 p2b',
      partner: 'move 1 p1a',
    });
  });

  test('chooses a replacement by the foe', () => {
    const plan = 'next Squirtle; next vs Geodude: Rattata';
    expect(stops(plan).find(({ request }) => request === 'replace')).toMatchObject({
      foe: 'geodude',
      choice: 'switch 3',
    });
  });

  test.each(['red', 'emerald'])('takes the free switch of the Shift style in %s for the foe that is named', (game) => {
    const party = [{ ...SQUIRTLE, level: 50 }, PIDGEY];
    const foe = { trainer: game === 'red' ? 'brock1' : 'roxanne1', party: DUMMIES.slice(0, 2) };
    const setup: BattleSetup = { ...sparring({ party }, foe, game), style: 'shift' };
    const offered = (plan: string) => stops(plan, setup).find(({ request }) => request === 'shift')!.choice;
    expect(['vs Onix: Gust with Pip', 'next vs Geodude: Pip', 'next vs Onix: Squirtle, Pip'].map(offered)).toEqual([
      ...['switch 2', 'stay', 'stay'],
    ]);
  });
});

describe('lead', () => {
  test('plays as the reordered party does, and the tally keeps the order given', () => {
    const led = simulate({ setup: againstBrock(), plan: 'lead Rattata; next 2' }, 20);
    const reordered = simulate({ setup: againstBrock({ party: [RATTATA, PIDGEY, SQUIRTLE] }), plan: 'next 3' }, 20);
    expect(led).toEqual({ ...reordered, party: [1, 2, 0].map((slot) => reordered.party[slot]) });
  });

  test('is refused once the position says who is out', () => {
    expect(() => simulate({ setup: againstBrock({ active: [{ slot: 1 }] }), plan: 'lead 2' }, 0)).toThrow(/who is out/);
  });

  test("is what varying the lead changes, so that a plan's numbers keep their meaning", () => {
    const plans = vary({ setup: stocked, plan: 'lead 1; next 2' }, 'lead').map(({ simulation }) => simulation.plan);
    expect(plans[2]).toBe('lead Rattata\nnext Squirtle');
  });
});

test('each fight of a gauntlet follows its own section, and the general rules that it does not replace', () => {
  const party = [
    { ...SQUIRTLE, level: 40 },
    { ...RATTATA, level: 60 },
  ];
  const gauntlet = [{ opponent: { trainer: 'misty1' } }, { opponent: { trainer: 'brock1' } }];
  const plan =
    'open Tail Whip\n[Misty]\nlead Rattata\nopen Quick Attack, switch 1, switch 2\n[fight 3]\nvs Geodude: Tackle';
  const fights = replayBattle({ setup: againstBrock({ party }), gauntlet, plan }, 0);
  expect(
    fights.map(({ setup, choices }) => [
      setup.sides[0].party![0].species.toLowerCase(),
      choices[0].p1a,
      choices[1].p1a,
    ]),
  ).toEqual([
    ['squirtle', 'move 2', 'move 3'],
    ['rattata', 'move 2', 'switch 2'],
    ['squirtle', 'move 2', 'move 1'],
  ]);
});
