// A shard is one machine's share of a run, stored so that `merge` can add the shares up.
import { InvalidArgumentError } from 'commander';
import { addTallies } from '../../analysis/index.js';
import { parseJson } from '../../formats/index.js';
import { TallgrassError } from '../../index.js';
import type { Results } from './results.js';
import type { Study } from './study.js';

const FORMAT = 'tallgrass-shard';
const VERSION = 2;
const MOST_SHARDS = 10_000;
const MISSING_LISTED = 10;

/** Share `index` of `count`, from 1. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

export interface Shard extends Share {
  /** The same for shards of the same run, and for no others. */
  readonly run: string;
  readonly results: Results;
}

export function parseShare(text: string): Share {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.replace(/\s/g, ''))?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Expected I/N, such as 2/8, with I from 1 to N and N at most ${MOST_SHARDS}.`);
}

export function rangeOf(battles: number, { index, count }: Share): { first: number; battles: number } {
  const first = Math.floor((battles * (index - 1)) / count);
  return { first, battles: Math.floor((battles * index) / count) - first };
}

function digest(value: unknown): string {
  // An import would load it for every sim, sharded or not.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Covers everything that decides the battles, and nothing that may differ between machines, such as paths. */
export function identifyRun({ simulations, solve }: Study, battles: number, release: string | undefined): string {
  const described = simulations.map(({ setup, ...rest }) => {
    return digest({ ...rest, ...setup, packs: setup.packs?.map(({ name, revision }) => [name, revision]) });
  });
  return digest([release, battles, described, solve]);
}

export function storeShard(shard: Shard): object {
  return { format: FORMAT, version: VERSION, shard, checksum: digest(shard) };
}

function refuseShard(problem: string, where?: string): never {
  throw new TallgrassError('bad-file', problem, { where });
}

function parseShard(text: string, where: string): Partial<Record<string, unknown>> | null {
  try {
    return parseJson(text, 'bad-file') as Partial<Record<string, unknown>> | null;
  } catch {
    return refuseShard('This is not a whole shard. If its run was cut short, run it again.', where);
  }
}

/** Version 1 did not count the turns of wins, and did nothing between fights. */
function fromVersion1({ results, ...shard }: Shard): Shard {
  const tallies = results.tallies.map((tally) => ({ ...tally, winTurns: [] }));
  const between = tallies[0].fights.length > 1 ? ({ between: 'none', revive: false, evolve: false } as const) : null;
  return { ...shard, results: { ...results, values: [], between, tallies } };
}

function readShard(text: string, where: string): Shard {
  const file = parseShard(text, where);
  if (file?.format !== FORMAT) refuseShard('This is not the output of sim --shard.', where);
  if (file.version !== 1 && file.version !== VERSION)
    throw new TallgrassError('unsupported-version', 'Another release of Tallgrass wrote this shard.', { where });
  // Nobody edits a shard, so one whose checksum holds is as `storeShard` wrote it.
  if (file.checksum !== digest(file.shard ?? null)) refuseShard('This shard is damaged. Run it again.', where);
  return file.version === 1 ? fromVersion1(file.shard as Shard) : (file.shard as Shard);
}

/** Adds up shards as they are read, so that only their total is kept. */
export class Merger {
  private total: (Shard & { readonly source: string }) | undefined;
  private readonly sources = new Map<number, string>();

  /** `text` holds one shard, or one on each line. */
  read(text: string, source: string): void {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    const isJoined = lines.length > 1 && lines.every((line) => line.startsWith('{'));
    if (!isJoined) return this.add(readShard(text, source), source);
    lines.forEach((line, index) => {
      const where = `${source}, shard on line ${index + 1}`;
      this.add(readShard(line, where), where);
    });
  }

  private add(shard: Shard, source: string): void {
    const { total, sources } = this;
    if (total && shard.count !== total.count)
      refuseShard(`This is one of ${shard.count} shards, but ${total.source} is one of ${total.count}.`, source);
    if (total && shard.run !== total.run)
      refuseShard(`This is not from the same run as ${total.source}: the teams, flags or release differ.`, source);
    if (sources.has(shard.index))
      refuseShard(`Shard ${shard.index}/${shard.count} is repeated: ${sources.get(shard.index)} has it too.`, source);
    sources.set(shard.index, source);
    const tallies = shard.results.tallies.map((tally, i) =>
      total ? addTallies(total.results.tallies[i], tally) : tally,
    );
    // Whatever the order, the names of the files come from the first shard.
    const base = total && total.index < shard.index ? total : { ...shard, source };
    this.total = { ...base, results: { ...base.results, tallies } };
  }

  finish(): Results {
    const { count, results } = this.total ?? refuseShard('There are no shards to merge.');
    const missing = Array.from({ length: count }, (_, i) => i + 1).filter((index) => !this.sources.has(index));
    if (missing.length === 0) return results;
    const listed = missing.slice(0, MISSING_LISTED).map((index) => `${index}/${count}`);
    const more = missing.length > MISSING_LISTED ? ` and ${missing.length - MISSING_LISTED} more` : '';
    return refuseShard(`Missing shard${missing.length === 1 ? '' : 's'} ${listed.join(', ')}${more}.`);
  }
}
