// What a code pack sees of Emerald.
import type { Arena, Counter, Fighter, Hooks, Member, MoveEffect, RuleBuilder } from '../../core/rule-api.js';
import type { Side, Status, Weather } from '../../core/vocabulary.js';
import type { EmeraldMoveData } from '../data/types.js';

/** A move's data. */
export type EmeraldMove = EmeraldMoveData;

/** The whole of an Emerald battle. */
export interface EmeraldArena extends Arena {
  /** Null while Cloud Nine or Air Lock cancels it. */
  readonly weather: Weather | null;
  /** The Pokémon that are out and standing, in position order. */
  readonly fighters: readonly EmeraldFighter[];
  /** Starts weather for 1 to 255 turns or else for ever, or with null clears it. False if it is so already. */
  setWeather(weather: Weather | null, turns?: number): boolean;
}

/** The Pokémon in one of Emerald's positions. */
export interface EmeraldFighter extends Fighter {
  readonly arena: EmeraldArena;
  readonly side: Side;
  readonly ability: string;
  readonly item: string | null;
  /** Its Speed for ordering: after stages, paralysis, abilities and hooks. */
  readonly speed: number;
  /** That of the move that it chose this turn, or 0. */
  readonly priority: number;
  /** What it chose this turn. */
  readonly action: 'move' | 'switch' | 'item' | 'run' | null;
  /** The move that it chose this turn, and at whom. */
  readonly chosenMove: EmeraldMove | null;
  readonly chosenTarget: EmeraldFighter | null;
  /** Whether it holds a Quick Claw and this turn's draw for them has come up. */
  isHurried(): boolean;
  /** Whether it is under `protect`, or an effect as `Battle.view` spells it: `confusion`, `substitute`, `airborne`. */
  has(effect: string): boolean;

  /** Whether it holds nothing, and has had no item knocked off that a new one would replace for good. */
  readonly canReceiveItem: boolean;
  /** Whether another could take its place, or the battle is a wild one. */
  readonly canBeForcedOut: boolean;
  /** Whether it has this Pokémon under Lock-On or Mind Reader. */
  isLockedOn(target: EmeraldFighter): boolean;

  /** Replaces its ability until it leaves. As with Skill Swap, what the new one does on entry does not happen. */
  setAbility(ability: string): void;
  /** Lets the trainers' AI know its ability, as the built-in abilities do when they act. */
  revealAbility(): void;
  /** It keeps the item after the battle. A move's user gets the good of it as the move ends. False unless `canReceiveItem`. */
  giveItem(item: string): boolean;
  /** Removes its item for good, and returns the id. Null if it has none, or a Substitute or Sticky Hold guards it. */
  takeItem(): string | null;
  /** Whether Suction Cups or Ingrain keeps it from being forced out, which is then announced. */
  holdsGround(): boolean;
  /**
   * For a move's target: once the move has done all else, a random party member takes its place, or a wild battle ends.
   * The move goes on to no other target. False if it `holdsGround`, or unless it `canBeForcedOut`.
   */
  forceOut(): boolean;
  /** Ends its Protect or Detect for the rest of the turn. */
  liftProtection(): void;
  /** Ends a move of several turns, such as Fly, and costs it the action that would have gone on with it. */
  interrupt(): void;
  /** Uses up its item, which Recycle can bring back. */
  consumeItem(): void;
}

/** A hit that is landing, or has just landed. */
export interface Hit {
  readonly user: EmeraldFighter;
  readonly target: EmeraldFighter;
  readonly move: EmeraldMove;
  /** The move's type as it was used, which Hidden Power changes. */
  readonly type: string;
  readonly isSuperEffective: boolean;
}

/** How one of Emerald's moves differs from a plain attack. */
export interface EmeraldMoveEffect extends MoveEffect<EmeraldFighter> {
  /** The user spends a turn getting ready: in reach of attacks, or in reach of none but those under Lock-On. */
  readonly charges?: 'exposed' | 'vanished';
  /** False leaves out the draw for an added effect, which the cartridge takes for most attacks, though not for Giga Drain. */
  readonly drawsSecondary?: boolean;
  /** Asked first. True ends the move with no message of failure, for when the effect has given its own. */
  isStopped?(user: EmeraldFighter, target: EmeraldFighter): boolean;
  /** False makes the move fail, before its accuracy is tested. */
  works?(user: EmeraldFighter, target: EmeraldFighter): boolean;
  /** The attack's power, in place of the listed one. It must change nothing and ask no chance. */
  power?(user: EmeraldFighter, target: EmeraldFighter): number;
}

/**
 * What an ability or a held item does for its holder. Those that return a number are also run by the AI and the bots,
 * so they must change nothing and ask no chance. Their results are rounded down. `type` is the move's.
 */
export interface Trait {
  /** The holder's attacking stat, Attack or Sp. Atk. */
  attack?(holder: EmeraldFighter, stat: number, type: string): number;
  defense?(holder: EmeraldFighter, stat: number, type: string): number;
  power?(holder: EmeraldFighter, power: number, type: string): number;
  accuracy?(holder: EmeraldFighter, percent: number, type: string): number;
  speed?(holder: EmeraldFighter, speed: number): number;
  /** The last multiplier of a hit on the holder, after the random factor. Fixed damage does not pass through it. */
  damageTaken?(hit: Hit, damage: number): number;

  /** True stops a move that is aimed at the holder. */
  blocksMove?(holder: EmeraldFighter, move: EmeraldMove): boolean;
  blocksStatus?(holder: EmeraldFighter, status: Status): boolean;
  /** Runs when poison or a burn is about to hurt the holder. True spares it. */
  onStatusDamage?(holder: EmeraldFighter, status: Status): boolean;
  onEntry?(holder: EmeraldFighter): void;
  /** A hit has damaged the holder itself, not its Substitute, by `dealt` HP. It may have fainted. */
  onDamaged?(hit: Hit, dealt: number): void;
  endOfTurn?(holder: EmeraldFighter): void;
}

