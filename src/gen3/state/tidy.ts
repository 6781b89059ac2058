// Forgetting what can no longer affect play, so that the enumerator merges more states.
import { Head, Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { moveRowIn } from './battler.js';
import { TurnFlag } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Field, Phase, Turn } from './offsets.js';

/** Counter and Mirror Coat, Mirror Move which can call them, and Metronome which can call that. */
const RETALIATIONS = ['counter', 'mirrorcoat', 'mirrormove', 'metronome'];

function mayRetaliate(b: Gen3Machine, p: number): boolean {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (RETALIATIONS.includes(moveRowIn(b, p, slot).effect)) return true;
  return false;
}

/** Forgets how hard a Pokémon was hit, unless it has a move that reads that and may yet use it. */
export function forgetDamageTaken(b: Gen3Machine, p: number, hasActed = false): void {
  const { s } = b;
  if ((s[Turn.Physical + p] | s[Turn.Special + p]) <= 1 || (!hasActed && mayRetaliate(b, p))) return;
  if (s[Turn.Physical + p] !== 0) s[Turn.Physical + p] = 1;
  if (s[Turn.Special + p] !== 0) s[Turn.Special + p] = 1;
}

export function tidy(b: Gen3Machine): void {
  const { s } = b;
  const stop: Stop = s[Head.Stop];
  // A move in progress may still read what it has dealt.
  if (stop === Stop.None && s[Field.Phase] !== Phase.Action) return;
  for (let p = 0; p < s[Field.Positions]; p++) {
    forgetDamageTaken(b, p, (s[Turn.Flags + p] & TurnFlag.Cancelled) !== 0);
    if (stop === Stop.End) s[Turn.ShellBell + p] = 0;
  }
}
