import { createBattle, getDex, type BattleSetup, type GameId } from 'tallgrass';
import { createPlayer } from 'tallgrass/analysis';
import { describe, expect, test } from 'vitest';
import { sceneOf, type Scene } from './scene.js';
import { chainTo, editedStop, firstStop, nextStop, stopAfter, type Stop } from './stop.js';

function duel(game: GameId, move: string, foe: string): Stop {
  const [own, other] = [
    { species: 'blastoise', moves: [move] },
    { species: foe, level: 5, moves: ['splash'] },
  ];
  const start = firstStop(createBattle({ game, seed: 3, sides: [{ party: [own] }, { party: [other] }] }));
  return nextStop(start, () => ({ p1a: 'move 1', p2a: 'move 1' }));
}

/** Every stop of some battles between the parties of the game's trainers, played at random. */
function* randomStops(game: GameId): Generator<Stop> {
  const trainers = getDex(game).trainers.all.filter(({ party }) => party.length > 2);
  for (let seed = 0; seed < 12; seed++) {
    const [own, foe] = [7, 11].map((stride) => trainers[(seed * stride) % trainers.length]);
    const setup: BattleSetup = { game, seed, sides: [{ party: own.party }, { trainer: foe.id }] };
    const player = createPlayer('random', 'p1', seed);
    let stop = firstStop(createBattle(setup));
    for (let count = 0; count < 40 && !stop.battle.result; count++)
      stop = nextStop(stop, (battle) => player.choose(battle));
    yield* chainTo(stop);
  }
}

describe.each(['red', 'emerald'] as const)('in %s', (game) => {
  test('E93 a hit is announced, animated, drained, judged and then faints its target', () => {
    const beats = duel(game, 'surf', 'charmander').beats.filter(
      ({ text, isHeading }) => !isHeading && !text?.includes('critical'),
    );
    expect(beats.slice(0, 5).map(({ text, motions, scene }) => [text, motions.p2a, scene.figures.p2a!.hp > 0])).toEqual(
      [
        [expect.stringContaining('uses Surf'), undefined, true],
        [null, 'struck', true],
        [expect.stringContaining('loses'), 'hurt', false],
        [expect.stringContaining('super effective'), undefined, false],
        [expect.stringContaining('faints'), 'faint', false],
      ],
    );
  });

  test('a move that has no effect is not animated', () => {
    expect(duel(game, 'tackle', 'gastly').beats.filter(({ motions }) => motions.p1a === 'attack')).toEqual([]);
  });

  test('the events alone bring the stage to where the battle stands', () => {
    const essence = ({ figures }: Scene) =>
      Object.entries(figures)
        .filter(([, { hp }]) => hp > 0)
        .map(([at, { slot, hp, level }]) => [at, slot, hp, level])
        .sort();
    for (const { beats, battle } of randomStops(game)) {
      if (beats.length > 0) expect(essence(beats.at(-1)!.scene)).toEqual(essence(sceneOf(battle)));
    }
  });

  test('a battle with edits is played again from its steps, stop for stop', () => {
    const edited = editedStop(duel(game, 'withdraw', 'onix'), { p1: { party: { 1: { hp: 9 } } } });
    const last = nextStop(edited, () => ({ p1a: 'move 1', p2a: 'move 1' }));
    const [first, ...rest] = chainTo(last);
    const again = rest.reduce((stop) => stopAfter(stop, last.steps), first);
    expect([again.battle.toJSON(), chainTo(again).length]).toEqual([last.battle.toJSON(), 4]);
  });
});
