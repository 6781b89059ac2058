// Where everything is in a battle's one array. A field has a word for each position, side or party member in turn,
// so `s[Active.Hp + p]` is the HP at position p. `offsets.test.ts` checks what the rules assume about their order.

/** How far apart the entries of a list lie: a move slot's PP is `s[Active.Pp + slot * Stride.Active + p]`. */
export const enum Stride {
  /** A word for each position. */
  Active = 4,
  /** A word for each member of both parties. */
  Party = 12,
}

/** The battle as a whole. */
export const enum Field {
  /** Equal to `Head.Size`. An enum cannot continue from one in another file. */
  Phase = 6,
  Kind,
  /** 2, or 4 in a double battle. */
  Positions,
  Terrain,
  /** A row of the dex's trainers. */
  Trainer,
  /** The one who plays p2b, if p2 has two. */
  SecondTrainer,
  /** A bit for each of the player's badges. */
  Badges,
  Weather,
  /** 0 while the weather is endless. */
  WeatherTurns,
  /** A bit for each position whose Pokémon has fainted and is yet to be replaced. */
  Fainted,
  /** A bit for each position that stands empty, with nobody left to send. */
  Absent,
  /** A bit for each position that the setup placed in mid-battle, until the opening is over. */
  Placed,
  /** The union of everyone's `Active.Traits`. */
  Traits,
  /** The turn's one draw for every Quick Claw. */
  QuickClaw,
  PayDay,
  /** What the wild Pokémon has by chance: see `unseen.ts`. */
  UnseenWild,
  /** The place in `Turn.Order` of the action in progress. */
  ActionNumber,
  /** How far the end of the turn has got: a stage, and a Pokémon within it. */
  EndStage,
  EndCursor,
  End,
}

/** The move in progress. */
export const enum Use {
  User = Field.End,
  Target,
  /** The move being carried out, which a move such as Metronome may have called. */
  Move,
  /** The move that was picked from the user's own. */
  Chosen,
  /** The move slot that pays. */
  Slot,
  Marks,
  Result,
  /** A `Miss`: what stopped the move, if it missed. */
  Miss,
  /** 0 for the move's own. */
  Power,
  /** Stands in for the move's type under `Mark.Retyped`. */
  Type,
  /** The move whose added effect is to follow the hit. */
  AddedBy,
  /** Hits landed, and hits still to come. Beat Up keeps its party slot in the second, and a switch its pursuers. */
  Hits,
  HitsLeft,
  /** In a double battle, a bit for each position that was standing as the move began. */
  Standing,
  End,
}

/** The handling of faints, which may stop for a player and runs inside other phases. */
export const enum Faint {
  Stage = Use.End,
  Cursor,
  /** The position being rewarded or replaced. */
  Position,
  /** The phase to return to after experience. */
  AfterExperience,
  /** A bit for each of the opponent's party slots, as the cartridge numbers them, that has yielded experience. */
  Rewarded,
  /** The player tried to flee in place of sending a Pokémon out. */
  TriedFleeing,
  End,
}

/** Two words each. The first four count turns. */
export const enum SideField {
  Reflect = Faint.End,
  LightScreen = Reflect + 2,
  Mist = LightScreen + 2,
  Safeguard = Mist + 2,
  Spikes = Safeguard + 2,
  /** The next Pokémon to enter is spared the Spikes. */
  SpikesSpared = Spikes + 2,
  /** The position that used Follow Me, plus one. */
  FollowMe = SpikesSpared + 2,
  /** Where two trainers share the side: the slot at which the second one's Pokémon start. */
  SecondParty = FollowMe + 2,
  End = SecondParty + 2,
}

/** What stays with a position whoever stands in it. Four words each. */
export const enum Spot {
  WishTurns = SideField.End,
  FutureTurns = WishTurns + 4,
  FutureMove = FutureTurns + 4,
  FutureUser = FutureMove + 4,
  FutureDamage = FutureUser + 4,
  /** The last item used up here, for Recycle. */
  UsedItem = FutureDamage + 4,
  /** The last move slot and target picked here. A Pokémon that is not asked goes on with them. */
  MoveSlot = UsedItem + 4,
  MoveTarget = MoveSlot + 4,
  End = MoveTarget + 4,
}

/** What lasts for a turn at most. Four words each. */
export const enum Turn {
  /** The positions, in the order that they act. */
  Order = Spot.End,
  /** The `Action` that was chosen, or `Action.None` for an empty position. */
  Action = Order + 4,
  /** The whole choice, where the action is an item. */
  ItemChoice = Action + 4,
  /** The move that was chosen; none while locked into one or out of moves. */
  Move = ItemChoice + 4,
  /** The party slot due to come in, plus one. */
  Incoming = Move + 4,
  Flags = Incoming + 4,
  /** The last physical and special damage taken, and from whom. */
  Physical = Flags + 4,
  PhysicalBy = Physical + 4,
  Special = PhysicalBy + 4,
  SpecialBy = Special + 4,
  /** `Brief` flags. These last until an action ends, so what the end of a turn sets carries into the next. */
  Brief = SpecialBy + 4,
  /** The damage from which a Shell Bell heals, or -1 for none; as brief as the flags. */
  ShellBell = Brief + 4,
  /** An item taken by Thief or Trick, which its new holder gets as the move ends. */
  NewItem = ShellBell + 4,
  End = NewItem + 4,
}

