// The damage formula, up to the type chart. Nothing here changes the battle or takes a draw.
import { Ability } from '../data/ids.generated.js';
import {
  abilityOf,
  has,
  hasAbility,
  hasBadge,
  hasPair,
  hasStance,
  hasStatus,
  hasTrait,
  itemOf,
  scale,
  staged,
  stageOf,
  unionOf,
} from '../state/battler.js';
import { MoveFlag, Need, Stance, Status, Target, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Badge, Field, SideField, Stat, Stride, Turn, Type, Weather } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { modified, noted } from './workings.js';

export const enum Blow {
  Ordinary,
  Critical,
  /** In confusion: no screen or second target lessens it. */
  SelfHit,
}

export function isSpecial(b: Gen3Machine, type: number): boolean {
  return b.rules.chart.special[type] !== 0;
}

function withStage(b: Gen3Machine, step: string, value: number, stage: number): number {
  const result = staged(value, stage);
  b.workings?.push({ step, value: result, detail: `stage ${stage > 0 ? '+' : ''}${stage}` });
  return result;
}

function withBadge(b: Gen3Machine, step: string, value: number): number {
  return noted(b, step, scale(value, 110, 100), 'badge: × 110 / 100');
}

function alterAttack(b: Gen3Machine, user: number, target: number, type: number, attack: number): number {
  const ability = abilityOf(b, user);
  const item = itemOf(b, user);
  const foes = abilityOf(b, target);
  let value = attack;
  if (item.attack !== null) value = modified(b, 'attack', item, item.attack, user, value, type);
  if (foes.foeAttack !== null) value = modified(b, 'attack', foes, foes.foeAttack, target, value, type);
  return ability.attack === null ? value : modified(b, 'attack', ability, ability.attack, user, value, type);
}

function attackStat(b: Gen3Machine, user: number, target: number, type: number, special: boolean, blow: Blow): number {
  const s = b.s;
  const stat = special ? Stat.SpAttack : Stat.Attack;
  let value = noted(b, 'attack', s[Active.MaxHp + stat * Stride.Active + user], special ? 'Sp. Atk' : 'Attack');
  // These two come before the badge and the item, unlike every other ability.
  const ability: Ability = s[Active.Ability + user];
  if ((ability === Ability.HugePower || ability === Ability.PurePower) && !special) {
    value = noted(b, 'attack', value * 2, 'ability: × 2');
  }
  if (hasBadge(b, user, special ? Badge.Mind : Badge.Stone)) value = withBadge(b, 'attack', value);
  if (s[Field.Traits] & Need.AltersDamage) value = alterAttack(b, user, target, type, value);
  const stage = stageOf(b, user, stat);
  return stage === 0 || (blow === Blow.Critical && stage < 0) ? value : withStage(b, 'attack', value, stage);
}

function alterDefense(b: Gen3Machine, target: number, type: number, defense: number): number {
  const ability = abilityOf(b, target);
  const item = itemOf(b, target);
  const value = item.defense === null ? defense : modified(b, 'defense', item, item.defense, target, defense, type);
  return ability.defense === null ? value : modified(b, 'defense', ability, ability.defense, target, value, type);
}

function defenseStat(
  b: Gen3Machine,
  target: number,
  move: MoveRow,
  type: number,
  special: boolean,
  blow: Blow,
): number {
  const stat = special ? Stat.SpDefense : Stat.Defense;
  let value = noted(b, 'defense', b.s[Active.MaxHp + stat * Stride.Active + target], special ? 'Sp. Def' : 'Defense');
  if (hasBadge(b, target, special ? Badge.Mind : Badge.Balance)) value = withBadge(b, 'defense', value);
  if (hasTrait(b, target, Need.AltersDamage)) value = alterDefense(b, target, type, value);
  if (move.flags & MoveFlag.HalvesDefense && !special) value = noted(b, 'defense', value >> 1, 'explosion: / 2');
  const stage = stageOf(b, target, stat);
  return stage === 0 || (blow === Blow.Critical && stage > 0) ? value : withStage(b, 'defense', value, stage);
}

function alterPower(b: Gen3Machine, user: number, type: number, power: number): number {
  const ability = abilityOf(b, user);
  const item = itemOf(b, user);
  const value = ability.power === null ? power : modified(b, 'power', ability, ability.power, user, power, type);
  return item.power === null ? value : modified(b, 'power', item, item.power, user, value, type);
}

function movePower(b: Gen3Machine, user: number, power: number, type: number): number {
  let value = noted(b, 'power', power, 'the move');
  const sport = type === Type.Electric ? Stance.MudSport : type === Type.Fire ? Stance.WaterSport : 0;
  if (sport !== 0 && unionOf(b, Active.Stances) & sport)
    value = noted(b, 'power', value >> 1, 'Mud or Water Sport: / 2');
  return hasTrait(b, user, Need.AltersDamage) ? alterPower(b, user, type, value) : value;
}

