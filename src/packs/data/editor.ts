// What editing any game's data has in common: finding things by name, and adding or changing entries.
import type { Named } from '../../core/catalog.js';
import type { ChartRow, SpeciesInfo, TypeInfo } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { movesAtLevel } from '../../core/learnset.js';
import { suggest, toId } from '../../core/names.js';
import type { Evolution } from '../../core/party-rules.js';
import type { Registry } from '../../core/registry.js';
import type { Faults } from '../faults.js';
import { LIMITS } from './schema.js';
import type { EmeraldContent, Entry, PackData, SpeciesEntry } from './types.js';

type Kind = Exclude<keyof typeof LIMITS, 'chart'>;
type CommonFields = Omit<SpeciesInfo, 'abilities' | 'baseStats' | 'growthRate' | 'genderRatio'>;

/** The parts of a game's draft that both generations have. */
export interface Shelves {
  readonly types: Registry<TypeInfo>;
  chart: readonly ChartRow[];
  readonly species: Registry<Named & Pick<SpeciesInfo, 'learnset' | 'evolutions'>>;
  readonly moves: Registry<Named>;
  readonly items: Registry<unknown>;
  readonly trainers: Registry<unknown>;
}

/** Whatever names a hidden thing is hidden with it. */
const HIDES: Readonly<Record<string, readonly Kind[]>> = {
  moves: ['moves', 'species', 'trainers'],
  species: ['species', 'trainers'],
  items: ['items', 'trainers'],
  trainers: ['trainers'],
};

/** Where to find the names of what a data pack can use but not make, by a registry's noun. */
const ADVICE: Partial<Record<string, string>> = {
  ability: '`tallgrass dex abilities` lists them, and a new one takes a code pack.',
  effect: '`tallgrass dex moves` lists them, and a new one takes a code pack.',
  'hold effect': '`tallgrass dex items` lists them, and a new one takes a code pack.',
};
const LONGEST_LISTING = 12;

const NEUTRAL = 10;

function nameOf(row: unknown, id: string): string {
  return typeof row === 'object' ? ((row as Partial<Named>).name ?? id) : id;
}

function listed(registry: Registry<unknown>): string[] {
  return [...registry].filter(([id]) => !registry.hidden.has(id)).map(([id, row]) => nameOf(row, id));
}

/** What to say of an unknown name that is like none of the `known`. */
function adviceFor(noun: string, known: readonly string[]): string | undefined {
  return (
    ADVICE[noun] ??
    (known.length > 0 && known.length <= LONGEST_LISTING ? `Expected one of ${known.join(', ')}.` : undefined)
  );
}

/** An entry's fields, over those of the row that it changes or is `like`. */
export interface Merged<Fields> {
  readonly fields: Fields & Named;
  readonly where: string;
  /** A field that a new entry must give. `fallback` lets the checks go on. */
  need<T>(value: T | undefined, path: string, fallback: T): T;
}

export class Editor {
  private readonly indexes = new Map<Registry<unknown>, Map<string, string>>();

  constructor(
    private readonly shelves: Shelves,
    readonly faults: Faults,
  ) {}

  /** The id that a name refers to. An unknown name is a fault. */
  idOf(registry: Registry<unknown>, name: string, where: string): string {
    const id = this.find(registry, name);
    if (id === undefined) {
      const known = listed(registry);
      const meant = suggest(name, known);
      const advice = meant ? undefined : adviceFor(registry.noun, known);
      this.faults.add(where, `Unknown ${registry.noun} ${quote(name)}.${advice ? ` ${advice}` : ''}`, meant);
    } else if (registry.hidden.has(id)) {
      this.faults.add(where, `The ${registry.noun} ${quote(name)} is hidden. List it in the pack to keep it.`);
    }
    return id ?? '';
  }

  idsOf(registry: Registry<unknown>, names: readonly string[], where: string): string[] {
    return names.map((name, i) => this.idOf(registry, name, `${where}[${i}]`));
  }

