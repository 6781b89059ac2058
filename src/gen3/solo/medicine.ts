// `PokemonUseItemEffects`: what medicine and X items do, for the player or a trainer.
import type { Cause } from '../../core/events.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import type { EmeraldItemUse } from '../data/types.js';
import { isOwnMove } from '../move/pp.js';
import { has, hasStance, moveIn, stageOf } from '../state/battler.js';
import { Stance, Volatile } from '../state/flags.js';
import { setItem } from '../state/holdings.js';
import { setHp } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, SideField, Stride } from '../state/offsets.js';
import { loadMember, maxPpOf } from '../state/party.js';
import { allyOf, sideOf } from '../state/positions.js';
import { SCREEN_TURNS } from '../state/ranges.js';
import { reportSide } from '../state/report.js';
import { changeStage, isMisted, Stage, STAGE_IDS } from '../state/stages.js';
import { cure, statusId, statusesCuredBy } from '../state/status.js';
import { endVolatile, startStance } from '../state/volatiles.js';
import { changeFriendship } from './friendship.js';
import { positionOf, reform, whoIs } from './members.js';
import { meetFoes } from './participants.js';

/** One use of an item. */
export interface Dose {
  readonly use: EmeraldItemUse;
  readonly cause: Cause;
  /** The position whose turn it takes, and which gets a boost. */
  readonly user: number;
  /** The party member that it is used on. */
  readonly member: number;
  /** -1 for every move. */
  readonly moveSlot: number;
}

/** One thing that an item may do. The game refuses an item none of whose parts is needed. */
interface Part {
  isNeeded(b: Gen3Machine, dose: Dose): boolean;
  apply(b: Gen3Machine, dose: Dose): void;
}

const status: Part = {
  isNeeded: (b, { use, member }) => (b.s[Party.Status + member] & statusesCuredBy(use)) !== 0,
  apply(b, dose) {
    const p = positionOf(b, dose.member);
    if (p >= 0) return cure(b, p, dose.cause);
    const cured = statusId(b.s[Party.Status + dose.member]);
    if (cured !== null) b.events?.push({ type: 'cure', ...whoIs(b, dose.member), status: cured, cause: dose.cause });
    b.s[Party.Status + dose.member] = b.s[Party.SleepOdds + dose.member] = 0;
  },
};

function volatile(name: string, bit: Volatile): Part {
  return {
    isNeeded(b, { use, member }) {
      const p = positionOf(b, member);
      return p >= 0 && has(b, p, bit) && use.cures?.includes(name) === true;
    },
    apply: (b, { member, cause }) => endVolatile(b, positionOf(b, member), bit, cause),
  };
}

/** One that still lies in an empty position gets up there, with no entry effects. Any other reopens the partner's. */
function reopenPosition(b: Gen3Machine, user: number, p: number): void {
  b.s[Field.Absent] &= ~(1 << (p >= 0 ? p : allyOf(user)));
  if (p < 0) return;
  loadMember(b, p);
  reform(b, p);
  // It even has an item back that was knocked off.
  setItem(b, p, b.s[Party.Item + b.s[Active.Slot + p]]);
  meetFoes(b, p);
}

const hp: Part = {
  isNeeded({ s }, { use, member }) {
    const left = s[Party.Hp + member];
    return use.hp !== undefined && (use.revives ? left === 0 : left !== 0 && left < s[Party.Stats + member]);
  },
  apply(b, dose) {
    const { use, member, cause } = dose;
    const p = positionOf(b, member);
    const before = b.s[Party.Hp + member];
    const maxHp = b.s[Party.Stats + member];
    const amount = typeof use.hp === 'number' ? use.hp : use.hp === 'half' ? maxHp >> 1 || 1 : maxHp;
    if (before === 0) reopenPosition(b, dose.user, p);
    if (p >= 0) return setHp(b, p, before + amount, cause);
    const after = Math.min(before + amount, maxHp);
    b.s[Party.Hp + member] = after;
    b.events?.push({ type: 'heal', ...whoIs(b, dose.member), before, after, maxHp, cause });
  },
};

function ppGain(b: Gen3Machine, { use, member, moveSlot }: Dose, slot: number): number {
  if (use.pp === undefined || (moveSlot >= 0 && moveSlot !== slot)) return 0;
  return Math.min(use.pp, maxPpOf(b, member, slot) - b.s[Party.Pp + slot * Stride.Party + member]);
}

const pp: Part = {
  isNeeded(b, dose) {
    for (let slot = 0; slot < MOVE_SLOTS; slot++) if (ppGain(b, dose, slot) > 0) return true;
    return false;
  },
  apply(b, dose) {
    const p = positionOf(b, dose.member);
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const gain = ppGain(b, dose, slot);
      if (gain <= 0) continue;
      const restored = (b.s[Party.Pp + slot * Stride.Party + dose.member] += gain);
      // Fainting ends Transform, but leaves its moves in the position, and they may be fewer.
      if (p >= 0 && isOwnMove(b, p, slot) && moveIn(b, p, slot) !== 0)
        b.s[Active.Pp + slot * Stride.Active + p] = restored;
    }
  },
};

const stages = STAGE_IDS.map((id, index): Part => ({
  isNeeded: (b, { use, user }) => use.boosts?.[id] !== undefined && stageOf(b, user, index + 1) < Stage.Highest,
  apply: (b, { use, user, cause }) => void changeStage(b, user, index + 1, use.boosts?.[id] ?? 0, cause),
}));

const focusEnergy: Part = {
  isNeeded: (b, { use, user }) => use.focusEnergy === true && !hasStance(b, user, Stance.FocusEnergy),
  apply: (b, { user, cause }) => startStance(b, user, Stance.FocusEnergy, cause),
};

const mist: Part = {
  isNeeded: (b, { use, user }) => use.mist === true && !isMisted(b, user),
  apply(b, { user, cause }) {
    b.s[SideField.Mist + sideOf(user)] = SCREEN_TURNS;
    reportSide(b, 'fieldstart', sideOf(user), 'mist', cause);
  },
};

const PARTS: readonly Part[] = [
  ...[volatile('infatuation', Volatile.Infatuation), focusEnergy, ...stages, mist, status],
  ...[volatile('confusion', Volatile.Confusion), hp, pp],
];

export function wouldWork(b: Gen3Machine, dose: Dose): boolean {
  return PARTS.some((part) => part.isNeeded(b, dose));
}

export function administer(b: Gen3Machine, dose: Dose): void {
  for (const part of PARTS) if (part.isNeeded(b, dose)) part.apply(b, dose);
  if (dose.use.friendship) changeFriendship(b, dose.member, dose.use.friendship);
}
