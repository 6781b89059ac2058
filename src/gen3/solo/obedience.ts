// `IsMonDisobedient`: a traded Pokémon above the level that the player's badges command.
import { drawTable, modAtLeast, pickFrom, pickWhere, spend, type DrawTable } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { anyones, hasAbility, hasBadge, hasStatus, memberAt } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Ailment, Mark, MemberFlag, MoveFlag, Result, Volatile } from '../flags.js';
import { DRAW_RANGE, type Emerald } from '../machine.js';
import { addResult, currentMove, mark } from '../move/current.js';
import { ALL_SLOTS, isUsable, unusableMoves } from '../move/limits.js';
import { useInstead } from '../move/start.js';
import { endMoveHere, hitItself } from '../move/stop.js';
import { reportActivation, reportCant } from '../report.js';
import { Flow } from '../rules/steps.js';
import { Badge, Mon, Party, Use } from '../state.js';
import { inflict } from '../status.js';
import { endVolatile } from '../volatiles.js';

const enum Whim {
  Loaf,
  HurtItself,
  Nap,
}

const CAUSE = 'effect:disobedience';
const whimsByExcess: DrawTable[] = [];

/** The highest level that obeys. Only the best of the even badges counts. */
function commandedLevel(b: Emerald, p: number): number {
  if (hasBadge(b, p, Badge.Rain)) return Infinity;
  if (hasBadge(b, p, Badge.Feather)) return 70;
  if (hasBadge(b, p, Badge.Heat)) return 50;
  return hasBadge(b, p, Badge.Knuckle) ? 30 : 10;
}

/** The game scales a byte by the sum of the two levels, and the Pokémon complies if that stays below the limit. */
function defies(b: Emerald, tag: string, level: number, limit: number): boolean {
  return modAtLeast(b, tag, 256, Math.ceil((256 * limit) / (level + limit)));
}

/** Of 256 draws, one for each level too many means a nap, and as many again a blow to itself. */
function pickWhim(b: Emerald, excess: number): Whim {
  whimsByExcess[excess] ??= drawTable(DRAW_RANGE, 256, (byte) =>
    byte < excess ? Whim.Nap : byte < 2 * excess ? Whim.HurtItself : Whim.Loaf,
  );
  return pickFrom(b, 'whim', whimsByExcess[excess]);
}

function canNap(b: Emerald, p: number): boolean {
  if (hasStatus(b, p, Ailment.Any) || anyones(b.s, Mon.Volatiles) & Volatile.Uproar) return false;
  return !hasAbility(b, p, Ability.VitalSpirit) && !hasAbility(b, p, Ability.Insomnia);
}

function doNothing(b: Emerald, user: number): void {
  reportCant(b, user, CAUSE);
  addResult(b, Result.Missed);
  endMoveHere(b);
}

/** The draw picks one of four messages. */
function loaf(b: Emerald, user: number): void {
  spend(b);
  doNothing(b, user);
}

function useAnotherMove(b: Emerald, user: number): void {
  const unusable = unusableMoves(b, user) | (1 << b.s[Use.Slot]);
  if (unusable === ALL_SLOTS) return loaf(b, user);
  reportActivation(b, user, 'disobedience');
  useInstead(b, pickWhere(b, 'ownMove', MOVE_SLOTS, isUsable, unusable));
}

function followWhim(b: Emerald, user: number, excess: number): void {
  const whim = pickWhim(b, excess);
  if (whim === Whim.Loaf) return loaf(b, user);
  if (whim === Whim.Nap && canNap(b, user)) {
    doNothing(b, user);
    inflict(b, user, Ailment.Sleep, user, CAUSE);
  } else {
    reportCant(b, user, CAUSE);
    // Unlike one that loafs, this Pokémon counts as having used its move.
    mark(b, Mark.Obeys);
    hitItself(b, user, CAUSE);
  }
}

export function obey(b: Emerald, user: number): Flow {
  if (user & 1 || (b.s[Party.Flags + memberAt(b, user)] & MemberFlag.Traded) === 0) return Flow.Next;
  const level = b.s[Mon.Level + user];
  const limit = commandedLevel(b, user);
  if (level <= limit || !defies(b, 'disobey', level, limit)) return Flow.Next;

  const move = currentMove(b);
  if (move.effect === 'rage') endVolatile(b, user, Volatile.Rage);
  if (hasStatus(b, user, Ailment.Sleep) && move.flags & MoveFlag.WorksAsleep) doNothing(b, user);
  else if (defies(b, 'refuse', level, limit)) followWhim(b, user, level - limit);
  else useAnotherMove(b, user);
  return Flow.Stop;
}
