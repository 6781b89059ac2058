import type { StoredFollower } from 'tallgrass/analysis';
import * as v from 'valibot';
import { defineRecord } from './records.js';
import { FIGHT, list, PARTY_SIZE, whole } from './schema.js';

/** `Follower.load` checks the rest. */
const follower = v.looseObject({
  entries: v.array(v.record(v.string(), v.unknown())),
}) as unknown as v.GenericSchema<StoredFollower>;

const followed = v.strictObject({
  /** As it was planned, for its goal and its plan. */
  fight: FIGHT,
  /** The planned party's slot, from 0, for each of the battle's. */
  order: list(whole(0, PARTY_SIZE - 1), PARTY_SIZE),
  follower,
});

export type Followed = v.InferOutput<typeof followed>;

/** The real battle that is being followed. Unless `isOpen`, it has been put aside. */
export const FOLLOWED = defineRecord({
  name: 'followed',
  schema: v.strictObject({ isOpen: v.boolean(), battle: v.nullable(followed) }),
  empty: { isOpen: false, battle: null },
  label: 'the report',
});
