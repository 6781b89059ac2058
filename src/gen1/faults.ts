// The invariants of a battle at a stop. A loaded state that breaks none of them is safe to play.
import { copyOf, Head, Stop } from '../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE, SIDES } from '../core/vocabulary.js';
import { restore } from './state/derived.js';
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
  type RedMachine,
} from './state/machine.js';
import { STATUS_MASKS, statusName, VOLATILES, volatilesIn } from './state/names.js';
import { ppOfFirst } from './state/pp.js';
import { baseStatsAt, Limit } from './state/stats.js';
import { Asked, At, BAG, Has, Kind, Mon, NoMove, Own, Side, Solo } from './state/words.js';
import { positionsToReplace } from './turn/fainting.js';
import { positionsToAsk } from './turn/menu.js';

/** Each invariant, in words that say how it is broken, and whether it holds. */
type Invariants = Record<string, boolean>;

function broken(subject: string, invariants: Invariants): string[] {
  return Object.keys(invariants).flatMap((fault) => (invariants[fault] ? [] : `${subject} ${fault}`));
}

function allZero(b: RedMachine, from: number, to: number): boolean {
  return b.s.subarray(from, to).every((word) => word === 0);
}

function noneZero(b: RedMachine, from: number, to: number): boolean {
  return !b.s.subarray(from, to).includes(0);
}

function movesAreSound(b: RedMachine, moves: number, pp: number): boolean {
  const count = countMoves(b, moves);
  return count > 0 && allZero(b, moves + count, moves + MOVE_SLOTS) && pp === ppOfFirst(pp, count);
}

function memberInvariants(b: RedMachine, mon: number): Invariants {
  const s = b.s;
  const status = s[mon + Mon.Status];
  const name = statusName(status);
  const level = s[mon + Mon.Level];
  const { experience } = b.rules.species[s[mon + Mon.Species]];
  const exp = s[mon + Mon.Exp];
  return {
    'lacks a level or a stat': level > 0 && noneZero(b, mon + Mon.MaxHp, mon + Mon.Moves),
    'has HP out of range': s[mon + Mon.Hp] >= 0 && s[mon + Mon.Hp] <= s[mon + Mon.MaxHp],
    'has two statuses': name === null || (status & ~STATUS_MASKS[name]) === 0,
    'has a status though fainted': s[mon + Mon.Hp] > 0 || name === null,
    'has no moves, a gap in them, or PP for a gap': movesAreSound(b, mon + Mon.Moves, s[mon + Mon.Pp]),
    'has experience that is not of its level':
      exp >= experience[level] && (level === Limit.Level ? exp === experience[level] : exp < experience[level + 1]),
  };
}

function countersAreSound(b: RedMachine, side: Side): boolean {
  const running = volatilesIn(b.s[side + Own.Flags]);
  return VOLATILES.every(({ counter }) => {
    if (!counter) return true;
    const value = b.s[side + counter.at];
    const range = running.find((effect) => effect.counter?.at === counter.at)?.counter;
    return range ? value >= range.min && value <= range.max : value === 0;
  });
}

function activeInvariants(b: RedMachine, side: Side): Invariants {
  const s = b.s;
  const mon = s[side + Own.Member];
  const mayDiffer = has(b, side, Has.Transform | Has.NoHp);
  const ongoing = s[side + Own.Flags] & (Has.Bide | Has.Trapping | Has.Committed);
  const baseStats = baseStatsAt(b, side);
  const isDisabled = has(b, side, Has.Disable);
  const trapIsSpent = has(b, side, Has.Trapping) && s[side + Own.LockedTurns] === 0;
  return {
    'is not in the party': s[side + Own.Slot] < s[side + Own.PartySize],
    'lacks a species, a type or a stat':
      noneZero(b, side + Own.Species, side + Own.Stats) && noneZero(b, baseStats, baseStats + 4),
    'has copied a foe without Transform':
      (mayDiffer || s[side + Own.Species] === s[mon + Mon.Species]) &&
      (has(b, side, Has.Transform) || allZero(b, side + Own.CopiedDvs, side + Own.Party)),
    'has no moves, a gap in them, or PP for a gap': movesAreSound(b, side + Own.Moves, s[side + Own.Pp]),
    'has a move going on, but none selected': ongoing === 0 || s[side + Own.Selected] !== NoMove.None,
    'has its cursor on no move': isComputer(b, side) || s[side + Own.Moves + s[side + Own.Cursor]] !== 0,
    'has PP that its party record lacks': mayDiffer || s[side + Own.Pp] === s[mon + Mon.Pp],
    'has a counter that does not suit its effects':
      countersAreSound(b, side) &&
      (has(b, side, Has.Bide) || s[side + Own.BideDamage] === 0) &&
      (has(b, side, Has.Thrash | Has.Rage) || s[side + Own.WornAccuracy] === 0),
    'has two moves going on': (ongoing & (ongoing - 1)) === 0,
    'is trapping with no turns left': !trapIsSpent || s[Head.Stop] !== Stop.Turn,
    'has a disabled move that does not suit its effects':
      isDisabled === s[side + Own.DisabledSlot] > 0 && isDisabled === s[side + Own.DisabledMove] > 0,
  };
}

