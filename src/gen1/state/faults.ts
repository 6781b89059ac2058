// The invariants of a battle at a stop. A loaded state that breaks none of them is safe to play.
import { copyOf, Head, Stop } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE, SIDES } from '../../core/vocabulary.js';
import { restore } from './derived.js';
import {
  BOTH_SIDES,
  canFight,
  countMoves,
  firstReserve,
  has,
  hpOf,
  isComputer,
  isLink,
  memberAt,
  moverIn,
  type Gen1Machine,
} from './machine.js';
import { STATUS_MASKS, statusName, VOLATILES, volatilesIn } from './names.js';
import { Active, Asked, BAG, Battler, Field, Has, Kind, NoMove, Party, SideField, Solo } from './offsets.js';
import { ppOfFirst } from './pp.js';
import { baseStatsAt, Limit } from './stats.js';
import { positionsToAsk, positionsToReplace } from './stops.js';

/** Each invariant, in words that say how it is broken, and whether it holds. */
type Invariants = Record<string, boolean>;

function broken(subject: string, invariants: Invariants): string[] {
  return Object.keys(invariants).flatMap((fault) => (invariants[fault] ? [] : `${subject} ${fault}`));
}

function allZero(b: Gen1Machine, from: number, to: number): boolean {
  return b.s.subarray(from, to).every((word) => word === 0);
}

function noneZero(b: Gen1Machine, from: number, to: number): boolean {
  return !b.s.subarray(from, to).includes(0);
}

function movesAreSound(b: Gen1Machine, moves: number, pp: number): boolean {
  const count = countMoves(b, moves);
  return count > 0 && allZero(b, moves + count, moves + MOVE_SLOTS) && pp === ppOfFirst(pp, count);
}

function memberInvariants(b: Gen1Machine, mon: number): Invariants {
  const s = b.s;
  const status = s[mon + Party.Status];
  const name = statusName(status);
  const level = s[mon + Party.Level];
  const { experience } = b.rules.species[s[mon + Party.Species]];
  const exp = s[mon + Party.Exp];
  return {
    'lacks a level or a stat': level > 0 && noneZero(b, mon + Party.MaxHp, mon + Party.Moves),
    'has HP out of range': s[mon + Party.Hp] >= 0 && s[mon + Party.Hp] <= s[mon + Party.MaxHp],
    'has two statuses': name === null || (status & ~STATUS_MASKS[name]) === 0,
    'has a status though fainted': s[mon + Party.Hp] > 0 || name === null,
    'has no moves, a gap in them, or PP for a gap': movesAreSound(b, mon + Party.Moves, s[mon + Party.Pp]),
    'has experience that is not of its level':
      exp >= experience[level] && (level === Limit.Level ? exp === experience[level] : exp < experience[level + 1]),
  };
}

function countersAreSound(b: Gen1Machine, side: Battler): boolean {
  const running = volatilesIn(b.s[side + Active.Flags]);
  return VOLATILES.every(({ counter }) => {
    if (!counter) return true;
    const value = b.s[side + counter.at];
    const range = running.find((effect) => effect.counter?.at === counter.at)?.counter;
    return range ? value >= range.min && value <= range.max : value === 0;
  });
}

function activeInvariants(b: Gen1Machine, side: Battler): Invariants {
  const s = b.s;
  const mon = s[side + SideField.Member];
  const mayDiffer = has(b, side, Has.Transform | Has.NoHp);
  const ongoing = s[side + Active.Flags] & (Has.Bide | Has.Trapping | Has.Committed);
  const baseStats = baseStatsAt(b, side);
  const isDisabled = has(b, side, Has.Disable);
  const extraMoves = countMoves(b, side + Active.Moves) - countMoves(b, mon + Party.Moves);
  // Mimic's menu puts the copy under a cursor that may be stale.
  const mimicMayAdd = side === Battler.P1 && !isLink(b);
  const trapIsSpent = has(b, side, Has.Trapping) && s[side + Active.LockedTurns] === 0;
  return {
    'is not in the party': s[side + SideField.Slot] < s[side + SideField.PartySize],
    'lacks a species, a type or a stat':
      noneZero(b, side + Active.Species, side + Active.Stats) && noneZero(b, baseStats, baseStats + 4),
    'has copied a foe without Transform':
      (mayDiffer || s[side + Active.Species] === s[mon + Party.Species]) &&
      (has(b, side, Has.Transform) || allZero(b, side + Active.CopiedDvs, side + Active.End)),
    'has no moves, a gap in them, or PP for a gap': movesAreSound(b, side + Active.Moves, s[side + Active.Pp]),
    'has a move going on, but none selected': ongoing === 0 || s[side + SideField.Selected] !== NoMove.None,
    'has its cursor on no move': isComputer(b, side) || s[side + Active.Moves + s[side + SideField.Cursor]] !== 0,
    'has more or fewer moves than its party record': mayDiffer || extraMoves === 0 || (extraMoves > 0 && mimicMayAdd),
    'has PP that its party record lacks': mayDiffer || s[side + Active.Pp] === s[mon + Party.Pp],
    'has a counter that does not suit its effects':
      countersAreSound(b, side) &&
      (has(b, side, Has.Bide) || s[side + Active.BideDamage] === 0) &&
      (has(b, side, Has.Thrash | Has.Rage) || s[side + Active.LockedAccuracy] === 0),
    'has two moves going on': (ongoing & (ongoing - 1)) === 0,
    'is trapping with no turns left': !trapIsSpent || s[Head.Stop] !== Stop.Turn,
    'has a disabled move that does not suit its effects':
      isDisabled === s[side + Active.DisabledSlot] > 0 && isDisabled === s[side + Active.DisabledMove] > 0,
  };
}

