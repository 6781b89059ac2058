// Keeps the workspace in the browser between visits.
import type { GameId } from 'tallgrass';
import { attempt } from '../attempt.js';
import { unwrap, WORKSPACE, wrap, type Shelf, type Workspace } from './schema.js';

const KEY = 'tallgrass';
const UNREADABLE_KEY = 'tallgrass-unreadable';

const EMPTY_SHELF: Shelf = {
  fight: { team: null, foe: null, doubles: false, shift: false, plan: '', seed: 1, battles: 10_000 },
  calculation: null,
  earlierTeams: [],
  packs: [],
};

export const FRESH_WORKSPACE: Workspace = {
  game: 'emerald',
  shelves: {},
  battle: null,
  settings: { theme: 'auto', speed: 'normal', starter: 0, rival: 'may', goal: 'win', showsOdds: true },
};

export function shelfOf({ shelves }: Workspace, game: GameId): Shelf {
  return shelves[game] ?? EMPTY_SHELF;
}

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** What was stored. Anything unreadable is set aside under another key, so that starting afresh does not destroy it. */
export function loadWorkspace(store: Store): { workspace: Workspace; problem?: string } {
  const text = store.getItem(KEY);
  if (text === null) return { workspace: FRESH_WORKSPACE };
  const { value, problem } = attempt(() => unwrap(text, WORKSPACE));
  if (value) return { workspace: value };
  store.setItem(UNREADABLE_KEY, text);
  return {
    workspace: FRESH_WORKSPACE,
    problem: `What this browser had stored could not be read. ${problem} It is kept under "${UNREADABLE_KEY}" in local storage; load your save or paste again to carry on.`,
  };
}

export function saveWorkspace(store: Store, workspace: Workspace): void {
  store.setItem(KEY, wrap(workspace));
}
