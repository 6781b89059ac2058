// Every way in which one step can have gone, given the player's choices and what was seen.
import type { Battle } from '../../core/battle.js';
import { Action, actionOf, moveChoice, slotOf } from '../../core/choice.js';
import { TallgrassError } from '../../core/errors.js';
import type { BattleEvent } from '../../core/events.js';
import { seedFor } from '../../core/generator.js';
import { readChoices, type Choices, type JointChoice } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { copyOf, listen, resume, runToStop, type Machine } from '../../core/machine.js';
import { POSITIONS, type Position } from '../../core/vocabulary.js';
import { BranchSet, type Branch } from '../branches.js';
import { walkFromMany, type Start } from '../enumerate.js';
import { Fraction } from '../fraction.js';
import { BAR_PIXELS, barOf, hasUnseenWild, redeal } from '../knowledge/index.js';
import { isDoubles, isStanding } from '../standing.js';
import { drawsFrom, resample, totalOf, type Belief, type Candidate } from './belief.js';
import { decided } from './decided.js';
import { BAR_TOLERANCE, entriesOf, type Report, type Sign } from './report.js';
import { actionIn, Glossary, isAction, isFluke, verbOf } from './signs.js';

/** A sampled play has no state worth keeping. */
export interface Glimpse {
  readonly signs: readonly Sign[];
  readonly chance: number;
}

export interface Outcome extends Glimpse, Candidate {
  /** By position, for whoever is out afterwards. */
  readonly hp: readonly number[];
  readonly bars: readonly number[];
}

/** How to look for outcomes. */
export interface Search {
  /** The most states to hold at once. A single battle seldom has more. */
  readonly width: number;
  /** Allow critical hits and misses that were not reported, and a move that the AI did not choose. */
  readonly allowsFlukes: boolean;
  /** Make the game's Pokémon use the moves reported, whatever its AI would do. */
  readonly overrulesAi?: boolean;
}

const FORECAST_PLAYS = 400;
/** One wild Pokémon is tried for every so many states of a search's width. */
const WIDTH_FOR_A_WILD = 4;

// A note is the signs so far, each followed by a comma. It starts with `DOUBTED` once the AI has decided against what it
// is reported to have done, which Encore and the like can still bring about.
const RULED_OUT = '!';
const DOUBTED = '?';
/** What a path's priority is multiplied by for each way in which it is straying from the report. */
const STRAYING = 1e-3;
const NOT_THERE_YET = 0.05;
const NEGLIGIBLE = 1e-18;

function signsIn(note: string): Sign[] {
  return note
    .slice(Number(note.startsWith(DOUBTED)), -1)
    .split(',')
    .filter(Boolean);
}

function hpAt(b: Machine, position: number): number {
  const slot = b.engine.activeSlot(b, position);
  return slot < 0 ? 0 : b.engine.hp(b, position & 1, slot);
}

function barAt(b: Machine, position: number): number {
  const hp = hpAt(b, position);
  return hp && barOf(hp, b.engine.maxHp(b, position & 1, b.engine.activeSlot(b, position))) / BAR_PIXELS;
}

export function fitsBar(outcome: Outcome, position: number, share: number): boolean {
  const bar = outcome.bars[position];
  if (share === 0) return bar === 0 || outcome.signs.includes(`${POSITIONS[position]} faint`);
  return bar > 0 && Math.abs(bar - share) <= BAR_TOLERANCE + 1e-9;
}

export function fitsSigns({ signs }: Glimpse, { actions, showed = [], absent = [] }: Report): boolean {
  return (
    entriesOf(actions).every(([position, action]) => actionIn(signs, POSITIONS[position]) === action) &&
    showed.every((sign) => signs.includes(sign)) &&
    !absent.some((sign) => signs.includes(sign))
  );
}

function fitsBarsAndSigns(outcome: Outcome, report: Report): boolean {
  return (
    entriesOf(report.bars).every(([position, share]) => fitsBar(outcome, position, share)) && fitsSigns(outcome, report)
  );
}

