// The words and flags that repeat what others say. The rules keep them in step; a loaded battle works them out here.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { BOTH_SIDES, foeOf, has, memberAt, type RedMachine } from './machine.js';
import { Has, Mon, Own, type Side } from './words.js';

export function countParty(b: RedMachine, side: Side): void {
  const s = b.s;
  let size = 0;
  let able = 0;
  for (; size < PARTY_SIZE && s[memberAt(side, size) + Mon.Species] !== 0; size++) {
    if (s[memberAt(side, size) + Mon.Hp] > 0) able |= 1 << size;
  }
  s[side + Own.PartySize] = size;
  s[side + Own.Able] = able;
}

export function restore(b: RedMachine): void {
  const s = b.s;
  for (const side of BOTH_SIDES) {
    const mon = memberAt(side, s[side + Own.Slot]);
    const trapped = has(b, foeOf(side), Has.Trapping) ? Has.Trapped : 0;
    const noHp = s[mon + Mon.Hp] === 0 ? Has.NoHp : 0;
    countParty(b, side);
    s[side + Own.Member] = mon;
    s[side + Own.Flags] = (s[side + Own.Flags] & Has.Any) | s[mon + Mon.Status] | trapped | noHp;
  }
}
