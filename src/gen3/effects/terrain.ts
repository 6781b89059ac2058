// Moves that depend on where the battle is.
import { hasType } from '../battler.js';
import { TERRAINS } from '../data/tables.generated.js';
import { Ailment } from '../flags.js';
import { becomeType } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { addsStatus } from '../move/added.js';
import { currentMove } from '../move/current.js';
import { announce, commit, fail } from '../move/messages.js';
import { callMove } from '../move/start.js';
import type { AddedEffect, Mechanic } from '../rules/types.js';
import { Field, Stat } from '../state.js';
import { addConfusion } from './confusion.js';
import { flinch } from './flinching.js';
import { addsDrop } from './stat-moves.js';

export const TERRAIN_IDS = TERRAINS.map(([id]) => id);

const SECRET_POWERS: Readonly<Record<string, AddedEffect>> = {
  grass: addsStatus(Ailment.Poison),
  longgrass: addsStatus(Ailment.Sleep),
  sand: addsDrop(Stat.Accuracy),
  underwater: addsDrop(Stat.Defense),
  water: addsDrop(Stat.Attack),
  pond: addsDrop(Stat.Speed),
  mountain: addConfusion,
  cave: flinch,
  building: addsStatus(Ailment.Paralysis),
  plain: addsStatus(Ailment.Paralysis),
};

function secretPower(b: Emerald, user: number, target: number, sure: boolean): void {
  SECRET_POWERS[TERRAIN_IDS[b.s[Field.Terrain]]](b, user, target, sure);
}

function naturePower(b: Emerald, user: number): void {
  announce(b);
  callMove(b, user, TERRAINS[b.s[Field.Terrain]][1]);
}

function camouflage(b: Emerald, user: number): void {
  commit(b);
  const type = b.rules.dex.types.ids.indexOf(TERRAINS[b.s[Field.Terrain]][2]) - 1;
  if (hasType(b, user, type)) fail(b);
  else becomeType(b, user, type, currentMove(b).cause);
}

export const TERRAIN: Mechanic = {
  effects: { secretpower: { added: secretPower }, naturepower: { use: naturePower }, camouflage: { use: camouflage } },
};
