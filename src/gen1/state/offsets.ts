// Where each word of a battle lies, and what its values mean. `layout.ts` names them for storing, and
// `offsets.test.ts` checks what the rules assume about their order.

/** Words of the whole battle. They start clear of the core's `Head`. */
export const enum Field {
  Phase = 8,
  Kind,
  /** `Progress` flags. */
  Progress,
  /** The last damage that anything worked out, for either side. Counter, Bide and Wrap read it. */
  LastDamage,

  // The rest are for single-player battles.
  /** `Solo` flags. */
  Solo,
  Badges,
  RunAttempts,
  /** The cursor and the length of the last menu that the player saw, which Mimic and disobedience read. */
  MenuSlot,
  MenuLength,
  Trainer,
  TrainerItemsUsed,
  /** Moves that the trainer has begun since last replacing a fainted Pokémon. */
  TrainerMoves,
  /** Masks of the player's party: who has faced this foe, who of those has not fainted, and who is still to be paid. */
  Fought,
  Earning,
  Unpaid,
  /** What the foe's yield is divided by for each of those being paid. */
  Shares,
  /** The party slot that is offered a move, and the move. */
  Learner,
  NewMove,
  PayDay,
  Money,
  /** A bit for each `Stat` whose DV the wild Pokémon has by chance. */
  UnseenWild,
  Size,
}

/** A party member. */
export const enum Party {
  Species,
  Level,
  Hp,
  Status,
  /** The `CountOdds` of its sleep. */
  SleepOdds,
  MaxHp,
  /** Four words, in the order of `Stat`. */
  Stats,
  Moves = Stats + 4,
  /** A byte for each move: see `pp.ts`. */
  Pp = Moves + 4,
  /** Four bits for each `Stat`. */
  Dvs,
  Traded,
  Exp,
  /** Five words: HP's, then each `Stat`'s. */
  StatExp,
  Size = StatExp + 5,
}

/** A side: what its trainer has chosen. The Pokémon that is out, and then the party, follow these words. */
export const enum SideField {
  PartySize,
  /** A bit for each party slot that has HP. */
  Able,
  Slot,
  /** The offset of the party member that is out, whose HP and level are kept there alone. */
  Member,
  /** The answer to the last stop, until a phase takes it. */
  Choice,
  /** The move that the side will use. It stays selected after the turn, and after a switch. */
  Selected,
  /** The move menu's cursor: the slot whose PP the move spends. */
  Cursor,
  /** `Loaded`: the move that the side last chose or began. */
  Loaded,
  /** `Loaded`: the move that it last began, which is all that the other Game Boy knows. */
  Begun,
  /** The move last announced, for Mirror Move. */
  LastUsed,
  Size,
}

/** The Pokémon that is out, as it is in battle. Like `SideField`, these count from the start of its side. */
export const enum Active {
  Species = SideField.Size,
  Type1,
  Type2,
  /** The four stats in use. The game edits them in place, so they do not follow from the stages. */
  Stats,
  Moves = Stats + 4,
  Pp = Moves + 4,
  /** `Has` flags, with a copy of its `Status` below them, so that one test rules out everything unusual. */
  Flags,
  /** Four signed bits for each `Stat`. */
  Stages,

  /** From here to `End`, each word belongs to a `Has` flag and is zero without it. */
  Counters,
  ConfusionTurns = Counters,
  ToxicTurns,
  SubstituteHp,
  /** Turns left of Bide, Thrash or Wrap. */
  LockedTurns,
  BideDamage,
  /** The accuracy of Thrash or Rage last turn. The game applies the stages to it again each turn. */
  LockedAccuracy,
  DisableTurns,
  /** From 1. */
  DisabledSlot,
  DisabledMove,
  /** The `CountOdds` of the counters that are hidden. */
  ConfusionOdds,
  BideOdds,
  ThrashOdds,
  TrapOdds,
  DisableOdds,
  CopiedDvs,
  /** The four stats that stages multiply after Transform. */
  CopiedStats,
  End = CopiedStats + 4,
}

