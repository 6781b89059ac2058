// What must hold at every stop. A loaded battle that breaks none of this is safe to play.
import { Action, itemOf } from '../../core/choice.js';
import { Head, isAsked, Outcome, Stop } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE, POSITIONS, SHARED_PARTY_SIZE, SIDES } from '../../core/vocabulary.js';
import { has, isAbsent, isDoubles, isEndOfTurn, isLink, isOnBench, isStanding, memberAt } from './battler.js';
import { Brief, Status, Volatile } from './flags.js';
import { refreshTraits } from './holdings.js';
import { hasPartyLeft } from './hp.js';
import type { Gen3Machine } from './machine.js';
import { Active, Faint, Field, Kind, Party, Phase, SideField, Spot, Stride, Turn, Use, Weather } from './offsets.js';
import { hasPartner, isShared, ownSlots, playersPositions } from './owners.js';
import { allyOf, sideOf } from './positions.js';
import { positionsToAsk } from './stops.js';
import { bitNumber, COUNT_RANGES, countOf, VOLATILE_IDS } from './volatiles.js';

/** Notes the fault unless the condition holds. */
type Ensure = (condition: boolean, fault: string) => void;

/** The phases that each kind of stop can go on with. */
const PHASES_AFTER = new Map<Stop, readonly Phase[]>([
  [Stop.Turn, [Phase.BeginTurn, Phase.Decide]],
  [Stop.Replace, [Phase.SendOut, Phase.AskSeconds, Phase.SendOutAll]],
  [Stop.BatonPass, [Phase.BatonPass]],
  [Stop.Shift, [Phase.Shift]],
  [Stop.Forget, [Phase.Experience]],
  [Stop.End, [Phase.Close]],
]);
const AFTER_EXPERIENCE = [Phase.Faints, Phase.Leave, Phase.AfterSpikes];

/** The fields whose value is a position. */
const POINTERS = [
  ...[Spot.FutureUser, Spot.MoveTarget, Turn.Order, Turn.PhysicalBy, Turn.SpecialBy, Active.BideTarget],
  ...[0, 1, 2, 3, 4].map((bit) => Active.Sources + bit * Stride.Active),
];

export function restore(b: Gen3Machine): void {
  for (let p = 0; p < 4; p++) refreshTraits(b, p);
}

function isOneStatus(word: number): boolean {
  const statuses = (word & Status.Any & ~Status.Sleep) | Number((word & Status.Sleep) !== 0);
  return (statuses & (statuses - 1)) === 0 && ((word & Status.ToxicTurns) === 0 || (word & Status.Toxic) !== 0);
}

/** Checks what a party's record and a battle copy have in common, given their first words and the stride of lists. */
function checkFigures(
  s: Int32Array,
  [hp, level, status, stats, moves, pp]: number[],
  stride: number,
  ensure: Ensure,
): void {
  ensure(s[level] >= 1, 'has no level');
  ensure(
    [0, 1, 2, 3, 4, 5].every((stat) => s[stats + stat * stride] >= 1),
    'has a stat of 0',
  );
  ensure(s[hp] <= s[stats], 'has more than its full HP');
  ensure(isOneStatus(s[status]), 'has two statuses');
  ensure(s[moves] !== 0, 'knows no move');
  for (let slot = 1; slot < MOVE_SLOTS; slot++) {
    const isEmpty = s[moves + slot * stride] === 0;
    ensure(isEmpty ? s[pp + slot * stride] === 0 : s[moves + (slot - 1) * stride] !== 0, 'has a gap among its moves');
  }
}

function checkMember(b: Gen3Machine, member: number, ensure: Ensure): void {
  const s = b.s;
  if (s[Party.Species + member] === 0) {
    for (let at = Party.Species + member; at < Party.End; at += Stride.Party)
      ensure(s[at] === 0, 'is an empty slot that is not blank');
    return ensure(member % PARTY_SIZE !== 0, 'is missing');
  }
  ensure(member % PARTY_SIZE === 0 || s[Party.Species + member - 1] !== 0, 'follows an empty slot');
  checkFigures(
    s,
    [Party.Hp, Party.Level, Party.Status, Party.Stats, Party.Moves, Party.Pp].map((at) => at + member),
    Stride.Party,
    ensure,
  );
}

