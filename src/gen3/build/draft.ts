// A rule set while packs can still change it.
import type { Named } from '../../core/catalog.js';
import type { TypeInfo } from '../../core/dex.js';
import { byId, Registry } from '../../core/registry.js';
import type { PackScoring } from '../ai/strategies.js';
import { builtinData } from '../data/builtin.js';
import type { Gen3Definition } from '../data/definition.js';
import { USUAL_SWITCHES, type Gen3Switches } from '../data/switches.js';
import type {
  EmeraldData,
  EmeraldItemData,
  EmeraldMoveData,
  EmeraldSpeciesData,
  EmeraldTrainerData,
} from '../data/types.js';
import { MECHANICS } from '../effects/index.js';
import type { CustomEffect } from '../state/custom.js';
import type { Hooks, Mechanic } from '../state/rows.js';
import { COMPARISONS, ORDER_GROUPS } from '../turn/order.js';
import { SWITCHING_MOVES } from '../turn/switching-moves.js';
import { BEFORE_MOVE, END_OF_TURN, INTERCEPTIONS, MOVE_END } from './sequences.js';

function registered<T>(
  noun: string,
  part: (mechanic: Mechanic) => Readonly<Record<string, T>> | undefined,
): Registry<T> {
  return new Registry(
    noun,
    [...MECHANICS, SWITCHING_MOVES].flatMap((mechanic) => Object.entries(part(mechanic) ?? {})),
  );
}

/** Starts as the cartridge's rules. Rows are numbered in order, so a pack may replace or hide one, but never delete it. */
export class Draft {
  readonly switches: Gen3Switches;
  readonly types: Registry<TypeInfo>;
  chart: EmeraldData['chart'];
  readonly species: Registry<EmeraldSpeciesData>;
  readonly moves: Registry<EmeraldMoveData>;
  readonly abilities: Registry<Named>;
  readonly items: Registry<EmeraldItemData>;
  readonly trainers: Registry<EmeraldTrainerData>;

  readonly effects = registered('effect', (mechanic) => mechanic.effects);
  /** By the id of an ability. */
  readonly powers = registered('ability', (mechanic) => mechanic.abilities);
  readonly holdEffects = registered('hold effect', (mechanic) => mechanic.holdEffects);

  orderGroups = [...ORDER_GROUPS];
  comparisons = [...COMPARISONS];
  beforeMove = [...BEFORE_MOVE];
  interceptions = [...INTERCEPTIONS];
  moveEnd = [...MOVE_END];
  endOfTurn = [...END_OF_TURN];

  readonly hooks: Hooks = {
    speed: null,
    accuracy: null,
    spread: null,
    grounded: null,
    blocksStatus: null,
    onStatus: null,
    forbidsMove: null,
    protectLimit: null,
    charmsOwnGender: null,
    thawsUser: null,
  };
  lateReplacement = false;
  openingHazards = false;
  defersParty = false;
  /** What a pack's moves may have. */
  lowestPriority = -6;
  allBattlersTarget = false;
  /** What packs' rules and effects are called. */
  readonly causes = byId<Named>('effect', []);
  /** Each is told its `at` when the rules are built. */
  readonly custom: CustomEffect[] = [];
  /** What the trainer AI adds to a move's score. */
  scoring: PackScoring | null = null;

  constructor(readonly game: Gen3Definition) {
    const data = builtinData(game);
    this.switches = { ...USUAL_SWITCHES, ...game.switches };
    this.types = byId('type', data.types);
    this.chart = data.chart;
    this.species = byId('species', data.species);
    this.moves = byId('move', data.moves);
    this.abilities = byId('ability', data.abilities);
    this.items = byId('item', data.items);
    this.trainers = byId('trainer', data.trainers);
    for (const id of game.missingItems ?? []) this.items.hidden.add(id);
  }
}
