import type { Writable } from 'node:stream';
import { ACTIONS, OBSERVATION_FIELDS, type Environment } from '../../analysis/index.js';

/** A reply's fields. `observed` stands for the `observations` and `masks` of these battles. */
export interface Reply {
  readonly observed?: readonly Environment[] | undefined;
  readonly [field: string]: unknown;
}

/** A multiple of 3, so that the pieces of base64 join without padding. */
const ROWS_A_PIECE = 24;
const piece = new Int16Array(ROWS_A_PIECE * OBSERVATION_FIELDS.length);

function base64(numbers: Int16Array | Uint8Array, length = numbers.length): string {
  return Buffer.from(numbers.buffer, 0, length * numbers.BYTES_PER_ELEMENT).toString('base64');
}

/** In small pieces, which stay in the processor's cache and which the client can take while the next is made. */
function writeObservations(environments: readonly Environment[], out: Writable): void {
  let filled = 0;
  for (const environment of environments) {
    for (const side of environment.sides) {
      environment.observe(side, piece, filled);
      filled = (filled + OBSERVATION_FIELDS.length) % piece.length;
      if (filled === 0) out.write(base64(piece), 'latin1');
    }
  }
  out.write(base64(piece, filled), 'latin1');
}

function masksOf(environments: readonly Environment[]): Uint8Array {
  const masks = new Uint8Array(environments.reduce((sum, { positions }) => sum + positions.length, 0) * ACTIONS.length);
  let row = 0;
  for (const environment of environments) {
    for (const position of environment.positions) environment.mask(position, masks, row++ * ACTIONS.length);
  }
  return masks;
}

/** Writes a reply as one line of JSON, with any observations last. */
export function writeReply({ observed, ...fields }: Reply, out: Writable): void {
  if (!observed) return void out.write(`${JSON.stringify(fields)}\n`);
  const json = JSON.stringify({ ...fields, masks: base64(masksOf(observed)) });
  out.write(`${json.slice(0, -1)},"observations":"`);
  writeObservations(observed, out);
  out.write('"}\n');
}
