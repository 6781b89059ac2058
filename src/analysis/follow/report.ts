// What a player says happened, and what the follower says back.
import { Checker } from '../../core/check.js';
import type { Choices } from '../../core/legal.js';
import { POSITIONS, type Position } from '../../core/vocabulary.js';

/** Something for each of some positions. */
export type ByPosition<T> = { readonly [position in Position]?: T };

/**
 * Something that shows on the screen: a position, a verb and perhaps what it concerns, as in `p1a crit`,
 * `p2a status par` or `p2a bag potion`. For `crit` and `miss` the position is the move's target.
 */
export type Sign = string;

/** What happened between one stop and the next. Only `choices` is needed: the follower asks for whatever else matters. */
export interface Report {
  /** The player's own, as for `Battle.step`. */
  readonly choices: Choices;
  /** The first thing that each Pokémon of the game's did, as a sign without its position: `move tackle`, `faint` or `none`. */
  readonly actions?: ByPosition<string> | undefined;
  /** The exact HP of whoever is out afterwards. */
  readonly hp?: ByPosition<number> | undefined;
  /** How full each bar looks afterwards, from 0 to 1. It may be out by a tenth, but only 0 is a faint. */
  readonly bars?: ByPosition<number> | undefined;
  /** A critical hit, a miss or an added effect that is not here is taken not to have happened, unless the rest needs it. */
  readonly showed?: readonly Sign[] | undefined;
  readonly absent?: readonly Sign[] | undefined;
  /** Take the report even if it cannot have happened: the nearest outcome is edited to fit it. */
  readonly force?: boolean | undefined;
}

/** One answer to a question, with the report that it makes. */
export interface FollowAnswer {
  readonly label: string;
  /** Given what has been reported so far. */
  readonly chance: number;
  readonly report: Report;
}

/** What a report leaves open. For `hp` and `bar`, any figure may be put into the report in place of an answer. */
export interface FollowQuestion {
  readonly kind: 'question';
  readonly about: 'action' | 'hp' | 'bar' | 'events';
  /** Null for `events`. */
  readonly position: Position | null;
  readonly text: string;
  /** Likeliest first. */
  readonly answers: readonly FollowAnswer[];
}

/** A sign that can show, in words. */
export interface PossibleSign {
  readonly sign: Sign;
  readonly label: string;
  /** By sampling, so a rare one can have 0. */
  readonly chance: number;
}

export const BAR_TOLERANCE = 0.1;
export const NO_ACTION = 'none';

const MOST_SIGNS = 1000;
const LONGEST_SIGN = 200;
const MOST_HP = 9999;
const check: Checker = new Checker('bad-argument');

/** A checked copy of a report, without its empty parts. The battle judges the choices. */
export function checkReport(report: Report): Report {
  const given = check.fields(report, 'report', ['choices', 'actions', 'hp', 'bars', 'showed', 'absent', 'force']);
  const byPosition = <T>(key: keyof Report, read: (value: unknown, where: string) => T): ByPosition<T> => {
    const entries = Object.entries(check.fields(given[key] ?? {}, key, POSITIONS));
    return Object.fromEntries(
      entries.flatMap(([at, value]) => (value === undefined ? [] : [[at, read(value, `${key}.${at}`)]])),
    );
  };
  const text = (value: unknown, where: string): string => check.text(value, where, LONGEST_SIGN);
  const share = (value: unknown, where: string): number =>
    typeof value === 'number' && value >= 0 && value <= 1 ? value : check.fail(where, 'Expected a number from 0 to 1.');
  const signs = (key: keyof Report): Sign[] =>
    check.list(given[key] ?? [], key, 0, MOST_SIGNS).map((sign) => text(sign, key));
  const parts = {
    actions: byPosition('actions', text),
    hp: byPosition('hp', (value, where) => check.integer(value, where, 0, MOST_HP)),
    bars: byPosition('bars', share),
    showed: signs('showed'),
    absent: signs('absent'),
  };
  return {
    choices: byPosition('choices', text),
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0)),
    ...(check.boolean(given.force ?? false, 'force') && { force: true }),
  };
}

/** The entries of one of a report's parts, by position number. */
export function entriesOf<T>(part: ByPosition<T> = {}): [position: number, value: T][] {
  return POSITIONS.flatMap((name, position): [number, T][] =>
    part[name] === undefined ? [] : [[position, part[name]]],
  );
}
