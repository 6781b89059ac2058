// The objects through which a pack's code reads and changes a battle.
import { modBelow, pick } from '../../core/chance.js';
import { packCheck } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import type { Cause } from '../../core/events.js';
import { Head } from '../../core/machine.js';
import type { Member } from '../../core/rule-api.js';
import { BATTLE_KINDS, PARTY_SIZE, type BattleKind, type Status, type Weather } from '../../core/vocabulary.js';
import { reportWeather, runForecast, startWeather } from '../effects/weather.js';
import { isStanding, weatherInEffect } from '../state/battler.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Field, Party } from '../state/offsets.js';
import { MOST_WEATHER_TURNS, WEATHER_IDS } from '../state/ranges.js';
import { statusId } from '../state/status.js';
import { FighterHandle } from './fighter.js';
import type { EmeraldArena } from './types.js';

const LARGEST_FIGURE = 0xffff;
const MOST_BRANCHES = 256;
const WEATHERS = WEATHER_IDS.filter((id) => id !== null);

/** The actor of a field effect. */
export const NOBODY = -1;

/** What kind of pack code is running, which decides what can protect others from it. */
export const enum Doing {
  Other,
  Move,
  /** The code follows a hit, whose target is checked for a knockout afterwards. */
  Hit,
  AddedEffect,
}

export class MemberHandle implements Member {
  constructor(
    readonly b: Gen3Machine,
    /** Its index in the `Party` fields. */
    readonly index: number,
  ) {}

  get species(): string {
    return this.b.rules.dex.species.ids[this.b.s[Party.Species + this.index]];
  }

  get hp(): number {
    return this.b.s[Party.Hp + this.index];
  }

  get status(): Status | null {
    return statusId(this.b.s[Party.Status + this.index]);
  }
}

/** One machine's handles, with whose doing the pack code that is now running counts as. */
export class ArenaHandle implements EmeraldArena {
  cause: Cause = 'effect:pack';
  actor = 0;
  doing = Doing.Other;
  /** Whether the move in progress is to force its target out as it ends. */
  isForcingOut = false;
  /** By position. */
  readonly all: readonly FighterHandle[];
  private readonly parties: MemberHandle[][] = [[], []];

  constructor(readonly b: Gen3Machine) {
    this.all = [0, 1, 2, 3].map((p) => new FighterHandle(b, p, this));
  }

  get kind(): BattleKind {
    return BATTLE_KINDS[this.b.s[Field.Kind]];
  }

  get turn(): number {
    return this.b.s[Head.Turn];
  }

  get weather(): Weather | null {
    return WEATHER_IDS[weatherInEffect(this.b)];
  }

  get fighters(): FighterHandle[] {
    return this.all.filter(({ b, p }) => p < b.s[Field.Positions] && isStanding(b, p));
  }

  chance(tag: string, times: number, outOf: number): boolean {
    const range = packCheck.integer(outOf, 'outOf, in chance(tag, times, outOf)', 1, DRAW_RANGE);
    return modBelow(this.b, tag, range, Math.floor(times));
  }

  pick(tag: string, count: number): number {
    return pick(this.b, tag, packCheck.integer(count, 'count, in pick(tag, count)', 1, MOST_BRANCHES));
  }

  setWeather(weather: Weather | null, turns?: number): boolean {
    const { b, cause } = this;
    const number = WEATHER_IDS.indexOf(
      weather === null ? null : packCheck.word(weather, `${cause}, weather`, WEATHERS),
    );
    const length = turns === undefined ? 0 : packCheck.integer(turns, `${cause}, turns`, 1, MOST_WEATHER_TURNS);
    if (b.s[Field.Weather] === number && (length !== 0 || b.s[Field.WeatherTurns] === 0)) return false;
    if (weather !== null) startWeather(b, number, length, cause, this.actor);
    else {
      reportWeather(b, 'end', cause, this.actor);
      b.s[Field.Weather] = b.s[Field.WeatherTurns] = 0;
      while (runForecast(b));
    }
    return true;
  }

  /** Whom an event about `p` names as its source. */
  sourceFor(p: number): number {
    return this.actor === NOBODY ? p : this.actor;
  }

  partyOf(side: number): readonly MemberHandle[] {
    const first = side * PARTY_SIZE;
    let length = 0;
    while (length < PARTY_SIZE && this.b.s[Party.Species + first + length] !== 0) length++;
    // Another battle, with another size of party, may have been copied into this machine.
    if (this.parties[side].length !== length) {
      this.parties[side] = Array.from({ length }, (_, slot) => new MemberHandle(this.b, first + slot));
    }
    return this.parties[side];
  }
}

export function arenaOf(b: Gen3Machine): ArenaHandle {
  return (b.handles ??= new ArenaHandle(b)) as ArenaHandle;
}

export function fighterAt(b: Gen3Machine, p: number): FighterHandle {
  return arenaOf(b).all[p];
}

/** Runs pack code that may change the battle, as the doing of `actor`, whom it is handed. */
export function runAs<T>(
  b: Gen3Machine,
  actor: number,
  cause: Cause,
  code: (actor: FighterHandle) => T,
  doing = Doing.Other,
): T {
  const arena = arenaOf(b);
  const { cause: outerCause, actor: outerActor, doing: outerDoing } = arena;
  arena.cause = cause;
  arena.actor = actor;
  arena.doing = doing;
  const result = code(arena.all[actor]);
  arena.cause = outerCause;
  arena.actor = outerActor;
  arena.doing = outerDoing;
  return result;
}

/** A figure from a pack's code, as a whole number that the rules can work with. */
export function wholeFigure(value: number, cause: Cause, least = 0): number {
  if (Number.isFinite(value)) return Math.max(least, Math.min(Math.floor(value), LARGEST_FIGURE));
  return packCheck.integer(value, cause, least, LARGEST_FIGURE);
}

/** The same, for what a pack's function returned. A stack would not lead to that function, so `part` names it. */
export function returnedFigure(value: number, cause: Cause, part: string, least = 0): number {
  if (Number.isFinite(value)) return wholeFigure(value, cause, least);
  return packCheck.fail(`${cause}, ${part}`, `This function must always return a number, but gave ${quote(value)}.`);
}
