import type { Simulation } from '../analysis/index.js';
import { argumentCheck as check } from '../core/check.js';
import { loadPacks } from './packs.js';

/** Each thread loads the packs for itself, so their names or paths must give the setups' own. */
export async function checkPacks(simulations: readonly Simulation[], specs: readonly string[]): Promise<void> {
  const given = await loadPacks(specs);
  for (const { setup } of simulations) {
    const packs = setup.packs ?? [];
    const isSame = packs.every(({ name, revision }, i) => given[i]?.name === name && given[i].revision === revision);
    if (!isSame || packs.length !== given.length)
      check.fail('packs', "Expected the name or path of each of the setup's packs.");
  }
}
