// Friendship changes in the party's record. The Pokémon that is out goes on with the figure that it entered with.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { FRIENDSHIP_CHANGES } from '../data/tables.generated.js';
import { memberAt, scale } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party } from '../state/offsets.js';

const LEAGUE_CLASSES = ['leader', 'elitefour', 'champion'];
const MUCH_STRONGER = 30;

export function holdEffectOf(b: Gen3Machine, member: number): string {
  return b.rules.items[b.s[Party.Item + member]].hold;
}

/** `changes` holds the change below 100, below 200 and from 200. A Soothe Bell adds half to a gain. */
export function changedFriendship(friendship: number, changes: readonly number[], hasBell: boolean): number {
  const change = changes[scale(friendship, 1, 100)];
  return Math.max(0, Math.min(friendship + (change > 0 && hasBell ? scale(change, 150, 100) : change), 255));
}

export function changeFriendship(b: Gen3Machine, member: number, changes: readonly number[]): void {
  const at = Party.Friendship + member;
  b.s[at] = changedFriendship(b.s[at], changes, holdEffectOf(b, member) === 'friendshipup');
}

/** The whole party gains friendship before a battle with a Leader, the Elite Four or the Champion. */
export function gainLeagueFriendship(b: Gen3Machine): void {
  const s = b.s;
  if (!LEAGUE_CLASSES.includes(b.rules.dex.trainers.rows[s[Field.Trainer]].class)) return;
  for (let slot = 0; slot < PARTY_SIZE && s[Party.Species + slot] !== 0; slot++) {
    changeFriendship(b, slot, FRIENDSHIP_CHANGES.leagueBattle);
  }
  for (let p = 0; p < s[Field.Positions]; p += 2) s[Active.Friendship + p] = s[Party.Friendship + memberAt(b, p)];
}

/** `AdjustFriendshipOnBattleFaint`. Fainting costs more against a far stronger foe. */
export function loseFriendshipOnFaint(b: Gen3Machine, p: number): void {
  const gap = Math.max(b.s[Active.Level + 1], b.s[Active.Level + 3]) - b.s[Active.Level + p];
  const { faint, faintToMuchStronger } = FRIENDSHIP_CHANGES;
  changeFriendship(b, memberAt(b, p), gap >= MUCH_STRONGER ? faintToMuchStronger : faint);
}
