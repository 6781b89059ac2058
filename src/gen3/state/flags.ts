// The bits of the state's flag words.

/** The lasting status, laid out as the cartridge's first status word. */
export const enum Status {
  /** A counter. */
  Sleep = 7,
  Poison = 1 << 3,
  Burn = 1 << 4,
  Freeze = 1 << 5,
  Paralysis = 1 << 6,
  Toxic = 1 << 7,
  ToxicTurn = 1 << 8,
  ToxicTurns = 15 << 8,
  AnyPoison = Poison | Toxic,
  Any = 0xff,
}

/** What ends when a Pokémon leaves. The first five have a source, and those from `Bound` to `Substitute` a counter. */
export const enum Volatile {
  Infatuation = 1 << 0,
  Trapped = 1 << 1,
  LeechSeed = 1 << 2,
  Bound = 1 << 3,
  /** It is on the Pokémon that was aimed at. */
  LockOn = 1 << 4,
  Confusion = 1 << 5,
  Uproar = 1 << 6,
  Bide = 1 << 7,
  Rampage = 1 << 8,
  Yawn = 1 << 9,
  PerishSong = 1 << 10,
  Disable = 1 << 11,
  Encore = 1 << 12,
  Taunt = 1 << 13,
  Charge = 1 << 14,
  Recharge = 1 << 15,
  /** Its counter is its HP. A broken one stays until the move ends. */
  Substitute = 1 << 16,
  Flinch = 1 << 17,
  /** Locked into `Active.LockedMove`. */
  Locked = 1 << 18,
  Nightmare = 1 << 19,
  Curse = 1 << 20,
  Ingrain = 1 << 21,
  /** Truant's idle turn. */
  Loafing = 1 << 22,
  DestinyBond = 1 << 23,
  Grudge = 1 << 24,
  Rage = 1 << 25,
  Transformed = 1 << 26,
  Foresight = 1 << 27,
  Torment = 1 << 28,
  Imprison = 1 << 29,
  Sourced = (1 << 5) - 1,
  Counted = (1 << 17) - Bound,
  /** Those whose counter is drawn, and shown to nobody. */
  Hidden = Bound | Confusion | Uproar | Rampage | Disable | Encore,
  All = (1 << 30) - 1,
}

/** More that ends when a Pokémon leaves: what it has done to itself. */
export const enum Stance {
  FocusEnergy = 1 << 0,
  DefenseCurl = 1 << 1,
  Minimize = 1 << 2,
  MudSport = 1 << 3,
  WaterSport = 1 << 4,
  FlashFire = 1 << 5,
  Airborne = 1 << 6,
  Underground = 1 << 7,
  Underwater = 1 << 8,
  /** Out of every move's reach. Only packs use it. */
  Vanished = 1 << 9,
  /** Its Intimidate or Trace has yet to act. */
  Intimidating = 1 << 10,
  Tracing = 1 << 11,
  OutOfReach = Airborne | Underground | Underwater | Vanished,
}

/** In `Turn.Flags`. */
export const enum TurnFlag {
  Protected = 1 << 0,
  Endured = 1 << 1,
  MagicCoat = 1 << 2,
  Snatch = 1 << 3,
  Helped = 1 << 4,
  /** It chose to fight with no usable move. */
  Struggling = 1 << 5,
  /** Its move was stopped or met an immunity, which ends a rampage. */
  Interrupted = 1 << 6,
  HitItself = 1 << 7,
  Charging = 1 << 8,
  SpentPp = 1 << 9,
  /** Its action is used up or called off. */
  Cancelled = 1 << 10,
}

/** In `Turn.Brief`. */
export const enum Brief {
  TookPhysical = 1 << 0,
  TookSpecial = 1 << 1,
  FocusBand = 1 << 2,
  SparedPressure = 1 << 3,
  /** Its Lightning Rod drew the move. */
  Redirected = 1 << 4,
  Intimidated = 1 << 5,
  Traced = 1 << 6,
  /** Its replacement has been picked. */
  HasReplacement = 1 << 7,
  Damaged = TookPhysical | TookSpecial,
}

/** In `Use.Marks`. */
export const enum Mark {
  /** The checks before a move, which run once, are behind it. */
  Checked = 1 << 0,
  /** It got past the checks and the test of obedience. */
  Obeys = 1 << 1,
  Unable = 1 << 2,
  Announced = 1 << 3,
  /** Neither announced nor paid for: a later target, or a frozen user. */
  Silent = 1 << 4,
  /** The next payment of PP is waived. */
  Free = 1 << 5,
  /** It was bounced or snatched, so its new user needs no PP. */
  Borrowed = 1 << 6,
  /** User and target trade places again before the move goes on record. */
  Swapped = 1 << 7,
  /** The second turn of a two-turn move. */
  Striking = 1 << 8,
  Doubled = 1 << 9,
  Retyped = 1 << 10,
  /** Counter and Mirror Coat go by the type that the move is listed with. */
  CountsAsListed = 1 << 11,
  /** A knockout will take the user down too. */
  DestinyBond = 1 << 12,
  /** An ability is inflicting a status, which gets past Shield Dust and Safeguard. */
  ByAbility = 1 << 13,
  /** The status that Synchronize would pass back. */
  SyncPoison = 1 << 14,
  SyncBurn = 1 << 15,
  SyncParalysis = 1 << 16,
  Sync = SyncPoison | SyncBurn | SyncParalysis,
  /** The status of a contact ability that the last hit set off, which can come back on the ability's owner. */
  EchoPoison = 1 << 17,
  EchoBurn = 1 << 18,
  EchoParalysis = 1 << 19,
  EchoSleep = 1 << 20,
  Echo = EchoPoison | EchoBurn | EchoParalysis | EchoSleep,
  /** The hit ends before the check for its target's faint. */
  CutShort = 1 << 21,
}

