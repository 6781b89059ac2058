// A battle's stored form. It uses names throughout, so the state's layout can change without breaking a file.
import { fileCheck as check } from './check.js';
import { MOST_PACKS } from './check-setup.js';
import type { Engine } from './engine.js';
import { quote, TallgrassError } from './errors.js';
import { Head, Outcome, Stop, type Machine } from './machine.js';
import type { Pack } from './pack.js';
import { loadNames } from './side-names.js';
import { hideEveryCount, unseenFaults } from './unseen.js';
import type { SideNames } from './view.js';
import type { GameId } from './vocabulary.js';

const FORMAT = 'tallgrass-battle';
const VERSION = 1;

/** How a file names a pack that it needs. */
export interface PackReference {
  readonly name: string;
  readonly revision: string;
}

/** A battle as plain JSON. Every later release can load it; treat `state` as opaque, and read `Battle.view` instead. */
export interface StoredBattle {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: GameId;
  readonly packs: readonly PackReference[];
  readonly names: readonly [SideNames, SideNames];
  readonly state: unknown;
}

export function referToPacks(packs: readonly Pack[]): PackReference[] {
  return packs.map(({ name, revision }) => ({ name, revision }));
}

export function store(b: Machine, names: StoredBattle['names']): StoredBattle {
  const { packs, layout } = b.rules;
  // Running counters with no word of what is unseen would load as the first release's, and be hidden.
  const unseen = b.engine.unseen.counters.some((counter) => counter.read(b) !== 0) && { unseen: {} };
  return {
    format: FORMAT,
    version: VERSION,
    game: b.engine.game.id,
    packs: referToPacks(packs),
    names,
    state: { ...unseen, ...(layout.save(b.s) as object) },
  };
}

/** Checks that a file is of this format, and of a version that this release can read. */
export function checkFormat(file: unknown, format: string, latest: number): Readonly<Record<string, unknown>> {
  const record = check.record(file, 'file');
  if (record.format !== format) check.fail('format', `Expected ${quote(format)}, not ${quote(record.format)}.`);
  const version = check.integer(record.version, 'version', 1, 0x7fffffff);
  if (version <= latest) return record;
  throw new TallgrassError(
    'unsupported-version',
    `This file has format version ${version}; upgrade Tallgrass to read it.`,
  );
}

/** The packs that a file refers to, in its order, from among those at hand. */
export function findPacks(references: unknown, available: readonly Pack[]): Pack[] {
  return check.list(references ?? [], 'packs', 0, MOST_PACKS).map((reference, index) => {
    const where = `packs[${index}]`;
    const { name, revision } = check.fields(reference, where, ['name', 'revision']);
    const namesakes = available.filter((pack) => pack.name === name);
    const pack = namesakes.find((candidate) => candidate.revision === revision);
    if (pack) return pack;
    const problem =
      namesakes.length === 0
        ? `This file needs the pack ${quote(name)}.`
        : `This file needs revision ${quote(revision)} of the pack ${quote(name)}, not ${quote(namesakes[0].revision)}.`;
    throw new TallgrassError('missing-pack', problem, { where });
  });
}

/** The game's own faults, and those of the words that the core keeps. */
export function faultsOf(b: Machine): string[] {
  const stop = b.s[Head.Stop];
  const isOver = stop === Stop.End;
  if (stop === Stop.None) return ['the battle is not at a stop'];
  if (isOver && (b.s[Head.Outcome] === Outcome.None || b.s[Head.Asked] !== 0))
    return ['the battle ended without a result'];
  return [...b.engine.faults(b), ...unseenFaults(b)];
}

export function checkStored(stored: unknown): Readonly<Record<string, unknown>> {
  return checkFormat(stored, FORMAT, VERSION);
}

export function load(engine: Engine, stored: unknown, packs: readonly Pack[]): [Machine, StoredBattle['names']] {
  const file = check.fields(checkStored(stored), 'file', ['format', 'version', 'game', 'packs', 'names', 'state']);
  check.word(file.game, 'game', [engine.game.id]);
  const b = engine.machine(engine.rules(findPacks(file.packs, packs)));
  const [p1, p2] = check
    .list(file.names, 'names', 2, 2)
    .map((names, side) => loadNames(names, `names[${side}]`, b.rules.dex));
  b.rules.layout.load(b.s, file.state, 'state');
  engine.restore(b);
  // The first release did not record what the players have seen.
  if ((file.state as { unseen?: unknown }).unseen === undefined) hideEveryCount(b);
  const faults = faultsOf(b);
  if (faults.length > 0) check.fail('state', `No battle can reach this state: ${faults.slice(0, 3).join('; ')}.`);
  return [b, [p1, p2]];
}
