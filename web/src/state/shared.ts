// What goes into a link, and where what comes out of one is put: on a desk of its own, beside the reader's work.
import { computed } from '@preact/signals';
import { GAMES, TallgrassError } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import * as v from 'valibot';
import { orRefuse } from '../attempt.js';
import { game, LINK_DESK, LINK_GAME_KEY, showDesk } from './desk.js';
import { change, storeUndoably } from './history.js';
import { findPack, nameOfPack, preparePacks } from './packs.js';
import { clearDesk, defineRecord } from './records.js';
import { PACKS, SHARED, type PackName, type PackSpec, type Shared } from './schema.js';
import { adoptTeam, changeFight, chooseGame, fight, packSpecs, RECORDS } from './workspace.js';

/** A link that cannot open until its data packs are dropped, with those that have been. */
const WAITING = defineRecord({
  name: 'waiting-link',
  schema: v.nullable(v.strictObject({ shared: SHARED, dropped: PACKS, lacks: v.array(v.string()) })),
  empty: null,
  isGlobal: true,
});

/** The names of the data packs that a link is waiting for. */
export const awaitedPacks = computed(() => WAITING.value?.lacks ?? []);

/** Boxes play no part in a fight, and would not fit. */
function lean(team: Team | null): Team | null {
  return team && { ...team, boxes: [], dayCare: undefined, owned: undefined, notices: [] };
}

export function share(subject: Shared['subject']): Shared {
  return {
    game: game.value,
    packs: packSpecs.value.map(nameOfPack),
    subject:
      'fight' in subject
        ? { fight: { ...subject.fight, team: lean(subject.fight.team), foe: lean(subject.fight.foe) } }
        : subject,
  };
}

/** Opens a link, or has it wait for the data packs that are not at hand. Throws if the engine refuses it. */
export async function takeLink(shared: Shared, dropped: PackSpec[] = []): Promise<void> {
  await preparePacks(shared.packs);
  const atHand = [...dropped, ...[LINK_DESK, ...GAMES.map(({ id }) => id)].flatMap((desk) => RECORDS.packs.at(desk))];
  const lacks = shared.packs.filter((wanted) => !findPack(wanted, atHand)).map(({ name }) => name);
  if (lacks.length > 0) return WAITING.set({ shared, dropped, lacks });
  const specs = shared.packs.flatMap((wanted) => findPack(wanted, atHand) ?? []);
  const { checkShared } = await orRefuse(import('./check-shared.js'));
  checkShared(shared, specs);
  change('the opening of the link', () => {
    storeUndoably(LINK_GAME_KEY, shared.game, 'the opening of the link');
    clearDesk(LINK_DESK);
    RECORDS.packs.set(specs, LINK_DESK);
    if ('fight' in shared.subject) changeFight(shared.subject.fight, LINK_DESK);
    else RECORDS.calculation.set(shared.subject.calculation, LINK_DESK);
    WAITING.clear();
    showDesk(LINK_DESK);
  });
}

/** Whether a link is waiting for a data pack of this name. */
export function isAwaited(name: string): boolean {
  return awaitedPacks.value.includes(name);
}

/** Gives a waiting link one of its data packs, which is not added to the reader's own. */
export async function supplyPack(spec: PackSpec): Promise<void> {
  if (!WAITING.value) return;
  const { shared, dropped } = WAITING.value;
  if (!shared.packs.some((wanted: PackName) => findPack(wanted, [spec]) === spec))
    throw new TallgrassError(
      'missing-pack',
      `The link was made with another revision of "${spec.name}". Ask for the sender's copy.`,
    );
  await takeLink(shared, [...dropped, spec]);
}

export function stopWaiting(): void {
  WAITING.clear();
}

/** Makes the link's fight or calculation, and its rules, the reader's own. Their team is kept among the earlier ones. */
export function adoptLink(): void {
  const [linked, calculation, specs] = [fight.value, RECORDS.calculation.value, packSpecs.value];
  change('the copy of the link', () => {
    chooseGame(game.value);
    RECORDS.packs.set(specs);
    if (calculation) RECORDS.calculation.set(calculation);
    if (!linked.team) return;
    adoptTeam(linked.team);
    // A rule that the link does not have is switched off.
    RECORDS.match.clear();
    changeFight({ ...linked, plan: linked.plan || undefined });
  });
}
