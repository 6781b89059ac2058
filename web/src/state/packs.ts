// Most visitors use no pack, so the code that reads them is fetched only when one is about to be.
import { TallgrassError, type Pack } from 'tallgrass';
import type * as Packs from 'tallgrass/packs';
import type { PackName, PackSpec } from './schema.js';

let library: typeof Packs | undefined;

export async function loadPackLibrary(): Promise<typeof Packs> {
  try {
    return (library ??= await import('tallgrass/packs'));
  } catch {
    throw new TallgrassError(
      'missing-pack',
      'The part of the page that reads packs could not be fetched. Reload the page to try again.',
    );
  }
}

/** Must have finished before `packOf` is given any of these. */
export async function preparePacks(specs: readonly unknown[]): Promise<void> {
  if (specs.length > 0) await loadPackLibrary();
}

// The engine builds its rules once for each list of the very same packs.
const built = new WeakMap<PackSpec, Pack>();

export function packOf(spec: PackSpec): Pack {
  if (!library) throw new TallgrassError('missing-pack', 'The packs are not loaded. Reload the page to try again.');
  const pack =
    built.get(spec) ??
    ('text' in spec ? library.readPack(spec.text, { source: spec.name }) : library.builtInPack(spec.name, spec.rules));
  built.set(spec, pack);
  return pack;
}

export function nameOfPack(spec: PackSpec): PackName {
  return 'text' in spec ? { name: spec.name, revision: packOf(spec).revision } : spec;
}

/** The pack that is named, if it is built in or at hand. */
export function findPack(wanted: PackName, atHand: readonly PackSpec[]): PackSpec | undefined {
  const isSame = (spec: PackSpec): boolean =>
    spec.name === wanted.name && JSON.stringify(nameOfPack(spec)) === JSON.stringify(wanted);
  return atHand.find(isSame) ?? ('rules' in wanted ? wanted : undefined);
}
