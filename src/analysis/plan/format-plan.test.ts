import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle } from '../../index.js';
import { describePlan, formatPlan, parsePlan, replayBattle, type Plan, type PlanRule } from '../index.js';
import { STATE_TESTS } from './conditions.js';
import { DUMMIES, stocked } from './plans.fixture.js';
import { purposeOf } from './priority.js';

const MOVES = ['lockon', 'doubleedge', 'healbell', 'tackle'];
const SPECIES = ['geodude', 'mrmime', 'farfetchd', 'nidoranf', 'nidoranf', 'porygon2'];
const AWKWARD = [
  '2',
  'foe',
  'Next',
  'A, B',
  'x2',
  'Onix',
  'if',
  '#1',
  '(Pip',
  'Speed',
  'Go on',
  'ピカ',
  'Pip',
  "Al's",
  'Out',
  'atk',
  'attack',
  'Potion',
  'Fight 1',
];

const OPPONENTS = ['tateandliza1', 'tateandliza1', 'gabbyandty1'].map((trainer) => ({ trainer, party: DUMMIES }));

function setupWith(nicknames: string[], opponent = OPPONENTS[0]) {
  const party = SPECIES.map((species, slot) => ({ species, moves: MOVES, nickname: nicknames[slot] }));
  return { game: 'emerald', sides: [{ party, bag: { potion: 1, xattack: 1 } }, opponent] } as const;
}

function fightsWith(nicknames: string[]) {
  return OPPONENTS.map((opponent) => createBattle(setupWith(nicknames, opponent)));
}

