// Abilities that change a figure, absorb a move, or act at the end of the turn.
import { modBelow } from '../../core/chance.js';
import { isSpecial } from '../damage/formula.js';
import { Ability } from '../data/ids.generated.js';
import { addResult, mark, moveType } from '../move/current.js';
import { announce } from '../move/messages.js';
import { spendPp } from '../move/pp.js';
import {
  abilityOf,
  hasAbility,
  hasStance,
  hasStatus,
  holderOf,
  isAtFullHp,
  isStanding,
  scale,
  share,
  stageOf,
} from '../state/battler.js';
import { Mark, Need, Result, Stance, Status, TurnFlag, Volatile } from '../state/flags.js';
import { blockWithAbility, reveal } from '../state/holdings.js';
import { heal } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stat, Turn, Type, Use } from '../state/offsets.js';
import { reportCant } from '../state/report.js';
import type { Mechanic, MoveRow, Powers } from '../state/rows.js';
import { changeStage, Stage } from '../state/stages.js';
import { cure } from '../state/status.js';
import { Flow, Occasion, step } from '../state/steps.js';
import { breakOffMove, startStance } from '../state/volatiles.js';

function halfAgain(value: number): number {
  return scale(value, 150, 100);
}

function inAPinch(boosted: Type): Powers {
  return {
    power: (b, holder, power, type) =>
      type === boosted && b.s[Active.Hp + holder] <= scale(b.s[Active.MaxHp + holder], 1, 3) ? halfAgain(power) : power,
  };
}

/** Plus and Minus. A foe will do for the other. */
function pairedWith(other: Ability): Powers {
  return {
    attack: (b, _holder, value, type) => (isSpecial(b, type) && holderOf(b, other) >= 0 ? halfAgain(value) : value),
  };
}

function withStatus(b: Gen3Machine, holder: number, value: number, type: number): number {
  return !isSpecial(b, type) && hasStatus(b, holder, Status.Any) ? halfAgain(value) : value;
}

/** An absorbed move is announced and paid for, unless its user has already paid this turn. */
function takeInMove(b: Gen3Machine): void {
  if ((b.s[Turn.Flags + b.s[Use.User]] & TurnFlag.SpentPp) === 0) spendPp(b);
  announce(b);
}

function drinks(absorbed: Type): Powers {
  return {
    absorbs(b, holder, move) {
      if (moveType(b, move) !== absorbed || move.power === 0) return false;
      takeInMove(b);
      if (isAtFullHp(b, holder)) blockWithAbility(b, holder);
      else heal(b, holder, share(b, holder, 4), abilityOf(b, holder).cause);
      addResult(b, Result.Immune);
      return true;
    },
  };
}

/** Unlike the other two, it leaves the move counting as one that landed. */
function flashFire(b: Gen3Machine, holder: number, move: MoveRow): boolean {
  if (moveType(b, move) !== Type.Fire || hasStatus(b, holder, Status.Freeze)) return false;
  takeInMove(b);
  if (hasStance(b, holder, Stance.FlashFire)) blockWithAbility(b, holder);
  else startStance(b, holder, Stance.FlashFire, 'ability:flashfire');
  return true;
}

function speedBoost(b: Gen3Machine, holder: number): boolean {
  const isSettled = b.s[Active.Freshness + holder] !== 2;
  return (
    isSettled &&
    stageOf(b, holder, Stat.Speed) < Stage.Highest &&
    changeStage(b, holder, Stat.Speed, 1, 'ability:speedboost')
  );
}

function shedSkin(b: Gen3Machine, holder: number): boolean {
  if (!hasStatus(b, holder, Status.Any) || !modBelow(b, 'shedSkin', 3, 1)) return false;
  cure(b, holder, 'ability:shedskin');
  return true;
}

function truant(b: Gen3Machine, holder: number): boolean {
  b.s[Active.Volatiles + holder] ^= Volatile.Loafing;
  return false;
}

function checkTruant(b: Gen3Machine, user: number): Flow {
  if (!hasAbility(b, user, Ability.Truant)) return Flow.Next;
  reportCant(b, user, 'ability:truant');
  breakOffMove(b, user);
  mark(b, Mark.Unable);
  addResult(b, Result.Missed);
  return Flow.Stop;
}

function runAbility(b: Gen3Machine, p: number): void {
  if (isStanding(b, p) && abilityOf(b, p).endOfTurn?.(b, p)) reveal(b, p);
}

function runCuringAbilities(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++)
    if (b.s[Active.Traits + p] & Need.CuringAbility) abilityOf(b, p).cure?.(b, p);
}

export const TRUANT_CHECK = step('truant', 0, Volatile.Loafing, checkTruant);
export const ABILITY_STEP = step('ability', Need.EndTurnAbility, 0, runAbility);
export const CURING_ABILITIES_STEP = step(
  'curingAbilities',
  Need.CuringAbility,
  0,
  runCuringAbilities,
  Occasion.AfterLastHit | Occasion.Pursuit | Occasion.Switch,
);

export const ABILITIES: Mechanic = {
  abilities: {
    overgrow: inAPinch(Type.Grass),
    blaze: inAPinch(Type.Fire),
    torrent: inAPinch(Type.Water),
    swarm: inAPinch(Type.Bug),
    plus: pairedWith(Ability.Minus),
    minus: pairedWith(Ability.Plus),
    guts: { attack: withStatus },
    marvelscale: { defense: withStatus },
    hustle: {
      attack: (b, _holder, value, type) => (isSpecial(b, type) ? value : halfAgain(value)),
      accuracy: (b, _holder, value, type) => (isSpecial(b, type) ? value : scale(value, 80, 100)),
    },
    compoundeyes: { accuracy: (_b, _holder, value) => scale(value, 130, 100) },
    thickfat: {
      foeAttack: (_b, _holder, value, type) => (type === Type.Fire || type === Type.Ice ? value >> 1 : value),
    },
    voltabsorb: drinks(Type.Electric),
    waterabsorb: drinks(Type.Water),
    flashfire: { absorbs: flashFire },
    speedboost: { endOfTurn: speedBoost },
    shedskin: { endOfTurn: shedSkin },
    truant: { endOfTurn: truant },
  },
};
