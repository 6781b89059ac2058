import { attemptAsync } from '../attempt.js';
import { packOf, preparePacks } from '../state/packs.js';
import type { Interruption, Order, Rules, Steps } from './protocol.js';
import { TASKS } from './tasks.js';

let rules: Rules = [];
let interruption: Interruption | null = null;

function isSteps(result: unknown): result is Steps<unknown, unknown> {
  return Object.prototype.toString.call(result) === '[object Generator]';
}

async function carryOut({ name, input, rules: changed }: Order): Promise<unknown> {
  rules = changed ?? rules;
  await preparePacks(rules);
  const result: unknown = TASKS[name](input as never, rules.map(packOf));
  if (!isSteps(result)) return result;
  for (let told: unknown = null; interruption !== 'abandon';) {
    const step = result.next(interruption === 'stop');
    if (step.done) return step.value;
    if (step.value !== told) postMessage({ news: (told = step.value) });
    // Lets an interruption in.
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}

addEventListener('message', ({ data }: MessageEvent<Order | Interruption>) => {
  interruption = typeof data === 'string' ? data : null;
  if (typeof data === 'string') return;
  // A fault of ours is reported as an error event, which the page hears; it would not hear a rejection.
  attemptAsync(() => carryOut(data)).then(
    (outcome) => postMessage(outcome),
    (fault: unknown) => reportError(fault),
  );
});