function sideFaults(b: Gen1Machine, side: Battler, name: string): string[] {
  const size = b.s[side + SideField.PartySize];
  const slots = Array.from({ length: size }, (_, slot) => slot);
  return [
    ...broken(name, { 'has a gap in its party': allZero(b, memberAt(side, size), memberAt(side, PARTY_SIZE)) }),
    ...slots.flatMap((slot) => broken(`${name}'s slot ${slot + 1}`, memberInvariants(b, memberAt(side, slot)))),
    ...broken(`${name}'s active Pokémon`, activeInvariants(b, side)),
  ];
}

function suitsItsStop(b: Gen1Machine): boolean {
  const s = b.s;
  const asked = s[Head.Asked];
  const bothStand = hpOf(b, Battler.P1) > 0 && hpOf(b, Battler.P2) > 0;
  const bothCanFight = BOTH_SIDES.every((side) => canFight(b, side));
  const asksPlayer = asked === Asked.P1 && !isLink(b);
  const foeIsDown = hpOf(b, Battler.P2) === 0;
  switch (s[Head.Stop]) {
    case Stop.Turn:
      return bothStand && asked === positionsToAsk(b);
    case Stop.Replace:
      return bothCanFight && asked !== 0 && asked === positionsToReplace(b);
    case Stop.Mimic:
      return asksPlayer && bothStand && moverIn(s[Field.Progress]) === Battler.P1;
    case Stop.Shift:
      return asksPlayer && foeIsDown && hpOf(b, Battler.P1) > 0 && firstReserve(b, Battler.P2) >= 0;
    case Stop.Forget:
      return (
        asksPlayer && foeIsDown && countMoves(b, memberAt(Battler.P1, s[Field.Learner]) + Party.Moves) === MOVE_SLOTS
      );
    default:
      return s[Head.Stop] === Stop.End;
  }
}

function battleInvariants(b: Gen1Machine): Invariants {
  const s = b.s;
  const isPaying = s[Head.Stop] === Stop.Forget;
  const owes = s[Field.Unpaid] !== 0 || (s[Field.Solo] & Solo.ExpAllDue) !== 0;
  const restored = copyOf(b) as Gen1Machine;
  restore(restored);
  return {
    'has derived words that are out of step': restored.s.every((word, at) => word === s[at]),
    'does not suit its stop': suitsItsStop(b),
    'has a trainer that does not suit its kind': (s[Field.Kind] === Kind.Trainer) === (s[Field.Trainer] !== 0),
    'has more than one wild Pokémon': s[Field.Kind] !== Kind.Wild || s[Battler.P2 + SideField.PartySize] === 1,
    'is a link battle with single-player state':
      !isLink(b) || (allZero(b, Field.Solo, Field.Size) && allZero(b, BAG, b.rules.countersAt)),
    'counts a Pokémon that is not in the party':
      (s[Field.Fought] | s[Field.Earning] | s[Field.Unpaid]) >> s[Battler.P1 + SideField.PartySize] === 0,
    'is sharing experience at the wrong time': isPaying ? s[Field.Shares] > 0 && s[Field.NewMove] > 0 : !owes,
    'is in mid-turn at the wrong time': s[Field.Progress] === 0 || s[Head.Stop] === Stop.Mimic,
    'bars running at the wrong time': (s[Field.Solo] & Solo.MustReplace) === 0 || s[Head.Stop] === Stop.Replace,
  };
}

export function faults(b: Gen1Machine): string[] {
  const ofSides = BOTH_SIDES.flatMap((side, index) => sideFaults(b, side, SIDES[index]));
  return [...ofSides, ...broken('the battle', battleInvariants(b))];
}
