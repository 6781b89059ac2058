// The calculator's figures for every move of every game, against the dex and against battles played with the generator.
import { describe, expect, test } from 'vitest';
import {
  createBattle,
  GAMES,
  getDex,
  usualGame,
  type Battle,
  type BattleEvent,
  type GameId,
  type MoveInfo,
} from '../../index.js';
import { seedFor } from '../../core/generator.js';
import { damageOdds, knockoutOdds } from '../index.js';

/** Some 10,000 shares are compared, and none should stray this many standard errors. */
const LEEWAY = 5;

function meeting(game: GameId, move: string, hp?: number): Battle {
  const party = (species: string, moves: string[], more = {}) => [{ species, level: 50, moves, ...more }];
  // A second Pokémon keeps the battle going, and Tangela is immune to nothing that Mew can use, but for Leech Seed.
  const foes = [...party('Tangela', ['Splash'], { hp, stats: { hp: 700 } }), ...party('Onix', ['Splash'])];
  return createBattle({ game, sides: [{ party: party('Mew', [move]) }, { party: foes }] });
}

/** The events of one use: a turn, or as many as it takes to charge or to land. */
function playUse(start: Battle, seed: number, isDelayed: boolean): BattleEvent[] {
  const battle = start.clone();
  battle.reseed(seedFor(7, seed));
  const events: BattleEvent[] = [];
  const step = () =>
    battle.step(
      Object.fromEntries(
        battle.asked.map((at) => [at, battle.options(at).find((choice) => /^(move|fight)/.test(choice))]),
      ),
    );
  events.push(...step());
  const turnsLeft = isDelayed ? 2 : events.some(({ type }) => type === 'prepare') ? 1 : 0;
  for (let turn = 0; turn < turnsLeft && battle.request === 'turn'; turn++) events.push(...step());
  return events;
}

const hitsIn = (events: BattleEvent[], isDelayed: boolean) =>
  events.flatMap((event) =>
    event.type === 'damage' && event.position === 'p2a' && (isDelayed || !event.cause)
      ? event.before - event.after
      : [],
  );

function expectShare(count: number, trials: number, chance: number, what: string) {
  const error = Math.sqrt((chance * (1 - chance)) / trials) + (chance > 0 && chance < 1 ? 1 / trials : 1e-9);
  expect
    .soft(Math.abs(count / trials - chance) / error, `${what}: ${count} of ${trials}, not ${chance}`)
    .toBeLessThan(LEEWAY);
}

/** What the dex says. The third generation takes a 16-bit draw modulo 100, and its one-hit knockouts are a point short. */
function listedChance({ accuracy, effect }: MoveInfo, scale: number): number {
  if (scale === 256) return accuracy / 256;
  return accuracy === 0 ? 1 : (accuracy - Number(effect === 'ohko')) / 100;
}

/** Whether it hits or misses as another move does. */
const callsAnother = ({ id }: MoveInfo) => ['metronome', 'naturepower'].includes(id);

describe.each(GAMES.map(({ id }) => id))('%s', (game) => {
  const dex = getDex(game);
  // The other games of a generation share nearly all of its rules.
  const PLAYS = usualGame(dex.generation).id === game ? 250 : 40;

  test('every move hits as often as the dex says, unless it takes no accuracy test', () => {
    const untested: string[] = [];
    for (const move of dex.moves.all.filter((each) => !callsAnother(each))) {
      const { hitChance, critDamage } = damageOdds(meeting(game, move.id), 1);
      const listed = listedChance(move, dex.features.accuracyScale);
      const isUntested = (hitChance === 1 && listed < 1) || hitChance === 0;
      if (isUntested && critDamage.max > 0) untested.push(move.id);
      if (!isUntested) expect(hitChance, move.name).toBeCloseTo(listed, 2);
    }
    expect(untested).toEqual(dex.generation === 1 ? ['swift'] : []);
  });

  test('every figure of every move agrees with sampled play', { timeout: 600_000 }, () => {
    for (const move of dex.moves.all) {
      const battle = meeting(game, move.id);
      const odds = damageOdds(battle, 1);
      const isDelayed = move.effect === 'futuresight';
      const plays = Array.from({ length: PLAYS }, (_, seed) => playUse(battle, seed, isDelayed));
      const landed = plays
        .map((events) => ({ events, hits: hitsIn(events, isDelayed) }))
        .filter(({ hits }) => hits.length > 0);
      const shareThatLands = (rolls: typeof odds.damage.rolls) =>
        rolls.reduce((sum, roll) => sum + (roll.damage > 0 ? roll.chance : 0), 0);
      if (move.id === 'metronome') {
        const dealt = landed.map(({ hits }) => hits[0]);
        expect(Math.max(...dealt), move.name).toBeLessThanOrEqual(Math.max(odds.damage.max, odds.critDamage.max));
        continue;
      }
      const lands = shareThatLands(odds.damage.rolls);
      expectShare(landed.length, PLAYS, odds.hitChance * lands, `${move.name} lands`);
      const misses = plays.filter((events) => events.some(({ type }) => type === 'miss')).length;
      if (odds.critDamage.max === 0 && misses > 0)
        expectShare(misses, PLAYS, 1 - odds.hitChance, `${move.name} misses`);
      if (landed.length === 0) continue;

      let crits = 0;
      for (const { events, hits } of landed) {
        const secondHit = events.filter(({ type }) => type === 'damage')[1];
        const firstOnly =
          odds.multiHit && secondHit && dex.generation === 3 ? events.slice(0, events.indexOf(secondHit)) : events;
        const isCritical = firstOnly.some(({ type }) => type === 'crit');
        crits += Number(isCritical);
        const { rolls } = isCritical ? odds.critDamage : odds.damage;
        expect(
          rolls.some(({ damage }) => Math.min(damage, odds.hp) === hits[0]),
          `${move.name} deals ${hits[0]}`,
        ).toBe(true);
        const total = hits.reduce((sum, hit) => sum + hit);
        if (odds.multiHit)
          expect(
            odds.multiHit.totals.some(({ damage }) => damage === total),
            `${move.name} totals ${total}`,
          ).toBe(true);
      }
      expectShare(crits, landed.length, odds.critChance, `${move.name} is critical`);

      const totals = plays.map((events) => hitsIn(events, isDelayed).reduce((sum, hit) => sum + hit, 0));
      const mean = totals.reduce((sum, total) => sum + total) / PLAYS;
      const spread = Math.sqrt(totals.reduce((sum, total) => sum + (total - mean) ** 2, 0)) / PLAYS;
      expect
        .soft(Math.abs(mean - odds.expectedDamage), `${move.name} on average`)
        .toBeLessThan(LEEWAY * spread + mean / 50);

      const hurt = meeting(game, move.id, Math.max(1, Math.round(odds.expectedDamage / odds.hitChance)));
      const [{ chance }] = knockoutOdds(hurt, [1], { uses: 1 }).knockouts;
      const faints = (events: BattleEvent[]) =>
        events.some(
          (event) =>
            event.type === 'damage' &&
            event.position === 'p2a' &&
            event.after === 0 &&
            event.cause !== 'effect:confusion',
        );
      const knockouts = Array.from({ length: PLAYS }, (_, seed) => playUse(hurt, seed, isDelayed)).filter(
        faints,
      ).length;
      expectShare(knockouts, PLAYS, chance, `${move.name} knocks out`);
    }
  });
});
