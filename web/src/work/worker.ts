import { attemptAsync } from '../attempt.js';
import { packOf, preparePacks } from '../state/packs.js';
import type { Order, Rules } from './protocol.js';
import { TASKS } from './tasks.js';

let rules: Rules = [];

async function carryOut({ name, input, rules: changed }: Order): Promise<unknown> {
  rules = changed ?? rules;
  await preparePacks(rules);
  return TASKS[name](input as never, rules.map(packOf));
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  // A fault of ours is reported as an error event, which the page hears; it would not hear a rejection.
  attemptAsync(() => carryOut(data)).then(
    (outcome) => postMessage(outcome),
    (fault: unknown) => reportError(fault),
  );
});
