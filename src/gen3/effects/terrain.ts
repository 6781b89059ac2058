// Moves that depend on where the battle is.
import { TERRAINS } from '../data/tables.generated.js';
import { addsStatus } from '../move/added.js';
import { currentMove } from '../move/current.js';
import { announce, commit, fail } from '../move/messages.js';
import { callMove } from '../move/start.js';
import { hasType } from '../state/battler.js';
import { Status } from '../state/flags.js';
import { becomeType } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Stat } from '../state/offsets.js';
import { TERRAIN_IDS } from '../state/ranges.js';
import type { AddedEffect, Mechanic } from '../state/rows.js';
import { addConfusion } from './confusion.js';
import { flinch } from './flinching.js';
import { addsDrop } from './stat-moves.js';

const SECRET_POWERS: Readonly<Record<string, AddedEffect>> = {
  grass: addsStatus(Status.Poison),
  longgrass: addsStatus(Status.Sleep),
  sand: addsDrop(Stat.Accuracy),
  underwater: addsDrop(Stat.Defense),
  water: addsDrop(Stat.Attack),
  pond: addsDrop(Stat.Speed),
  mountain: addConfusion,
  cave: flinch,
  building: addsStatus(Status.Paralysis),
  plain: addsStatus(Status.Paralysis),
};

function secretPower(b: Gen3Machine, user: number, target: number, sure: boolean, dealt: number): void {
  SECRET_POWERS[TERRAIN_IDS[b.s[Field.Terrain]]](b, user, target, sure, dealt);
}

function naturePower(b: Gen3Machine, user: number): void {
  announce(b);
  callMove(b, user, TERRAINS[b.s[Field.Terrain]][1]);
}

function camouflage(b: Gen3Machine, user: number): void {
  commit(b);
  const type = b.rules.dex.types.ids.indexOf(TERRAINS[b.s[Field.Terrain]][2]) - 1;
  if (hasType(b, user, type)) fail(b);
  else becomeType(b, user, type, currentMove(b).cause);
}

export const TERRAIN: Mechanic = {
  effects: { secretpower: { added: secretPower }, naturepower: { use: naturePower }, camouflage: { use: camouflage } },
};