function checkVolatiles(b: Gen3Machine, p: number, ensure: Ensure): void {
  const s = b.s;
  for (const [volatile, [min]] of COUNT_RANGES) {
    const count = countOf(b, p, volatile);
    ensure(
      has(b, p, volatile) ? count >= min : count === 0,
      `has a wrong count for ${VOLATILE_IDS[bitNumber(volatile)]}`,
    );
  }
  ensure(!has(b, p, Volatile.Locked | Volatile.Recharge) || s[Active.LockedMove + p] !== 0, 'is locked into no move');
  ensure(has(b, p, Volatile.Disable) === (s[Active.DisabledMove + p] !== 0), 'has Disable on no move');
  ensure(has(b, p, Volatile.Encore) === (s[Active.EncoredMove + p] !== 0), 'has an Encore of no move');
  ensure(has(b, p, Volatile.Bound) === (s[Active.BindingMove + p] !== 0), 'is bound by no move');
  const isRolling = has(b, p, Volatile.Locked) && b.rules.moves[s[Active.LockedMove + p]].effect === 'rollout';
  ensure(!isRolling || s[Active.RolloutTurns + p] !== 0, 'is rolling with no turns left');
}

function checkAction(b: Gen3Machine, p: number, ensure: Ensure): void {
  const s = b.s;
  const action: Action = s[Turn.Action + p];
  const incoming = s[Turn.Incoming + p] - 1;
  ensure(
    incoming < 0 || (isOnBench(b, sideOf(p), incoming) && incoming !== s[Turn.Incoming + allyOf(p)] - 1),
    'is to be replaced by one who cannot come in',
  );
  ensure(incoming < 0 || (ownSlots(b, p) & (1 << incoming)) !== 0, "is to be replaced by another trainer's Pokémon");
  ensure(action !== Action.Item || (!isLink(b) && itemOf(s[Turn.ItemChoice + p]) !== 0), 'is to use no item');
  ensure(
    (s[Turn.Brief + p] & Brief.HasReplacement) === 0 || isAsked(b, p) || incoming >= 0,
    'has a replacement who is nobody',
  );
}

function checkPosition(b: Gen3Machine, p: number, ensure: Ensure): void {
  const s = b.s;
  if (p >= s[Field.Positions]) {
    for (let at = Spot.WishTurns + p; at < Active.End; at += Stride.Active)
      ensure(s[at] === 0, 'is in use in a single battle');
    return;
  }
  const member = memberAt(b, p);
  ensure(s[Party.Species + member] !== 0 && s[Active.Species + p] !== 0, 'holds nobody');
  ensure((ownSlots(b, p) & (1 << s[Active.Slot + p])) !== 0, "holds another trainer's Pokémon");
  ensure(
    !isDoubles(b) || !isStanding(b, p) || !isStanding(b, allyOf(p)) || member !== memberAt(b, allyOf(p)),
    'holds its partner',
  );
  checkFigures(
    s,
    [Active.Hp, Active.Level, Active.Status, Active.MaxHp, Active.Moves, Active.Pp].map((at) => at + p),
    Stride.Active,
    ensure,
  );
  const agrees = s[Active.Hp + p] === s[Party.Hp + member] && s[Active.MaxHp + p] === s[Party.Stats + member];
  ensure(!isStanding(b, p) || agrees, "has HP that differs from the party's record");
  ensure(!isStanding(b, p) || ((s[Field.Absent] | s[Field.Fainted]) & (1 << p)) === 0, 'has HP but has fainted');
  ensure(
    POINTERS.every((at) => s[at + p] < s[Field.Positions]),
    'refers to a position that is not there',
  );
  ensure(s[Active.LastHitBy + p] <= s[Field.Positions], 'was hit from a position that is not there');
  ensure((s[Spot.FutureTurns + p] === 0) === (s[Spot.FutureMove + p] === 0), 'awaits an attack that is no move');
  checkVolatiles(b, p, ensure);
  if (s[Head.Stop] !== Stop.End) checkAction(b, p, ensure);
}

function checkOwners(b: Gen3Machine, ensure: Ensure): void {
  const s = b.s;
  const hasTwo = s[Field.SecondTrainer] !== 0;
  ensure(!hasTwo || (s[Field.Trainer] !== 0 && isDoubles(b)), 'has a second trainer outside a double battle');
  ensure(isShared(b, 1) === hasTwo && (hasTwo || !hasPartner(b)), 'has a second party without a second trainer');
  for (let side = 0; side < 2; side++) {
    const beyond = s[SideField.SecondParty + side] + SHARED_PARTY_SIZE;
    const isTooLong = isShared(b, side) && beyond < PARTY_SIZE && s[Party.Species + side * PARTY_SIZE + beyond] !== 0;
    ensure(!isTooLong, 'has a second party of more than three');
  }
}