function behindScreen(b: Gen3Machine, side: number, damage: number): number {
  if (hasPair(b, side)) return noted(b, 'screen', 2 * scale(damage, 1, 3), 'a screen over two: / 3 × 2');
  return noted(b, 'screen', damage >> 1, 'a screen: / 2');
}

function spread(b: Gen3Machine, user: number, side: number, move: MoveRow, damage: number): number {
  const hook = b.rules.hooks.spread;
  if (hook !== null) {
    const result = hook(b, user, move, damage);
    return result === damage ? damage : noted(b, 'spread', result, 'several targets');
  }
  return move.target === Target.Both && hasPair(b, side) ? noted(b, 'spread', damage >> 1, 'two targets: / 2') : damage;
}

function inWeather(b: Gen3Machine, move: MoveRow, type: number, damage: number): number {
  // Here, and only here, Cloud Nine and Air Lock work even when their owner has no HP.
  if (b.s[Field.Traits] & Need.CalmsWeather) return damage;
  const weather: Weather = b.s[Field.Weather];
  let value = damage;
  if (type === (weather === Weather.Rain ? Type.Fire : weather === Weather.Sun ? Type.Water : -1)) {
    value = noted(b, 'weather', value >> 1, 'weakened by the weather: / 2');
  } else if (type === (weather === Weather.Rain ? Type.Water : weather === Weather.Sun ? Type.Fire : -1)) {
    value = noted(b, 'weather', scale(value, 15, 10), 'strengthened by the weather: × 15 / 10');
  }
  return move.flags & MoveFlag.Solar && weather !== Weather.Sun
    ? noted(b, 'weather', value >> 1, 'no sunlight: / 2')
    : value;
}

/** `CalculateBaseDamage`. A defence that has fallen to 0 gives a quotient of 0, as the cartridge's division does. */
export function baseDamage(
  b: Gen3Machine,
  user: number,
  target: number,
  move: MoveRow,
  power: number,
  type: number,
  blow: Blow,
): number {
  if (type === Type.Mystery) return 2;
  const s = b.s;
  const special = isSpecial(b, type);
  const side = sideOf(target);
  const attack = attackStat(b, user, target, type, special, blow);
  const defense = defenseStat(b, target, move, type, special, blow);
  const force = attack * movePower(b, user, power, type) * (scale(s[Active.Level + user], 2, 5) + 2);
  let damage = noted(
    b,
    'base',
    (((force / defense) | 0) / 50) | 0,
    'attack × power × (2 × level / 5 + 2) / defense / 50',
  );

  if (!special && hasStatus(b, user, Status.Burn) && !hasAbility(b, user, Ability.Guts)) {
    damage = noted(b, 'burn', damage >> 1, 'burned: / 2');
  }
  if (blow === Blow.Ordinary && s[(special ? SideField.LightScreen : SideField.Reflect) + side] !== 0) {
    damage = behindScreen(b, side, damage);
  }
  if ((s[Field.Positions] === 4 || move.target === Target.All) && blow !== Blow.SelfHit)
    damage = spread(b, user, side, move, damage);
  if (special) {
    if (s[Field.Weather] !== Weather.Clear) damage = inWeather(b, move, type, damage);
    if (type === Type.Fire && hasStance(b, user, Stance.FlashFire)) {
      damage = noted(b, 'flashfire', scale(damage, 15, 10), 'Flash Fire: × 15 / 10');
    }
  } else if (damage === 0) damage = noted(b, 'base', 1, 'physical damage is at least 1');
  return noted(b, 'base', damage + 2, '+ 2');
}

export function withHelpingHand(b: Gen3Machine, user: number, damage: number): number {
  const isHelped = (b.s[Turn.Flags + user] & TurnFlag.Helped) !== 0;
  return isHelped ? noted(b, 'helpinghand', scale(damage, 15, 10), 'Helping Hand: × 15 / 10') : damage;
}

/** `Cmd_damagecalc` and `AI_CalcDmg`: base damage after a critical hit, the move's own doubling, Charge and Helping Hand. */
export function boostedDamage(
  b: Gen3Machine,
  user: number,
  move: MoveRow,
  base: number,
  critical: boolean,
  doubled: boolean,
): number {
  let damage = base;
  if (critical) damage = noted(b, 'crit', damage * 2, 'critical hit: × 2');
  if (doubled) damage = noted(b, 'move', damage * 2, 'the move’s own bonus: × 2');
  if (move.type === Type.Electric && has(b, user, Volatile.Charge))
    damage = noted(b, 'charge', damage * 2, 'Charge: × 2');
  return withHelpingHand(b, user, damage);
}

/** The random factor, where `roll` is 0 for full damage to 15 for 85%. */
export function rolledDamage(b: Gen3Machine, damage: number, roll: number): number {
  const rolled = damage === 0 ? 0 : scale(damage, 100 - roll, 100) || 1;
  b.workings?.push({ step: 'roll', value: rolled, detail: `× ${100 - roll} / 100` });
  return rolled;
}
