// The command and the page, each asked in its own way, give the same figures for seeded calculations and positions.
import { createBattle, getDex, POSITIONS, SIDES, type BattleSetup, type BoostId } from 'tallgrass';
import { type PositionEdit } from 'tallgrass/analysis';
import { readTeam, trainerTeam } from 'tallgrass/formats';
import { expect, test } from 'vitest';
import { Dice } from '../../../src/analysis/players/dice.js';
import { runCommand, scratchFile } from '../../../src/cli/run.fixture.js';
import { randomSetup } from '../../../src/testing/random-battles.fixture.js';
import { editedStop, firstStop } from '../battle/stop.js';
import { calculationOf } from '../calculator/from-fight.js';
import { positionOf } from '../state/calculation-setup.js';
import { setupOf } from '../state/fight-setup.js';
import type { Fighter } from '../state/schema.js';
import * as advising from './advising.js';
import * as calculating from './calculating.js';
import * as solving from './solving.js';

const CALCULATIONS = 350;
const POSITIONS_TRIED = 150;
/** Small, so that many figures are sampled: those must agree too. */
const EFFORT = { budget: 1500, samples: 40 };
const EFFORT_FLAGS = ['--budget', `${EFFORT.budget}`, '--samples', `${EFFORT.samples}`];
const WEATHERS = [null, null, 'none', 'raindance', 'sandstorm'] as const;

/** A team and its opponent, as the command is given them and as the page holds them. */
function seededFight(dice: Dice, seed: number) {
  const [game, doubles] = (
    [
      ['red', false],
      ['emerald', false],
      ['emerald', true],
    ] as const
  )[seed % 3];
  const dex = getDex(game);
  const isLink = dice.below(3) === 0;
  const random = randomSetup(dice, { game, kind: isLink ? 'link' : 'trainer', doubles });
  const files = random.sides.map(({ party = [] }) => JSON.stringify(party.slice(0, 3)));
  const { trainer } = random.sides[1];
  const badges = isLink ? 0 : dice.below(9);
  const team = { ...readTeam(files[0], game), badges: dex.badges.slice(0, badges) };
  const foe = trainer ? trainerTeam(trainer, dex) : readTeam(files[1], game);
  const setup: BattleSetup = setupOf({ team, foe, doubles, shift: false, plan: '', seed: 0, battles: 1 });
  const teams = [scratchFile('own.json', files[0]), trainer ? `trainer:${trainer}` : scratchFile('foe.json', files[1])];
  const flags = ['--game', game, ...(isLink ? (doubles ? ['--doubles'] : []) : ['--badges', `${badges}`])];
  return { dex, setup, teams, flags };
}

/** What a person might say of a Pokémon that is out. */
function seededState(dice: Dice, maxHp: number, stats: readonly string[]) {
  const some = <T>(value: T) => (dice.below(3) === 0 ? value : undefined);
  const stat = some(dice.pick(stats.filter((id) => id !== 'hp')) as BoostId);
  const stage = dice.below(7) - 3;
  const state = {
    hp: some(1 + dice.below(maxHp)),
    status: some(dice.pick(['par', 'brn', 'psn', 'slp'] as const)),
    effect: some(dice.pick(['reflect', 'lightscreen'])),
  };
  const flagsFor = (prefix: string) =>
    Object.entries({
      hp: state.hp,
      status: state.status,
      stages: stat && `${stat}=${stage}`,
      effects: state.effect,
    }).flatMap(([flag, value]) => (value === undefined ? [] : [`--${prefix}-${flag}`, `${value}`]));
  return { ...state, boosts: stat ? { [stat]: stage } : {}, flagsFor };
}

async function json(...args: string[]) {
  const { stdout, stderr, code } = await runCommand([...args, '--json']);
  expect(code, `${args.join(' ')}\n${stderr}`).toBe(0);
  return JSON.parse(stdout);
}

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