const one = fc.constantFrom;
const few = <T>(entry: fc.Arbitrary<T>, minLength = 1) => fc.array(entry, { minLength, maxLength: 3 });
const kind = (name: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record({ kind: one(name), ...fields }, { noNullPrototype: true });
const maybe = <T>(entry: fc.Arbitrary<T>) => fc.option(entry, { nil: undefined, freq: 2 });
const slot = fc.nat(5);
const who = fc.option(slot, { freq: 2 });
const foe = one({ species: 'onix' }, { species: 'geodude' }, { species: 'geodude', nth: 2 });
const item = one('potion', 'xattack');
const percent = fc.integer({ min: 1, max: 100 });
const times = fc.integer({ min: 1, max: 3 });
const subject = fc.oneof(
  ...['self', 'partner', 'foe'].map((name) => kind(name)),
  kind('member', { slot }),
  kind('named-foe', { foe }),
);
const comparison = one('below', 'above', 'at least', 'at most');
const condition = fc.oneof(
  kind('hp', { subject, comparison, limit: percent }),
  kind('points', { subject: fc.oneof(kind('self'), kind('member', { slot })), comparison, limit: percent }),
  kind('stage', {
    subject,
    comparison,
    stat: one('atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'),
    limit: fc.integer({ min: -6, max: 6 }),
  }),
  kind('state', { subject, state: one(...Object.keys(STATE_TESTS)), is: fc.boolean() }),
  kind('pp', { subject: kind('foe'), move: one('harden'), is: fc.boolean() }),
  kind('pp', { subject: kind('member', { slot }), move: one(...MOVES), is: fc.boolean() }),
  kind('weather', { weather: one('raindance', 'sunnyday', 'sandstorm', 'hail'), is: fc.boolean() }),
);

function stepsFor(out: number | null) {
  const user = maybe(out === null ? slot : one(out));
  const step = fc.oneof(
    kind('move', { move: one(...MOVES), user, target: maybe(fc.oneof(foe, one('partner'))), times }),
    kind('move', { move: one(null), user, target: maybe(foe), times }),
    kind('switch', { slot: slot.filter((other) => other !== out), times }),
    kind('item', { item, slot: maybe(slot), times }),
  );
  return few(fc.oneof(step, kind('loop', { steps: few(step), times })));
}

const rule = fc.oneof(
  {
    weight: 6,
    arbitrary: who.chain((out) =>
      kind('turn', {
        who: one(out),
        foe: fc.oneof(foe, one('any', null)),
        when: few(condition, 0),
        steps: stepsFor(out),
      }),
    ),
  },
  kind('open', { steps: stepsFor(null) }),
  kind('lead', { slots: fc.uniqueArray(slot, { minLength: 1, maxLength: 2 }) }),
  kind('heal', { who, below: percent, items: few(item, 0) }),
  kind('cure', { who, items: few(item) }),
  kind('switch', { who, below: percent, slots: few(slot, 0) }),
  kind('next', { foe: fc.option(foe), slots: few(slot) }),
) as fc.Arbitrary<unknown> as fc.Arbitrary<PlanRule>;
const rules = fc.uniqueArray(
  rule.filter((made) => made.kind !== 'turn' || made.who !== null || made.foe !== null || made.when.length > 0),
  { minLength: 1, maxLength: 3, selector: (made) => purposeOf(made) ?? made },
);
const plans: fc.Arbitrary<Plan> = fc.record({
  rules,
  sections: fc.uniqueArray(fc.record({ fight: fc.nat(2), rules }), { maxLength: 2, selector: ({ fight }) => fight }),
});

test('a printed plan reads back as the same plan, whatever the nicknames, and every rule has a sentence', () => {
  const nicknames = fc.array(fc.oneof(one(...AWKWARD), fc.stringMatching(/^[A-Za-z0-9][A-Za-z .'-]{0,6}$/)), {
    maxLength: 6,
  });
  const property = fc.property(plans, nicknames, (plan, names) => {
    const fights = fightsWith(names);
    expect(parsePlan(formatPlan(plan, fights), fights)).toEqual(plan);
    expect(describePlan(plan, fights)).toHaveLength([plan, ...plan.sections].flatMap(({ rules }) => rules).length);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
});

test('any plan makes only legal choices, through a gauntlet of double battles', () => {
  const gauntlet = OPPONENTS.slice(1).map((opponent) => ({ opponent }));
  const fights = fightsWith([]);
  const property = fc.property(plans, (plan) => {
    for (const { setup, choices } of replayBattle(
      { setup: setupWith([]), gauntlet, plan: formatPlan(plan, fights) },
      0,
    )) {
      const battle = createBattle(setup);
      expect(() => choices.forEach((answer) => battle.step(answer))).not.toThrow();
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40) });
});

const battle = createBattle(stocked);

test.each([
  ['lead Pip', 'Lead with Pip.'],
  ['heal below 30%', 'If your Pokémon is below 30% HP, use your strongest medicine.'],
  ['open Sand Attack x2, switch Squirtle', 'To open, use Sand Attack twice, then switch to Squirtle.'],
  ['vs Onix: Bubble with Squirtle', 'Against Onix, bring in Squirtle and use Bubble.'],
  ['Pip: (Gust, Sand Attack)', 'When Pip is out, use Gust and then use Sand Attack, over and over.'],
  ['next vs Onix: Squirtle, Pip', 'Against Onix, if you have a free switch, send in Squirtle or else Pip.'],
  [
    'Pip vs Onix if HP at least 50% and foe accuracy above -2: Sand Attack',
    "When Pip faces Onix and Pip is at 50% HP or more and Onix's accuracy is above -2, use Sand Attack.",
  ],
])('"%s" prints as it is typed, and reads "%s"', (text, sentence) => {
  const plan = parsePlan(text, battle);
  expect([formatPlan(plan, battle), describePlan(plan, battle)[0].text]).toEqual([text, sentence]);
});

test("a sentence's parts say whose each Pokémon is", () => {
  const [{ parts }] = describePlan(parsePlan('Pip vs Onix: Gust', battle), battle);
  expect(parts.filter(({ kind }) => kind !== 'words')).toEqual([
    { kind: 'pokemon', text: 'Pip', side: 'p1', species: 'pidgey' },
    { kind: 'pokemon', text: 'Onix', side: 'p2', species: 'onix' },
    { kind: 'move', text: 'Gust', id: 'gust' },
  ]);
});
