// The parts of the benchmark. Each returns its figures by the names that `--json` prints.
import type { Battle, GameId } from 'tallgrass';
import { cloneShowdown, playShowdown, showdownWorkload } from './showdown.js';
import { nanoseconds, race, time, timed, type Contender } from './timing.js';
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
  return timed(tallgrassWorkload(battles), 2_000_000, 1_000_000);
}

/** Tallgrass by itself, for profiling. */
export async function alone(bench: Bench): Promise<Figures> {
  return { turnsPerSecond: (await race([contender(linkBattles(bench))]))[0] };
}

export function showdownContender(bench: Bench): Contender {
  return timed(showdownWorkload(bench.dex.generation, bench.pairs), 30_000, 5000);
}

export async function link(bench: Bench): Promise<Figures> {
  const [turnsPerSecond, showdownTurnsPerSecond] = await race([
    contender(linkBattles(bench)),
    showdownContender(bench),
  ]);
  return { turnsPerSecond, showdownTurnsPerSecond, ratio: turnsPerSecond / showdownTurnsPerSecond };
}

export async function copying(bench: Bench): Promise<Figures> {
  const [battle, target] = linkBattles({ ...bench, pairs: [bench.pairs[0], bench.pairs[0]] });
  playRandomly(battle, MID_BATTLE_TURN);
  const peer = playShowdown(bench.dex.generation, bench.pairs[0], 0, MID_BATTLE_TURN);
  return {
    // The state is not public, and the source's `machineOf` does not know the bundle's battles.
    stateBytes: (battle as Battle & { machine: { s: Int32Array } }).machine.s.byteLength,
    copyNanoseconds: await nanoseconds(() => battle.copyInto(target), 1_000_000),
    cloneNanoseconds: await nanoseconds(() => battle.clone(), 100_000),
    showdownCloneNanoseconds: await nanoseconds(() => cloneShowdown(peer), 200),
  };
}

export async function trainer(bench: Bench): Promise<Figures> {
  const battles = trainerSetups(bench).map(bench.create);
  const [trainerTurnsPerSecond, linkTurnsPerSecond] = await race([contender(battles), contender(linkBattles(bench))]);
  return { trainerTurnsPerSecond, trainerShareOfLinkSpeed: trainerTurnsPerSecond / linkTurnsPerSecond };
}

/** The live heap before and after a million battles. */
export function memory(bench: Bench): Figures {
  const play = tallgrassWorkload(linkBattles(bench));
  const heapAfter = (battles: number): number => {
    time(() => Math.sign(play()), battles);
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  return { heapBytesBefore: heapAfter(MEMORY_BATTLES / 50), heapBytesAfterMillionBattles: heapAfter(MEMORY_BATTLES) };
}
