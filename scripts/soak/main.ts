// Plays random battles of every kind, and stops at the first exception, broken invariant, hang or leak.
import { parseArgs } from 'node:util';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { Dice } from '../../src/analysis/players/dice.js';
import { machineOf } from '../../src/core/live-battle.js';
import { faultsOf } from '../../src/core/stored.js';
import { recordReplay } from '../../src/formats/index.js';
import { createBattle, type Battle, type BattleSetup } from '../../src/entries/index.js';
import {
  EVERY_FORMAT,
  formatName,
  randomAnswers,
  randomPacks,
  randomSetup,
  spellAnswers,
} from '../../src/testing/random-battles.fixture.js';

const BATTLES_PER_SETUP = 200;
/** One setup in this many has random rules from the built-in packs. */
const SETUPS_PER_PACKED = 4;
const MOST_STOPS = 300;
const HANG_SECONDS = 30;
const HEAP_MEGABYTES = 96;

interface Job {
  readonly seed: number;
  readonly battles: number;
  readonly only: string;
  /** The battle and stop in progress, shared with the watchdog. */
  readonly progress: Int32Array;
}

function setupOf({ seed, only }: Job, index: number): BattleSetup {
  const formats = EVERY_FORMAT.filter((format) => formatName(format).includes(only));
  const round = Math.floor(index / BATTLES_PER_SETUP);
  const format = formats[round % formats.length];
  const dice = new Dice().reset(seed, round);
  return randomSetup(dice, format, dice.below(SETUPS_PER_PACKED) === 0 ? randomPacks(dice, format.game) : []);
}

function assertSound(battle: Battle): void {
  const faults = faultsOf(machineOf(battle));
  if (faults.length > 0) throw new Error(`Broken invariant: ${faults.join('; ')}`);
}

/** Every battle is checked at its end and at each prompt within a turn, and the first of each setup between turns too. */
function play(job: Job): void {
  const dice = new Dice();
  for (let index = 0; index < job.battles;) {
    job.progress.set([index, 0]);
    const battle = createBattle(setupOf(job, index));
    for (let rematch = 0; rematch < BATTLES_PER_SETUP && index < job.battles; rematch++, index++) {
      job.progress[0] = index;
      job.progress[1] = 0;
      battle.restart(dice.reset(~job.seed, index).next());
      for (let stop = 0; stop < MOST_STOPS && battle.request !== null; stop++) {
        job.progress[1] = stop;
        battle.fastStep(...randomAnswers(battle, dice));
        if (rematch === 0 || battle.request !== 'turn') assertSound(battle);
      }
      if (battle.request !== null) assertSound(battle);
    }
  }
}

/** A file for `tallgrass replay`, which ends with the choices that failed. */
function replayOf(job: Job): object {
  const [index, failedStop] = job.progress;
  const dice = new Dice().reset(~job.seed, index);
  const setup = { ...setupOf(job, index), seed: dice.next() };
  const battle = createBattle(setup);
  const choices = [];
  for (let stop = 0; stop <= failedStop; stop++) {
    const answers = randomAnswers(battle, dice);
    choices.push(spellAnswers(battle, answers));
    if (stop < failedStop) battle.fastStep(...answers);
  }
  return { ...recordReplay(setup, choices.slice(0, -1)), choices };
}

/** The battles run in a worker with a small heap, so that a leak or a hang ends it. */
function supervise(job: Job): void {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  const fail = (error: unknown): never => {
    console.error(`Battle ${job.progress[0]} failed:`, error);
    console.log(JSON.stringify(replayOf(job)));
    process.exit(1);
  };
  let lastSeen = -1;
  const watchdog = setInterval(() => {
    if (job.progress[0] === lastSeen) fail('it hung');
    lastSeen = job.progress[0];
  }, HANG_SECONDS * 1000);
  worker.on('error', fail).on('exit', () => {
    clearInterval(watchdog);
    console.log(`${job.battles.toLocaleString('en')} battles: no exception, broken invariant, hang or leak.`);
  });
}

if (isMainThread) {
  const { values } = parseArgs({
    options: {
      battles: { type: 'string', default: '10000000' },
      seed: { type: 'string', default: '1' },
      only: { type: 'string', default: '' },
    },
  });
  const progress = new Int32Array(new SharedArrayBuffer(8));
  supervise({ seed: Number(values.seed), battles: Number(values.battles), only: values.only, progress });
} else {
  play(workerData);
}
