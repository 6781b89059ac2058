// The follower's tasks. Each is handed the whole followed battle, and the worker keeps the last so as not to replay it.
import type { Choices, Pack, StoredBattle } from 'tallgrass';
import {
  expectedChoices,
  Follower,
  type FoeHp,
  type FollowEntry,
  type FollowReply,
  type PossibleSign,
  type Report,
  type StoredFollower,
} from 'tallgrass/analysis';

/** A followed battle as it stands. */
export interface FollowView {
  /** How many reports and edits have led to it. */
  readonly entries: number;
  readonly stored: StoredBattle;
  readonly foeHp: readonly FoeHp[];
  /** What each of them was taken to mean. `turn` is there if it began one. */
  readonly log: readonly { readonly turn: number | null; readonly story: readonly string[] }[];
}

export type PlainReply =
  Exclude<FollowReply, { kind: 'done' }> | { readonly kind: 'done'; readonly story: readonly string[] };

interface Known {
  readonly start: string;
  /** As they were handed in. The follower's own are tidied, so they would not compare equal. */
  readonly entries: readonly FollowEntry[];
  readonly packs: readonly Pack[];
  readonly follower: Follower;
}

let last: Known | undefined;

function chainTo(follower: Follower): Follower[] {
  const chain = [];
  for (let each: Follower | null = follower; each; each = each.previous) chain.push(each);
  return chain.reverse();
}

/** Goes back to where the entries part from the known ones, and on from there. Null if one is no longer taken as it is. */
function movedTo(known: Known, entries: readonly FollowEntry[]): Follower | null {
  const had = known.entries;
  const parting = had.findIndex((entry, i) => JSON.stringify(entry) !== JSON.stringify(entries[i]));
  const shared = parting < 0 ? had.length : parting;
  let follower = chainTo(known.follower)[shared];
  for (const entry of entries.slice(shared)) {
    const reply =
      'edit' in entry
        ? ({ kind: 'done', follower: follower.edit(entry.edit) } as const)
        : follower.report(entry.report);
    if (reply.kind !== 'done') return null;
    follower = reply.follower;
  }
  return follower;
}

export function followerOf(followed: StoredFollower, packs: readonly Pack[]): Follower {
  const start = JSON.stringify(followed.start);
  const isKnown =
    last?.start === start && last.packs.length === packs.length && packs.every((pack) => last?.packs.includes(pack));
  const follower = (isKnown && last && movedTo(last, followed.entries)) || Follower.load(followed, packs);
  last = { start, entries: followed.entries, packs, follower };
  return follower;
}

export function followView(followed: StoredFollower, packs: readonly Pack[]): FollowView {
  const follower = followerOf(followed, packs);
  const chain = chainTo(follower);
  const log = follower.entries.map((entry, i) => {
    const { request, turn } = chain[i].battle;
    if ('edit' in entry) return { turn: null, story: ['You edit the position.'] };
    return { turn: request === 'turn' ? turn + 1 : null, story: chain[i + 1].story };
  });
  return { entries: log.length, stored: follower.battle.toJSON(), foeHp: follower.foeHp, log };
}

export function followReport(
  { followed, report }: { followed: StoredFollower; report: Report },
  packs: readonly Pack[],
): { reply: PlainReply; signs: readonly PossibleSign[] } {
  const follower = followerOf(followed, packs);
  const answer = follower.report(report);
  const reply: PlainReply = answer.kind === 'done' ? { kind: 'done', story: answer.follower.story } : answer;
  return { reply, signs: follower.signs(report.choices) };
}

export function followAi(followed: StoredFollower, packs: readonly Pack[]): ReturnType<typeof expectedChoices> {
  return expectedChoices(followerOf(followed, packs));
}

export function followRisk(
  { followed, choices }: { followed: StoredFollower; choices: Choices },
  packs: readonly Pack[],
): ReturnType<Follower['riskOf']> {
  return followerOf(followed, packs).riskOf(choices);
}
