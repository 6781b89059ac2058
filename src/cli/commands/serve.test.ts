import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, Environment, OBSERVATION_FIELDS, randomTeam } from '../../analysis/index.js';
import { createBattle, getDex } from '../../index.js';
import { runCommand } from '../run.fixture.js';

const party = [
  { species: 'Snorlax', moves: ['Swift', 'Harden'] },
  { species: 'Mew', moves: ['Pound'] },
];
const setup = { game: 'red', seed: 3, sides: [{ party }, { party }] } as const;
const create = { op: 'create', setups: [setup, setup] };

async function serve(...requests: unknown[]) {
  const lines = requests.map((request) => (typeof request === 'string' ? request : JSON.stringify(request)));
  const { code, stdout, stderr } = await runCommand(['serve'], { stdin: lines.join('\n') });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test("steps many battles in one message, by text or by number, and packs the library's observations", async () => {
  const choices = [{ p1a: 'move 1', p2a: 'switch 2' }, [1, 6]];
  const [created, stepped] = await serve(
    { id: 'a', ...create },
    { op: 'step', battles: [1, 2], choices, observe: true, events: true },
  );
  expect(created).toEqual({
    id: 'a',
    battles: [1, 2],
    positions: [
      ['p1a', 'p2a'],
      ['p1a', 'p2a'],
    ],
  });

  const environment = new Environment(createBattle(setup));
  const events = environment.step(choices[0]);
  const observations = [environment.observe('p1'), environment.observe('p2')].map(({ buffer }) => Buffer.from(buffer));
  const masks = [environment.mask('p1a'), environment.mask('p2a')];
  expect(stepped).toEqual({
    results: [null, null],
    turns: [1, 1],
    observations: Buffer.concat([...observations, ...observations]).toString('base64'),
    masks: Buffer.concat([...masks, ...masks]).toString('base64'),
    events: [events, events],
  });
  expect(Object.keys(stepped).at(-1)).toBe('observations');
});

test('actions in base64 are a byte for each position, in the order of the battles', async () => {
  const step = (battles, given) => ({ op: 'step', battles, ...given, observe: true, events: true });
  const [, , listed, packed] = await serve(
    create,
    { ...create, opponent: 'greedy' },
    step([3, 1], { choices: [[2], [1, 6]] }),
    step([4, 2], { actions: Buffer.from([2, 1, 6]).toString('base64') }),
  );
  expect(packed).toEqual({ ...listed, turns: [1, 1] });
});

test('describes the layout, and what each number stands for', async () => {
  const [about] = await serve({ op: 'describe', game: 'red' });
  expect(about).toMatchObject({ version: 1, fields: OBSERVATION_FIELDS, actions: ACTIONS, abilities: [null] });
  expect(about.species).toHaveLength(152);
});

test('one illegal choice leaves every battle of the message as it was', async () => {
  const view = { op: 'view', battles: [1, 2] };
  const [, before, refusal, after] = await serve(
    create,
    view,
    {
      op: 'step',
      battles: [1, 2],
      choices: [
        [1, 1],
        [1, 4],
      ],
    },
    view,
  );
  expect(refusal.error).toEqual({
    code: 'bad-choice',
    message: expect.stringMatching(/^battle 2, p2a: Action 4 is not legal/),
  });
  expect(after).toEqual(before);
});

test('an action that an earlier mask allowed is refused before any battle is stepped', async () => {
  const step = (battles, choices) => ({ op: 'step', battles, choices });
  const view = { op: 'view', battles: [1] };
  const [, , , before, refusal, after] = await serve(
    create,
    { op: 'observe', battles: [1, 2] },
    step([2], [[6, 1]]),
    view,
    step([1, 2], Array(2).fill([6, 1])),
    view,
  );
  expect(refusal.error.message).toMatch(/^battle 2, p1a: Action 6 is not legal/);
  expect(after).toEqual(before);
});

test('a finished battle starts again only if asked to', async () => {
  const step = { op: 'step', battles: [1], choices: [[2, 2]] };
  const replies = await serve({ ...create, turnLimit: 1 }, step, step, { ...step, restart: true });
  expect(replies.slice(1)).toMatchObject([
    { results: ['stopped'] },
    { error: { code: 'battle-over' } },
    { results: [null], turns: [0] },
  ]);
});

test('clones, fills in, views and frees battles, whose parties may be pastes', async () => {
  const pasted = { game: 'red', sides: [{ party: 'Mew\n- Pound' }, { party }] };
  const [, cloned, filled, seen, freed, gone] = await serve(
    { op: 'create', setups: [pasted] },
    { op: 'clone', battles: [1, 1] },
    { op: 'clone', battles: [1], seeds: [4], fillIn: 'p1' },
    { op: 'view', battles: [2, 4], side: 'p1' },
    { op: 'free', battles: [1, 2] },
    { op: 'observe', battles: [2] },
  );
  expect([cloned, filled, freed]).toEqual([{ battles: [2, 3] }, { battles: [4] }, { open: 2 }]);
  expect(seen.views[1]).toEqual(seen.views[0]);
  expect(seen.options[0]).toEqual({ p1a: ['move 1', 'run'] });
  expect(gone.error.message).toMatch(/no battle 2/);
});

test("enumerates a turn's outcomes, which can be kept and played on", async () => {
  const [, { odds }, { views }] = await serve(
    create,
    { op: 'enumerate', battles: [1], choices: [{ p1a: 'move 1', p2a: 'switch 2' }], keep: true },
    { op: 'view', battles: [3] },
  );
  const [{ exact, outcomes }] = odds;
  expect(exact).toBe(true);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(outcomes[0].battle).toBe(3);
  expect(views[0].sides[1].party[1].hp).toBe(outcomes[0].hp[1][1]);
});

test.each([
  ['{"op":', /not valid JSON/],
  ['null', /^Expected an object/],
  ['{"op":"dance"}', /^op: Expected one of describe, teams, .*, free, not "dance"\.$/],
  ['{"battles":[1]}', /^op: Missing: expected one of describe, /],
  ['{"op":"create","setups":[],"opponent":"best"}', /^opponent: Expected one of random, greedy, .*not "best"/],
  ['{"op":"free"}', /^battles: Missing/],
  ['{"op":"free","battles":[],"batles":[]}', /^batles: Unknown field/],
  ['{"op":"step","battles":[1,1],"choices":[[1,1],[1,1]]}', /listed twice/],
  ['{"op":"step","battles":[1],"choices":[]}', /one for each of the 1 battles/],
  ['{"op":"step","battles":[1]}', /^choices: Missing/],
  ['{"op":"step","battles":[1],"actions":"AQ=="}', /^actions: Expected one for each of the 2 positions, not 1/],
  ['{"op":"step","battles":[1],"actions":[1,1]}', /^actions: Expected base64; lists go in choices/],
  ['{"op":"step","battles":[1],"actions":"1, 1"}', /^actions: Expected base64/],
  ['{"op":"step","battles":[1],"actions":"AQE=","choices":[[1,1]]}', /either choices or actions/],
  [
    '{"op":"create","setups":[{"game":"red","sides":[{"party":"Mwe"},{}]}]}',
    /^setups\[0\], the paste in sides\[0\].party/,
  ],
  [JSON.stringify({ op: 'view', battles: Array(2049).fill(1) }), /at most 2048 views/],
  [`"${'x'.repeat(2 ** 23)}"`, /at most 8 MiB/],
])('a bad line gets an error line, and the server goes on (%#)', async (line, message) => {
  const [, bad, good] = await serve(create, line, '\r', '\uFEFF{"op":"free","battles":[1]}\r');
  expect(bad.error.message).toMatch(message);
  expect(good).toEqual({ open: 1 });
});

test('any request with any part replaced gets an answer or a coded error', async () => {
  const requests = [
    create,
    { op: 'describe', game: 'red' },
    { op: 'step', battles: [1, 2], choices: [[1, 1], { p1a: 'move 1', p2a: 'move 1' }], restart: true, observe: true },
    { op: 'step', battles: [1, 2], actions: 'AQEBAQ==', restart: true, like: [] },
    { op: 'clone', battles: [1], seeds: [1], fillIn: 'p2' },
    { op: 'restart', battles: [1], seeds: [1] },
    { op: 'enumerate', battles: [2], choices: [{ p1a: 'move 2', p2a: 'move 2' }], budget: 100 },
  ];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('__proto__', 'constructor', -1, 0.5, [], {}, [null]),
  );
  const mutant = fc.tuple(fc.constantFrom(...requests), fc.nat(30), junk).map(([request, at, value]) => {
    let index = 0;
    return JSON.stringify(request, (_, part) => (index++ === at ? value : part));
  });
  const lines = fc.sample(mutant, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
  const replies = await serve(create, ...lines);
  expect(replies).toHaveLength(lines.length + 1);
  expect(lines.filter((_, i) => replies[i + 1].error?.code === 'internal')).toEqual([]);
});

test('a battle that starts again can take the setup of another', async () => {
  const other = { ...setup, sides: [{ party: party.toReversed() }, { party }] };
  const [, , , , refusal, { views }] = await serve(
    { op: 'create', setups: [setup, setup, other], turnLimit: 1 },
    { op: 'restart', battles: [1], like: [3] },
    { op: 'step', battles: [2], choices: [[1, 1]] },
    { op: 'step', battles: [2], choices: [[1, 1]], restart: true, like: [3] },
    { op: 'restart', battles: [1, 2], like: [3] },
    { op: 'view', battles: [1, 2] },
  );
  expect(views.map(({ turn, sides }) => [turn, sides[0].party[0].species])).toEqual([
    [0, 'mew'],
    [0, 'mew'],
  ]);
  expect(refusal.error.message).toContain('like: Expected one for each of the 2 battles');
});

test("battles that take each other's setups swap them, with their game, their format and their options", async () => {
  const other = { ...setup, sides: [{ party: party.toReversed() }, { party }] };
  const setups = [
    setup,
    other,
    { ...setup, game: 'yellow' },
    { ...setup, game: 'emerald' },
    { ...setup, game: 'emerald', doubles: true },
    { ...setup, sides: [{ party }, { trainer: 'brock1' }] },
  ];
  const numbers = [1, 2, 3, 4, 5, 6, 7];
  const open = [
    { op: 'create', setups },
    { op: 'create', setups: [setup], lastMoves: true },
  ];
  const restart = (battles, like) => ({ op: 'restart', battles, like, seeds: battles.map(() => 1), observe: true });
  for (const one of numbers) {
    for (const another of numbers) {
      const [, , wanted, , taken] = await serve(...open, restart([another]), restart([one]), restart([one], [another]));
      const [, , inOrder, swapped] = await serve(
        ...open,
        restart([another, one]),
        restart([one, another], [another, one]),
      );
      expect([taken, swapped]).toEqual([wanted, inOrder]);
      expect(wanted.turns).toEqual([0]);
    }
  }
});

test('gives random teams, and longer observations to the battles that ask for last moves', async () => {
  const [teams, described, , , observed] = await serve(
    { op: 'teams', game: 'red', seeds: [4], size: 2 },
    { op: 'describe', game: 'red', lastMoves: true },
    { op: 'create', setups: [setup], lastMoves: true },
    { op: 'create', setups: [setup] },
    { op: 'observe', battles: [1, 2] },
  );
  expect(teams.parties).toEqual([randomTeam(getDex('red'), 4, { size: 2 })]);
  expect(described.fields.at(-1)).toBe('foe.active2.lastMove');
  const numbers = Buffer.from(observed.observations, 'base64').length / 2;
  expect(numbers).toBe(2 * (described.fields.length + OBSERVATION_FIELDS.length));
});
