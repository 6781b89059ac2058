// Whether a traded Pokémon obeys. `CheckForDisobedience`.
import { drawTable, pickFrom, pickWhere, REDRAW, spend, type DrawTable } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { hitSelf } from '../effects/confusion.js';
import { knowsMoveIn } from '../effects/shared.js';
import { has, levelOf, selectedMove, type Gen1Machine } from '../state/machine.js';
import { BADGES } from '../state/names.js';
import { Active, Battler, Field, Has, SideField } from '../state/offsets.js';
import { ppByte, ppLeft } from '../state/pp.js';
import { activate, cant, glitch } from '../state/report.js';
import { setDrawnSleep } from '../state/status.js';

/** The highest level that always obeys, by the latest of these badges. */
const OBEDIENT_LEVELS = [
  { badge: BADGES.indexOf('earth'), level: 100 },
  { badge: BADGES.indexOf('marsh'), level: 70 },
  { badge: BADGES.indexOf('rainbow'), level: 50 },
  { badge: BADGES.indexOf('cascade'), level: 30 },
];
const OBEDIENT_WITHOUT_BADGES = 10;

const enum Disobedience {
  Idles,
  Naps,
  HitsItself,
}

interface Questions {
  /** 1 if it disobeys. */
  readonly disobeys: DrawTable;
  /** 1 if it then picks a move of its own. */
  readonly improvises: DrawTable;
  readonly instead: DrawTable;
}

/** The turns of a nap, less one. */
const NAP_DRAW = drawTable(256, 64, (draw) => (draw < 8 ? REDRAW : (draw >> 3) - 1));

function swapNibbles(byte: number): number {
  return ((byte << 4) | (byte >> 4)) & 255;
}

function tabulate(level: number, limit: number): Questions {
  const excess = level - limit;
  const within = (draw: number, answer: boolean): number => (draw < level + limit ? Number(answer) : REDRAW);
  return {
    disobeys: drawTable(256, 256, (draw) => within(swapNibbles(draw), swapNibbles(draw) >= limit)),
    improvises: drawTable(256, 256, (draw) => within(draw, draw < limit)),
    instead: drawTable(256, 256, (draw) => {
      if (swapNibbles(draw) < excess) return Disobedience.Naps;
      return swapNibbles(draw) < 2 * excess ? Disobedience.HitsItself : Disobedience.Idles;
    }),
  };
}

const questionsByLevels = new Map<number, Questions>();

function questionsFor(level: number, limit: number): Questions {
  const key = (level << 8) | limit;
  let questions = questionsByLevels.get(key);
  if (questions === undefined) questionsByLevels.set(key, (questions = tabulate(level, limit)));
  return questions;
}

function obedientLevel(badges: number): number {
  for (const { badge, level } of OBEDIENT_LEVELS) if (badges & (1 << badge)) return level;
  return OBEDIENT_WITHOUT_BADGES;
}

/** The draw picks one of four messages. */
function idle(b: Gen1Machine): false {
  spend(b);
  cant(b, Battler.P1, 'effect:disobedience');
  return false;
}

function isOtherUsableSlot(b: Gen1Machine, slot: number, chosen: number): boolean {
  const hasPp = ppByte(b.s[Battler.P1 + Active.Pp], slot) !== 0;
  return slot !== chosen && slot < b.s[Field.MenuLength] && hasPp && knowsMoveIn(b, slot, Battler.P1);
}

/** Selects another move if it can. The slot that the player chose still pays for it. */
function improvise(b: Gen1Machine): boolean {
  const s = b.s;
  const chosen = s[Field.MenuSlot];
  let otherPp = 0;
  let candidates = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if (slot !== chosen) otherPp += ppLeft(s[Battler.P1 + Active.Pp], slot);
    if (isOtherUsableSlot(b, slot, chosen)) candidates++;
  }
  const hasNoOtherMove = !knowsMoveIn(b, 1, Battler.P1) || has(b, Battler.P1, Has.Disable) || otherPp === 0;
  if (hasNoOtherMove || selectedMove(b, Battler.P1) === b.rules.struggle) return idle(b);
  if (candidates === 0) {
    glitch(b, Battler.P1, 'endless-loop', 'It would pick another move from a menu that was never shown, so it idles.');
    return idle(b);
  }
  s[Field.MenuSlot] = pickWhere(b, 'otherMove', MOVE_SLOTS, isOtherUsableSlot, chosen);
  s[Battler.P1 + SideField.Selected] = s[Battler.P1 + Active.Moves + s[Field.MenuSlot]];
  activate(b, Battler.P1, 'disobedience');
  return true;
}

/** Whether the player's traded Pokémon goes on to use its selected move, which this may have changed. */
export function obeys(b: Gen1Machine): boolean {
  const level = levelOf(b, Battler.P1);
  const limit = obedientLevel(b.s[Field.Badges]);
  if (level <= limit) return true;
  const questions = questionsFor(level, limit);
  if (pickFrom(b, 'disobey', questions.disobeys) === 0) return true;
  if (pickFrom(b, 'improvise', questions.improvises) === 1) return improvise(b);
  const instead: Disobedience = pickFrom(b, 'mischief', questions.instead);
  if (instead === Disobedience.Idles) return idle(b);
  if (instead === Disobedience.HitsItself) hitSelf(b, Battler.P1, 'effect:disobedience');
  else setDrawnSleep(b, Battler.P1, pickFrom(b, 'sleepTurns', NAP_DRAW) + 1, Battler.P1, 'effect:disobedience');
  return false;
}
