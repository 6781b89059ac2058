// Makes a `Pack` of data and code.
import { packCheck as check } from '../core/check.js';
import { quote, TallgrassError } from '../core/errors.js';
import type { Pack } from '../core/pack.js';
import { checkFunctions } from '../core/rule-checks.js';
import { GAMES, type GameId } from '../core/vocabulary.js';
import { emeraldBuilder, type EmeraldBuilder } from '../gen3/pack-api/index.js';
import type { Draft as EmeraldDraft } from '../gen3/build/draft.js';
import { redBuilder, type RedBuilder } from '../gen1/pack-api/index.js';
import type { Draft as RedDraft } from '../gen1/build/draft.js';
import { enterEmeraldData } from './data/emerald.js';
import { enterRedData } from './data/red.js';
import { CONTENTS } from './data/schema.js';
import { sift } from './data/sift.js';
import type { PackData } from './data/types.js';
import { Faults } from './faults.js';
import { revisionOf } from './revision.js';

/** A pack as its author writes it. It is for each game that it has code or data for. */
export interface PackDefinition {
  /** What saved battles and replays call the pack. */
  readonly name: string;
  /** Change it whenever the code changes how battles play, so that older saves are refused. Data is hashed for you. */
  readonly version?: string | undefined;
  /** Entered after the code has run, so it can name the code's effects, abilities and items. */
  readonly data?: PackData | readonly PackData[] | undefined;
  readonly red?: ((rules: RedBuilder) => void) | undefined;
  readonly emerald?: ((rules: EmeraldBuilder) => void) | undefined;
}

const LONGEST_NAME = 1000;

/** The game that some data is for. Red's other name is accepted here as everywhere. */
export function withGame(data: unknown, where: string): Pick<PackData, 'game'> {
  const record = check.record(data, where);
  const game = check.word(record.game, `${where}, game`, ['red', 'emerald', 'blue']);
  return { ...record, game: game === 'blue' ? 'red' : game };
}

export function enterData(draft: RedDraft | EmeraldDraft, data: PackData, faults: Faults): void {
  if (data.game === 'red') enterRedData(draft as RedDraft, data, faults);
  else enterEmeraldData(draft as EmeraldDraft, data, faults);
}

/** A pack whose data has passed its schema. `source` is what its faults are blamed on. */
export function assemble(
  { name, version, red, emerald }: PackDefinition,
  data: readonly PackData[],
  source: string,
): Pack {
  const installer = <Draft extends RedDraft | EmeraldDraft>(
    game: GameId,
    runCode?: (draft: Draft) => void,
  ): Pack['install'] => {
    const parts = data.filter((part) => part.game === game);
    if (!runCode && parts.length === 0) return {};
    const install = (draft: Draft): void => {
      runCode?.(draft);
      const faults = new Faults(source);
      for (const part of parts) enterData(draft, part, faults);
      faults.throwIfAny();
    };
    return { [game]: install };
  };
  return {
    name,
    revision: revisionOf([version, data.map((part) => ({ ...part, $schema: undefined, description: undefined }))]),
    install: {
      ...installer('red', red && ((draft: RedDraft) => red(redBuilder(draft)))),
      ...installer('emerald', emerald && ((draft: EmeraldDraft) => emerald(emeraldBuilder(draft)))),
    },
  };
}

/** Makes a pack of data, code or both. The names in it are checked when a battle or dex first uses it. */
export function definePack(definition: PackDefinition): Pack {
  checkFunctions(definition, 'pack', GAMES, ['name', 'version', 'data']);
  const source = `pack ${quote(check.text(definition.name, 'name', LONGEST_NAME))}`;
  check.text(definition.version ?? '', `${source}, version`, LONGEST_NAME);

  const faults = new Faults(source);
  const parts = [definition.data ?? []].flat().map((part) => withGame(part, source));
  const data = parts.flatMap((part) => sift(CONTENTS[part.game], part, faults) ?? []);
  faults.throwIfAny();
  const pack = assemble(definition, data, source);
  if (Object.keys(pack.install).length > 0) return pack;
  throw new TallgrassError('bad-pack', 'A pack needs data, or a function for red or emerald.', { where: source });
}
