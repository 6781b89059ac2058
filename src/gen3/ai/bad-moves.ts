// `AI_CheckBadMove`: marks down a move that would fail or change nothing. Nearly every trainer does this.
import { lowestBit } from '../../core/bits.js';
import { countSlots } from '../../core/menu.js';
import { Ability } from '../data/ids.generated.js';
import { isDoubles } from '../state/battler.js';
import { MoveFlag, Stance, Status, Volatile } from '../state/flags.js';
import { Gender, SideField, Stat, Type, Weather } from '../state/offsets.js';
import type { MoveRow } from '../state/rows.js';
import { Stage } from '../state/stages.js';
import { each, type Appraisal, type RulesByEffect, type ScoringRule } from './appraisal.js';
import type { Combatant } from './combatant.js';
import { Finding, isRanked } from './estimate.js';
import { noteYes } from './residue.js';
import { lowering, raising, STAGES } from './stage-effects.js';
import { slotsListed, type RulesByMove, type Strategy } from './strategy.js';

const enum Mark {
  Needless = -8,
  Futile = -10,
  HelpsTheFoe = -12,
}

const UNPOISONABLE = [Type.Steel, Type.Poison];

function futileIf(condition: boolean): number {
  return condition ? Mark.Futile : 0;
}

function needlessIf(condition: boolean): number {
  return condition ? Mark.Needless : 0;
}

function isImmune(ai: Appraisal): boolean {
  return ai.effectiveness() === 0;
}

/** The AI takes a fourfold weakness for one that Wonder Guard stops. */
function missesWonderGuard(ai: Appraisal): boolean {
  return ai.effectiveness() !== 2;
}

function attackOnImmunity(ai: Appraisal): number {
  if (isImmune(ai)) {
    // Only for its residue: the game has ranked the move on the way here, unless it is Fissure or Horn Drill.
    if (isRanked(ai.move)) ai.earlierRank();
    return Mark.Futile;
  }
  switch (ai.target.ability()) {
    case Ability.VoltAbsorb:
      return ai.move.type === Type.Electric ? Mark.HelpsTheFoe : 0;
    case Ability.WaterAbsorb:
      return ai.move.type === Type.Water ? Mark.HelpsTheFoe : 0;
    case Ability.FlashFire:
      return ai.move.type === Type.Fire ? Mark.HelpsTheFoe : 0;
    case Ability.WonderGuard:
      return missesWonderGuard(ai) ? Mark.Futile : 0;
    case Ability.Levitate:
      return ai.move.type === Type.Ground ? Mark.Futile : 0;
    default:
      return 0;
  }
}

/** The guess is taken for every move. The AI does not know that Hyper Voice is a sound. */
function soundOnSoundproof(ai: Appraisal): number {
  if (ai.target.ability() !== Ability.Soundproof) return 0;
  return futileIf((ai.move.flags & MoveFlag.Sound) !== 0 && ai.move.id !== 'hypervoice');
}

/** For attacks that are not ranked, and so escape `attackOnImmunity`. */
const unrankedAttack: ScoringRule = (ai) =>
  futileIf(isImmune(ai) || (ai.target.ability() === Ability.WonderGuard && missesWonderGuard(ai)));

function seesSafeguard(target: Combatant): boolean {
  return target.hasOnSide(SideField.Safeguard) && !target.b.rules.switches.aiEarlierScripts;
}

function cannotBeAfflicted(target: Combatant): boolean {
  return target.hasStatus() || seesSafeguard(target);
}

function staysAwake(ability: Ability): boolean {
  return ability === Ability.Insomnia || ability === Ability.VitalSpirit;
}

function keepsEveryStage(ability: Ability): boolean {
  return ability === Ability.ClearBody || ability === Ability.WhiteSmoke;
}

function cannotLower(target: Combatant, stat: Stat): boolean {
  if (target.stage(stat) === Stage.Lowest) return true;
  if (stat === Stat.Attack && target.ability() === Ability.HyperCutter) return true;
  if (stat === Stat.Accuracy && target.ability() === Ability.KeenEye) return true;
  if (stat === Stat.Speed && !target.b.rules.switches.aiEarlierScripts && target.surelyHas(Ability.SpeedBoost))
    return true;
  return keepsEveryStage(target.ability());
}

function raise(stat: Stat): ScoringRule {
  return ({ user }) => futileIf(user.stage(stat) === Stage.Highest);
}

function raiseBoth(first: Stat, second: Stat): ScoringRule {
  return ({ user }) =>
    futileIf(user.stage(first) === Stage.Highest) || needlessIf(user.stage(second) === Stage.Highest);
}

function lowerAttackAnd({ target }: Appraisal, second: Stat): number {
  return futileIf(target.stage(Stat.Attack) === Stage.Lowest) || needlessIf(target.stage(second) === Stage.Lowest);
}

function hasNothingToLevel({ user, target }: Appraisal): boolean {
  for (const stat of STAGES) if (user.stage(stat) < 0 || target.stage(stat) > 0) return false;
  return true;
}

