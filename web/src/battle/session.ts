// The battle on the Battle screen, and everything that can be done to it.
import { signal } from '@preact/signals';
import { TallgrassError, type BattleSetup, type Choices } from 'tallgrass';
import { createPlayer, PLAYER_NAMES, type PlayedFight, type PlayerName } from 'tallgrass/analysis';
import { playReplay, recordReplay } from 'tallgrass/formats';
import { attemptAsync } from '../attempt.js';
import { complain } from '../ui/messages.js';
import { goTo } from '../state/route.js';
import { LARGEST_SEED } from '../state/schema.js';
import { packsFor, workspace } from '../state/workspace.js';
import type { Rules } from '../work/protocol.js';
import { editedStop, firstStop, nextStop, playerPositions, type Stop } from './stop.js';
import { shelfOf } from '../state/storage.js';

/** Each stop keeps the battle and all the answers before it, so an endless replay would fill the memory. */
const MOST_ANSWERS = 5000;

export interface Session {
  readonly stop: Stop;
  /** How many of the stop's beats have been shown. */
  readonly shown: number;
  /** The answers of a battle that is being watched. Taking over drops them. */
  readonly script: readonly Choices[] | null;
  /** The script moves on by itself. */
  readonly isRolling: boolean;
  /** Who plays p2 in a link battle. */
  readonly bot: PlayerName;
  readonly rules: Rules;
}

export const session = signal<Session | null>(null);

export function replayText({ stop: { setup, answers }, bot }: Session): string {
  return JSON.stringify(recordReplay(setup, answers, ['human', bot]));
}

function show(next: Session | null): void {
  const hasMoved = next?.stop !== session.value?.stop || next?.script !== session.value?.script;
  session.value = next;
  if (hasMoved) workspace.value = { ...workspace.value, battle: next && !next.script ? replayText(next) : null };
}

export function changeSession(change: Partial<Session>): void {
  if (session.value) show({ ...session.value, ...change });
}

export function leaveBattle(): void {
  show(null);
}

function opened(setup: BattleSetup, script: Session['script'], bot: PlayerName = 'greedy'): Session {
  const rules = shelfOf(workspace.value, setup.game).packs;
  return { stop: firstStop(setup), shown: 0, script, isRolling: script !== null, bot, rules };
}

/** Starts a battle for the player, with luck that no earlier one has shown them. */
export function startBattle(setup: BattleSetup, bot?: PlayerName): void {
  const seed = Math.floor(Math.random() * (LARGEST_SEED + 1));
  show(opened({ ...setup, seed, packs: packsFor(setup.game), newMoves: 'ask' }, null, bot));
  goTo('battle');
}

export function watchBattle({ setup, choices }: PlayedFight, bot?: PlayerName): void {
  show(opened(setup, choices, bot));
  goTo('battle');
}

function readReplay(replay: string | Uint8Array): PlayedFight & { bot: PlayerName | undefined } {
  const { setup, choices, players, mismatch } = playReplay(
    replay,
    Object.keys(workspace.value.shelves).flatMap(packsFor),
  );
  if (choices.length > MOST_ANSWERS)
    throw new TallgrassError('too-large', `The page shows replays of up to ${MOST_ANSWERS} steps.`);
  if (mismatch) complain(`This replay no longer plays as it was recorded, so what you see may differ. ${mismatch}`);
  return { setup, choices, bot: PLAYER_NAMES.find((name) => name === players?.[1]) };
}

export function openReplay(bytes: Uint8Array): void {
  const replay = readReplay(bytes);
  watchBattle(replay, replay.bot);
}

export function hasScriptLeft({ stop, script }: Session): boolean {
  return script !== null && stop.answers.length < script.length;
}

function stepped(current: Session): Session {
  return { ...current, stop: nextStop(current.stop, (_, count) => current.script?.[count] ?? null), shown: 0 };
}

function atEnd(start: Session): Session {
  let current = start;
  while (hasScriptLeft(current)) current = stepped(current);
  return { ...current, shown: Infinity, isRolling: false };
}

export function stepScript(current: Session): void {
  show(stepped(current));
}

export function finishScript(current: Session): void {
  show(atEnd(current));
}

/** Takes up the battle that the last visit left. */
export async function resumeBattle(): Promise<void> {
  const text = workspace.value.battle;
  if (text === null) return;
  const { problem } = await attemptAsync(() => {
    const { setup, choices, bot } = readReplay(text);
    session.value = { ...atEnd(opened(setup, choices, bot)), script: null };
  });
  if (!problem) return;
  complain(`The battle that you left cannot be taken up again. ${problem}`);
  workspace.value = { ...workspace.value, battle: null };
}

/** Plays the player's choices. Throws if the game refuses them. */
export function choose({ stop, bot }: Session, choices: Choices): void {
  const next = nextStop(stop, (battle, count) => {
    // A bot's luck depends only on the stop, so that it chooses the same after an undo.
    const answer = createPlayer(bot, 'p2', ((stop.setup.seed ?? 0) + count) >>> 0).choose(battle);
    return playerPositions(battle).length > 0 ? { ...answer, ...choices } : answer;
  });
  changeSession({ stop: next, shown: 0 });
}

export function undo({ stop }: Session): void {
  if (stop.previous) changeSession({ stop: stop.previous, shown: Infinity, isRolling: false });
}

export function editPosition({ stop }: Session, setup: BattleSetup): void {
  changeSession({ stop: editedStop(stop, setup), shown: Infinity, script: null });
}