test(`${CALCULATIONS} calculations, in singles and doubles`, async () => {
  for (let seed = 0; seed < CALCULATIONS; seed++) {
    const dice = new Dice().reset(seed);
    const { dex, setup, teams, flags } = seededFight(dice, seed);
    const { sides } = createBattle(setup).view();
    const [own, foe] = sides.map(({ party }, side) => dice.pick(party.slice(0, setup.sides[side].party?.length)));
    const states = [own, foe].map(({ maxHp }) => seededState(dice, maxHp, dex.stats));
    const attacker = setup.kind === 'link' ? 0 : dice.below(2);
    const move = dice.pick([own, foe][attacker].moves).id;
    const weather = dex.features.weather ? dice.pick(WEATHERS) : null;

    const opened = calculationOf(setup, [], [own.slot - 1, foe.slot - 1]);
    const [p1, p2] = opened.fighters.map((fighter, side): Fighter => {
      const { hp = fighter.set.hp, status = fighter.set.status, boosts, effect } = states[side];
      return { ...fighter, set: { ...fighter.set, hp, status }, boosts, effects: effect ? [effect] : [] };
    });
    const position = positionOf({ ...opened, fighters: [p1, p2], weather }, dex.game);
    const task = { ...position, attacker: POSITIONS[attacker], steps: [move], options: { uses: 2, ...EFFORT } };
    const { assumptions, ...page } = { ...calculating.calculation(task, []), sequence: undefined };

    const roles = attacker === 0 ? ['attacker', 'defender'] : ['defender', 'attacker'];
    const sideFlags = [own, foe].flatMap(({ slot }, side) => [
      `--${roles[side]}`,
      `${teams[side]}@${slot}`,
      ...states[side].flagsFor(roles[side]),
    ]);
    const command = await json(
      'calc',
      ...flags,
      ...sideFlags,
      '--move',
      move,
      '--uses',
      '2',
      ...EFFORT_FLAGS,
      ...(weather ? ['--weather', weather] : []),
    );
    expect(command, `seed ${seed}`).toMatchObject(asJson(page));
    for (const { text } of assumptions) expect(command.notices.join()).toContain(text);
  }
});

test(`${POSITIONS_TRIED} edited positions, in singles and doubles`, async () => {
  for (let seed = 0; seed < POSITIONS_TRIED; seed++) {
    const dice = new Dice().reset(seed, 1);
    const { dex, setup } = seededFight(dice, seed);
    const battle = createBattle(setup);
    const outs = battle.view().sides.map(({ party, active }) => party[active[0].slot - 1]);
    const states = outs.map(({ maxHp }) => seededState(dice, maxHp, dex.stats));
    const [p1, p2] = states.map(({ hp, status, boosts, effect }, side) => ({
      party: { [outs[side].slot]: { hp, status, boosts, effects: effect ? { [effect]: true } : {} } },
    }));
    const edit: PositionEdit = { p1, p2 };
    const stored = editedStop(firstStop(battle), edit).battle.toJSON();

    const saved = scratchFile('saved.json', JSON.stringify(battle));
    const command = await json(
      'odds',
      saved,
      ...states.flatMap(({ flagsFor }, side) => flagsFor(SIDES[side])),
      '--budget',
      '0',
      '--samples',
      '20',
    );
    const risk = dice.pick<{ choice: string }>(command.risks.p1a);
    const page = advising.risk({ stored, position: 'p1a', choices: { p1a: risk.choice }, budget: 0, samples: 20 }, []);
    expect(asJson(page), `seed ${seed}`).toEqual(risk);
  }
});

test('a square of the grid opens in the calculator with the same figures', async () => {
  for (let seed = 0; seed < 6; seed++) {
    const { dex, setup, teams, flags } = seededFight(new Dice().reset(seed, 2), seed);
    const grid = solving.matchups(setup, []);
    if (grid.length > 1) expect(asJson(grid)).toEqual((await json('calc', ...teams, ...flags)).matchups);
    const { slots, moves } = grid.at(-1)!;
    const calculation = calculationOf(setup, [], [slots[0] - 1, slots[1] - 1]);
    const fighters = calculation.fighters.map(({ set }) => ({ first: [], moves: set.moves }));
    const opened = calculating.moveDamage({ ...positionOf(calculation, dex.game), fighters }, []);
    moves.forEach((known, side) =>
      known.forEach((odds, slot) => odds.exact && expect(odds, `seed ${seed}`).toMatchObject(opened[side][slot])),
    );
  }
});
