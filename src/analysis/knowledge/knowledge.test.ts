import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { faultsOf } from '../../core/stored.js';
import { playReplay, setupBetween, wildTeam } from '../../formats/index.js';
import { createBattle, getDex, loadBattle } from '../../index.js';
import { duel } from '../duel.fixture.js';
import { advise, aiOdds, choiceRisks, knownView, simulate, turnOdds, unknownsOf, wildOdds } from '../index.js';

const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const chanceThat = ({ outcomes }, holds) =>
  outcomes.reduce((sum, outcome) => sum + (holds(outcome.battle().view()) ? outcome.chance : 0), 0);
const countsOf = (battle) => unknownsOf(battle).map(({ effect, counts }) => [effect, counts.map(({ count }) => count)]);
const isAwake = (view) => view.sides[1].party[0].status === null;
const SEEDS = [1, 2, 3, 4, 5, 6];
const BOTH = { p1a: 'move 1', p2a: 'move 1' };

describe('a hidden counter', () => {
  const breloom = { species: 'Breloom', level: 40, hp: 1, moves: ['Spore', 'Dragon Rage'] };
  const slugma = { species: 'Slugma', level: 20, moves: ['Swift'] };

  test('gives the same exact advice with every seed', () => {
    const spored = SEEDS.map((seed) => duel('emerald', breloom, slugma, { seed }));
    spored.forEach((battle) => battle.step(BOTH));
    expect(new Set(spored.map((battle) => battle.view().sides[1].party[0].sleepTurns)).size).toBeGreaterThan(1);
    for (const battle of spored) {
      const { method, ranking } = advise(battle);
      expect(method).toBe('exact');
      expect(ranking[0].rate).toBeGreaterThanOrEqual(3 / 4);
      // It needs two Dragon Rages, and the foe wakes between them one time in four.
      expect(ranking).toEqual(advise(spored[0]).ranking);
      expect(chanceThat(turnOdds(battle, { ...BOTH, p1a: 'move 2' }), isAwake)).toBeCloseTo(1 / 4, 12);
    }
  });

  test('loses the values that would have run out by now', () => {
    const battle = duel('red', { species: 'Mew' }, { species: 'Onix', status: 'slp' }, { seed: 0 });
    for (let seed = 0; battle.view().sides[1].party[0].sleepTurns !== 7; seed++) battle.restart(seed);
    for (let left = 7; left > 0; left--) {
      expect(chanceThat(turnOdds(battle, { p1a: 'move 1', p2a: 'fight' }), isAwake)).toBeCloseTo(1 / left, 12);
      battle.step({ p1a: 'move 1', p2a: 'fight' });
    }
    expect(unknownsOf(battle)).toEqual([]);
  });

  test('is known after Rest, and where the setup states it', () => {
    const rested = duel('emerald', { species: 'Mew' }, { species: 'Snorlax', hp: 1, moves: ['Rest'] });
    rested.step(BOTH);
    expect(unknownsOf(rested)).toEqual([]);
    const stated = duel('emerald', { species: 'Mew' }, { species: 'Snorlax', status: 'slp', sleepTurns: 1 });
    expect(chanceThat(turnOdds(stated, BOTH), isAwake)).toBe(1);
  });

  test('that a setup leaves out may be anything, and is drawn for each battle', () => {
    const side = {
      party: [{ species: 'Mew', moves: ['Splash'], status: 'slp' }],
      active: [{ effects: { confusion: true } }],
    };
    const battle = duel('emerald', { species: 'Mew' }, side);
    const upToFive = [1, 2, 3, 4, 5];
    expect(countsOf(battle)).toEqual([
      ['sleep', upToFive],
      ['confusion', upToFive],
    ]);
    expect(knownView(battle).sides[1]).toMatchObject({
      party: [{ sleepTurns: 0 }],
      active: [{ effects: { confusion: true } }],
    });
    const drawn = Array.from(
      { length: 60 },
      (_, seed) => (battle.restart(seed), battle.view().sides[1].party[0].sleepTurns),
    );
    expect([...new Set(drawn)].sort()).toEqual(upToFive);
  });

  test("keeps Sleep Talk's turns off the party's counter, whatever is drawn", () => {
    const talker = { species: 'Snorlax', status: 'slp', moves: ['Sleep Talk', 'Splash'] };
    const battle = duel('emerald', { species: 'Mew' }, talker);
    for (let seed = 0; battle.view().sides[1].party[0].sleepTurns !== 5; seed++) battle.restart(seed);
    battle.step(BOTH);
    battle.step(BOTH);
    expect(countsOf(battle)).toEqual([['sleep', [3, 4, 5]]]);
    expect(chanceThat(turnOdds(battle, BOTH), isAwake)).toBeCloseTo(1 / 3, 12);
    for (const seed of SEEDS) {
      battle.redraw(seed);
      const { party, active } = battle.view().sides[1];
      expect(active[0].statusWords[0]).toBe(party[0].sleepTurns - 2);
    }
  });

  test('stays hidden in a saved battle, also one of the first format', () => {
    const battle = duel('red', { species: 'Mew' }, { species: 'Onix', status: 'slp' }, { seed: 3 });
    expect(unknownsOf(loadBattle(JSON.parse(JSON.stringify(battle))))).toEqual(unknownsOf(battle));
    const old = loadBattle(JSON.parse(fixture('../../fixtures/emerald-asleep-v1.json')));
    expect(old.view().sides[1].party[0].sleepTurns).toBe(2);
    expect(countsOf(old)).toContainEqual(['sleep', [1, 2, 3, 4, 5]]);
  });

  test.each(['red', 'emerald'])('has its old fixed value in a %s replay of the first format', (game) => {
    expect(playReplay(fixture(`../../formats/replays/fixtures/${game}-unstated-counts-v1.json`)).mismatch).toBeNull();
  });
});

