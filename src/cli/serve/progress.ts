import { ACTIONS, LAST_MOVE_FIELDS, OBSERVATION_FIELDS, type Environment } from '../../analysis/index.js';
import { POSITIONS, SIDES } from '../../index.js';
import type { Reply } from './reply.js';

/** A binary reply gives a battle's result as its place here. */
export const RESULTS: readonly Environment['result'][] = [null, 'p1', 'p2', 'draw', 'fled', 'caught', 'stopped'];

const LARGEST_MASKS = POSITIONS.length * ACTIONS.length;
const LARGEST_OBSERVATIONS = SIDES.length * (OBSERVATION_FIELDS.length + LAST_MOVE_FIELDS.length);

/** What a request asks to have in its reply. */
interface Form {
  readonly observe?: boolean | undefined;
  readonly binary?: boolean | undefined;
}

function bytesOf(numbers: Uint8Array | Int16Array | Int32Array, count: number): Buffer {
  return Buffer.from(numbers.buffer, 0, count * numbers.BYTES_PER_ELEMENT);
}

/** Says how battles stand. The bytes of one reply are written over by the next. */
export class Progress {
  /** A result and a turn for each battle. */
  private standings = new Int32Array(0);
  private masks = new Uint8Array(0);
  private observations = new Int16Array(0);

  /** `play` gives each of `count` battles in turn, which is read at once, while its state is in the processor's cache. */
  report(count: number, play: (index: number) => Environment, { observe, binary }: Form): Reply {
    if (this.standings.length < 2 * count) this.standings = new Int32Array(2 * count);
    if (observe && this.masks.length < count * LARGEST_MASKS) {
      this.masks = new Uint8Array(count * LARGEST_MASKS);
      this.observations = new Int16Array(count * LARGEST_OBSERVATIONS);
    }
    const { standings, masks, observations } = this;
    let [masked, observed] = [0, 0];
    for (let index = 0; index < count; index++) {
      const environment = play(index);
      standings[2 * index] = RESULTS.indexOf(environment.result);
      standings[2 * index + 1] = environment.battle.turn;
      if (!observe) continue;
      for (const position of environment.positions) {
        environment.mask(position, masks, masked);
        masked += ACTIONS.length;
      }
      for (const side of environment.sides) {
        environment.observe(side, observations, observed);
        observed += environment.fields.length;
      }
    }
    const [maskBytes, observationBytes] = [bytesOf(masks, masked), bytesOf(observations, observed)];
    if (binary) return { bytes: [bytesOf(standings, 2 * count), maskBytes, observationBytes] };
    return {
      results: Array.from({ length: count }, (_, index) => RESULTS[standings[2 * index]]),
      turns: Array.from({ length: count }, (_, index) => standings[2 * index + 1]),
      // These end the line, so that a client can decode them as they arrive.
      ...(observe && { masks: maskBytes.toString('base64'), observations: observationBytes.toString('base64') }),
    };
  }
}