function explosion(ai: Appraisal): number {
  if (isImmune(ai) || ai.target.ability() === Ability.Damp) return Mark.Futile;
  if (ai.user.hasReserves()) return 0;
  return ai.target.hasReserves() ? Mark.Futile : -1;
}

function confuse({ target }: Appraisal): number {
  if (target.has(Volatile.Confusion)) return -5;
  return target.ability() === Ability.OwnTempo || seesSafeguard(target) ? Mark.Futile : 0;
}

function cannotAttract({ user, target }: Appraisal): boolean {
  if (target.has(Volatile.Infatuation) || target.ability() === Ability.Oblivious) return true;
  const gender = user.gender();
  return gender === Gender.None || target.gender() !== (gender === Gender.Male ? Gender.Female : Gender.Male);
}

function futureSight({ b, user, target }: Appraisal): number {
  if (b.rules.switches.aiEarlierScripts) return 0;
  return user.awaitsFutureAttack() || target.awaitsFutureAttack() ? Mark.HelpsTheFoe : 5;
}

const alone: ScoringRule = ({ user }) => futileIf(!user.hasReserves());
const targetAwake: ScoringRule = ({ target }) => needlessIf(!target.hasStatus(Status.Sleep));
const onTarget =
  (volatile: Volatile): ScoringRule =>
  ({ target }) =>
    futileIf(target.has(volatile));
const onUser =
  (volatile: Volatile): ScoringRule =>
  ({ user }) =>
    futileIf(user.has(volatile));
const inStance =
  (stance: Stance): ScoringRule =>
  ({ user }) =>
    futileIf(user.hasStance(stance));
const screen =
  (effect: SideField): ScoringRule =>
  ({ user }) =>
    needlessIf(user.hasOnSide(effect));
const weather =
  (weather: Weather): ScoringRule =>
  (ai) =>
    needlessIf(ai.weather() === weather);

// prettier-ignore
const UNRANKED_ATTACKS = [
  'bide', 'razorwind', 'superfang', 'recharge', 'leveldamage', 'psywave', 'counter', 'flail', 'return', 'present',
  'frustration', 'sonicboom', 'mirrorcoat', 'skullbash', 'focuspunch', 'superpower', 'endeavor', 'lowkick',
];

const ATTACKS: RulesByEffect = {
  ...each(UNRANKED_ATTACKS, unrankedAttack),
  magnitude: (ai) => futileIf(ai.target.ability() === Ability.Levitate) || unrankedAttack(ai),
  ohko: (ai) => futileIf(isImmune(ai) || ai.target.ability() === Ability.Sturdy || ai.user.level < ai.target.level),
  explosion,
  dreameater: (ai) => targetAwake(ai) || futileIf(isImmune(ai)),
  futuresight: futureSight,
  fakeout: ({ user }) => futileIf(!user.isFresh()),
  ...each(['spitup', 'swallow'], (ai) => futileIf(isImmune(ai) || ai.user.stockpile() === 0)),
  ...each(['snore', 'sleeptalk'], ({ user }) => needlessIf(!user.hasStatus(Status.Sleep))),
};

const STAGE_MOVES: RulesByEffect = {
  ...Object.assign({}, ...STAGES.map((stat) => raising(stat, raise(stat)))),
  ...Object.assign({}, ...STAGES.map((stat) => lowering(stat, ({ target }) => futileIf(cannotLower(target, stat))))),
  minimize: raise(Stat.Evasion),
  defensecurl: raise(Stat.Defense),
  bellydrum: ({ user }) => futileIf(user.hp <= 50 || user.stage(Stat.Attack) === Stage.Highest),
  ...each(['curse', 'bulkup'], raiseBoth(Stat.Attack, Stat.Defense)),
  cosmicpower: raiseBoth(Stat.Defense, Stat.SpDefense),
  calmmind: raiseBoth(Stat.SpAttack, Stat.SpDefense),
  dragondance: raiseBoth(Stat.Attack, Stat.Speed),
  tickle: (ai) => lowerAttackAnd(ai, Stat.Defense),
  memento: (ai) => lowerAttackAnd(ai, Stat.SpAttack) || alone(ai),
  ...each(['haze', 'psychup'], (ai) => futileIf(hasNothingToLevel(ai))),
};

const AFFLICTIONS: RulesByEffect = {
  sleep: ({ target }) => futileIf(staysAwake(target.ability()) || cannotBeAfflicted(target)),
  ...each(['toxic', 'poison'], ({ target }) =>
    futileIf(target.isOfAnyType(UNPOISONABLE) || target.ability() === Ability.Immunity || cannotBeAfflicted(target)),
  ),
  paralyze: (ai) => futileIf(isImmune(ai) || ai.target.ability() === Ability.Limber || cannotBeAfflicted(ai.target)),
  willowisp: (ai) =>
    futileIf(ai.target.ability() === Ability.WaterVeil || cannotBeAfflicted(ai.target) || ai.effectiveness() < 1),
  ...each(['confuse', 'swagger', 'flatter'], confuse),
  attract: (ai) => futileIf(cannotAttract(ai)),
  leechseed: ({ target }) => futileIf(target.has(Volatile.LeechSeed) || target.isOfType(Type.Grass)),
  nightmare: (ai) => futileIf(ai.target.has(Volatile.Nightmare)) || targetAwake(ai),
  meanlook: onTarget(Volatile.Trapped),
  foresight: onTarget(Volatile.Foresight),
  perishsong: onTarget(Volatile.PerishSong),
  torment: onTarget(Volatile.Torment),
  disable: ({ target }) => needlessIf(target.has(Volatile.Disable)),
  encore: ({ target }) => needlessIf(target.has(Volatile.Encore)),
  roar: ({ target }) => futileIf(!target.hasReserves() || target.ability() === Ability.SuctionCups),
  ...each(['trick', 'knockoff'], ({ target }) => futileIf(target.ability() === Ability.StickyHold)),
};

