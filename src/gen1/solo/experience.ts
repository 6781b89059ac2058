// Sharing out the experience for a fainted foe. `GainExperience`.
import { countBits, lowestBit } from '../../core/bits.js';
import { Head, Stop } from '../../core/machine.js';
import { levelOf, memberAt, type RedMachine } from '../state/machine.js';
import { member } from '../state/report.js';
import { Limit } from '../state/stats.js';
import { At, Kind, Mon, Own, Side, Solo } from '../state/words.js';
import { growToLevel } from './level-up.js';

function hasExpAll(b: RedMachine): boolean {
  for (const item of b.rules.items) if (item?.kind === 'expall' && b.s[item.at] > 0) return true;
  return false;
}

/** Those who fought are paid first. An Exp. All halves that, for a second round to the whole party. */
export function beginExperience(b: RedMachine): void {
  const s = b.s;
  s[At.Unpaid] = s[At.Earning];
  s[At.Shares] = countBits(s[At.Earning]) || 1;
  if (!hasExpAll(b)) return;
  s[At.Shares] *= 2;
  s[At.Solo] |= Solo.ExpAllDue;
}

/** The second round divides what the first has already divided, so the more who fought, the more is lost. */
function beginExpAllRound(b: RedMachine): void {
  const size = b.s[Side.P1 + Own.PartySize];
  b.s[At.Solo] &= ~Solo.ExpAllDue;
  b.s[At.Unpaid] = (1 << size) - 1;
  b.s[At.Shares] *= size;
}

function pay(b: RedMachine, mon: number): void {
  const s = b.s;
  const foe = b.rules.species[s[s[Side.P2 + Own.Member] + Mon.Species]];
  const shares = s[At.Shares];
  for (let stat = 0; stat < foe.baseStats.length; stat++) {
    const at = mon + Mon.StatExp + stat;
    s[at] = Math.min(s[at] + Math.floor(foe.baseStats[stat] / shares), Limit.StatExp);
  }
  let gained = Math.floor((Math.floor(foe.baseExp / shares) * levelOf(b, Side.P2)) / 7);
  if (s[mon + Mon.Traded]) gained += gained >> 1;
  if (s[At.Kind] === Kind.Trainer) gained += gained >> 1;

  const { experience } = b.rules.species[s[mon + Mon.Species]];
  s[mon + Mon.Exp] = Math.min(s[mon + Mon.Exp] + gained, experience[Limit.Level]);
  b.events?.push({ type: 'exp', ...member(Side.P1, mon), gained });
  let level = s[mon + Mon.Level];
  while (level < Limit.Level && experience[level + 1] <= s[mon + Mon.Exp]) level++;
  if (level > s[mon + Mon.Level]) growToLevel(b, mon, level);
}

/** Pays whoever is still unpaid. False if it stopped for the player to answer, after which it must be called again. */
export function payExperience(b: RedMachine): boolean {
  const s = b.s;
  while (s[At.Unpaid] !== 0 || s[At.Solo] & Solo.ExpAllDue) {
    if (s[At.Unpaid] === 0) beginExpAllRound(b);
    const slot = lowestBit(s[At.Unpaid]);
    s[At.Unpaid] ^= 1 << slot;
    if (s[memberAt(Side.P1, slot) + Mon.Hp] > 0) pay(b, memberAt(Side.P1, slot));
    if (s[Head.Stop] === Stop.Forget) return false;
  }
  s[At.Shares] = 0;
  return true;
}
