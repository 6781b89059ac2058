// The party's record of a Pokémon. A `member` is `side * 6 + slot`.
import { ivOf, maxPp, STAT_IDS, statValue } from '../data/formulas.js';
import { memberAt } from './battler.js';
import { MemberFlag } from './flags.js';
import { refreshTraits } from './holdings.js';
import type { Gen3Machine } from './machine.js';
import { Active, Party, Stat, Stride } from './offsets.js';

export function ppUpsOf(b: Gen3Machine, member: number, slot: number): number {
  return (b.s[Party.PpUps + member] >> (2 * slot)) & 3;
}

export function maxPpOf(b: Gen3Machine, member: number, slot: number): number {
  return maxPp(b.rules.moves[b.s[Party.Moves + slot * Stride.Party + member]].pp, ppUpsOf(b, member, slot));
}

/** What a stat comes to at the member's present level and EVs. */
export function computedStat(b: Gen3Machine, member: number, stat: number): number {
  const { s, rules } = b;
  const species = rules.dex.species.rows[s[Party.Species + member]];
  const nature = rules.dex.natures.rows[s[Party.Nature + member] + 1];
  const iv = ivOf(s[Party.Ivs + member], stat);
  return statValue(species, stat, s[Party.Level + member], iv, s[Party.Evs + stat * Stride.Party + member], nature);
}

/** Works the six stats out afresh, which replaces any that were typed in. It leaves HP alone. */
export function recalculateStats(b: Gen3Machine, member: number): void {
  for (let stat = 0; stat < STAT_IDS.length; stat++)
    b.s[Party.Stats + stat * Stride.Party + member] = computedStat(b, member, stat);
  b.s[Party.Flags + member] &= ~MemberFlag.TypedStats;
}

/** Copies a list from the party's stride to the positions'. A loop takes twice as long. */
function loadFour(b: Gen3Machine, to: number, from: number): void {
  const s = b.s;
  s[to] = s[from];
  s[to + Stride.Active] = s[from + Stride.Party];
  s[to + 2 * Stride.Active] = s[from + 2 * Stride.Party];
  s[to + 3 * Stride.Active] = s[from + 3 * Stride.Party];
}

function loadStats(b: Gen3Machine, p: number, member: number): void {
  const s = b.s;
  loadFour(b, Active.MaxHp + p, Party.Stats + member);
  s[Active.SpAttack + p] = s[Party.Stats + Stat.SpAttack * Stride.Party + member];
  s[Active.SpDefense + p] = s[Party.Stats + Stat.SpDefense * Stride.Party + member];
}

/** Makes the working copy of the party member in `Active.Slot`. */
export function loadMember(b: Gen3Machine, p: number): void {
  const s = b.s;
  const member = memberAt(b, p);
  const species = s[Party.Species + member];
  s[Active.Species + p] = species;
  const { type1, type2 } = b.rules.species[species];
  s[Active.Type1 + p] = type1;
  s[Active.Type2 + p] = type2;
  s[Active.Level + p] = s[Party.Level + member];
  s[Active.Friendship + p] = s[Party.Friendship + member];
  s[Active.Hp + p] = s[Party.Hp + member];
  s[Active.Status + p] = s[Party.Status + member];
  s[Active.Ivs + p] = s[Party.Ivs + member];
  s[Active.Ability + p] = s[Party.Ability + member];
  s[Active.Item + p] = s[Party.Flags + member] & MemberFlag.KnockedOff ? 0 : s[Party.Item + member];
  loadStats(b, p, member);
  loadFour(b, Active.Moves + p, Party.Moves + member);
  loadFour(b, Active.Pp + p, Party.Pp + member);
  refreshTraits(b, p);
}
