// Makes a `Pack` of data and code.
import { packCheck as check } from '../core/check.js';
import { quote, TallgrassError } from '../core/errors.js';
import type { GameInfo } from '../core/game.js';
import type { Pack } from '../core/pack.js';
import { checkFunctions } from '../core/rule-checks.js';
import type { GameId } from '../core/vocabulary.js';
import { findGame, gameIds, gameInfo, GAMES, usualGame } from '../games/index.js';
import { emeraldBuilder, type EmeraldBuilder } from '../gen3/pack-api/index.js';
import type { Draft as EmeraldDraft } from '../gen3/build/draft.js';
import { redBuilder, type RedBuilder } from '../gen1/pack-api/index.js';
import type { Draft as RedDraft } from '../gen1/build/draft.js';
import { enterEmeraldData } from './data/emerald.js';
import { enterRedData } from './data/red.js';
import { CONTENTS } from './data/schema.js';
import { sift } from './data/sift.js';
import type { PackData, RedContent } from './data/types.js';
import { Faults } from './faults.js';
import { revisionOf } from './revision.js';

/** A pack as its author writes it. Its code is for every game of a generation, and its data for the game that it names. */
export interface PackDefinition {
  /** What saved battles and replays call the pack. */
  readonly name: string;
  /** Change it whenever the code changes how battles play, so that older saves are refused. Data is hashed for you. */
  readonly version?: string | undefined;
  /** Entered after the code has run, so it can name the code's effects, abilities and items. */
  readonly data?: PackData | readonly PackData[] | undefined;
  /** Changes Red, Blue and Yellow. */
  readonly red?: ((rules: RedBuilder) => void) | undefined;
  /** Changes Emerald, FireRed and LeafGreen. */
  readonly emerald?: ((rules: EmeraldBuilder) => void) | undefined;
}

const LONGEST_NAME = 1000;

/** The game that some data is for. Red's other name is accepted here as everywhere. */
export function withGame(data: unknown, where: string): { readonly game: GameId } {
  const record = check.record(data, where);
  const alias = typeof record.game === 'string' ? findGame(record.game)?.id : undefined;
  return { ...record, game: alias ?? check.word(record.game, `${where}, game`, gameIds()) };
}

function isGen1Data(data: PackData): data is RedContent {
  return gameInfo(data.game).generation === 1;
}

export function enterData(draft: unknown, data: PackData, faults: Faults): void {
  if (isGen1Data(data)) enterRedData(draft as RedDraft, data, faults);
  else enterEmeraldData(draft as EmeraldDraft, data, faults);
}

/** Says whether some data changes a game. */
type Reach = (data: PackData, game: GameInfo) => boolean;

const ITS_GAME: Reach = (data, game) => data.game === game.id;

/** A pack whose data has passed its schema. `source` is what its faults are blamed on. */
export function assemble(
  { name, version, red, emerald }: PackDefinition,
  data: readonly PackData[],
  source: string,
  reaches = ITS_GAME,
): Pack {
  const code = {
    1: red && ((draft: unknown) => red(redBuilder(draft as RedDraft))),
    3: emerald && ((draft: unknown) => emerald(emeraldBuilder(draft as EmeraldDraft))),
  };
  return {
    name,
    revision: revisionOf([version, data.map((part) => ({ ...part, $schema: undefined, description: undefined }))]),
    isFor: (game) => code[game.generation] !== undefined || data.some((part) => reaches(part, game)),
    install(draft, game) {
      code[game.generation]?.(draft);
      const faults = new Faults(source);
      for (const part of data) if (reaches(part, game)) enterData(draft, part, faults);
      faults.throwIfAny();
    },
  };
}

/** Makes a pack of data, code or both. The names in it are checked when a battle or dex first uses it. */
export function definePack(definition: PackDefinition): Pack {
  return checkedPack(definition, ITS_GAME);
}

/** A pack whose data, like its code, changes every game of the generation. */
export function defineForGeneration(definition: PackDefinition): Pack {
  return checkedPack(definition, (data, game) => gameInfo(data.game).generation === game.generation);
}

/** Code is named for its generation's usual game, which an author who starts from another game would not guess. */
function refuseSiblings(definition: PackDefinition): void {
  const given = check.record(definition, 'pack');
  for (const { id, generation } of GAMES) {
    const usual = usualGame(generation).id;
    if (id !== usual && given[id] !== undefined)
      check.fail(`pack, ${id}`, `Call this function ${usual}. It then changes every game of the generation.`);
  }
}

function checkedPack(definition: PackDefinition, reaches: Reach): Pack {
  refuseSiblings(definition);
  checkFunctions(definition, 'pack', ['red', 'emerald'], ['name', 'version', 'data']);
  const source = `pack ${quote(check.text(definition.name, 'name', LONGEST_NAME))}`;
  check.text(definition.version ?? '', `${source}, version`, LONGEST_NAME);

  const faults = new Faults(source);
  const parts = [definition.data ?? []].flat().map((part) => withGame(part, source));
  const data = parts.flatMap((part) => sift(CONTENTS[gameInfo(part.game).generation], part, faults) ?? []);
  faults.throwIfAny();
  if (definition.red || definition.emerald || data.length > 0) return assemble(definition, data, source, reaches);
  throw new TallgrassError('bad-pack', 'A pack needs data, or a function for red or emerald.', { where: source });
}
