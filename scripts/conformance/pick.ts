// Picks the recordings that the repository holds. They take every branch and use every move that the whole set does,
// in each game, and then each again for as long as there is room.
// Usage: pick.ts FOLDER...
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Branches, type Trace } from './branches.js';

const BUDGET = 1_500_000;
/** A recording packs to about this share of its size alone, when it is among others. */
const PACKING = 0.7;

const branches = await Branches.start();
const { firstDifference, readSuite, SAMPLE, suitesIn } = await import('./suites.js');

interface Candidate {
  readonly game: string;
  readonly line: string;
  readonly size: number;
  /** The branches and moves that it shows, by number. */
  readonly marks: Int32Array;
}

async function survey(files: readonly string[]): Promise<Candidate[]> {
  const runs: { game: string; line: string; traces: Trace[] }[] = [];
  for (const file of files) {
    const recordings = readSuite(file);
    // Loading a game is no merit of its first recording.
    firstDifference(recordings[0]);
    await branches.take();
    for (const recording of recordings) {
      if (firstDifference(recording)) throw new Error(`${recording.id} is not exact.`);
      runs.push({ game: recording.game, line: JSON.stringify(recording), traces: await branches.take() });
    }
    console.log(`${file}: ${recordings.length}`);
  }
  const numbers = new Map<string, number>();
  const numberOf = (mark: string): number => numbers.get(mark) ?? numbers.set(mark, numbers.size).size - 1;
  return [...new Set(runs.map(({ game }) => game))].flatMap((game) => {
    const own = runs.filter((run) => run.game === game);
    const traces = [...new Set(own.flatMap((run) => run.traces))];
    const blocks = new Map(
      traces.map((trace) => [trace, branches.blocksOf(trace).map((block) => numberOf(`${game} ${block}`))]),
    );
    return own.map(({ line, traces }) => {
      const moves = Array.from(line.matchAll(/"move p[12][ab] (\w+)"/g), ([, move]) => numberOf(`${game} ${move}`));
      const marks = Int32Array.from(new Set([...traces.flatMap((trace) => blocks.get(trace) ?? []), ...moves]));
      return { game, line, size: gzipSync(line).length * PACKING, marks };
    });
  });
}

/** Greedy set cover, by new marks for each byte: once over, then twice, and so on. */
function choose(candidates: readonly Candidate[]): Set<Candidate> {
  const chosen = new Set<Candidate>();
  const shown: number[] = [];
  let size = 0;
  for (let times = 1; size < BUDGET && chosen.size < candidates.length; times++) {
    const worthOf = ({ marks, size }: Candidate): number =>
      marks.filter((mark) => (shown[mark] ?? 0) < times).length / size;
    // Worth only falls, so a leader whose worth is brought up to date and still leads is the best.
    const queue = candidates.filter((one) => !chosen.has(one)).map((one) => ({ one, worth: worthOf(one) }));
    queue.sort((a, b) => a.worth - b.worth);
    for (let leader; (times === 1 || size < BUDGET) && (leader = queue.pop());) {
      const { one } = leader;
      const worth = worthOf(one);
      if (worth === 0) continue;
      if (worth < leader.worth)
        queue.splice(queue.findLastIndex((other) => other.worth <= worth) + 1, 0, { one, worth });
      else {
        chosen.add(one);
        size += one.size;
        for (const mark of one.marks) shown[mark] = (shown[mark] ?? 0) + 1;
      }
    }
    console.log(`${times} × ${shown.length} branches and moves: ${chosen.size} recordings`);
  }
  return chosen;
}

const candidates = await survey(process.argv.slice(2).flatMap(suitesIn));
if (candidates.length === 0) throw new Error('Give the folders that hold the recordings.');
const chosen = choose(candidates);
rmSync(SAMPLE, { recursive: true, force: true });
mkdirSync(SAMPLE);
for (const game of new Set(candidates.map(({ game }) => game))) {
  const lines = candidates.filter((one) => one.game === game && chosen.has(one)).map(({ line }) => `${line}\n`);
  const packed = gzipSync(lines.join(''), { level: 9 });
  writeFileSync(`${SAMPLE}/${game}.jsonl.gz`, packed);
  console.log(`${game}: ${lines.length} recordings, ${packed.length} bytes`);
}
