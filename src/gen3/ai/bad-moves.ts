// `AI_CheckBadMove`: marks down a move that would fail or change nothing. Nearly every trainer does this.
import { Ability } from '../data/ids.generated.js';
import { isDoubles } from '../state/battler.js';
import { MoveFlag, Stance, Status, Volatile } from '../state/flags.js';
import { Gender, SideField, Stat, Type, Weather } from '../state/offsets.js';
import type { MoveRow } from '../state/rows.js';
import { Stage } from '../state/stages.js';
import { each, type Appraisal, type RulesByEffect, type ScoringRule } from './appraisal.js';
import type { Combatant } from './combatant.js';
import { isRanked } from './estimate.js';
import { noteYes } from './residue.js';
import { lowering, raising, STAGES } from './stage-effects.js';

const enum Mark {
  Needless = -8,
  Futile = -10,
  HelpsTheFoe = -12,
}

const UNPOISONABLE = [Type.Steel, Type.Poison];

function futileIf(test: (ai: Appraisal) => boolean): ScoringRule {
  return (ai) => (test(ai) ? Mark.Futile : 0);
}

function needlessIf(test: (ai: Appraisal) => boolean): ScoringRule {
  return (ai) => (test(ai) ? Mark.Needless : 0);
}

/** The first of the rules that has something to say. */
function firstOf(first: ScoringRule, second: ScoringRule): ScoringRule {
  return (ai) => first(ai) || second(ai);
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
  const { type } = ai.move;
  switch (ai.target.ability()) {
    case Ability.VoltAbsorb:
      return type === Type.Electric ? Mark.HelpsTheFoe : 0;
    case Ability.WaterAbsorb:
      return type === Type.Water ? Mark.HelpsTheFoe : 0;
    case Ability.FlashFire:
      return type === Type.Fire ? Mark.HelpsTheFoe : 0;
    case Ability.WonderGuard:
      return missesWonderGuard(ai) ? Mark.Futile : 0;
    case Ability.Levitate:
      return type === Type.Ground ? Mark.Futile : 0;
    default:
      return 0;
  }
}

/** The guess is taken for every move. The AI does not know that Hyper Voice is a sound. */
function soundOnSoundproof({ target, move }: Appraisal): number {
  const isSoundproof = target.ability() === Ability.Soundproof;
  return isSoundproof && move.flags & MoveFlag.Sound && move.id !== 'hypervoice' ? Mark.Futile : 0;
}

/** For attacks that are not ranked, and so escape `attackOnImmunity`. */
const unrankedAttack = futileIf(
  (ai) => isImmune(ai) || (ai.target.ability() === Ability.WonderGuard && missesWonderGuard(ai)),
);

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
  return futileIf(({ user }) => user.stage(stat) === Stage.Highest);
}

function raiseBoth(first: Stat, second: Stat): ScoringRule {
  return firstOf(
    raise(first),
    needlessIf(({ user }) => user.stage(second) === Stage.Highest),
  );
}

