// Sending a Pokémon out. `SendOutMon`, `EnemySendOut`.
import { foeOf, isComputer, isLink, memberAt, type RedMachine } from '../state/machine.js';
import { statusName } from '../state/names.js';
import { member } from '../state/report.js';
import { applyBadges, applyStatusPenalty, copyFour } from '../state/stats.js';
import { clearVolatiles, end } from '../state/volatiles.js';
import { At, Has, Mon, Own, Side, Status } from '../state/words.js';

/** Makes a party member the one that is out, and touches nothing else. */
export function bringOut(b: RedMachine, side: Side, slot: number): void {
  const s = b.s;
  const mon = memberAt(side, slot);
  const number = s[mon + Mon.Species];
  const species = b.rules.species[number];
  s[side + Own.Slot] = slot;
  s[side + Own.Member] = mon;
  s[side + Own.Species] = number;
  s[side + Own.Type1] = species.type1;
  s[side + Own.Type2] = species.type2;
  copyFour(s, mon + Mon.Stats, side + Own.Stats);
  copyFour(s, mon + Mon.Moves, side + Own.Moves);
  s[side + Own.Pp] = s[mon + Mon.Pp];
  if (s[side + Own.Flags] & Has.Any) clearVolatiles(b, side);
  const status = s[mon + Mon.Status];
  s[side + Own.Flags] = status | (s[side + Own.Flags] & Has.Trapped);
  s[side + Own.Stages] = 0;
  // The computer's stats are worked out afresh, which forgets a burn or paralysis.
  if (isComputer(b, side)) return;
  s[side + Own.Cursor] = 0;
  if (status !== Status.None) applyStatusPenalty(b, side);
  if (s[At.Badges] !== 0) applyBadges(b, side);
}

export function reportSwitch(b: RedMachine, side: Side): void {
  const s = b.s;
  const mon = s[side + Own.Member];
  b.events?.push({
    type: 'switch',
    ...member(side, mon),
    species: b.rules.dex.species.ids[s[mon + Mon.Species]],
    level: s[mon + Mon.Level],
    hp: s[mon + Mon.Hp],
    maxHp: s[mon + Mon.MaxHp],
    status: statusName(s[mon + Mon.Status]),
  });
}

/** Notes that the player's Pokémon has faced this foe, which earns it a share of the experience. */
export function joinFight(b: RedMachine): void {
  const bit = 1 << b.s[Side.P1 + Own.Slot];
  b.s[At.Fought] |= bit;
  b.s[At.Earning] |= bit;
}

function meetNewFoe(b: RedMachine): void {
  const s = b.s;
  s[At.Fought] = s[At.Earning] = s[At.TrainerItemsUsed] = 0;
  // The game answers its own "Will you change Pokémon?" with the second entry, and leaves the cursor there.
  s[At.MenuSlot] = 1;
}

export function sendOut(b: RedMachine, side: Side, slot: number): void {
  bringOut(b, side, slot);
  b.s[Side.P1 + Own.LastUsed] = b.s[Side.P2 + Own.LastUsed] = 0;
  if (b.events !== null) reportSwitch(b, side);
  if (b.s[side + Own.Flags] & Has.Trapped) end(b, foeOf(side), Has.Trapping);
  if (isLink(b)) return;
  if (side === Side.P2) meetNewFoe(b);
  joinFight(b);
}
