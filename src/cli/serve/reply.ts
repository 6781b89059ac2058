import type { Writable } from 'node:stream';
import { ACTIONS, type Environment } from '../../analysis/index.js';

/** A reply's fields. `observed` stands for the `observations` and `masks` of these battles. */
export interface Reply {
  readonly observed?: readonly Environment[] | undefined;
  readonly [field: string]: unknown;
}

function observationsOf(environments: readonly Environment[]): Buffer {
  const observations = new Int16Array(
    environments.reduce((sum, { sides, fields }) => sum + sides.length * fields.length, 0),
  );
  let offset = 0;
  for (const environment of environments) {
    for (const side of environment.sides) {
      environment.observe(side, observations, offset);
      offset += environment.fields.length;
    }
  }
  return Buffer.from(observations.buffer);
}

function masksOf(environments: readonly Environment[]): Buffer {
  const masks = Buffer.alloc(environments.reduce((sum, { positions }) => sum + positions.length, 0) * ACTIONS.length);
  let row = 0;
  for (const environment of environments) {
    for (const position of environment.positions) environment.mask(position, masks, row++ * ACTIONS.length);
  }
  return masks;
}

/** Writes a reply as one line of JSON. Masks and observations are in it as base64 or, if `isBinary`, follow it as bytes. */
export function writeReply({ observed, ...fields }: Reply, out: Writable, isBinary: boolean): void {
  if (!observed) return void out.write(`${JSON.stringify(fields)}\n`);
  const parts = [masksOf(observed), observationsOf(observed)];
  const [masks, observations] = parts.map((bytes) => (isBinary ? bytes.length : bytes.toString('base64')));
  // Corked, the parts reach the client in one write.
  out.cork();
  out.write(`${JSON.stringify({ ...fields, masks, observations })}\n`);
  if (isBinary) for (const bytes of parts) out.write(bytes);
  out.uncork();
}
