// The party's record of a Pokémon. A `member` is `side * 6 + slot`.
import { MOVE_SLOTS } from '../core/vocabulary.js';
import { memberAt } from './battler.js';
import { ivOf, maxPp, STAT_IDS, statValue } from './data/formulas.js';
import { MemberFlag } from './flags.js';
import { refreshTraits } from './holdings.js';
import type { Emerald } from './machine.js';
import { Mon, Party } from './state.js';

export function ppUpsOf(b: Emerald, member: number, slot: number): number {
  return (b.s[Party.PpUps + member] >> (2 * slot)) & 3;
}

export function maxPpOf(b: Emerald, member: number, slot: number): number {
  return maxPp(b.rules.moves[b.s[Party.Moves + slot * 12 + member]].pp, ppUpsOf(b, member, slot));
}

/** What a stat comes to at the member's present level and EVs. */
export function computedStat(b: Emerald, member: number, stat: number): number {
  const { s, rules } = b;
  const species = rules.dex.species.rows[s[Party.Species + member]];
  const nature = rules.dex.natures.rows[s[Party.Nature + member] + 1];
  const iv = ivOf(s[Party.Ivs + member], stat);
  return statValue(species, stat, s[Party.Level + member], iv, s[Party.Evs + stat * 12 + member], nature);
}

/** Works the six stats out afresh, which replaces any that were typed in. It leaves HP alone. */
export function recalculateStats(b: Emerald, member: number): void {
  for (let stat = 0; stat < STAT_IDS.length; stat++)
    b.s[Party.Stats + stat * 12 + member] = computedStat(b, member, stat);
  b.s[Party.Flags + member] &= ~MemberFlag.TypedStats;
}

/** Makes the working copy of the party member in `Mon.Slot`. */
export function loadMember(b: Emerald, p: number): void {
  const s = b.s;
  const member = memberAt(b, p);
  const species = s[Party.Species + member];
  s[Mon.Species + p] = species;
  const { type1, type2 } = b.rules.species[species];
  s[Mon.Type1 + p] = type1;
  s[Mon.Type2 + p] = type2;
  s[Mon.Level + p] = s[Party.Level + member];
  s[Mon.Friendship + p] = s[Party.Friendship + member];
  s[Mon.Hp + p] = s[Party.Hp + member];
  s[Mon.Status + p] = s[Party.Status + member];
  s[Mon.Ivs + p] = s[Party.Ivs + member];
  s[Mon.Ability + p] = s[Party.Ability + member];
  s[Mon.Item + p] = s[Party.Flags + member] & MemberFlag.KnockedOff ? 0 : s[Party.Item + member];
  // Stats, moves and PP are lists in both places, and only their strides differ.
  for (let from = Party.Stats + member, to = Mon.MaxHp + p; to < Mon.Species; from += 12, to += 4) s[to] = s[from];
  for (let from = member, to = p; to < 4 * MOVE_SLOTS; from += 12, to += 4) {
    s[Mon.Moves + to] = s[Party.Moves + from];
    s[Mon.Pp + to] = s[Party.Pp + from];
  }
  refreshTraits(b, p);
}
