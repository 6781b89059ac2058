// The three speed workloads: link battles, fights against the AI, and `simulate` with `greedy`.
import { readFileSync } from 'node:fs';
import type { BattleSetup } from 'tallgrass';
import { simulate } from 'tallgrass/analysis';
import { contender, showdownContender, type Bench, type Figures } from './sections.js';
import { race, timed, type Contender } from './timing.js';
import { linkBattles, tallgrassWorkload, trainerSetups } from './workload.js';

const FIGHT_TURN_LIMIT = 200;
const BATTLES_A_CALL = 200;
/** Without a file of fights, every so many of the game's trainers. */
const TRAINER_STRIDE = 16;

/** The file's fights for this game, or else the workload's teams against some of its trainers. */
export function fightSetups(bench: Bench): BattleSetup[] {
  const { game, fightsFile } = bench;
  const listed: { setup: BattleSetup }[] = fightsFile ? JSON.parse(readFileSync(fightsFile, 'utf8')) : [];
  const setups = listed.map(({ setup }) => setup).filter((setup) => setup.game === game);
  if (setups.length > 0) return setups;
  return trainerSetups(bench).flatMap((setup, index) => (index % TRAINER_STRIDE === 0 ? { ...setup, game } : []));
}

function contenders(bench: Bench): Contender[] {
  const setups = fightSetups(bench);
  let calls = 0;
  const sim = (): number => {
    const setup = { ...setups[calls % setups.length], seed: calls++ };
    return simulate({ setup, p1: 'greedy' }, BATTLES_A_CALL).turns;
  };
  // Each sample of `sim` takes every fight once, since their turns differ in cost.
  const everyFight = (): number => setups.reduce((turns) => turns + sim(), 0);
  return [
    contender(linkBattles(bench)),
    timed(tallgrassWorkload(setups.map(bench.create), FIGHT_TURN_LIMIT), 2_000_000, 500_000),
    // V8 goes on compiling what runs once a call for a thousand calls and more.
    timed(everyFight, 2_000_000, 300_000),
  ];
}

/** Turns a second of each workload, without Showdown: for comparing builds. */
export async function workloads(bench: Bench): Promise<Figures> {
  const [link, fights, sim] = await race(contenders(bench));
  return { linkTurnsPerSecond: link, fightsTurnsPerSecond: fights, simTurnsPerSecond: sim };
}

/** Each workload as a ratio to Showdown's rate on link battles. */
export async function speed(bench: Bench): Promise<Figures> {
  const [link, fights, sim, showdown] = await race([...contenders(bench), showdownContender(bench)]);
  return {
    showdownTurnsPerSecond: showdown,
    linkRatio: link / showdown,
    fightsRatio: fights / showdown,
    simRatio: sim / showdown,
  };
}
