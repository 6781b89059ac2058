// `IsMonDisobedient`: a traded Pokémon above the level that the player's badges command, or a Mew or Deoxys from no event.
import { drawTable, modAtLeast, pickFrom, pickWhere, spend, type DrawTable } from '../../core/chance.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Ability, Move } from '../data/ids.generated.js';
import { addResult, currentMove, mark, unmark } from '../move/current.js';
import { isUsable, unusableMoves } from '../move/limits.js';
import { useInstead } from '../move/start.js';
import { endMoveHere, hitItself } from '../move/stop.js';
import { hasAbility, hasBadge, hasStatus, memberAt, unionOf } from '../state/battler.js';
import { Mark, MemberFlag, MoveFlag, Result, Status, Volatile } from '../state/flags.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Active, Badge, Party, Use } from '../state/offsets.js';
import { isPlayedByGame } from '../state/owners.js';
import { reportActivation, reportCant } from '../state/report.js';
import { inflict } from '../state/status.js';
import { Flow } from '../state/steps.js';
import { endVolatile } from '../state/volatiles.js';

const enum Whim {
  Loaf,
  HurtItself,
  Nap,
}

const CAUSE = 'effect:disobedience';
const whimsByExcess: DrawTable[] = [];

/** The highest level that obeys. Only the best of the even badges counts. */
function commandedLevel(b: Gen3Machine, p: number): number {
  if (hasBadge(b, p, Badge.Rain)) return Infinity;
  if (hasBadge(b, p, Badge.Feather)) return 70;
  if (hasBadge(b, p, Badge.Heat)) return 50;
  return hasBadge(b, p, Badge.Knuckle) ? 30 : 10;
}

/** The game scales a byte by the sum of the two levels, and the Pokémon complies if that stays below the limit. */
function defies(b: Gen3Machine, tag: string, level: number, limit: number): boolean {
  return modAtLeast(b, tag, 256, Math.ceil((256 * limit) / (level + limit)));
}

/** Of 256 draws, one for each level too many means a nap, and as many again a blow to itself. */
function pickWhim(b: Gen3Machine, excess: number): Whim {
  whimsByExcess[excess] ??= drawTable(DRAW_RANGE, 256, (byte) =>
    byte < excess ? Whim.Nap : byte < 2 * excess ? Whim.HurtItself : Whim.Loaf,
  );
  return pickFrom(b, 'whim', whimsByExcess[excess]);
}

function canNap(b: Gen3Machine, p: number): boolean {
  if (hasStatus(b, p, Status.Any) || unionOf(b, Active.Volatiles) & Volatile.Uproar) return false;
  return !hasAbility(b, p, Ability.VitalSpirit) && !hasAbility(b, p, Ability.Insomnia);
}

function doNothing(b: Gen3Machine, user: number): void {
  reportCant(b, user, CAUSE);
  addResult(b, Result.Missed);
  endMoveHere(b);
}

/** The draw picks one of four messages. */
function loaf(b: Gen3Machine, user: number): void {
  spend(b);
  doNothing(b, user);
}

function useAnotherMove(b: Gen3Machine, user: number): void {
  const unusable = unusableMoves(b, user) | (1 << b.s[Use.Slot]);
  if (unusable === ALL_SLOTS) return loaf(b, user);
  reportActivation(b, user, 'disobedience');
  if (b.rules.switches.hiddenPowerReadiesLate && currentMove(b).effect === 'hiddenpower') {
    b.s[Use.Power] = b.s[Use.Type] = 0;
    unmark(b, Mark.Retyped | Mark.CountsAsListed);
  }
  useInstead(b, pickWhere(b, 'ownMove', MOVE_SLOTS, isUsable, unusable));
}

function followWhim(b: Gen3Machine, user: number, excess: number): void {
  const whim = pickWhim(b, excess);
  if (whim === Whim.Loaf) return loaf(b, user);
  if (whim === Whim.Nap && canNap(b, user)) {
    doNothing(b, user);
    inflict(b, user, Status.Sleep, user, CAUSE);
  } else {
    reportCant(b, user, CAUSE);
    // Unlike one that loafs, this Pokémon counts as having used its move.
    mark(b, Mark.Obeys);
    hitItself(b, user, CAUSE);
  }
}

export function obey(b: Gen3Machine, user: number): Flow {
  const flags = b.s[Party.Flags + memberAt(b, user)];
  if (isPlayedByGame(b, user) || (flags & (MemberFlag.Traded | MemberFlag.Disobedient)) === 0) return Flow.Next;
  const level = b.s[Active.Level + user];
  const limit = flags & MemberFlag.Disobedient ? 0 : commandedLevel(b, user);
  if (level <= limit || !defies(b, 'disobey', level, limit)) return Flow.Next;

  const move = currentMove(b);
  const hasNoStandIn = b.rules.switches.focusPunchHasNoStandIn && move.number === Move.FocusPunch;
  if (move.effect === 'rage') endVolatile(b, user, Volatile.Rage);
  if (hasStatus(b, user, Status.Sleep) && move.flags & MoveFlag.WorksAsleep) doNothing(b, user);
  else if (defies(b, 'refuse', level, limit) || hasNoStandIn) followWhim(b, user, level - limit);
  else useAnotherMove(b, user);
  return Flow.Stop;
}