function checkField(b: Gen3Machine, ensure: Ensure): void {
  const s = b.s;
  const count = s[Field.Positions];
  ensure(count === 2 || (count === 4 && s[Field.Kind] !== Kind.Wild), 'has a wrong number of positions');
  ensure((s[Field.Trainer] !== 0) === (s[Field.Kind] === Kind.Trainer), 'has a trainer only if it is a trainer battle');
  ensure(!isLink(b) || s[Field.Badges] === 0, 'is a link battle with badges');
  ensure(s[Field.Weather] !== Weather.Clear || s[Field.WeatherTurns] === 0, 'counts the turns of no weather');
  ensure((s[Field.Absent] | s[Field.Fainted] | s[Head.Asked]) >> count === 0, 'flags a position that is not there');
  ensure(
    [Use.User, Use.Target, Faint.Position].every((at) => s[at] < count),
    'refers to a position that is not there',
  );
  ensure(
    [0, 1].every((side) => [0, side + 1, side + count - 1].includes(s[SideField.FollowMe + side])),
    'has Follow Me on the wrong side',
  );
  ensure(s[Faint.Stage] !== 0 || s[Faint.Cursor] === 0, 'is part of the way through faints that it is not handling');
  ensure(PHASES_AFTER.get(s[Head.Stop])?.includes(s[Field.Phase]) ?? false, 'has stopped in the wrong phase');
}

function checkTurnStart(b: Gen3Machine, ensure: Ensure): void {
  const s = b.s;
  ensure((s[Field.Phase] === Phase.BeginTurn) === isLink(b), 'has stopped in the wrong phase');
  ensure(s[Head.Asked] === positionsToAsk(b), 'asks the wrong positions');
  ensure(
    s.subarray(Turn.Order, Turn.Brief).every((word) => word === 0),
    'has choices left from another turn',
  );
  const cursors = [
    Field.ActionNumber,
    Field.EndStage,
    Field.EndCursor,
    Faint.Stage,
    Faint.Cursor,
    Use.Move,
    Head.Outcome,
  ];
  ensure(
    cursors.every((at) => s[at] === 0),
    'is still in the middle of a turn',
  );
  for (let p = 0; p < s[Field.Positions]; p++) {
    // After Spikes have knocked out a Shift newcomer, a trainer can go into the next turn with nobody sent out.
    if (p === 1 && s[Field.Kind] === Kind.Trainer && !isDoubles(b) && s[Field.Fainted] === 1 << p) continue;
    ensure(isStanding(b, p) || isAbsent(b, p), `starts a turn with ${POSITIONS[p]} fainted`);
    ensure(isStanding(b, p) || isStanding(b, allyOf(p)), `starts a turn with nobody on ${SIDES[sideOf(p)]}'s side`);
  }
}

function checkMidTurn(b: Gen3Machine, ensure: Ensure): void {
  const s = b.s;
  const stop: Stop = s[Head.Stop];
  const count = s[Field.Positions];
  ensure(new Set(s.subarray(Turn.Order, Turn.Order + count)).size === count, 'has no order of actions');
  ensure(s[Head.Asked] !== 0 && (s[Head.Asked] & ~playersPositions(b)) === 0, 'asks nobody who can answer');
  if (stop === Stop.Forget)
    return ensure(AFTER_EXPERIENCE.includes(s[Faint.AfterExperience]), 'has nowhere to go after experience');
  ensure(s[Head.Outcome] === Outcome.None && hasPartyLeft(b, 0) && hasPartyLeft(b, 1), 'goes on though it is decided');
  if (stop === Stop.BatonPass) ensure(s[Head.Asked] === 1 << s[Use.User] && !isEndOfTurn(b), 'asks the wrong position');
  if (stop !== Stop.Replace) return;
  const isOne = s[Field.Phase] === Phase.SendOut;
  ensure(isOne ? s[Head.Asked] === 1 << s[Faint.Position] : isLink(b), 'asks the wrong position');
  for (let p = 0; p < count; p++) ensure(!isAsked(b, p) || !isStanding(b, p), 'replaces one who has not fainted');
}

export function faults(b: Gen3Machine): string[] {
  const s = b.s;
  const found = new Set<string>();
  const about =
    (subject: string): Ensure =>
    (condition, fault) =>
      void (condition || found.add(`${subject} ${fault}`));
  const ensure = about('the battle');
  checkField(b, ensure);
  checkOwners(b, ensure);
  if (found.size > 0) return [...found];
  for (let member = 0; member < 2 * PARTY_SIZE; member++) {
    checkMember(b, member, about(`${SIDES[Math.floor(member / PARTY_SIZE)]}'s slot ${(member % PARTY_SIZE) + 1}`));
  }
  POSITIONS.forEach((name, p) => checkPosition(b, p, about(name)));
  if (found.size > 0 || s[Head.Stop] === Stop.End) return [...found];
  (s[Head.Stop] === Stop.Turn ? checkTurnStart : checkMidTurn)(b, ensure);
  if (!isLink(b)) b.rules.solo.faults(b).forEach((fault) => found.add(fault));
  return [...found];
}
