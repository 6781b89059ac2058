import { getDex, type GameId, type Pack } from 'tallgrass';
import { attemptAsync, orRefuse } from '../attempt.js';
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
  const [home] = await Promise.all([orRefuse<object>(TASKS[name]()), preparePacks(rules)]);
  const task = Reflect.get(home, name) as (input: unknown, packs: readonly Pack[]) => unknown;
  const result = task(input, rules.map(packOf));
  if (!isSteps(result)) return result;
  for (let told: unknown = null; interruption !== 'abandon';) {
    const step = result.next(interruption === 'stop');
    if (step.done) return step.value;
    if (step.value && step.value !== told) postMessage({ news: (told = step.value) });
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

// A worker that is started early is named for the game that its first solve is likely to be in.
if (self.name) void attemptAsync(async () => [await orRefuse(TASKS.solve()), getDex(self.name as GameId)]);