describe.each(['red', 'emerald'])('a wild Pokémon in %s', (game) => {
  const dex = getDex(game);
  const player = {
    ...wildTeam('Raticate', 21, dex),
    source: 'paste',
    party: [{ species: 'Raticate', level: 21, moves: ['Swift'] }],
  };
  const { setup } = setupBetween(player, wildTeam('Magnemite', 20, dex));
  const weak = setupBetween(player, wildTeam('Pidgey', game === 'red' ? 16 : 15, dex)).setup;
  const wildOf = (battle) => battle.party('p2')[0];

  test('is drawn from the seed, without a draw of the generator', () => {
    const battles = Array.from({ length: 40 }, (_, seed) => createBattle({ ...setup, seed }));
    const kinds = (trait) => new Set(battles.map((battle) => JSON.stringify(wildOf(battle)[trait]))).size;
    expect(kinds(dex.features.dvs ? 'dvs' : 'ivs')).toBe(40);
    if (dex.features.natures) expect(kinds('nature')).toBeGreaterThan(10);
    expect(battles.flatMap((battle) => faultsOf(machineOf(battle)))).toEqual([]);
    const fixed = createBattle({ ...setup, sides: [setup.sides[0], { party: setup.sides[1].party }] });
    expect(battles[0].draws).toBe(fixed.draws);
  });

  test('keeps what its set gives', () => {
    const given = dex.features.dvs ? { dvs: { spe: 3 } } : { ivs: { spe: 3 }, nature: 'bold', ability: 'sturdy' };
    const foe = { random: true, party: [{ ...setup.sides[1].party[0], ...given }] };
    for (const seed of SEEDS)
      expect(wildOf(createBattle({ ...setup, seed, sides: [setup.sides[0], foe] }))).toMatchObject(given);
  });

  test('gives odds that agree with many battles, and do not depend on which one was drawn', () => {
    const risk = (seed) => choiceRisks(createBattle({ ...weak, seed }), { choices: { p1a: 'move 1' } })[0];
    expect(risk(1)).toEqual(risk(2));
    expect(risk(1).exact).toBe(false);
    const { wins } = simulate({ setup: weak, turnLimit: 1 }, 4000);
    expect(wins.p1 / 4000).toBeGreaterThan(0.1);
    expect(wins.p1 / 4000).toBeLessThan(0.95);
    expect(Math.abs(risk(1).faints[0].chance - wins.p1 / 4000)).toBeLessThan(0.04);
  });

  test('has exact odds of its choice, and of an escape', () => {
    const slow = { ...setup, sides: [{ party: [{ species: 'Onix', level: 12, moves: ['Tackle'] }] }, setup.sides[1]] };
    const battle = createBattle(slow);
    expect(aiOdds(battle)[0].exact).toBe(true);
    let escapes = 0;
    for (let seed = 0; seed < 3000; seed++) {
      battle.restart(Math.imul(seed, 0x9e3779b1) >>> 0);
      battle.step({ p1a: 'run' });
      escapes += Number(battle.result === 'fled');
    }
    expect(Math.abs(wildOdds(createBattle(slow)).flee.chance - escapes / 3000)).toBeLessThan(0.03);
  });
});