function lowerAttackAnd(second: Stat): ScoringRule {
  return firstOf(
    futileIf(({ target }) => target.stage(Stat.Attack) === Stage.Lowest),
    needlessIf(({ target }) => target.stage(second) === Stage.Lowest),
  );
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

const alone = futileIf(({ user }) => !user.hasReserves());
const targetAwake = needlessIf(({ target }) => !target.hasStatus(Status.Sleep));
const onTarget = (volatile: Volatile): ScoringRule => futileIf(({ target }) => target.has(volatile));
const onUser = (volatile: Volatile): ScoringRule => futileIf(({ user }) => user.has(volatile));
const inStance = (stance: Stance): ScoringRule => futileIf(({ user }) => user.hasStance(stance));
const screen = (effect: SideField): ScoringRule => needlessIf(({ user }) => user.hasOnSide(effect));
const weather = (weather: Weather): ScoringRule => needlessIf((ai) => ai.weather() === weather);

// prettier-ignore
const UNRANKED_ATTACKS = [
  'bide', 'razorwind', 'superfang', 'recharge', 'leveldamage', 'psywave', 'counter', 'flail', 'return', 'present',
  'frustration', 'sonicboom', 'mirrorcoat', 'skullbash', 'focuspunch', 'superpower', 'endeavor', 'lowkick',
];

const ATTACKS: RulesByEffect = {
  ...each(UNRANKED_ATTACKS, unrankedAttack),
  magnitude: firstOf(
    futileIf(({ target }) => target.ability() === Ability.Levitate),
    unrankedAttack,
  ),
  ohko: futileIf((ai) => isImmune(ai) || ai.target.ability() === Ability.Sturdy || ai.user.level < ai.target.level),
  explosion,
  dreameater: firstOf(targetAwake, futileIf(isImmune)),
  futuresight: futureSight,
  fakeout: futileIf(({ user }) => !user.isFresh()),
  ...each(
    ['spitup', 'swallow'],
    futileIf((ai) => isImmune(ai) || ai.user.stockpile() === 0),
  ),
  ...each(
    ['snore', 'sleeptalk'],
    needlessIf(({ user }) => !user.hasStatus(Status.Sleep)),
  ),
};

const STAGE_MOVES: RulesByEffect = {
  ...Object.assign({}, ...STAGES.map((stat) => raising(stat, raise(stat)))),
  ...Object.assign(
    {},
    ...STAGES.map((stat) =>
      lowering(
        stat,
        futileIf(({ target }) => cannotLower(target, stat)),
      ),
    ),
  ),
  minimize: raise(Stat.Evasion),
  defensecurl: raise(Stat.Defense),
  bellydrum: firstOf(
    futileIf(({ user }) => user.hp <= 50),
    raise(Stat.Attack),
  ),
  ...each(['curse', 'bulkup'], raiseBoth(Stat.Attack, Stat.Defense)),
  cosmicpower: raiseBoth(Stat.Defense, Stat.SpDefense),
  calmmind: raiseBoth(Stat.SpAttack, Stat.SpDefense),
  dragondance: raiseBoth(Stat.Attack, Stat.Speed),
  tickle: lowerAttackAnd(Stat.Defense),
  memento: firstOf(lowerAttackAnd(Stat.SpAttack), alone),
  ...each(['haze', 'psychup'], futileIf(hasNothingToLevel)),
};

const AFFLICTIONS: RulesByEffect = {
  sleep: futileIf(({ target }) => staysAwake(target.ability()) || cannotBeAfflicted(target)),
  ...each(
    ['toxic', 'poison'],
    futileIf(
      ({ target }) =>
        target.isOfAnyType(UNPOISONABLE) || target.ability() === Ability.Immunity || cannotBeAfflicted(target),
    ),
  ),
  paralyze: futileIf((ai) => isImmune(ai) || ai.target.ability() === Ability.Limber || cannotBeAfflicted(ai.target)),
  willowisp: futileIf(
    (ai) => ai.target.ability() === Ability.WaterVeil || cannotBeAfflicted(ai.target) || ai.effectiveness() < 1,
  ),
  ...each(['confuse', 'swagger', 'flatter'], confuse),
  attract: futileIf(cannotAttract),
  leechseed: futileIf(({ target }) => target.has(Volatile.LeechSeed) || target.isOfType(Type.Grass)),
  nightmare: firstOf(onTarget(Volatile.Nightmare), targetAwake),
  meanlook: onTarget(Volatile.Trapped),
  foresight: onTarget(Volatile.Foresight),
  perishsong: onTarget(Volatile.PerishSong),
  torment: onTarget(Volatile.Torment),
  disable: needlessIf(({ target }) => target.has(Volatile.Disable)),
  encore: needlessIf(({ target }) => target.has(Volatile.Encore)),
  roar: futileIf(({ target }) => !target.hasReserves() || target.ability() === Ability.SuctionCups),
  ...each(
    ['trick', 'knockoff'],
    futileIf(({ target }) => target.ability() === Ability.StickyHold),
  ),
};

const SUPPORT: RulesByEffect = {
  reflect: screen(SideField.Reflect),
  lightscreen: screen(SideField.LightScreen),
  mist: screen(SideField.Mist),
  safeguard: screen(SideField.Safeguard),
  // It never lays a second layer.
  spikes: futileIf(({ target }) => target.hasOnSide(SideField.Spikes)),
  raindance: weather(Weather.Rain),
  sunnyday: weather(Weather.Sun),
  sandstorm: weather(Weather.Sandstorm),
  hail: weather(Weather.Hail),
  focusenergy: inStance(Stance.FocusEnergy),
  mudsport: inStance(Stance.MudSport),
  watersport: inStance(Stance.WaterSport),
  ingrain: onUser(Volatile.Ingrain),
  imprison: onUser(Volatile.Imprison),
  substitute: firstOf(
    needlessIf(({ user }) => user.has(Volatile.Substitute)),
    futileIf(({ user }) => user.hp <= 25),
  ),
  stockpile: futileIf(({ user }) => user.stockpile() === 3),
  refresh: futileIf(({ user }) => !user.hasStatus(Status.AnyPoison | Status.Burn | Status.Paralysis)),
  recycle: futileIf(({ user }) => user.usedItem() === ''),
  helpinghand: futileIf(({ b }) => !noteYes(b, isDoubles(b))),
  batonpass: alone,
  teleport: () => Mark.Futile,
};

const BY_EFFECT = new Map(Object.entries({ ...ATTACKS, ...STAGE_MOVES, ...AFFLICTIONS, ...SUPPORT }));

/** The game's own attacks with no listed power that it forgets to check for immunities. A pack's are checked. */
const UNCHECKED = ['dragonrage', 'hiddenpower'];

export function badAttack(ai: Appraisal): number {
  return attackOnImmunity(ai) || soundOnSoundproof(ai);
}

export function badMoveRule(move: MoveRow, isEarlier: boolean): ScoringRule {
  const isNewAttack = move.power === 1 && !UNCHECKED.includes(move.effect);
  const byEffect = BY_EFFECT.get(move.effect) ?? (isNewAttack ? unrankedAttack : undefined);
  const isSingledOut = !isEarlier && (move.id === 'fissure' || move.id === 'horndrill');
  if (isRanked(move) || isSingledOut) return byEffect ? (ai) => badAttack(ai) || byEffect(ai) : badAttack;
  return byEffect ? (ai) => soundOnSoundproof(ai) || byEffect(ai) : soundOnSoundproof;
}
