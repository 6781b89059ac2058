// The battle on the Battle screen, and everything that can be done to it. None is ever discarded by opening another.
import { computed, signal } from '@preact/signals';
import { GAMES, type BattleSetup, type Choices } from 'tallgrass';
import { createPlayer, type PlayedFight, type PlayerName, type PositionEdit } from 'tallgrass/analysis';
import { attempt, type Attempt } from '../attempt.js';
import { BATTLES, MOST_BATTLES_KEPT, WATCHED, type KeptBattle } from '../state/battles.js';
import { game } from '../state/desk.js';
import { onceFetched } from '../state/fetched.js';
import { change } from '../state/history.js';
import { packOf } from '../state/packs.js';
import { goTo } from '../state/route.js';
import { LARGEST_SEED } from '../state/schema.js';
import { chooseGame, packs, packsFor, packSpecs } from '../state/workspace.js';
import { showProblem } from '../ui/messages.js';
import { begun, keep, playedTo, read, takenUp, type Session } from './session.js';
import { chainTo, editedStop, nextStop, playerPositions, stopAfter } from './stop.js';

/** The record that the screen should show, as text. */
const wanted = computed(() => {
  const { isOpen, list } = BATTLES.value;
  return JSON.stringify(WATCHED.value ?? (isOpen && list.length > 0 ? { battle: list[0] } : null));
});

/** What this tab last showed, with how far it has been animated. It stands until the record changes some other way. */
const latest = signal<{ of: string; session: Session } | null>(null);

/** The battle on show, null if there is none, or why it cannot be taken up. */
export const session = computed((): Attempt<Session | null> => {
  if (latest.value?.of === wanted.value) return { value: latest.value.session };
  const kept = JSON.parse(wanted.value) as { battle: KeptBattle; at?: number } | null;
  return attempt(() => kept && onceFetched(() => takenUp(kept.battle, kept.at)));
});

function show(next: Session): void {
  latest.value = { of: wanted.value, session: next };
}

/** Stores the session as the battle being watched or played. `isNew` puts it in front of the one that was played before. */
function commit(next: Session, label: string, isNew = false): void {
  change(label, () => {
    if (next.script)
      WATCHED.set({ battle: (!isNew && WATCHED.value?.battle) || keep(next), at: next.stop.steps.length });
    else {
      // A record that no longer matches is not written over.
      const earlier = BATTLES.value.list.slice(isNew || next.mismatch ? 0 : 1);
      BATTLES.set({ isOpen: true, list: [keep(next), ...earlier].slice(0, MOST_BATTLES_KEPT) });
      WATCHED.clear();
    }
    show(next.script ? next : { ...next, mismatch: null });
  });
}

/** Changes how the battle is being shown. */
export function changeSession(changed: Partial<Pick<Session, 'shown' | 'isRolling'>>): void {
  if (session.value.value) show({ ...session.value.value, ...changed });
}

/** Puts the battle aside: one that was being watched gives way to any that is being played, which the lobby lists in turn. */
export function leaveBattle(): void {
  change('leaving the battle', () =>
    WATCHED.value ? WATCHED.clear() : BATTLES.set({ ...BATTLES.value, isOpen: false }),
  );
}

export function resumeBattle(index: number): void {
  const { list } = BATTLES.value;
  change('going back to the battle', () =>
    BATTLES.set({ isOpen: true, list: [list[index], ...list.toSpliced(index, 1)] }),
  );
}

export function forgetBattle(index: number): void {
  change('the removal of the battle', () =>
    BATTLES.set({ isOpen: false, list: BATTLES.value.list.toSpliced(index, 1) }),
  );
}

/** Starts a battle for the player, with luck that no earlier one has shown them. */
export function startBattle(setup: BattleSetup, bot?: PlayerName): void {
  const seed = Math.floor(Math.random() * (LARGEST_SEED + 1));
  const next = begun({ ...setup, seed, packs: packs.value, newMoves: 'ask' }, null, bot);
  goTo('battle');
  commit(next, 'the start of the battle', true);
}

export function watchBattle({ setup, choices }: PlayedFight, bot?: PlayerName): void {
  const next = begun(
    setup,
    choices.map((answer) => ({ choices: answer })),
    bot,
  );
  goTo('battle');
  commit(next, 'watching the battle', true);
}

/** Watches a replay, or plays on from a saved battle, in its own game. */
export function openReplay(text: string): void {
  const { mismatch, ...first } = read(text, [...packs.value, ...GAMES.flatMap(({ id }) => packsFor(id))]);
  const { battle } = first.stop;
  if (battle.game !== game.value) chooseGame(battle.game);
  const used = battle.toJSON().packs.map(({ name }) => name);
  const rules = packSpecs.value.filter((spec) => used.includes(packOf(spec).name));
  goTo('battle');
  commit({ ...first, rules, script: first.setup && first.script }, 'opening the battle', true);
  if (mismatch) showProblem(`This replay no longer plays as it was recorded, so what you see may differ. ${mismatch}`);
}

export function stepScript(current: Session): void {
  commit({ ...current, stop: stopAfter(current.stop, current.script ?? []), shown: 0 }, 'the step');
}

export function finishScript(current: Session): void {
  commit(playedTo(current, Infinity), 'the step');
}

export function watchAgain(current: Session): void {
  commit({ ...current, stop: chainTo(current.stop)[0], shown: 0, isRolling: true }, 'the step');
}

export function takeOver(current: Session): void {
  commit({ ...current, script: null }, 'taking over', true);
}

/** Plays the player's choices. Throws if the game refuses them. */
export function choose(current: Session, choices: Choices): void {
  const stop = nextStop(current.stop, (battle, count) => {
    // A bot's luck depends only on the stop, so that it chooses the same after an undo.
    const answer = createPlayer(current.bot, 'p2', ((current.setup?.seed ?? 0) + count) >>> 0).choose(battle);
    return playerPositions(battle).length > 0 ? { ...answer, ...choices } : answer;
  });
  commit({ ...current, stop, shown: 0 }, 'the move');
}

export function undo(current: Session): void {
  const stop = current.stop.previous;
  if (stop) commit({ ...current, stop, shown: Infinity, isRolling: false }, 'taking back the move');
}

/** Throws if the engine refuses the edit. */
export function editPosition(current: Session, edit: PositionEdit): void {
  const stop = editedStop(current.stop, edit);
  commit({ ...current, stop, shown: Infinity, script: null }, 'the edit of the position', current.script !== null);
}
