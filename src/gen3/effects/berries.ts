// Held items that are used up. Those that restore HP or PP or raise a stat wait for the end of the turn.
import { pickWhere } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { isOwnMove } from '../move/pp.js';
import { has, hasStance, hasStatus, memberAt, share, stageOf } from '../state/battler.js';
import { Stance, Status, Volatile } from '../state/flags.js';
import { consumeItem } from '../state/holdings.js';
import { heal } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Stat, Stride } from '../state/offsets.js';
import { maxPpOf } from '../state/party.js';
import { reportActivation } from '../state/report.js';
import type { HoldEffect, Mechanic, Powers } from '../state/rows.js';
import { changeStage, setStage, Stage } from '../state/stages.js';
import { confuse, cure } from '../state/status.js';
import { endVolatile, startStance } from '../state/volatiles.js';

const BATTLE_STATS = 5;

function isDownTo(b: Gen3Machine, p: number, divisor: number): boolean {
  return b.s[Active.Hp + p] * divisor <= b.s[Active.MaxHp + p];
}

function cures(statuses: number, volatile = 0): HoldEffect {
  return () => ({
    cure(b, holder) {
      if (!hasStatus(b, holder, statuses) && !has(b, holder, volatile)) return false;
      const cause = consumeItem(b, holder);
      if (statuses !== 0) cure(b, holder, cause);
      endVolatile(b, holder, volatile, cause);
      return true;
    },
  });
}

function whiteHerb(b: Gen3Machine, holder: number): boolean {
  let lowest = 0;
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) lowest = Math.min(lowest, stageOf(b, holder, stat));
  if (lowest === 0) return false;
  const cause = consumeItem(b, holder);
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) {
    if (stageOf(b, holder, stat) < 0) setStage(b, holder, stat, 0, cause);
  }
  return true;
}

function restoresHp(amount: number): Powers {
  return {
    endOfTurn(b, holder) {
      if (!isDownTo(b, holder, 2)) return false;
      heal(b, holder, amount, consumeItem(b, holder));
      return true;
    },
  };
}

function tastes(flavor: string): HoldEffect {
  return (divisor) => ({
    endOfTurn(b, holder) {
      if (!isDownTo(b, holder, 2)) return false;
      const cause = consumeItem(b, holder);
      heal(b, holder, share(b, holder, divisor), cause);
      const nature = b.rules.dex.natures.rows[b.s[Party.Nature + memberAt(b, holder)] + 1];
      if (nature.dislikes === flavor) confuse(b, holder, cause);
      return true;
    },
  });
}

/** It looks at the party's record, so it ignores the moves that Transform and Mimic lend. */
function restoresPp(amount: number): Powers {
  return {
    endOfTurn(b, holder) {
      const member = memberAt(b, holder);
      for (let slot = 0; slot < MOVE_SLOTS; slot++) {
        const move = b.s[Party.Moves + slot * Stride.Party + member];
        if (move === 0 || b.s[Party.Pp + slot * Stride.Party + member] !== 0) continue;
        consumeItem(b, holder);
        const pp = (b.s[Party.Pp + slot * Stride.Party + member] = Math.min(amount, maxPpOf(b, member, slot)));
        if (isOwnMove(b, holder, slot)) b.s[Active.Pp + slot * Stride.Active + holder] = pp;
        reportActivation(b, holder, 'restorepp', b.rules.moves[move].id);
        return true;
      }
      return false;
    },
  };
}

function canRise(b: Gen3Machine, index: number, p: number): boolean {
  return stageOf(b, p, Stat.Attack + index) < Stage.Highest;
}

function raises(stat: Stat): HoldEffect {
  return (divisor) => ({
    endOfTurn: (b, holder) =>
      isDownTo(b, holder, divisor) &&
      stageOf(b, holder, stat) < Stage.Highest &&
      changeStage(b, holder, stat, 1, consumeItem(b, holder)),
  });
}

function raisesAny(divisor: number): Powers {
  return {
    endOfTurn(b, holder) {
      let index = 0;
      while (index < BATTLE_STATS && !canRise(b, index, holder)) index++;
      if (index === BATTLE_STATS || !isDownTo(b, holder, divisor)) return false;
      const stat = Stat.Attack + pickWhere(b, 'starfBerry', BATTLE_STATS, canRise, holder);
      return changeStage(b, holder, stat, 2, consumeItem(b, holder));
    },
  };
}

function focuses(divisor: number): Powers {
  return {
    endOfTurn(b, holder) {
      if (!isDownTo(b, holder, divisor) || hasStance(b, holder, Stance.FocusEnergy)) return false;
      startStance(b, holder, Stance.FocusEnergy, consumeItem(b, holder));
      return true;
    },
  };
}

export const BERRIES: Mechanic = {
  holdEffects: {
    curepar: cures(Status.Paralysis),
    cureslp: cures(Status.Sleep),
    curepsn: cures(Status.AnyPoison),
    curebrn: cures(Status.Burn),
    curefrz: cures(Status.Freeze),
    cureconfusion: cures(0, Volatile.Confusion),
    cureattract: cures(0, Volatile.Infatuation),
    curestatus: cures(Status.Any, Volatile.Confusion),
    restorestats: () => ({ cure: whiteHerb, onEntry: whiteHerb }),
    restorehp: restoresHp,
    restorepp: restoresPp,
    confusespicy: tastes('spicy'),
    confusedry: tastes('dry'),
    confusesweet: tastes('sweet'),
    confusebitter: tastes('bitter'),
    confusesour: tastes('sour'),
    attackup: raises(Stat.Attack),
    defenseup: raises(Stat.Defense),
    speedup: raises(Stat.Speed),
    spattackup: raises(Stat.SpAttack),
    spdefenseup: raises(Stat.SpDefense),
    randomstatup: raisesAny,
    criticalup: focuses,
  },
};
