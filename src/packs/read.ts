// Reads a data pack's file. Nothing in it is ever run.
import { argumentCheck as check } from '../core/check.js';
import { TallgrassError } from '../core/errors.js';
import type { Pack } from '../core/pack.js';
import { checkFormat } from '../core/stored.js';
import { parseJson } from '../formats/text.js';
import { engineFor, gameInfo } from '../games/index.js';
import { enterChartFile } from './data/chart-file.js';
import type { Shelves } from './data/editor.js';
import { CHART_FILE, FILES, FORMAT, VERSION } from './data/schema.js';
import { sift } from './data/sift.js';
import type { PackData } from './data/types.js';
import { assemble, enterData, withGame } from './define.js';
import { Faults } from './faults.js';
import { revisionOf } from './revision.js';

const MEBIBYTE = 2 ** 20;
const LARGEST_FILE = 8 * MEBIBYTE;

/** What `readPack` may be told. */
export interface ReadPackOptions {
  /** The file's name, for messages. */
  readonly source?: string | undefined;
  /** The packs that it will be stacked on, so that a refusal does not count their names among its faults. */
  readonly after?: readonly Pack[] | undefined;
}

function readChart(json: unknown, source: string): Pack {
  const shape = new Faults(source);
  const chart = sift(CHART_FILE, json, shape);
  if (!chart || !shape.isEmpty) throw shape.error();
  const install = (shelves: Shelves): void => {
    const faults = new Faults(source);
    enterChartFile(shelves, chart, faults);
    faults.throwIfAny();
  };
  const revision = revisionOf([chart.types, chart.matchups.map((row) => row.slice(0, 3))]);
  return { name: chart.kind, revision, isFor: () => true, install };
}

/** Tries what is sound of a faulty pack on a scratch copy of its game, so that one refusal has every fault. */
function findUnknownNames(given: object, sound: PackData, after: readonly Pack[], faults: Faults): void {
  // Without one of these lists, each use of its names would seem a fault.
  if (['types', 'moves', 'species', 'items'].some((kind) => kind in given && !(kind in sound))) return;
  enterData(engineFor(sound.game).draft(after), sound, faults);
}

function parse(input: string | Uint8Array, source: string): Record<string, unknown> {
  try {
    const json = parseJson(input, 'bad-pack');
    if (typeof json !== 'object' || json === null || !('kind' in json || 'format' in json)) {
      const header = `"format": "${FORMAT}", "version": ${VERSION}`;
      throw new TallgrassError('bad-pack', `This is not a pack, which is an object that starts ${header}.`);
    }
    return 'format' in json ? checkFormat(json, FORMAT, VERSION) : json;
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const code = error.code === 'bad-file' ? 'bad-pack' : error.code;
    throw new TallgrassError(code, error.problem, { where: error.where ? `${source}, ${error.where}` : source });
  }
}

/**
 * Reads a data pack, or a type chart as `tallgrass chart --json` prints it, of at most 8 MiB. A refusal lists every
 * fault. Names that it takes from the game or from earlier packs are checked when a battle or dex first uses it.
 */
export function readPack(input: string | Uint8Array, options: ReadPackOptions = {}): Pack {
  check.fields(options, 'options', ['source', 'after']);
  const { source = 'pack', after = [] } = options;
  const faults = new Faults(source);
  if (input.length > LARGEST_FILE) faults.tooLarge('', `This is over the limit of ${LARGEST_FILE / MEBIBYTE} MiB.`);
  const json = parse(input, source);
  if (!('format' in json)) return readChart(json, source);

  const given = withGame(json, source);
  const file = sift(FILES[gameInfo(given.game).generation], given, faults);
  if (file && faults.isEmpty) return assemble({ name: file.name }, [file], source);
  if (file) findUnknownNames(given, file, after, faults);
  throw faults.error();
}