/** The player's choices at one stop, in all the states of a belief that allow them. */
export class Step {
  readonly glossary: Glossary;
  readonly belief: Belief;
  readonly joint: JointChoice;
  /** The positions in which the game plays a Pokémon, and those in which the player does. */
  readonly theirs: readonly Position[];
  readonly own: readonly Position[];
  /** Whether a search has had to leave states out. */
  hasThinned = false;
  private readonly b: Machine;
  private readonly moves: Readonly<Record<string, readonly string[]>>;
  /** Whether the player's move can make a foe use another than it chose. */
  private readonly usesEncore: boolean;
  private glimpses: Glimpse[] | undefined;

  /** `battle` is in the likeliest state of the belief. */
  constructor(
    readonly battle: Battle,
    belief: Belief,
    choices: Choices,
  ) {
    const shown = machineOf(battle);
    const b = (this.b = copyOf(shown));
    const allows = ({ state }: Candidate): boolean => {
      b.s.set(state);
      try {
        return Boolean(readChoices(b, choices));
      } catch (error) {
        if (error instanceof TallgrassError) return false;
        throw error;
      }
    };
    const allowed = belief.filter(allows);
    b.s.set((allowed[0] ?? belief[0]).state);
    this.joint = readChoices(b, choices);
    this.usesEncore = this.joint.some(
      (choice, at) =>
        actionOf(choice) === Action.Move && b.engine.activeMove(b, at, slotOf(choice)).effect === 'encore',
    );
    const total = totalOf(allowed);
    this.belief = allowed.map(({ state, chance }) => ({ state, chance: chance / total }));
    this.glossary = new Glossary(battle);
    const active = battle.view().sides.flatMap((side) => side.active);
    this.moves = Object.fromEntries(active.map(({ position, moves }) => [position, moves.map(({ id }) => id)]));
    const isOwn = (position: number): boolean =>
      (position & 1) === 0 && shown.engine.activeSlot(shown, position) < shown.engine.ownCount(shown, 0);
    this.own = POSITIONS.filter((name, position) => name in this.moves && isOwn(position));
    this.theirs = POSITIONS.filter((_, position) => isStanding(shown, position) && !isOwn(position));
  }

  movesAt(position: Position): readonly string[] {
    return this.moves[position] ?? [];
  }

  /** Whether a sign is of a move that the player chose, and so goes without saying. */
  isOwnMove(sign: Sign): boolean {
    return verbOf(sign) === 'move' && this.own.some((own) => sign.startsWith(own));
  }

  /** The signs of some sampled plays. */
  forecast(): readonly Glimpse[] {
    const { b, joint, glossary } = this;
    return (this.glimpses ??= Array.from(drawsFrom(this.belief, FORECAST_PLAYS), (state, index) => {
      b.s.set(state);
      redeal(b, seedFor(0, index));
      const events = listen(b, () => {
        resume(b, ...joint);
        runToStop(b);
      });
      return { signs: [...new Set(events.flatMap((event) => glossary.read(event) ?? []))], chance: 1 / FORECAST_PLAYS };
    }));
  }

  /** The outcomes that fit a report. */
  outcomes(report: Report, search: Search): Outcome[] {
    const { b } = this;
    const ends = new BranchSet();
    const figures = entriesOf(report.hp);
    const inquiry = {
      observe: (note: string, event: BattleEvent) => this.hear(note, event, report, search),
      until: (_: Machine, note: string) => note === RULED_OUT,
      thin: (branches: Branch[]) => this.thin(branches, report, search.width),
    };
    const joint = search.overrulesAi ? this.overruling(report) : this.joint;
    const isSampled = isDoubles(b) && this.battle.request === 'turn';
    const starts = isSampled
      ? decided(b, this.belief, joint, inquiry, {
          fits: (note) => note !== RULED_OUT && !note.startsWith(DOUBTED),
          effort: search.width,
        })
      : this.starts(search.width);
    this.hasThinned ||= isSampled;
    walkFromMany(b, starts, joint, inquiry, (end, note, chance) => {
      if (note !== RULED_OUT && figures.every(([position, hp]) => hpAt(end, position) === hp))
        ends.add(end, note, chance);
    });
    return ends.branches.flatMap(({ state, note, chance }) => {
      b.s.set(state);
      const hp = POSITIONS.map((_, position) => hpAt(b, position));
      const bars = POSITIONS.map((_, position) => barAt(b, position));
      const outcome = { state, signs: signsIn(note), hp, bars, chance: chance.toNumber() };
      return fitsBarsAndSigns(outcome, report) ? outcome : [];
    });
  }

