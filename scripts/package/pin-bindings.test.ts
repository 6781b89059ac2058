import { expect, test } from 'vitest';
import { pinBindings } from './pin-bindings.js';

const load = (code) => import(`data:text/javascript,${encodeURIComponent(pinBindings(code).code)}`);

test('a function of any kind can still be called above its declaration, and keeps its name', async () => {
  const { early, later } = await load(`#!/usr/bin/env node
    const early = [await twice(2), ...count()];
    async function twice(n) { return 2 * n; }
    function* count() { yield 1; }
    export { early, twice as later };`);
  expect([early, later.name]).toEqual([[4, 1], 'twice']);
});

test('an import from another chunk becomes a constant before any statement runs', () => {
  expect(pinBindings('run();\nimport { a as run } from "./x.js";').code).toBe(
    'import { a as run$in } from "./x.js";\nconst run = run$in;\nrun();\n',
  );
});

test('a variable that another chunk could see change is refused', () => {
  expect(() => pinBindings('let count = 0; export { count };')).toThrow('variable count');
});