  /** Adds or changes a row for each entry. `build` is also given the row that the entry starts from, if any. */
  enter<Row extends { readonly id: string }, E extends Entry>(
    kind: Kind,
    registry: Registry<Row>,
    entries: readonly E[] | undefined,
    build: (merged: Merged<Omit<E, 'like'> & Partial<Omit<Row, keyof E>>>, base: Row | undefined, entry: E) => Row,
  ): void {
    const entered = new Map<string, string>();
    for (const [index, entry] of (entries ?? []).entries()) {
      const where = `${kind}[${index}]`;
      const { like, ...given } = entry;
      const spelling = toId(entry.id ?? entry.name);
      // Many trainers share a name, so only an id finds one.
      const id = (kind === 'trainers' ? undefined : this.find(registry, spelling)) ?? spelling;
      if (id === '') this.faults.add(`${where}.id`, 'Missing: a name with no Latin letter or digit needs an id.');
      else if (entered.has(id)) this.faults.add(`${where}.name`, `This repeats ${entered.get(id)}.`);
      entered.set(id, where);

      const old = registry.get(id);
      const base = like === undefined ? old : this.model(registry, like, `${where}.like`);
      const name = old && entry.id === undefined ? nameOf(old, entry.name) : entry.name;
      // `index` is the cartridge's own number for a thing, which a copy does not share.
      const fields = { ...base, index: (old as { index?: number } | undefined)?.index ?? 0, ...given, id, name };
      const need = <T>(value: T | undefined, path: string, fallback: T): T => {
        if (value === undefined && like === undefined) {
          const problem = `Missing: ${quote(name)} is a new ${registry.noun}, so it needs this.`;
          this.faults.add(`${where}.${path}`, problem, suggest(name, listed(registry)));
        }
        return value ?? fallback;
      };
      registry.set(id, build({ fields, where, need } as Parameters<typeof build>[0], base, entry));
      registry.hidden.delete(id);
      this.indexes
        .get(registry)
        ?.set(id, id)
        .set(toId(name) || id, this.find(registry, name) ?? id);
    }
    if (registry.size > LIMITS[kind]) this.faults.tooLarge(kind, `A game can hold at most ${LIMITS[kind]} ${kind}.`);
  }

  /** The parts of a pack that are alike in every game: what it hides, its types and its chart. */
  enterCommon({ hide = [], types, chart = [] }: PackData): void {
    const { shelves } = this;
    for (const kind of hide.flatMap((hidden) => HIDES[hidden] ?? [])) {
      for (const id of shelves[kind].keys()) shelves[kind].hidden.add(id);
    }
    if (hide.includes('chart')) shelves.chart = [];
    this.enter('types', shelves.types, types, (type) => {
      const { id, name, special } = type.fields;
      return { id, name, special: type.need(special, 'special', false) };
    });
    this.enterChart(chart, (row, field) => `chart[${row}].${field}`);
  }

  /** A row for a new pair goes last; one for a known pair keeps that pair's place, or if it is neutral removes it. */
  enterChart(
    rows: NonNullable<EmeraldContent['chart']>,
    placeOf: (row: number, field: 'attack' | 'defend') => string,
  ): void {
    const { types, chart } = this.shelves;
    const byPair = new Map(chart.map((row) => [pairOf(row), row]));
    const entered = new Set<string>();
    rows.forEach((given, i) => {
      const attack = this.idOf(types, given.attack, placeOf(i, 'attack'));
      const defend = this.idOf(types, given.defend, placeOf(i, 'defend'));
      if (attack === '' || defend === '') return;
      const pair = pairOf({ attack, defend });
      if (entered.has(pair)) this.faults.add(placeOf(i, 'defend'), `There is already a row for ${pair}.`);
      entered.add(pair);
      if (given.tenths === NEUTRAL && byPair.has(pair)) byPair.delete(pair);
      else byPair.set(pair, { ...byPair.get(pair), ...given, attack, defend });
    });
    this.shelves.chart = [...byPair.values()];
  }

