// Trainers made on the spot. Such a trainer's id spells out how they fight, `custom:AI,…:ITEM,…:PRIZE`, so it travels
// wherever one of the game's own ids does: into views, saved battles, replays and other threads.
import { Table, type Catalog } from './catalog.js';
import { setupCheck as check } from './check.js';
import type { ItemInfo, TrainerInfo } from './dex.js';
import { quote, TallgrassError } from './errors.js';
import { toId } from './names.js';
import type { PokemonSet, SideSetup } from './setup.js';

const PREFIX = 'custom:';
const USUAL = 'usual';
const USUAL_PRIZE = 20;
const MOST_PRIZE = 1000;
const MOST_STRATEGIES = 16;
const MOST_ITEMS = 4;
const LONGEST_PART = 40;
/** Of different ways to fight, in one rule set. Names and parties do not count. */
const MOST_CUSTOM = 10_000;
export const LONGEST_TRAINER_ID = 1000;

/** A trainer of your own. */
export interface CustomTrainer {
  readonly name: string;
  readonly party: readonly PokemonSet[];
  /** The strategies by which the game's AI rates moves. With none it picks at random. Default a Gym Leader's. */
  readonly ai?: readonly string[] | undefined;
  /** Up to four items to use in battle. Default none. */
  readonly items?: readonly string[] | undefined;
  /** The money for a win, for each level of the last Pokémon: 0 to 1,000. Default 20. */
  readonly prize?: number | undefined;
}

/** The second side of a setup, played by the game's AI. It is plain data, whose names `createBattle` checks. */
export function customTrainer(trainer: CustomTrainer): SideSetup {
  check.fields(trainer, 'trainer', ['name', 'party', 'ai', 'items', 'prize']);
  const { name, party, ai = [USUAL], items = [], prize = USUAL_PRIZE } = trainer;
  const ids = (names: unknown, where: string, most: number): string[] =>
    check.list(names, where, 0, most).map((each, i) => {
      const place = `${where}[${i}]`;
      return toId(check.text(each, place, LONGEST_PART)) || check.fail(place, `${quote(each)} is not a name.`);
    });
  const tactics = {
    ai: ids(ai, 'trainer.ai', MOST_STRATEGIES),
    items: ids(items, 'trainer.items', MOST_ITEMS),
    prize: check.integer(prize, 'trainer.prize', 0, MOST_PRIZE),
  };
  return { trainer: idOf(tactics), name, party };
}

/** How a custom trainer fights, by id. */
export interface Tactics {
  readonly ai: readonly string[];
  readonly items: readonly string[];
  readonly prize: number;
}

function idOf({ ai, items, prize }: Tactics): string {
  return `${PREFIX}${ai.join(',')}:${items.join(',')}:${prize}`;
}

export function isCustomId(name: unknown): name is string {
  return typeof name === 'string' && name.startsWith(PREFIX);
}

/** What a generation allows a custom trainer. */
export interface CustomRules<T> {
  readonly strategies: readonly string[];
  readonly usual: readonly string[];
  readonly items: Catalog<ItemInfo>;
  canUse(item: string): boolean;
  /** Adds what the generation's rows have of their own. */
  row(info: TrainerInfo, tactics: Tactics): T;
}

function readTactics(id: string, rules: CustomRules<unknown>, where: string): Tactics {
  const [, aiPart, itemsPart, prize] =
    /^custom:([\w,]*):([\w,]*):(\d+)$/.exec(check.text(id, where, LONGEST_TRAINER_ID)) ??
    check.fail(where, `${quote(id)} is not an id that customTrainer gives.`);
  const names = (part: string, most: number): readonly unknown[] =>
    check.list(part ? part.split(',') : [], where, 0, most);
  const asked = names(aiPart, MOST_STRATEGIES).flatMap((name) =>
    name === USUAL ? rules.usual : check.word(name, `${where}.ai`, rules.strategies),
  );
  const items = names(itemsPart, MOST_ITEMS).map((name) => {
    const item = rules.items.get(name as string, `${where}.items`);
    return rules.canUse(item.id)
      ? item.id
      : check.fail(`${where}.items`, `A trainer cannot use ${item.name} in battle.`);
  });
  const ai = rules.strategies.filter((strategy) => asked.includes(strategy));
  return { ai, items, prize: check.integer(Number(prize), `${where}.prize`, 0, MOST_PRIZE) };
}

/** The game's trainers. A custom one is given a row when first named, and is never listed. */
export class Trainers<T extends TrainerInfo> extends Table<T> {
  private readonly listeners: ((tactics: Tactics) => void)[] = [];
  private readonly customNumbers = new Map<string, number>();

  constructor(
    rows: T[],
    hidden: ReadonlySet<string>,
    private readonly custom: CustomRules<T>,
  ) {
    super('trainer', rows, { hidden });
  }

  /** For a table that the rules keep by trainer number, to grow with this one. */
  onCustom(listener: (tactics: Tactics) => void): void {
    this.listeners.push(listener);
  }

  override find(name: string): T | undefined {
    if (!isCustomId(name)) return super.find(name);
    try {
      return this.rows[this.numberOf(name)];
    } catch (error) {
      if (error instanceof TallgrassError) return undefined;
      throw error;
    }
  }

  override numberOf(name: unknown, where?: string): number {
    if (!isCustomId(name)) return super.numberOf(name, where);
    const tactics = readTactics(name, this.custom, where ?? 'trainer');
    return this.customNumbers.get(idOf(tactics)) ?? this.addCustom(tactics, where);
  }

  /** The number for the id in a saved battle, or -1. */
  readonly storedNumber = (id: string): number => this.ids.indexOf(isCustomId(id) ? (this.find(id)?.id ?? id) : id);

  private addCustom(tactics: Tactics, where?: string): number {
    if (this.customNumbers.size >= MOST_CUSTOM) {
      const problem = `Custom trainers can have at most ${MOST_CUSTOM} combinations of AI, items and prize.`;
      throw new TallgrassError('too-large', problem, { where });
    }
    const id = idOf(tactics);
    const nowhere = { location: null, terrains: [], weathers: [null], pairs: [] };
    const info = {
      id,
      name: 'Trainer',
      className: 'Trainer',
      ...nowhere,
      doubles: false,
      party: [],
      items: tactics.items,
    };
    const number = this.append(this.custom.row({ ...info, isCustom: true }, tactics));
    this.customNumbers.set(id, number);
    for (const listener of this.listeners) listener(tactics);
    return number;
  }
}
