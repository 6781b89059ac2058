import { ACTIONS, LAST_MOVE_FIELDS, OBSERVATION_FIELDS, type Environment } from '../../analysis/index.js';
import { POSITIONS, SIDES } from '../../index.js';
import type { Reply } from './reply.js';

const LARGEST_MASKS = POSITIONS.length * ACTIONS.length;
const LARGEST_OBSERVATIONS = SIDES.length * (OBSERVATION_FIELDS.length + LAST_MOVE_FIELDS.length);

/** Says how battles stand. The bytes of one reply are written over by the next. */
export class Progress {
  private masks = new Uint8Array(0);
  private observations = new Int16Array(0);

  /** `play` gives each of `count` battles in turn, which is read at once, while its state is in the processor's cache. */
  report(count: number, play: (index: number) => Environment, withObservations = false): Reply {
    if (withObservations && this.masks.length < count * LARGEST_MASKS) {
      this.masks = new Uint8Array(count * LARGEST_MASKS);
      this.observations = new Int16Array(count * LARGEST_OBSERVATIONS);
    }
    const { masks, observations } = this;
    const results: Environment['result'][] = [];
    const turns: number[] = [];
    let [masked, observed] = [0, 0];
    for (let index = 0; index < count; index++) {
      const environment = play(index);
      results.push(environment.result);
      turns.push(environment.battle.turn);
      if (!withObservations) continue;
      for (const position of environment.positions) {
        environment.mask(position, masks, masked);
        masked += ACTIONS.length;
      }
      for (const side of environment.sides) {
        environment.observe(side, observations, observed);
        observed += environment.fields.length;
      }
    }
    if (!withObservations) return { results, turns };
    const bytes = Buffer.from(observations.buffer, 0, observed * Int16Array.BYTES_PER_ELEMENT);
    return { results, turns, bytes: [Buffer.from(masks.buffer, 0, masked), bytes] };
  }
}
