import type { BattleSetup } from 'tallgrass';
import { Follower, type FollowEntry } from 'tallgrass/analysis';
import type { ReadyFight } from '../state/fight-setup.js';
import { FOLLOWED } from '../state/followed.js';
import { change } from '../state/history.js';
import { packs } from '../state/workspace.js';

function inOrder({ sides: [player, foe], ...setup }: BattleSetup, order: readonly number[]): BattleSetup {
  return { ...setup, sides: [{ ...player, party: order.flatMap((slot) => player.party?.[slot] ?? []) }, foe] };
}

/** Throws if the engine refuses the setup. */
export function startFollowing(fight: ReadyFight, setup: BattleSetup, order: readonly number[]): void {
  const follower = Follower.start({ ...inOrder(setup, order), packs: packs.value, newMoves: 'ask' }).toJSON();
  const team = { ...fight.team, boxes: [], dayCare: undefined };
  change('the start of the battle', () =>
    FOLLOWED.set({ isOpen: true, battle: { fight: { ...fight, team }, order, follower } }),
  );
}

function changeEntries(label: string, changed: (entries: readonly FollowEntry[]) => FollowEntry[]): void {
  const { battle } = FOLLOWED.value;
  if (!battle) return;
  const follower = { ...battle.follower, entries: changed(battle.follower.entries) };
  change(label, () => FOLLOWED.set({ isOpen: true, battle: { ...battle, follower } }));
}

export function addEntry(entry: FollowEntry): void {
  changeEntries('edit' in entry ? 'the edit of the position' : 'the report', (entries) => [...entries, entry]);
}

export function takeBack(): void {
  changeEntries('taking back the report', (entries) => entries.slice(0, -1));
}

export function showFollowed(isOpen: boolean): void {
  change(isOpen ? 'going back to the battle' : 'leaving the battle', () => FOLLOWED.set({ ...FOLLOWED.value, isOpen }));
}
