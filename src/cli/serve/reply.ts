import type { Writable } from 'node:stream';
import { ACTIONS, type Environment } from '../../analysis/index.js';

/** A reply's fields. `observed` stands for the `observations` and `masks` of these battles. */
export interface Reply {
  readonly observed?: readonly Environment[] | undefined;
  readonly [field: string]: unknown;
}

/** The masks and the observations. Each battle is visited once, while its state is at hand. */
function partsOf(environments: readonly Environment[]): [Buffer, Buffer] {
  const total = (size: (environment: Environment) => number): number =>
    environments.reduce((sum, environment) => sum + size(environment), 0);
  const masks = Buffer.alloc(total(({ positions }) => positions.length * ACTIONS.length));
  const observations = new Int16Array(total(({ sides, fields }) => sides.length * fields.length));
  let [row, offset] = [0, 0];
  for (const environment of environments) {
    for (const position of environment.positions) environment.mask(position, masks, row++ * ACTIONS.length);
    for (const side of environment.sides) {
      environment.observe(side, observations, offset);
      offset += environment.fields.length;
    }
  }
  return [masks, Buffer.from(observations.buffer)];
}

/** Writes a reply as one line of JSON. Masks and observations are in it as base64 or, if `isBinary`, follow it as bytes. */
export function writeReply({ observed, ...fields }: Reply, out: Writable, isBinary: boolean): void {
  if (!observed) return void out.write(`${JSON.stringify(fields)}\n`);
  const parts = partsOf(observed);
  const [masks, observations] = parts.map((bytes) => (isBinary ? bytes.length : bytes.toString('base64')));
  // Corked, the parts reach the client in one write.
  out.cork();
  out.write(`${JSON.stringify({ ...fields, masks, observations })}\n`);
  if (isBinary) for (const bytes of parts) out.write(bytes);
  out.uncork();
}
