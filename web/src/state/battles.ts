// The battles that are kept, as plain data.
import type { Choices } from 'tallgrass';
import type { PositionEdit } from 'tallgrass/analysis';
import * as v from 'valibot';
import { defineRecord } from './records.js';
import { PACK_NAMES, whole } from './schema.js';

export const MOST_BATTLES_KEPT = 12;

/** An answer to a stop, or an edit of the position. The engine checks each as it is played. */
export type Step = { readonly choices: Choices } | { readonly edit: PositionEdit };

const anyObject = v.record(v.string(), v.unknown());
const step = v.union([
  v.strictObject({ choices: anyObject }),
  v.strictObject({ edit: anyObject }),
]) as v.GenericSchema<Step>;

const keptBattle = v.strictObject({
  title: v.string(),
  /** The text of a replay, up to the first edit, or of a saved battle. */
  start: v.string(),
  later: v.array(step),
  bot: v.optional(v.string()),
  /** The packs that it began with. Without them, those of the desk are taken. */
  packs: v.optional(PACK_NAMES),
});

export type KeptBattle = v.InferOutput<typeof keptBattle>;

/** The battles that the person has played, latest first. If `isOpen`, the first is on the Battle screen. */
export const BATTLES = defineRecord({
  name: 'battles',
  schema: v.strictObject({ isOpen: v.boolean(), list: v.array(keptBattle) }),
  empty: { isOpen: false, list: [] },
  label: 'the move',
});

/** A battle that is being watched, in front of any that is being played, and how many of its steps have been shown. */
export const WATCHED = defineRecord({
  name: 'watched',
  schema: v.nullable(v.strictObject({ battle: keptBattle, at: whole(0, 1e6) })),
  empty: null,
});
