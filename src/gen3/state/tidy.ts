// Forgetting what can no longer affect play, so that the enumerator merges more states.
import { Head, Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { moveRowIn } from './battler.js';
import type { Gen3Machine } from './machine.js';
import { Field, Phase, Turn } from './offsets.js';

/** Counter and Mirror Coat, Mirror Move which can call them, and Metronome which can call that. */
const RETALIATIONS = ['counter', 'mirrorcoat', 'mirrormove', 'metronome'];

/** Forgets how hard a Pokémon was hit, unless it has a move that could read that. */
export function forgetDamageTaken(b: Gen3Machine, p: number): void {
  const { s } = b;
  if ((s[Turn.Physical + p] | s[Turn.Special + p]) <= 1) return;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (RETALIATIONS.includes(moveRowIn(b, p, slot).effect)) return;
  if (s[Turn.Physical + p] !== 0) s[Turn.Physical + p] = 1;
  if (s[Turn.Special + p] !== 0) s[Turn.Special + p] = 1;
}

export function tidy(b: Gen3Machine): void {
  const { s } = b;
  const stop: Stop = s[Head.Stop];
  const isBetweenMoves = s[Field.Phase] === Phase.Action || stop === Stop.Replace || stop === Stop.End;
  if (!isBetweenMoves) return;
  for (let p = 0; p < s[Field.Positions]; p++) {
    forgetDamageTaken(b, p);
    if (stop === Stop.End) s[Turn.ShellBell + p] = 0;
  }
}
