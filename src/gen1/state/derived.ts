// The words and flags that repeat what others say. The rules keep them in step; a loaded battle works them out here.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { BOTH_SIDES, foeOf, has, memberAt, type Gen1Machine } from './machine.js';
import { Active, Has, Party, SideField, type Battler } from './offsets.js';

export function countParty(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  let size = 0;
  let able = 0;
  for (; size < PARTY_SIZE && s[memberAt(side, size) + Party.Species] !== 0; size++) {
    if (s[memberAt(side, size) + Party.Hp] > 0) able |= 1 << size;
  }
  s[side + SideField.PartySize] = size;
  s[side + SideField.Able] = able;
}

export function restore(b: Gen1Machine): void {
  const s = b.s;
  for (const side of BOTH_SIDES) {
    const mon = memberAt(side, s[side + SideField.Slot]);
    const trapped = has(b, foeOf(side), Has.Trapping) ? Has.Trapped : 0;
    const noHp = s[mon + Party.Hp] === 0 ? Has.NoHp : 0;
    countParty(b, side);
    s[side + SideField.Member] = mon;
    s[side + Active.Flags] = (s[side + Active.Flags] & Has.Any) | s[mon + Party.Status] | trapped | noHp;
  }
}
