import { TallgrassError } from 'tallgrass';
import { pairUp } from 'tallgrass/analysis';
import { positionOf } from './calculation-setup.js';
import { checkedSimulation, isReady } from './fight-setup.js';
import { packOf } from './packs.js';
import type { PackSpec, Shared } from './schema.js';

/** Has the engine try what a link holds. */
export function checkShared({ game, subject }: Shared, specs: readonly PackSpec[]): void {
  const packs = specs.map(packOf);
  if ('calculation' in subject) {
    const { setup, edit } = positionOf(subject.calculation, game);
    pairUp({ ...setup, packs }, { edit });
  } else if (isReady(subject.fight) && subject.fight.team.game === game) {
    checkedSimulation({ ...subject.fight, plan: '' }, packs);
  } else throw new TallgrassError('bad-file', `It does not hold a fight for ${game}.`);
}
