// Sharing out the experience for a fainted foe. `GainExperience`.
import { countBits, lowestBit } from '../../core/bits.js';
import { Head, Stop } from '../../core/machine.js';
import { levelOf, memberAt, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Kind, Party, SideField, Solo } from '../state/offsets.js';
import { member } from '../state/report.js';
import { Limit } from '../state/stats.js';
import { growToLevel } from './level-up.js';

function hasExpAll(b: Gen1Machine): boolean {
  const { expAlls } = b.rules;
  for (let i = 0; i < expAlls.length; i++) if (b.s[expAlls[i]] > 0) return true;
  return false;
}

/** Those who fought are paid first. An Exp. All halves that, for a second round to the whole party. */
export function beginExperience(b: Gen1Machine): void {
  const s = b.s;
  s[Field.Unpaid] = s[Field.Earning];
  s[Field.Shares] = countBits(s[Field.Earning]) || 1;
  if (!hasExpAll(b)) return;
  s[Field.Shares] *= 2;
  s[Field.Solo] |= Solo.ExpAllDue;
}

/** The second round divides what the first has already divided, so the more who fought, the more is lost. */
function beginExpAllRound(b: Gen1Machine): void {
  const size = b.s[Battler.P1 + SideField.PartySize];
  b.s[Field.Solo] &= ~Solo.ExpAllDue;
  b.s[Field.Unpaid] = (1 << size) - 1;
  b.s[Field.Shares] *= size;
}

function pay(b: Gen1Machine, mon: number): void {
  const s = b.s;
  const foe = b.rules.species[s[s[Battler.P2 + SideField.Member] + Party.Species]];
  const shares = s[Field.Shares];
  for (let stat = 0; stat < foe.baseStats.length; stat++) {
    const at = mon + Party.StatExp + stat;
    s[at] = Math.min(s[at] + ((foe.baseStats[stat] / shares) | 0), Limit.StatExp);
  }
  let gained = ((((foe.baseExp / shares) | 0) * levelOf(b, Battler.P2)) / 7) | 0;
  if (s[mon + Party.Traded]) gained += gained >> 1;
  if (s[Field.Kind] === Kind.Trainer) gained += gained >> 1;

  const { experience } = b.rules.species[s[mon + Party.Species]];
  s[mon + Party.Exp] = Math.min(s[mon + Party.Exp] + gained, experience[Limit.Level]);
  b.events?.push({ type: 'exp', ...member(Battler.P1, mon), gained });
  let level = s[mon + Party.Level];
  while (level < Limit.Level && experience[level + 1] <= s[mon + Party.Exp]) level++;
  if (level > s[mon + Party.Level]) growToLevel(b, mon, level);
}

/** Pays whoever is still unpaid. False if it stopped for the player to answer, after which it must be called again. */
export function payExperience(b: Gen1Machine): boolean {
  const s = b.s;
  while (s[Field.Unpaid] !== 0 || s[Field.Solo] & Solo.ExpAllDue) {
    if (s[Field.Unpaid] === 0) beginExpAllRound(b);
    const slot = lowestBit(s[Field.Unpaid]);
    s[Field.Unpaid] ^= 1 << slot;
    if (s[memberAt(Battler.P1, slot) + Party.Hp] > 0) pay(b, memberAt(Battler.P1, slot));
    if (s[Head.Stop] === Stop.Forget) return false;
  }
  s[Field.Shares] = 0;
  return true;
}