const SUPPORT: RulesByEffect = {
  reflect: screen(SideField.Reflect),
  lightscreen: screen(SideField.LightScreen),
  mist: screen(SideField.Mist),
  safeguard: screen(SideField.Safeguard),
  // It never lays a second layer.
  spikes: ({ target }) => futileIf(target.hasOnSide(SideField.Spikes)),
  raindance: weather(Weather.Rain),
  sunnyday: weather(Weather.Sun),
  sandstorm: weather(Weather.Sandstorm),
  hail: weather(Weather.Hail),
  focusenergy: inStance(Stance.FocusEnergy),
  mudsport: inStance(Stance.MudSport),
  watersport: inStance(Stance.WaterSport),
  ingrain: onUser(Volatile.Ingrain),
  imprison: onUser(Volatile.Imprison),
  substitute: ({ user }) => needlessIf(user.has(Volatile.Substitute)) || futileIf(user.hp <= 25),
  stockpile: ({ user }) => futileIf(user.stockpile() === 3),
  refresh: ({ user }) => futileIf(!user.hasStatus(Status.AnyPoison | Status.Burn | Status.Paralysis)),
  recycle: ({ user }) => futileIf(user.usedItem() === ''),
  helpinghand: ({ b }) => futileIf(!noteYes(b, isDoubles(b))),
  batonpass: alone,
  teleport: () => Mark.Futile,
};

const BY_EFFECT = new Map(Object.entries({ ...ATTACKS, ...STAGE_MOVES, ...AFFLICTIONS, ...SUPPORT }));

/** The game's own attacks with no listed power that it forgets to check for immunities. A pack's are checked. */
const UNCHECKED = ['dragonrage', 'hiddenpower'];

function ruleByEffect({ power, effect }: MoveRow): ScoringRule | null {
  return BY_EFFECT.get(effect) ?? (power === 1 && !UNCHECKED.includes(effect) ? unrankedAttack : null);
}

/** The abilities that `attackOnImmunity` and `soundOnSoundproof` look for. */
const GUARDING = new Uint8Array(Ability.Soundproof + 1);
for (const ability of [
  Ability.VoltAbsorb,
  Ability.WaterAbsorb,
  Ability.FlashFire,
  Ability.WonderGuard,
  Ability.Levitate,
  Ability.Soundproof,
])
  GUARDING[ability] = 1;

function isGuarding(ability: Ability): boolean {
  return ability < GUARDING.length && GUARDING[ability] !== 0;
}

export class BadMoveCheck implements Strategy {
  /** By move number: 1 for a move that goes through `attackOnImmunity`, and for one of those that has no rule of its own. */
  private readonly attacks: Uint8Array;
  private readonly plainAttacks: Uint8Array;
  private readonly rules: RulesByMove;

  constructor(moves: readonly MoveRow[], isEarlier: boolean) {
    const isSingledOut = ({ id }: MoveRow): boolean => !isEarlier && (id === 'fissure' || id === 'horndrill');
    this.rules = moves.map(ruleByEffect);
    this.attacks = Uint8Array.from(moves, (move) => Number(isRanked(move) || isSingledOut(move)));
    this.plainAttacks = this.attacks.map((isAttack, move) => (this.rules[move] === null ? isAttack : 0));
  }

  concerns(): boolean {
    return true;
  }

  /** Most moves are plain attacks with nothing in their way, which only cost two guesses at the target's ability. */
  score(ai: Appraisal, slots: number): void {
    const isOpen = !ai.target.mayBeGuessed(isGuarding) && !ai.leavesMoves();
    let plain = isOpen ? slots & slotsListed(ai, this.plainAttacks) & ~ai.slotsFound(Finding.Immune) : 0;
    for (let left = slots ^ plain; left !== 0; left &= left - 1) {
      const slot = (ai.slot = lowestBit(left));
      const earlier = plain & ((1 << slot) - 1);
      ai.target.guessInVain(2 * countSlots(earlier));
      plain ^= earlier;
      ai.adjust(slot, this.mark(ai));
    }
    ai.target.guessInVain(2 * countSlots(plain));
  }

  private mark(ai: Appraisal): number {
    const move = ai.moveNumber;
    const mark = (this.attacks[move] === 0 ? 0 : attackOnImmunity(ai)) || soundOnSoundproof(ai);
    return mark || (this.rules[move]?.(ai) ?? 0);
  }
}