function sideFaults(b: RedMachine, side: Side, name: string): string[] {
  const size = b.s[side + Own.PartySize];
  const slots = Array.from({ length: size }, (_, slot) => slot);
  return [
    ...broken(name, { 'has a gap in its party': allZero(b, memberAt(side, size), memberAt(side, PARTY_SIZE)) }),
    ...slots.flatMap((slot) => broken(`${name}'s slot ${slot + 1}`, memberInvariants(b, memberAt(side, slot)))),
    ...broken(`${name}'s active Pokémon`, activeInvariants(b, side)),
  ];
}

function suitsItsStop(b: RedMachine): boolean {
  const s = b.s;
  const asked = s[Head.Asked];
  const bothStand = hpOf(b, Side.P1) > 0 && hpOf(b, Side.P2) > 0;
  const bothCanFight = BOTH_SIDES.every((side) => canFight(b, side));
  const asksPlayer = asked === Asked.P1 && !isLink(b);
  const foeIsDown = hpOf(b, Side.P2) === 0;
  switch (s[Head.Stop]) {
    case Stop.Turn:
      return bothStand && asked === positionsToAsk(b);
    case Stop.Replace:
      return bothCanFight && asked !== 0 && asked === positionsToReplace(b);
    case Stop.Mimic:
      return asksPlayer && bothStand && moverIn(s[At.Progress]) === Side.P1;
    case Stop.Shift:
      return asksPlayer && foeIsDown && hpOf(b, Side.P1) > 0 && firstReserve(b, Side.P2) >= 0;
    case Stop.Forget:
      return asksPlayer && foeIsDown && countMoves(b, memberAt(Side.P1, s[At.Learner]) + Mon.Moves) === MOVE_SLOTS;
    default:
      return s[Head.Stop] === Stop.End;
  }
}

function battleInvariants(b: RedMachine): Invariants {
  const s = b.s;
  const isPaying = s[Head.Stop] === Stop.Forget;
  const owes = s[At.Unpaid] !== 0 || (s[At.Solo] & Solo.ExpAllDue) !== 0;
  const restored = copyOf(b) as RedMachine;
  restore(restored);
  return {
    'has derived words that are out of step': restored.s.every((word, at) => word === s[at]),
    'does not suit its stop': suitsItsStop(b),
    'has a trainer that does not suit its kind': (s[At.Kind] === Kind.Trainer) === (s[At.Trainer] !== 0),
    'has more than one wild Pokémon': s[At.Kind] !== Kind.Wild || s[Side.P2 + Own.PartySize] === 1,
    'is a link battle with single-player state':
      !isLink(b) || (allZero(b, At.Solo, At.Size) && allZero(b, BAG, b.rules.countersAt)),
    'counts a Pokémon that is not in the party':
      (s[At.Fought] | s[At.Earning] | s[At.Unpaid]) >> s[Side.P1 + Own.PartySize] === 0,
    'is sharing experience at the wrong time': isPaying ? s[At.Shares] > 0 && s[At.NewMove] > 0 : !owes,
    'is in mid-turn at the wrong time': s[At.Progress] === 0 || s[Head.Stop] === Stop.Mimic,
    'bars running at the wrong time': (s[At.Solo] & Solo.MustReplace) === 0 || s[Head.Stop] === Stop.Replace,
  };
}

export function faults(b: RedMachine): string[] {
  const ofSides = BOTH_SIDES.flatMap((side, index) => sideFaults(b, side, SIDES[index]));
  return [...ofSides, ...broken('the battle', battleInvariants(b))];
}