/** The points at which a pack can step into Emerald. Only `onStatus` and `scoreMove` may ask chance. */
export interface EmeraldHooks extends Hooks<EmeraldFighter> {
  /** Speed for ordering, which may be negative. */
  speed(fighter: EmeraldFighter, speed: number): number;
  /** The chance to hit in percent, after every other modifier. */
  accuracy(user: EmeraldFighter, target: EmeraldFighter, percent: number): number;
  /** Damage from a move that began with two or more targets. It replaces the cartridge's halving. */
  spreadDamage(user: EmeraldFighter, damage: number): number;
  /** True takes away what Flying and Levitate do against Ground moves, Spikes and Arena Trap. */
  grounds(fighter: EmeraldFighter): boolean;
  /** True keeps a move from being chosen. */
  forbidsMove(fighter: EmeraldFighter, move: EmeraldMove): boolean;
  /** True lets a frozen Pokémon use this move and thaw. It is asked once for each move. */
  thawsUser(move: EmeraldMove): boolean;
  /** The highest draw, of 0 to 65535, with which Protect works after this many successes in a row. */
  protectLimit(streak: number): number;
  /** True lets this Pokémon infatuate its own gender. */
  charmsOwnGender(fighter: EmeraldFighter): boolean;
}

/** A status or field effect that a pack has added. It shows in `Battle.view`, and a setup can give it. */
export interface Condition<Owner> {
  has(owner: Owner): boolean;
  /** False if it is there already. */
  start(owner: Owner): boolean;
  end(owner: Owner): void;
}

/** How a status or field effect behaves. */
export interface ConditionDefinition<Owner> {
  /** How many turns it lasts, counting the one in which it starts. Without this, it lasts until it is ended. */
  readonly turns?: number;
  /** Runs at the end of each turn, before a turn is counted off. */
  endOfTurn?(owner: Owner): void;
  /** The step of the end of turn that it follows. Default `curse` for a status, and otherwise `weather`. */
  readonly after?: string;
}

/** How a status behaves. It can be held alongside poison, sleep and the rest. */
export interface StatusDefinition extends ConditionDefinition<EmeraldFighter> {
  /** It stays with a Pokémon that is switched out, until it faints. */
  readonly lasting?: boolean;
}

/** Steps that run in order. A pack's own are named by id, as the built-in ones are. */
export interface Steps {
  readonly names: readonly string[];
  /** Puts the steps in this order. One that is left out becomes part of the step that it follows now. */
  arrange(names: readonly string[]): void;
}

/** The checks that can cost a Pokémon its move. */
export interface MoveChecks extends Steps {
  /** `stops` returns true if the move is lost. */
  add(
    name: string,
    options: { readonly after: string },
    stops: (user: EmeraldFighter, move: EmeraldMove) => boolean,
  ): void;
}

/** Who acts when. Running away always comes first. */
export interface TurnOrder {
  /** Those who pass the first test act first, in position order; then those who pass the second, and so on. */
  readonly first: readonly ((fighter: EmeraldFighter) => boolean)[];
  /** The rest go by the first of these in which they differ, highest first. A tie takes a draw. */
  readonly ranks: readonly ((fighter: EmeraldFighter) => number)[];
}

/** Choices in the flow of a battle. The cartridge's are the first given. */
export interface EmeraldSettings {
  /** When a fainted Pokémon is replaced. */
  readonly replacement?: 'at-once' | 'after-the-turn';
  /** When Pressure's extra PP is taken. */
  readonly pressure?: 'with-the-move' | 'before-the-move';
  /** Whether Spikes that the setup gives hit the leads. */
  readonly openingHazards?: boolean;
  /** When `Battle.party` shows what the battle has done to a party. */
  readonly partyUpdate?: 'at-once' | 'at-the-end';
  /** The lowest priority that a move's data may have: −6 or −7. */
  readonly lowestPriority?: -6 | -7;
  /** Whether a move's data may have the target `all`. */
  readonly allBattlersTarget?: boolean;
}

/** What a pack can do to Emerald's rules. */
export interface EmeraldBuilder extends RuleBuilder<EmeraldFighter, EmeraldHooks, EmeraldMoveEffect> {
  /** Adds an ability. */
  ability(name: string, trait: Trait): void;
  /** Adds a held item, or gives an existing item this effect. */
  item(name: string, trait: Trait): void;
  /** The id of an ability, from its name in any spelling. An unknown name is refused. */
  abilityId(name: string): string;
  status(name: string, definition?: StatusDefinition): Condition<EmeraldFighter>;
  /** An effect on one side, which is reached through any of its Pokémon. */
  sideEffect(name: string, definition?: ConditionDefinition<EmeraldFighter>): Condition<EmeraldFighter>;
  fieldEffect(name: string, definition?: ConditionDefinition<EmeraldArena>): Condition<EmeraldArena>;

  counter(name: string, options: { readonly per: 'member'; readonly max: number }): Counter<Member>;
  /** One that is `per` fighter goes back to 0 when its Pokémon leaves. */
  counter(name: string, options: { readonly per: 'fighter' | 'side'; readonly max: number }): Counter<EmeraldFighter>;
  counter(name: string, options: { readonly per: 'field'; readonly max: number }): Counter<EmeraldArena>;

  readonly beforeMove: MoveChecks;
  /** Once arranged, each step covers every Pokémon before the next step starts, and faints are handled last. */
  readonly endOfTurn: Steps;
  turnOrder(order: TurnOrder): void;
  configure(settings: EmeraldSettings): void;
}
