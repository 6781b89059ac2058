// Sending a Pokémon out. `SendOutMon`, `EnemySendOut`.
import { foeOf, isComputer, isLink, memberAt, type Gen1Machine } from '../state/machine.js';
import { positionOf, statusName } from '../state/names.js';
import { Active, Battler, Field, Has, Party, SideField, Status } from '../state/offsets.js';
import { applyBadges, applyStatusPenalty, copyFour } from '../state/stats.js';
import { clearVolatiles, end } from '../state/volatiles.js';

/** Makes a party member the one that is out, and touches nothing else. */
export function bringOut(b: Gen1Machine, side: Battler, slot: number): void {
  const s = b.s;
  const mon = memberAt(side, slot);
  const number = s[mon + Party.Species];
  const species = b.rules.species[number];
  s[side + SideField.Slot] = slot;
  s[side + SideField.Member] = mon;
  s[side + Active.Species] = number;
  s[side + Active.Type1] = species.type1;
  s[side + Active.Type2] = species.type2;
  copyFour(b, mon + Party.Stats, side + Active.Stats);
  copyFour(b, mon + Party.Moves, side + Active.Moves);
  s[side + Active.Pp] = s[mon + Party.Pp];
  const flags = s[side + Active.Flags];
  if (flags & Has.Any) clearVolatiles(b, side);
  const status = s[mon + Party.Status];
  s[side + Active.Flags] = status | (flags & Has.Trapped);
  s[side + Active.Stages] = 0;
  // The computer's stats are worked out afresh, which forgets a burn or paralysis.
  if (isComputer(b, side)) return;
  s[side + SideField.Cursor] = 0;
  if (status !== Status.None) applyStatusPenalty(b, side);
  if (s[Field.Badges] !== 0) applyBadges(b, side);
}

export function reportSwitch(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  const mon = s[side + SideField.Member];
  b.events?.push({
    type: 'switch',
    position: positionOf(side),
    slot: s[side + SideField.Slot] + 1,
    species: b.rules.dex.species.ids[s[mon + Party.Species]],
    level: s[mon + Party.Level],
    hp: s[mon + Party.Hp],
    maxHp: s[mon + Party.MaxHp],
    status: statusName(s[mon + Party.Status]),
  });
}

/** Notes that the player's Pokémon has faced this foe, which earns it a share of the experience. */
export function joinFight(b: Gen1Machine): void {
  const bit = 1 << b.s[Battler.P1 + SideField.Slot];
  b.s[Field.Fought] |= bit;
  b.s[Field.Earning] |= bit;
}

function meetNewFoe(b: Gen1Machine): void {
  const s = b.s;
  s[Field.Fought] = s[Field.Earning] = s[Field.TrainerItemsUsed] = 0;
  // The game answers its own "Will you change Pokémon?" with the second entry, and leaves the cursor there.
  s[Field.MenuSlot] = 1;
}

export function sendOut(b: Gen1Machine, side: Battler, slot: number): void {
  bringOut(b, side, slot);
  b.s[Battler.P1 + SideField.LastUsed] = b.s[Battler.P2 + SideField.LastUsed] = 0;
  if (b.events !== null) reportSwitch(b, side);
  if (b.s[side + Active.Flags] & Has.Trapped) end(b, foeOf(side), Has.Trapping);
  if (isLink(b)) return;
  if (side === Battler.P2) meetNewFoe(b);
  joinFight(b);
}