/** The working copy of the Pokémon in a position. Four words each. */
export const enum Active {
  /** Its party slot. */
  Slot = Turn.End,
  Level = Slot + 4,
  Friendship = Level + 4,
  Hp = Friendship + 4,
  Status = Hp + 4,
  Item = Status + 4,
  /** The `Need` bits that its ability and item bring. Whatever changes either calls `refreshTraits`. */
  Traits = Item + 4,
  Pp = Traits + 4,
  /** The six stats, in the order of `Stat`. Transform copies everything from `Attack` to `Stages`. */
  MaxHp = Pp + 16,
  Attack = MaxHp + 4,
  Defense = Attack + 4,
  Speed = Defense + 4,
  SpAttack = Speed + 4,
  SpDefense = SpAttack + 4,
  Species = SpDefense + 4,
  Ivs = Species + 4,
  Ability = Ivs + 4,
  Type1 = Ability + 4,
  Type2 = Type1 + 4,
  Moves = Type2 + 4,
  /** Seven stages, -6 to 6, from `Stat.Attack`. */
  Stages = Moves + 16,
  Volatiles = Stages + 28,
  /** By the number of a volatile's bit: its counter, and the position that caused it. */
  Counts = Volatiles + 4,
  Sources = Counts + 17 * 4,
  /** The `CountOdds` of each counter in `HIDDEN_COUNTS`. */
  Odds = Sources + 5 * 4,
  Stances = Odds + 6 * 4,
  /** 2 in the turn that it entered, 1 in its first whole turn, then 0. */
  Freshness = Stances + 4,
  /** From here on, everything is zeroed when the Pokémon leaves, five fields at a time. */
  LockedMove = Freshness + 4,
  BindingMove = LockedMove + 4,
  DisabledMove = BindingMove + 4,
  EncoredMove = DisabledMove + 4,
  EncoredSlot = EncoredMove + 4,
  ChoiceMove = EncoredSlot + 4,
  /** A bit for each move slot that Mimic has filled. */
  Mimicked = ChoiceMove + 4,
  BideDamage = Mimicked + 4,
  BideTarget = BideDamage + 4,
  ProtectStreak = BideTarget + 4,
  Stockpile = ProtectStreak + 4,
  FuryCutter = Stockpile + 4,
  RolloutTurns = FuryCutter + 4,
  /** Its last move as chosen, as carried out, and as announced. */
  LastMove = RolloutTurns + 4,
  LastResulting = LastMove + 4,
  LastAnnounced = LastResulting + 4,
  /** The last move that landed on it and that move's type, and the position that last aimed at it, plus one. */
  LastLanded = LastAnnounced + 4,
  LastLandedType = LastLanded + 4,
  LastHitBy = LastLandedType + 4,
  /** For Mirror Move: the last move that it took, and the last from each position. */
  LastTaken = LastHitBy + 4,
  TakenFrom = LastTaken + 4,
  /** The ability that the AI believes it has seen. */
  SeenAbility = TakenFrom + 16,
  End = SeenAbility + 4,
}

/** The party's record of a Pokémon, by member: `side * 6 + slot`. Twelve words each. */
export const enum Party {
  /** 0 for an empty slot. */
  Species = Active.End,
  Level = Species + 12,
  Hp = Level + 12,
  Status = Hp + 12,
  /** The `CountOdds` of the sleep counter in `Status`. */
  SleepOdds = Status + 12,
  Item = SleepOdds + 12,
  Ability = Item + 12,
  /** Six, in the order of `Stat`. */
  Stats = Ability + 12,
  Moves = Stats + 72,
  Pp = Moves + 48,
  /** Two bits for each move. */
  PpUps = Pp + 48,
  /** Five bits for each stat. */
  Ivs = PpUps + 12,
  Evs = Ivs + 12,
  Nature = Evs + 72,
  Gender = Nature + 12,
  Friendship = Gender + 12,
  Exp = Friendship + 12,
  Flags = Exp + 12,
  /** The single-player fields start here, and a pack's follow them. */
  End = Flags + 12,
}

export const enum Phase {
  Opening,
  /** Single-player: the AI decides, and the player's items take effect. */
  Decide,
  BeginTurn,
  Action,
  /** The move in `Use.Move` is carried out against `Use.Target`. */
  Move,
  /** A move's further hit, or its next target. */
  Again,
  /** Never seen between phases: a move that leaves this in place then ends in the ordinary way. */
  MoveEnd,
  /** A Pokémon is leaving, and Pursuit may catch it. */
  Leave,
  BatonPass,
  Faints,
  /** Single-player: `Faint.Position` yields experience. */
  Experience,
  AfterSpikes,
  Replace,
  /** Single-player: the Shift prompt has been answered. */
  Shift,
  SendOut,
  /** Both sides of a link battle replace at once. */
  AskSeconds,
  SendOutAll,
  EndAction,
  EndOfTurn,
  Close,
}

export const enum Kind {
  Link,
  Trainer,
  Wild,
}

export const enum Stat {
  Hp,
  Attack,
  Defense,
  Speed,
  SpAttack,
  SpDefense,
  Accuracy,
  Evasion,
}

export const enum Type {
  Normal,
  Fighting,
  Flying,
  Poison,
  Ground,
  Rock,
  Bug,
  Ghost,
  Steel,
  Mystery,
  Fire,
  Water,
  Grass,
  Electric,
  Psychic,
  Ice,
  Dragon,
  Dark,
}

export const enum Weather {
  Clear,
  Rain,
  Sun,
  Sandstorm,
  Hail,
}

/** By its bit in `Field.Badges`. */
export const enum Badge {
  Stone,
  Knuckle,
  Dynamo,
  Heat,
  Balance,
  Feather,
  Mind,
  Rain,
}

export const enum Gender {
  None,
  Male,
  Female,
}
