// Every change of HP, and fainting.
import type { Cause } from '../../core/events.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { isAbsent, isLink, isStanding, memberAt, share } from './battler.js';
import { Result, TurnFlag } from './flags.js';
import { forgetOccupant } from './leaving.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Party, Turn, Use } from './offsets.js';
import { healthySlots, ownSlots } from './owners.js';
import { because, member } from './report.js';
import { endAllowance } from './lesson.js';
import { PlayerFlag } from './solo-offsets.js';

/** Sets HP, held between 0 and the maximum, in the battle copy and the party alike. */
export function setHp(b: Gen3Machine, p: number, hp: number, cause?: Cause, source = p): void {
  const s = b.s;
  const before = s[Active.Hp + p];
  const maxHp = s[Active.MaxHp + p];
  const after = hp < 0 ? 0 : hp > maxHp ? maxHp : hp;
  s[Active.Hp + p] = s[Party.Hp + memberAt(b, p)] = after;
  if (p === 1) endAllowance(b, PlayerFlag.NoCriticals);
  if (after === 0 && before !== 0 && b.knockouts !== null) reportKnockout(b, p, cause);
  if (b.events !== null) reportHp(b, p, before, cause, source);
}

function reportKnockout(b: Gen3Machine, p: number, cause?: Cause): void {
  const move = b.rules.moves[b.s[Use.Move]].cause;
  b.knockouts?.onKnockout(b, p, cause === undefined || cause === move ? b.s[Use.User] : -1, cause ?? move);
}

function reportHp(b: Gen3Machine, p: number, before: number, cause: Cause | undefined, source: number): void {
  const s = b.s;
  const after = s[Active.Hp + p];
  const type = after > before ? 'heal' : 'damage';
  const [position, slot, maxHp] = [POSITIONS[p], s[Active.Slot + p] + 1, s[Active.MaxHp + p]];
  if (cause === undefined && source === p) b.events?.push({ type, position, slot, before, after, maxHp });
  else b.events?.push({ type, position, slot, before, after, maxHp, ...because(p, cause, source) });
}

/**
 * The cartridge changes no HP while the move's result says that it had no effect, whatever the reason for the change.
 * A stage that is already at its limit sets that result too, which is how Overheat at -6 escapes Destiny Bond.
 */
export function hadNoEffect(b: Gen3Machine): boolean {
  return (b.s[Use.Result] & Result.NoEffect) !== 0;
}

/** Damage that is not a hit: it passes a Substitute, and nothing answers it. */
export function hurt(b: Gen3Machine, p: number, amount: number, cause: Cause, source = p): void {
  if (!hadNoEffect(b)) setHp(b, p, b.s[Active.Hp + p] - amount, cause, source);
}

export function heal(b: Gen3Machine, p: number, amount: number, cause?: Cause, source = p): void {
  const hp = b.s[Active.Hp + p];
  if (!hadNoEffect(b) && hp < b.s[Active.MaxHp + p]) setHp(b, p, hp + amount, cause, source);
}

/** Announces the faint of a Pokémon that has no HP, and clears what it leaves behind. */
export function checkFaint(b: Gen3Machine, p: number): void {
  if (isStanding(b, p) || isAbsent(b, p)) return;
  const s = b.s;
  s[Field.Fainted] |= 1 << p;
  if (!isLink(b)) b.rules.solo.onFaint(b, p);
  s[Active.Status + p] = s[Party.Status + memberAt(b, p)] = s[Party.SleepOdds + memberAt(b, p)] = 0;
  s[Turn.Flags + p] &= TurnFlag.Cancelled;
  const { type1, type2 } = b.rules.species[s[Active.Species + p]];
  s[Active.Type1 + p] = type1;
  s[Active.Type2 + p] = type2;
  b.events?.push({ type: 'faint', ...member(b, p) });
  forgetOccupant(b, p, false);
}

/** The player loses with their own last Pokémon, whatever a partner has left. */
export function hasPartyLeft(b: Gen3Machine, side: number): boolean {
  return (side === 0 ? healthySlots(b, 0) & ownSlots(b, 0) : healthySlots(b, 1)) !== 0;
}

/** `Cmd_checkteamslost`. A win becomes a draw if the winner is wiped out before the turn is over. */
export function checkTeams(b: Gen3Machine): void {
  const s = b.s;
  if (s[Head.Outcome] > Outcome.Draw) return;
  if (!hasPartyLeft(b, 0)) s[Head.Outcome] |= Outcome.P2;
  if (!hasPartyLeft(b, 1)) s[Head.Outcome] |= Outcome.P1;
}

/** Damage at the end of the turn, which can decide the battle there and then. */
export function residualDamage(b: Gen3Machine, p: number, amount: number, cause: Cause, source = p): void {
  hurt(b, p, amount, cause, source);
  if (!isStanding(b, p)) checkFaint(b, p);
  if (b.s[Field.Fainted] !== 0) checkTeams(b);
}

export function residualDamageBy(b: Gen3Machine, p: number, divisor: number, cause: Cause): void {
  residualDamage(b, p, share(b, p, divisor), cause);
}
