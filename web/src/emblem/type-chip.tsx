import type { JSX } from 'preact';
import { useDex } from '../state/dex.js';
import { nameIn } from '../words.js';
import { tinted } from './type-art.js';

export function TypeChip({ type }: { type: string }): JSX.Element {
  return (
    <span class="chip" style={tinted(type)}>
      {nameIn(useDex().types, type)}
    </span>
  );
}

/** A move's name in its type's colour. */
export function MoveChip({ move: id }: { move: string }): JSX.Element {
  const move = useDex().moves.find(id);
  return (
    <span class="chip" style={move && tinted(move.type)}>
      {move?.name ?? id}
    </span>
  );
}
