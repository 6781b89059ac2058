// What goes into a link, and the check on what comes out of one.
import { createBattle, getDex, TallgrassError } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { calculationSetup } from './calculation-setup.js';
import { checkedSimulation, isReady } from './fight-setup.js';
import { packOf } from './packs.js';
import type { PackSpec, Shared, Workspace } from './schema.js';
import { shelfOf } from './storage.js';

/** Boxes play no part in a fight, and would not fit. */
function lean(team: Team | null): Team | null {
  return team && { ...team, boxes: [], notices: [] };
}

export function share(workspace: Workspace, subject: Shared['subject']): Shared {
  const { game } = workspace;
  return {
    game,
    packs: shelfOf(workspace, game).packs.map((spec) =>
      'text' in spec ? { name: spec.name, revision: packOf(spec).revision } : spec,
    ),
    subject:
      'fight' in subject
        ? { fight: { ...subject.fight, team: lean(subject.fight.team), foe: lean(subject.fight.foe) } }
        : subject,
  };
}

function findPack(wanted: Shared['packs'][number], atHand: readonly PackSpec[]): PackSpec {
  if ('rules' in wanted) return wanted;
  const found = atHand.find((spec) => spec.name === wanted.name && packOf(spec).revision === wanted.revision);
  if (found) return found;
  throw new TallgrassError(
    'missing-pack',
    `It needs the data pack "${wanted.name}": drop the sender's copy on this page first.`,
  );
}

/** Has the engine try what a link holds, and returns the packs that it is played under. */
export function checkShared({ game, packs: wanted, subject }: Shared, atHand: readonly PackSpec[]): PackSpec[] {
  const specs = wanted.map((pack) => findPack(pack, atHand));
  // A link turns switches off freely, but a data pack that it turned off would be lost.
  const extra = atHand.find((spec) => 'text' in spec && !specs.includes(spec));
  if (extra)
    throw new TallgrassError(
      'bad-file',
      `It was made without the data pack "${extra.name}": remove that in Settings first.`,
    );
  const packs = specs.map(packOf);
  if ('calculation' in subject) {
    createBattle({ ...calculationSetup(subject.calculation, getDex(game, packs)), packs });
  } else if (isReady(subject.fight) && subject.fight.team.game === game) {
    checkedSimulation(subject.fight, packs);
  } else throw new TallgrassError('bad-file', `It does not hold a fight for ${game}.`);
  return specs;
}
