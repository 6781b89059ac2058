// The shape of each request. What the library checks for itself, such as a setup, is only passed on.
import * as v from 'valibot';
import { PLAYER_NAMES, type Moves } from '../../analysis/index.js';
import { GAMES, POSITIONS, TallgrassError, type Choices } from '../../index.js';
import { LARGEST_SEED } from '../options.js';

export const MOST_BATTLES = 16_384;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <T extends v.GenericSchema>(entry: T): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> =>
  v.pipe(v.array(entry), v.maxLength(MOST_BATTLES));
const object = <T>(): v.GenericSchema<T> =>
  v.custom<T>((value) => typeof value === 'object' && value !== null, 'Expected an object');

const notOneOf =
  (names: readonly string[]) =>
  ({ input, received }: v.BaseIssue<unknown>): string =>
    input === undefined
      ? `Missing: expected one of ${names.join(', ')}`
      : `Expected one of ${names.join(', ')}, not ${received}`;
const oneOf = <const T extends string>(names: readonly T[]): v.GenericSchema<T> => v.picklist(names, notOneOf(names));
const base64 = v.pipe(
  v.string('Expected base64; lists go in choices'),
  v.maxLength(2 * POSITIONS.length * MOST_BATTLES),
  v.base64('Expected base64'),
);
const flag = v.optional(v.boolean());
const seeds = v.optional(list(whole(0, LARGEST_SEED)));
const battles = list(v.number());
const like = v.optional(battles);
const game = v.optional(oneOf(GAMES.map(({ id }) => id)));
const id = v.optional(v.union([v.string(), v.number()]));

const OPS = [
  v.strictObject({ id, op: v.literal('describe'), game, lastMoves: flag }),
  v.strictObject({
    id,
    op: v.literal('teams'),
    game,
    seeds: list(whole(0, LARGEST_SEED)),
    size: v.optional(v.number()),
    level: v.optional(v.number()),
  }),
  v.strictObject({
    id,
    op: v.literal('create'),
    setups: list(object<Record<string, unknown>>()),
    opponent: v.nullish(oneOf(PLAYER_NAMES)),
    turnLimit: v.optional(v.number()),
    lastMoves: flag,
  }),
  v.strictObject({ id, op: v.literal('restart'), battles, like, seeds, observe: flag, binary: flag }),
  v.strictObject({
    id,
    op: v.literal('step'),
    battles,
    choices: v.optional(list(object<Moves>())),
    actions: v.optional(base64),
    restart: flag,
    like,
    observe: flag,
    binary: flag,
    events: flag,
  }),
  v.strictObject({ id, op: v.literal('observe'), battles, binary: flag }),
  v.strictObject({ id, op: v.literal('view'), battles, side: v.optional(oneOf(['p1', 'p2'])) }),
  v.strictObject({ id, op: v.literal('clone'), battles, seeds, fillIn: v.optional(oneOf(['p1', 'p2'])) }),
  v.strictObject({
    id,
    op: v.literal('enumerate'),
    battles,
    choices: list(object<Choices>()),
    budget: v.optional(v.number()),
    keep: flag,
  }),
  v.strictObject({ id, op: v.literal('free'), battles }),
] as const;
const REQUEST = v.pipe(
  object<Record<string, unknown>>(),
  v.variant('op', OPS, notOneOf(OPS.map(({ entries }) => entries.op.literal))),
);

export type Request<Op = string> = Extract<v.InferOutput<typeof REQUEST>, { op: Op }>;

const LONGEST_PROBLEM = 200;

function problemOf({ type, expected, message }: v.BaseIssue<unknown>): string {
  if (type !== 'strict_object' || expected === 'Object') return message;
  return expected === 'never' ? 'Unknown field' : 'Missing';
}

export function readRequest(message: unknown): Request {
  const { success, output, issues } = v.safeParse(REQUEST, message, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const where = v.getDotPath(issue)?.slice(0, LONGEST_PROBLEM);
  throw new TallgrassError('bad-argument', `${problemOf(issue).slice(0, LONGEST_PROBLEM)}.`, { where });
}
