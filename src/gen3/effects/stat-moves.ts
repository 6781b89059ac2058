// Moves that change stat stages, and the abilities that guard them.
import { Ability } from '../data/ids.generated.js';
import { connects, hits } from '../move/accuracy.js';
import { isExposed } from '../move/added.js';
import { addResult, armHitItems, currentMove } from '../move/current.js';
import { takeHit } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { has, hasAbility, isStanding, share, stageOf } from '../state/battler.js';
import { Miss, MoveFlag, Result, Stance, Volatile } from '../state/flags.js';
import { checkFaint, setHp } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stat, Use } from '../state/offsets.js';
import { reportActivation, reportBlocked } from '../state/report.js';
import type { AddedEffect, Mechanic, MoveEffect, Powers } from '../state/rows.js';
import { changeStage, isMisted, keepsStat, lower, setStage, shiftStage, Stage } from '../state/stages.js';
import { startStance } from '../state/volatiles.js';

/** Each stat as the effects' ids spell it. */
const STAT_NAMES: readonly (readonly [string, Stat])[] = [
  ['attack', Stat.Attack],
  ['defense', Stat.Defense],
  ['speed', Stat.Speed],
  ['specialattack', Stat.SpAttack],
  ['specialdefense', Stat.SpDefense],
  ['accuracy', Stat.Accuracy],
  ['evasion', Stat.Evasion],
];

function raisesOwn(stat: Stat, by: number, stance = 0): MoveEffect {
  return {
    use(b, user) {
      commit(b);
      if (stance !== 0) startStance(b, user, stance);
      shiftStage(b, user, stat, by);
    },
  };
}

function lowersTarget(stat: Stat, by: number): MoveEffect {
  return {
    use(b, user, target) {
      if (has(b, target, Volatile.Substitute)) {
        commit(b);
        fail(b);
      } else if (connects(b, user, target)) lower(b, target, stat, by, undefined, user);
    },
  };
}

/** Whatever stops it does so in silence. */
export function addsDrop(stat: Stat): AddedEffect {
  return (b, user, target) => {
    if (!isExposed(b, target) || isMisted(b, target) || keepsStat(b, target, stat)) return;
    if (hasAbility(b, target, Ability.ShieldDust) || stageOf(b, target, stat) === Stage.Lowest) return;
    changeStage(b, target, stat, -1, undefined, user);
  };
}

function addsRise(stat: Stat): AddedEffect {
  return (b, user) => {
    if (isStanding(b, user) && stageOf(b, user, stat) < Stage.Highest) changeStage(b, user, stat, 1);
  };
}

function bothAt(b: Gen3Machine, p: number, first: Stat, second: Stat, stage: Stage): boolean {
  return stageOf(b, p, first) === stage && stageOf(b, p, second) === stage;
}

function failAtLimit(b: Gen3Machine, p: number): void {
  addResult(b, Result.Failed);
  reportBlocked(b, p, 'effect:stagelimit');
}

function raisesBoth(first: Stat, second: Stat): MoveEffect {
  return {
    use(b, user) {
      commit(b);
      if (bothAt(b, user, first, second, Stage.Highest)) return failAtLimit(b, user);
      shiftStage(b, user, first, 1);
      shiftStage(b, user, second, 1);
    },
  };
}

function raiseAll(b: Gen3Machine, user: number): void {
  let hasRoom = false;
  for (let stat = Stat.Attack; stat <= Stat.SpDefense; stat++) hasRoom ||= stageOf(b, user, stat) < Stage.Highest;
  if (!hasRoom || !isStanding(b, user)) return;
  for (let stat = Stat.Attack; stat <= Stat.SpDefense; stat++) shiftStage(b, user, stat, 1);
}

function superpower(b: Gen3Machine, user: number): void {
  shiftStage(b, user, Stat.Attack, -1);
  shiftStage(b, user, Stat.Defense, -1);
}

/** It goes through a Substitute. */
function tickle(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (bothAt(b, target, Stat.Attack, Stat.Defense, Stage.Lowest)) return failAtLimit(b, target);
  if (!hits(b, user, target)) return;
  lower(b, target, Stat.Attack, 1, undefined, user);
  lower(b, target, Stat.Defense, 1, undefined, user);
}

/** It never misses. Its user faints unless both stats are as low as they go. */
function memento(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  const isProtected = b.s[Use.Miss] === Miss.Protected;
  if (!isProtected && bothAt(b, target, Stat.Attack, Stat.SpAttack, Stage.Lowest)) return fail(b);
  armHitItems(b, b.s[Active.Hp + user]);
  setHp(b, user, 0, currentMove(b).cause);
  if (isProtected) showResult(b);
  else if (has(b, target, Volatile.Substitute)) reportBlocked(b, target, 'effect:substitute');
  else {
    lower(b, target, Stat.Attack, 2, undefined, user);
    lower(b, target, Stat.SpAttack, 2, undefined, user);
  }
  checkFaint(b, user);
}

function bellyDrum(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  const cost = share(b, user, 2);
  const { cause } = currentMove(b);
  if (stageOf(b, user, Stat.Attack) === Stage.Highest || b.s[Active.Hp + user] <= cost) return fail(b);
  takeHit(b, user, target, cost, cause);
  setStage(b, user, Stat.Attack, Stage.Highest, cause);
}

function haze(b: Gen3Machine, user: number): void {
  commit(b);
  reportActivation(b, user, 'haze');
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) setStage(b, p, stat, 0, currentMove(b).cause, user);
  }
}

export function copyStages(b: Gen3Machine, user: number, target: number): void {
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) {
    setStage(b, user, stat, stageOf(b, target, stat), currentMove(b).cause);
  }
}

function psychUp(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  reportActivation(b, user, 'psychup', undefined, target);
  copyStages(b, user, target);
}

function effectsOn([name, stat]: readonly [string, Stat]): [string, MoveEffect][] {
  return [
    [`${name}up`, raisesOwn(stat, 1)],
    [`${name}up2`, raisesOwn(stat, 2)],
    [`${name}down`, lowersTarget(stat, 1)],
    [`${name}down2`, lowersTarget(stat, 2)],
    [`${name}uphit`, { added: addsRise(stat) }],
    [`${name}downhit`, { added: addsDrop(stat) }],
  ];
}

const KEEPS_ALL: Powers = { keeps: 0xff };

export const STAT_MOVES: Mechanic = {
  effects: {
    ...Object.fromEntries(STAT_NAMES.flatMap(effectsOn)),
    minimize: raisesOwn(Stat.Evasion, 1, Stance.Minimize),
    defensecurl: raisesOwn(Stat.Defense, 1, Stance.DefenseCurl),
    cosmicpower: raisesBoth(Stat.Defense, Stat.SpDefense),
    bulkup: raisesBoth(Stat.Attack, Stat.Defense),
    calmmind: raisesBoth(Stat.SpAttack, Stat.SpDefense),
    dragondance: raisesBoth(Stat.Attack, Stat.Speed),
    allstatsuphit: { added: raiseAll },
    superpower: { added: superpower, flags: MoveFlag.Certain },
    overheat: { added: (b, user) => shiftStage(b, user, Stat.SpAttack, -2), flags: MoveFlag.Certain },
    tickle: { use: tickle },
    memento: { use: memento },
    bellydrum: { use: bellyDrum },
    haze: { use: haze },
    psychup: { use: psychUp },
  },
  abilities: {
    clearbody: KEEPS_ALL,
    whitesmoke: KEEPS_ALL,
    hypercutter: { keeps: 1 << Stat.Attack },
    keeneye: { keeps: 1 << Stat.Accuracy },
  },
};
