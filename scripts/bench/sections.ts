// The parts of the benchmark. Each returns its figures by the names that `--json` prints.
import type { Battle, GameId } from 'tallgrass';
import { cloneShowdown, playShowdown, showdownWorkload } from './showdown.js';
import { nanoseconds, race, rate, type Contender } from './timing.js';
import { linkBattles, playRandomly, tallgrassWorkload, trainerSetups, type Arena } from './workload.js';

export type Figures = Record<string, number>;

export interface Bench extends Arena {
  readonly game: GameId;
  /** A JSON list of `{ setup }`, for the workloads against the AI. */
  readonly fightsFile?: string;
  /** What the sections before this one measured. */
  readonly figures: Readonly<Figures>;
}

const MID_BATTLE_TURN = 10;
const MEMORY_BATTLES = 1_000_000;

export function contender(battles: readonly Battle[]): Contender {
  return { work: tallgrassWorkload(battles), warmUp: 2_000_000, sample: 1_000_000 };
}

/** Tallgrass by itself, for profiling. */
export function alone(bench: Bench): Figures {
  return { turnsPerSecond: race([contender(linkBattles(bench))])[0] };
}

export function showdownContender(bench: Bench): Contender {
  return { work: showdownWorkload(bench.dex.generation, bench.pairs), warmUp: 30_000, sample: 5000 };
}

export function link(bench: Bench): Figures {
  const [turnsPerSecond, showdownTurnsPerSecond] = race([contender(linkBattles(bench)), showdownContender(bench)]);
  return { turnsPerSecond, showdownTurnsPerSecond, ratio: turnsPerSecond / showdownTurnsPerSecond };
}

export function copying(bench: Bench): Figures {
  const [battle, target] = linkBattles({ ...bench, pairs: [bench.pairs[0], bench.pairs[0]] });
  playRandomly(battle, MID_BATTLE_TURN);
  const peer = playShowdown(bench.dex.generation, bench.pairs[0], 0, MID_BATTLE_TURN);
  return {
    // The state is not public, and the source's `machineOf` does not know the bundle's battles.
    stateBytes: (battle as Battle & { machine: { s: Int32Array } }).machine.s.byteLength,
    copyNanoseconds: nanoseconds(() => battle.copyInto(target), 1_000_000),
    cloneNanoseconds: nanoseconds(() => battle.clone(), 100_000),
    showdownCloneNanoseconds: nanoseconds(() => cloneShowdown(peer), 200),
  };
}

export function trainer(bench: Bench): Figures {
  const battles = trainerSetups(bench).map(bench.create);
  const [trainerTurnsPerSecond, linkTurnsPerSecond] = race([contender(battles), contender(linkBattles(bench))]);
  return { trainerTurnsPerSecond, trainerShareOfLinkSpeed: trainerTurnsPerSecond / linkTurnsPerSecond };
}

/** The live heap before and after a million battles. */
export function memory(bench: Bench): Figures {
  const play = tallgrassWorkload(linkBattles(bench));
  const heapAfter = (battles: number): number => {
    rate(() => Math.sign(play()), battles);
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  return { heapBytesBefore: heapAfter(MEMORY_BATTLES / 50), heapBytesAfterMillionBattles: heapAfter(MEMORY_BATTLES) };
}