  /** The fields of a species that both generations have. */
  speciesFields<Stat extends string>(
    species: Merged<Partial<CommonFields>>,
    given: SpeciesEntry,
    stats: readonly Stat[],
    baseStats: Partial<Record<Stat, number>>,
  ): CommonFields & { baseStats: Record<Stat, number> } {
    const { fields, where } = species;
    const { id, name, number = 0, catchRate = 45, baseExp = 100, learnset = [] } = fields;
    const types = this.idsOf(this.shelves.types, species.need(fields.types, 'types', []), `${where}.types`);
    const isBlank = Object.keys(baseStats).length === 0;
    const stat = (key: Stat): number =>
      species.need<number>(baseStats[key], isBlank ? 'baseStats' : `baseStats.${key}`, 1);
    // An inherited list may name moves that are hidden, which are then never taught.
    const lessons = (key: 'machineMoves' | 'tutorMoves'): readonly string[] =>
      given[key] ? this.idsOf(this.shelves.moves, given[key], `${where}.${key}`) : (fields[key] ?? []);
    return {
      ...{ id, name, number, catchRate, baseExp },
      types: [...new Set(types)],
      baseStats: Object.fromEntries(stats.map((key) => [key, stat(key)])) as Record<Stat, number>,
      learnset: learnset
        .map(([level, move], i) => [level, this.idOf(this.shelves.moves, move, `${where}.learnset[${i}]`)] as const)
        .sort(([a], [b]) => a - b),
      evolutions: fields.evolutions ?? [],
      machineMoves: lessons('machineMoves'),
      tutorMoves: lessons('tutorMoves'),
    };
  }

  /** Resolves the evolutions that a pack gives. It runs last, since they may name its later species and its items. */
  enterEvolutions(entries: readonly SpeciesEntry[] = []): void {
    const { species } = this.shelves;
    entries.forEach(({ id, name, evolutions }, index) => {
      const row = species.get(this.find(species, id ?? name) ?? '');
      if (!row || !evolutions) return;
      const resolved = evolutions.map((given, i) => this.evolution(given, `species[${index}].evolutions[${i}]`));
      species.set(row.id, { ...row, evolutions: resolved });
    });
  }

  /** What an item teaches: the move that its entry gives, or else the one that it inherits. */
  lesson(given: string | undefined, inherited: string | undefined, where: string): { teaches?: string } {
    const teaches = given === undefined ? inherited : this.idOf(this.shelves.moves, given, `${where}.teaches`);
    return teaches === undefined ? {} : { teaches };
  }

  /** A trainer's Pokémon, which knows the last moves that it has learnt unless it is given some. */
  trainersPokemon(
    set: { readonly species: string; readonly level?: number; readonly moves?: readonly string[] },
    where: string,
  ): { species: string; level: number; moves: string[] } {
    const { level = 100 } = set;
    const species = this.idOf(this.shelves.species, set.species, `${where}.species`);
    const row = this.shelves.species.get(species);
    const given = set.moves && this.idsOf(this.shelves.moves, set.moves, `${where}.moves`);
    const moves = given ?? (row ? movesAtLevel(row, level) : []);
    if (row && moves.length === 0)
      this.faults.add(`${where}.moves`, `Missing: ${row.name} learns none by level ${level}.`);
    return { species, level, moves };
  }

  private evolution({ method, parameter, species: into }: Evolution, where: string): Evolution {
    const species = this.idOf(this.shelves.species, into, `${where}.species`);
    const place = `${where}.parameter`;
    if (method === 'item' || method === 'tradeitem') {
      if (typeof parameter === 'string')
        return { method, parameter: this.idOf(this.shelves.items, parameter, place), species };
      this.faults.add(place, `The method ${method} needs an item's name.`);
    } else if (method.startsWith('level') || method === 'beauty') {
      const [noun, most] = method === 'beauty' ? ['beauty', 255] : ['level', 100];
      if (typeof parameter === 'number' && parameter <= most) return { method, parameter, species };
      this.faults.add(place, `The method ${method} needs a ${noun} from 1 to ${most}.`);
    } else if (parameter !== undefined) {
      this.faults.add(place, `The method ${method} takes none.`);
    }
    return { method, species };
  }

  /** The row that an entry is `like`, which may be hidden. */
  private model<Row>(registry: Registry<Row>, name: string, where: string): Row | undefined {
    return registry.get(this.find(registry, name) ?? this.idOf(registry, name, where));
  }

  private find(registry: Registry<unknown>, name: string): string | undefined {
    let index = this.indexes.get(registry);
    if (!index) {
      // Ids come after names, so that an id wins where the two collide.
      const names = [...registry].map(([id, row]) => [toId(nameOf(row, id)), id] as const).reverse();
      index = new Map([...names, ...[...registry.keys()].map((id) => [toId(id), id] as const)]);
      index.delete('');
      this.indexes.set(registry, index);
    }
    return index.get(toId(name));
  }
}

export function pairOf({ attack, defend }: Omit<ChartRow, 'tenths'>): string {
  return `${attack} on ${defend}`;
}
