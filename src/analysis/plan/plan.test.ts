import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TallgrassError, type BattleSetup } from '../../index.js';
import { simulate } from '../index.js';
import { againstBrock, PIDGEY, RATTATA, SQUIRTLE } from '../sim/fights.fixture.js';
import { choices, stocked, stops } from './plans.fixture.js';

describe('a plan', () => {
  test('opens with its moves, items and switches in order', () => {
    expect(choices('open Sand Attack, switch Squirtle, X Defend, Tail Whip x2').slice(0, 6)).toEqual([
      ...['move 2', 'switch 2', expect.stringMatching(/^item xdefend/), 'move 2', 'move 2', 'move 3'],
    ]);
  });

  test('passes over an opening step that is not possible', () => {
    expect(choices('open Bubble, Sand Attack')[0]).toBe('move 2');
  });

  test('starts its rule for each foe afresh, and repeats the last step', () => {
    const setup = againstBrock({ party: [{ ...SQUIRTLE, level: 25 }] });
    const played = stops('vs any: Tail Whip, Tackle', setup);
    for (const foe of ['geodude', 'onix']) {
      const [first, ...rest] = played.filter((stop) => stop.foe === foe).map(({ choice }) => choice);
      expect([first, new Set(rest)]).toEqual(['move 2', new Set(['move 1'])]);
    }
  });

  test('leaves a foe without a rule to the player', () => {
    const setup = againstBrock({ party: [{ ...SQUIRTLE, level: 25 }] });
    expect(choices('vs Onix: Tail Whip, Bubble', setup)).toEqual(['move 3', 'move 2', 'move 3']);
  });

  test('heals exactly when HP is below the limit, strongest item first', () => {
    const at = (hp: number) =>
      againstBrock({ party: [{ ...SQUIRTLE, hp, stats: { hp: 100 } }], bag: stocked.sides[0].bag });
    expect(choices('heal below 30%', at(29))[0]).toBe('item superpotion 1');
    expect(choices('heal below 30% with Potion', at(29))[0]).toBe('item potion 1');
    expect(choices('heal below 30%', at(30))[0]).toBe('move 3');
  });

  test('heals only whom it names', () => {
    const healed = [0, 1, 2, 3]
      .flatMap((index) => stops('heal Squirtle below 99%', stocked, index))
      .filter(({ choice }) => choice?.startsWith('item'));
    expect(new Set(healed.map(({ own }) => own.species))).toEqual(new Set(['squirtle']));
  });

  test('cures a status when there is one', () => {
    const setup = againstBrock({ party: [{ ...SQUIRTLE, status: 'psn' }], bag: { antidote: 2 } });
    expect(choices('cure with Antidote', setup).slice(0, 2)).toEqual(['item antidote 1', 'move 3']);
  });

  test('switches out of danger, but not into it', () => {
    const setup = againstBrock({ party: [{ ...PIDGEY, hp: 2 }, { ...SQUIRTLE, hp: 2 }, RATTATA] });
    expect(choices('switch below 50%', setup)[0]).toBe('switch 3');
  });

  test('says who comes in next', () => {
    const replacement = (plan: string) => stops(plan).find(({ request }) => request === 'replace')!.choice;
    expect([replacement('next Rattata'), replacement('next 2, 3')]).toEqual(['switch 3', 'switch 2']);
  });

  test('in doubles, has both partners follow it and aims at the foe that it names', () => {
    const foes = ['Geodude', 'Onix'].map((species) => ({ species, moves: ['Harden'] }));
    const setup: BattleSetup = {
      game: 'emerald',
      doubles: true,
      sides: [{ party: [PIDGEY, RATTATA] }, { party: foes }],
    };
    expect(stops('vs Onix: Sand Attack, Quick Attack', setup)[0]).toMatchObject({
      choice: 'move 2 p2b',
      partner: 'move 2 p2b',
    });
  });

  test('reads the same however it is typed', () => {
    const clean = simulate(
      { setup: stocked, plan: 'open Sand Attack x2; vs Onix: Bubble; heal below 30%; next Squirtle' },
      20,
    );
    const typed =
      '\uFEFF# Brock\r\n\r\n1. OPEN WITH sand-attack, then Sand Attack.\r\n- against  onix use bubble\r\nHeal under 30 %  # safety\r\nNext: 2\r\n';
    expect(simulate({ setup: stocked, plan: typed }, 20)).toEqual(clean);
  });

  test.each([
    ['open Gust\nhael below 30%', /line 2: "hael below 30%" is not a rule. Write it like "heal below 30% with Potion"/],
    ['My plan', /A rule starts with open, vs/],
    ['open Buble', /Did you mean Bubble/],
    ['open Surf', /Nobody in the party knows Surf/],
    ['vs Onyx: Bubble', /not among the foes: Geodude, Onix. Did you mean Onix/],
    ['vs Onix: Bubble; vs onix: Tackle', /already has a rule/],
    ['heal below 30% with Max Potion', /The bag has no Max Potion/],
    ['heal below 130%', /from 1 to 100/],
    ['next __proto__', /not in the party/],
    ['open Gust/', /"\/" has no meaning in "Gust\/"/],
    ['open [Gust, Tackle]', /"\[" has no meaning/],
    ['open Gust, Tackle)', /"\)" has no meaning/],
    ['open !Gust', /"!" has no meaning/],
    ['vs Onix?: Gust', /"\?" has no meaning/],
    ['next Pip 二', /"二" has no meaning/],
    ['open (Gust, Tackle x2', /no closing bracket/],
    ['open (Gust, (Tackle, Bubble))', /cannot hold another loop/],
    ['open (Gust x99) x3', /at most 200 turns/],
    ['open Gust,, Tackle', /A step is missing/],
    ['Pip vs Onix: Bubble', /"Pip" does not know Bubble/],
    ['Pip: Bubble with Squirtle', /This rule ends when "Pip" leaves/],
    ['Pipp vs Onix: Gust', /not in the party.*Did you mean Pip/],
    ['vs 2nd Onix: Gust', /no second Onix/],
    ['if foe below 20 HP: Gust', /only the foe's HP bar/],
    ['if HP below 20: Gust', /Write "20%" or "20 HP"/],
    ['if foe is aslep: Gust', /not a condition.*Did you mean asleep/],
    ['if asleep or poisoned: Gust', /write two rules/],
    ['if Sp. Atk below +1: Gust', /no stat called Sp. Atk/],
    ['if partner is asleep: Gust', /Only a double battle/],
    ['if weather is rain: Gust', /no weather/],
    ['[Misty]; open Gust', /not among the fights: "Brock"/],
    ['[1]; open Gust; [Brock]', /already has a section/],
    ['# nothing', /no rules/],
    ['next Pip;'.repeat(2000), /at most 10000 characters/],
  ])('is checked before the run (%#)', (plan, message) => {
    expect(() => simulate({ setup: stocked, plan }, 0)).toThrow(message);
  });

  test('of any words is either refused with a code or played legally', () => {
    const word = fc.constantFrom(
      ...[
        'Bubble',
        'Gust',
        'Potion',
        'Antidote',
        'switch Pip',
        'Squirtle',
        'Onix',
        'any',
        '2',
        'Gust x3',
        'constructor',
        '',
      ],
    );
    const rule = fc.oneof(
      fc.tuple(word, word).map(([a, b]) => `open ${a}, ${b}`),
      fc.tuple(word, word, word).map(([a, b, c]) => `vs ${a}: ${b}, ${c}`),
      fc.tuple(fc.constantFrom('heal', 'switch'), fc.nat(120)).map(([verb, limit]) => `${verb} below ${limit}%`),
      fc.tuple(fc.constantFrom('next', 'cure with'), word).map((words) => words.join(' ')),
      fc
        .array(
          fc.oneof(
            word,
            fc.constantFrom(...'vs if and : , ( ) x2 with on foe below 30% not asleep [1] lead'.split(' ')),
          ),
        )
        .map((words) => words.join(' ')),
      fc.string({ unit: 'binary' }),
    );
    const outcomes = new Set<string>();
    const property = fc.property(fc.array(rule, { minLength: 1, maxLength: 2 }), (rules) => {
      try {
        stops(rules.join('\n'));
        outcomes.add('played');
      } catch (error) {
        outcomes.add(error instanceof TallgrassError ? error.code : String(error));
      }
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
    expect(outcomes).toEqual(new Set(['played', 'bad-plan']));
  });
});