/** In `Use.Result`. */
export const enum Result {
  Missed = 1 << 0,
  SuperEffective = 1 << 1,
  Resisted = 1 << 2,
  Immune = 1 << 3,
  Failed = 1 << 4,
  Endured = 1 << 5,
  HungOn = 1 << 6,
  OneHitKo = 1 << 7,
  NoEffect = Missed | Immune | Failed,
  Effectiveness = SuperEffective | Resisted,
}

/** In `Use.Miss`. */
export const enum Miss {
  Plain,
  Protected,
  /** A spread move's miss in a double battle, which has its own message. */
  Avoided,
  WonderGuard,
  Levitate,
}

/** In `Party.Flags`. */
export const enum MemberFlag {
  Traded = 1 << 0,
  /** Its item was knocked off: it keeps it, but enters without it. */
  KnockedOff = 1 << 1,
  /** The setup typed its stats in. */
  TypedStats = 1 << 2,
  /** It obeys at no level. */
  Disobedient = 1 << 3,
}

/**
 * The conditions that guard a step. The low byte is a lasting status, then come the traits of abilities and items,
 * then what holds on the field.
 */
export const enum Need {
  EndTurnAbility = 1 << 8,
  EndTurnItem = 1 << 9,
  CuringAbility = 1 << 10,
  CuringItem = 1 << 11,
  OnHit = 1 << 12,
  AfterHit = 1 << 13,
  Synchronize = 1 << 14,
  ChoiceItem = 1 << 15,
  BlocksMoves = 1 << 16,
  Forecast = 1 << 17,
  CalmsWeather = 1 << 18,
  Traps = 1 << 19,
  Always = 1 << 20,
  Weather = 1 << 21,
  SideTimer = 1 << 22,
  Wish = 1 << 23,
  FutureAttack = 1 << 24,
  /** Somebody is under Protect, Magic Coat or Snatch, or drew the move with Lightning Rod. */
  Guard = 1 << 25,
  NoPp = 1 << 26,
  /** The user may disobey. */
  Obedience = 1 << 27,
  NewItem = 1 << 28,
  /** The trait of an ability or item that bears on turn order. */
  Pace = 1 << 29,
  /** The trait of one that changes a figure of the damage formula. */
  AltersDamage = 1 << 30,
  /** The trait of one that changes accuracy or the critical stage, absorbs a move, or is a Focus Band. */
  AltersHit = 1 << 31,
}

/** A move's flags, with those that its effect adds. */
export const enum MoveFlag {
  Contact = 1 << 0,
  Protect = 1 << 1,
  MagicCoat = 1 << 2,
  Snatch = 1 << 3,
  MirrorMove = 1 << 4,
  KingsRock = 1 << 5,
  Sound = 1 << 6,
  HighCritical = 1 << 7,
  AlwaysHit = 1 << 8,
  ThawsUser = 1 << 9,
  ThawsTarget = 1 << 10,
  NoMimic = 1 << 11,
  NoMetronome = 1 << 12,
  NoAssist = 1 << 13,
  NoSleepTalk = 1 << 14,
  NoEncore = 1 << 15,
  TwoTurn = 1 << 16,
  WorksAsleep = 1 << 17,
  HalvesDefense = 1 << 18,
  LeavesOneHp = 1 << 19,
  /** Its added effect takes no draw. */
  Certain = 1 << 20,
  /** Its effect goes through the targets by itself. */
  Sweeps = 1 << 21,
  /** Sure to hit in rain, and half as likely in sun. */
  Stormy = 1 << 22,
  /** Half as strong in any weather but sun. */
  Solar = 1 << 23,
  /** It reaches everyone, and its effect leaves the targets to the move's end. Only packs have such moves. */
  GoesRound = 1 << 24,
  /** The menu aims it at its user unless that is a Ghost. */
  AimedByGhosts = 1 << 25,
  PassesBaton = 1 << 26,
  Pursues = 1 << 27,
  /** Its added effect is readied after the checks, so a move used in its place by disobedience does not inherit it. */
  AddsLate = 1 << 28,
  /** The AI compares its damage with that of other moves. */
  Ranked = 1 << 29,
  /** Against one target within reach, it deals one hit by the formula, with its listed power, type and accuracy. */
  Plain = 1 << 30,
}

export const enum Target {
  Selected,
  Depends,
  Random,
  Both,
  User,
  FoesAndAlly,
  OpponentsField,
  All,
}