/** How many words a side takes, with its party. */
export const enum Span {
  Side = Active.End + 6 * Party.Size,
}

/** One of the two that fight, as the offset of its side. In this generation a side has only one Pokémon out. */
export const enum Battler {
  P1 = Field.Size,
  P2 = P1 + Span.Side,
}

/** The bits of `Head.Asked`. */
export const enum Asked {
  P1 = 1,
  P2 = 2,
}

/** Where the bag begins. The words that packs add come after it. */
export const BAG = Battler.P2 + Span.Side;

export const enum Stat {
  Attack,
  Defense,
  Speed,
  Special,
  Accuracy,
  Evasion,
}

/** The status byte, as the cartridge holds it. */
export const enum Status {
  None = 0,
  /** The turns of sleep left. */
  Sleep = 7,
  Poison = 8,
  Burn = 16,
  Freeze = 32,
  Paralysis = 64,
  SleepOrFreeze = Sleep | Freeze,
  Any = 127,
}

/** Volatile effects. They start above the status byte, so that one mask can test both. */
export const enum Has {
  Bide = 1 << 7,
  Thrash = 1 << 8,
  Flinch = 1 << 9,
  Charging = 1 << 10,
  Trapping = 1 << 11,
  Invulnerable = 1 << 12,
  Confusion = 1 << 13,
  XAccuracy = 1 << 14,
  Mist = 1 << 15,
  FocusEnergy = 1 << 16,
  Substitute = 1 << 17,
  Recharge = 1 << 18,
  Rage = 1 << 19,
  LeechSeed = 1 << 20,
  Toxic = 1 << 21,
  LightScreen = 1 << 22,
  Reflect = 1 << 23,
  Transform = 1 << 24,
  Disable = 1 << 25,
  /** Every effect of its own. The flags above these repeat what other words say. */
  Any = (1 << 26) - Bide,
  /** Its foe is `Trapping`. */
  Trapped = 1 << 26,
  NoHp = 1 << 27,
  /** FIGHT shows no list, and leaves the selected move as it is. */
  KeptMove = Status.SleepOrFreeze | Bide | Trapping,
  /** Its trainer is not shown the menu. */
  Committed = Recharge | Rage | Thrash | Charging,
}

/** The game copies a move's row into a buffer for each side. This is what Counter and Rage read from that buffer. */
export const enum Loaded {
  Other,
  Counterable,
  /** The attack of a confused Pokémon on itself, which overwrites its move's power and type. */
  SelfHit,
}

/** The rows of the move table that are not moves. */
export const enum NoMove {
  None,
  /** Selected by being trapped, or woken by Haze: the side's whole move is skipped, even its sleep counter. */
  Skip,
}

export const enum Kind {
  Link,
  Trainer,
  Wild,
}

export const enum Progress {
  SecondMove = 1,
  /** It is p2's move, not p1's. */
  P2Moves = 2,
  /** The side has spent its turn on something other than a move. */
  P1Busy = 4,
  P2Busy = 8,
  /** The calculator or a test chose the computer's move, so its AI does not run. */
  ComputerTold = 16,
}

export const enum Solo {
  ShiftStyle = 1,
  AsksToForget = 2,
  /** One of the player's Pokémon has fainted, which forfeits Pay Day's money unless the battle is won. */
  LostOne = 4,
  /** Running instead of replacing has failed. */
  MustReplace = 8,
  /** The Exp. All's round of experience is still to come. */
  ExpAllDue = 16,
}

export const enum Phase {
  /** At a stop. The answer decides the phase that follows. */
  Waiting,
  Opening,
  BeginTurn,
  Move,
  CalledMove,
  Mimic,
  AfterMove,
  Forget,
  Replace,
  Shift,
}

export const enum Damage {
  /** Before the 2 that is always added. */
  MostBase = 997,
  /** Damage is kept in two bytes. */
  Mask = 0xffff,
  BestRoll = 255,
  Rolls = 39,
}

/** The most that a sum of money can be. */
export const MOST_MONEY = 999_999;
