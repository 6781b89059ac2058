// Copying the foe: all of it with Transform, or its types with Conversion.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { foeOf, has, isComputer, isLink, type Gen1Machine } from '../state/machine.js';
import { positionOf, typeNames } from '../state/names.js';
import { Active, Has, SideField, Stat, type Battler } from '../state/offsets.js';
import { withPpByte } from '../state/pp.js';
import { glitch, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { overwriteStage } from '../state/stages.js';
import { baseStatsAt, copyFour, dvsOf, stageOf } from '../state/stats.js';
import { knowsMoveIn } from './shared.js';

const COPIED_PP = 5;

function copyTypes(b: Gen1Machine, user: Battler): void {
  b.s[user + Active.Type1] = b.s[foeOf(user) + Active.Type1];
  b.s[user + Active.Type2] = b.s[foeOf(user) + Active.Type2];
}

/** Takes on everything of the foe's but its level, HP, status and stages. */
export function copyFoe(b: Gen1Machine, user: Battler): void {
  const s = b.s;
  const target = foeOf(user);
  s[user + Active.CopiedDvs] = dvsOf(b, target);
  s[user + Active.Flags] |= Has.Transform;
  s[user + Active.Species] = s[target + Active.Species];
  copyTypes(b, user);
  copyFour(b, target + Active.Stats, user + Active.Stats);
  copyFour(b, baseStatsAt(b, target), user + Active.CopiedStats);
  copyFour(b, target + Active.Moves, user + Active.Moves);
  let pp = 0;
  for (let slot = 0; slot < MOVE_SLOTS && knowsMoveIn(b, slot, user); slot++) pp = withPpByte(pp, slot, COPIED_PP);
  s[user + Active.Pp] = pp;
}

export function reportTransform(b: Gen1Machine, user: Battler): void {
  const species = b.rules.dex.species.ids[b.s[user + Active.Species]];
  b.events?.push({ type: 'transform', position: positionOf(user), target: positionOf(foeOf(user)), species });
}

/** `TransformEffect_`. It means to fail on a target out of reach, but asks that of a player's own Pokémon instead. */
function transformIntoFoe(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (!isComputer(b, user)) {
    b.s[user + SideField.Cursor] = 0;
    if (has(b, user, Has.Invulnerable)) {
      if (isLink(b)) glitch(b, user, 'desync', 'Transform fails, as its user was left out of reach.');
      return verdict(b, 'fail', target);
    }
  }
  copyFoe(b, user);
  reportTransform(b, user);
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) {
    overwriteStage(b, user, stat, stageOf(b, target, stat), move.cause);
  }
}

/** `ConversionEffect_`. It takes the foe's types, not a move's as in later games. */
function convert(b: Gen1Machine, user: Battler): void {
  if (has(b, foeOf(user), Has.Invulnerable)) return verdict(b, 'fail', foeOf(user));
  copyTypes(b, user);
  b.events?.push({ type: 'typechange', position: positionOf(user), types: typeNames(b, user) });
}

export const transform: Effect = { use: transformIntoFoe, keepsLastDamage: true, role: 'setup' };
export const conversion: Effect = { use: convert, keepsLastDamage: true, role: 'setup' };
