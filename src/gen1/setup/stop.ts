// Bringing a guess at a battle to the stop at which the real one stands.
import { Head, Stop } from '../../core/machine.js';
import { restore } from '../state/derived.js';
import { BOTH_SIDES, countMoves, has, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Has, Party, SideField } from '../state/offsets.js';
import { copyFour } from '../state/stats.js';

/** What the player has done and been told, and how far the turn has got. */
// prettier-ignore
const SEEN_WORDS = [
  Field.Progress, Field.Solo, Field.RunAttempts, Field.MenuSlot, Field.MenuLength, Field.Fought, Field.Earning,
  Field.Unpaid, Field.Shares, Field.Learner, Field.NewMove,
];

/** Mimic's menu lists the foe's moves. Which of them it is about to use is a guess. */
function showMoves(b: Gen1Machine, real: Gen1Machine, roll: (count: number) => number): void {
  const { s } = b;
  const foe = Battler.P2;
  s.set(real.s.subarray(foe + Active.Moves, foe + Active.Pp + 1), foe + Active.Moves);
  if (!has(b, foe, Has.Transform)) {
    copyFour(b, foe + Active.Moves, s[foe + SideField.Member] + Party.Moves);
    s[s[foe + SideField.Member] + Party.Pp] = s[foe + Active.Pp];
  }
  s[foe + SideField.Selected] ||= s[foe + Active.Moves + roll(countMoves(b, foe + Active.Moves))];
}

export function copyStop(b: Gen1Machine, real: Gen1Machine, _side: number, roll: (count: number) => number): void {
  const { s } = b;
  for (const at of SEEN_WORDS) s[at] = real.s[at];
  if (real.s[Head.Stop] === Stop.Turn) return;
  s[Head.Stop] = real.s[Head.Stop];
  s[Head.Asked] = real.s[Head.Asked];
  for (const side of BOTH_SIDES) if (has(real, side, Has.NoHp)) s[s[side + SideField.Member] + Party.Hp] = 0;
  if (s[Head.Stop] === Stop.Mimic) showMoves(b, real, roll);
  restore(b);
}