  /** The belief's states, or for a wild Pokémon that is left to chance, a sample of what it can be, each then settled. */
  private starts(width: number): Start[] {
    const { b, belief } = this;
    b.s.set(belief[0].state);
    if (!hasUnseenWild(b)) return belief.map(({ state, chance }) => ({ state, chance: Fraction.near(chance) }));
    this.hasThinned = true;
    const count = Math.ceil(width / WIDTH_FOR_A_WILD);
    return Array.from(drawsFrom(belief, count), (state, index) => {
      b.s.set(state);
      redeal(b, seedFor(width, index));
      b.s[b.engine.unseen.wildAt] = 0;
      return { state: b.s.slice(), chance: Fraction.of(1, count) };
    });
  }

  private overruling({ actions = {} }: Report): JointChoice {
    const [p1a, p2a, p1b, p2b] = POSITIONS.map((name, position) => {
      const slot = this.movesAt(name).findIndex((id) => actions[name] === `move ${id}`);
      const target = this.own.length + this.theirs.length > 2 ? position ^ 1 : -1;
      return this.joint[position] || (slot < 0 ? Action.None : moveChoice(slot, target));
    });
    return [p1a, p2a, p1b, p2b];
  }

  private hear(note: string, event: BattleEvent, report: Report, search: Search): string {
    if (note === RULED_OUT) return note;
    if (event.type === 'decision') {
      const [verb, slot] = event.choice.split(' ');
      const action = report.actions?.[event.position];
      const differs = verb === 'move' && action !== `move ${this.movesAt(event.position)[Number(slot) - 1]}`;
      if (!differs || !action?.startsWith('move') || note.startsWith(DOUBTED)) return note;
      const isEncored = report.showed?.some((sign) => sign.startsWith(`${event.position} start encore`));
      return search.allowsFlukes || this.usesEncore || isEncored ? DOUBTED + note : RULED_OUT;
    }
    const sign = this.glossary.read(event);
    if (sign === null || note.includes(`${sign},`)) return note;
    if (report.absent?.includes(sign)) return RULED_OUT;
    if (!search.allowsFlukes && isFluke(sign) && !report.showed?.includes(sign)) return RULED_OUT;
    const position = sign.slice(0, 3) as Position;
    const action = report.actions?.[position];
    const isAnother = action !== undefined && isAction(sign) && sign.slice(4) !== action;
    return isAnother && !note.includes(`${position} ${action},`) ? RULED_OUT : `${note}${sign},`;
  }

  /** Where there are too many paths to follow, those that are heading towards the report get most of the places. */
  private thin(branches: Branch[], report: Report, width: number): Branch[] {
    // Moves that call one another can go on for ever, with ever less chance.
    if (branches.every(({ chance }) => chance.toNumber() < NEGLIGIBLE)) return [];
    if (branches.length <= width) return branches;
    this.hasThinned = true;
    const { b } = this;
    const [figures, bars] = [entriesOf(report.hp), entriesOf(report.bars)];
    const chances = branches.map(({ chance }) => chance.toNumber());
    const priorities = branches.map(({ state, note }, i) => {
      b.s.set(state);
      let priority = chances[i] * (note.startsWith(DOUBTED) ? STRAYING : 1);
      for (const [position, hp] of figures)
        if (hpAt(b, position) !== hp) priority *= hpAt(b, position) < hp ? STRAYING : NOT_THERE_YET;
      for (const [position, share] of bars) if (barAt(b, position) < share - BAR_TOLERANCE) priority *= NOT_THERE_YET;
      for (const sign of report.showed ?? []) if (!note.includes(`${sign},`)) priority *= NOT_THERE_YET;
      return priority;
    });
    const factors = resample(priorities, width);
    return branches.flatMap((branch, i) =>
      factors[i] === 0 ? [] : factors[i] === 1 ? branch : { ...branch, chance: Fraction.near(chances[i] * factors[i]) },
    );
  }
}
