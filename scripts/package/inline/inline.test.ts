import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { inlineHotCalls } from './inline.js';

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-inline-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Rewrites the modules as if every place in them ran `heat` times a turn. */
function inline(sources, heat = 1) {
  const profile = Object.entries(sources).map(([name, code]) => [
    join(folder, name),
    { code, heat: new Float32Array(code.length).fill(heat) },
  ]);
  return Object.fromEntries(
    [...inlineHotCalls(new Map(profile))].map(([path, code]) => [path.slice(folder.length + 1), code]),
  );
}

/** What `main` of main.mjs returns, and its text. */
function run(sources) {
  for (const [name, code] of Object.entries(sources)) writeFileSync(join(folder, name), code);
  const script = `import('./main.mjs').then(({ main }) => console.log(JSON.stringify([main(), String(main)])))`;
  const [value, text] = JSON.parse(execFileSync(process.execPath, ['-e', script], { cwd: folder, encoding: 'utf8' }));
  return { value, text };
}

const CALL = /\bf\(/;

describe('inlining', () => {
  it.each([
    [
      'early returns',
      'function f(n) { if (n < 0) return "low"; if (n > 0) { if (n > 5) return "top"; n++; } return n; }',
      'return [f(-1), f(0), f(1), f(9)];',
      ['low', 0, 2, 'top'],
    ],
    [
      'the order of arguments, each worked out once',
      'function f(a, b) { return [b, a, b, a]; }',
      'let n = 0; return f(n++, n++);',
      [1, 0, 1, 0],
    ],
    [
      'an argument that a later one changes',
      'function f(a, b) { return a + b; }',
      'let n = 1; return f(n, (n = 10));',
      11,
    ],
    [
      'the caller’s variable when the parameter changes',
      'function f(n) { n += 5; return n; }',
      'const n = 1; return [f(n), n];',
      [6, 1],
    ],
    [
      'defaults',
      'function f(a, b = a * 2) { return a + b; }',
      'return [f(1), f(1, 0), f(1, undefined), f(1, null)];',
      [3, 1, 3, 1],
    ],
    [
      'patterns and shorthand',
      'function f({ a, b: [c] }) { const { d = 4 } = {}; return { a, c, d }; }',
      'return f({ a: 1, b: [2] });',
      { a: 1, c: 2, d: 4 },
    ],
    [
      'a fresh variable on each pass of a loop',
      'function f(n) { let seen; if (n === 0) seen = "first"; return seen ?? "later"; }',
      'const all = []; for (let n = 0; n < 2; n++) all.push(f(n)); return all;',
      ['first', 'later'],
    ],
    [
      'nested calls of one function apart',
      'function f(a, b) { const sum = a + b; return sum * a; }',
      'return f(f(1, 2), f(2, 3));',
      39,
    ],
    [
      'a returned method unbound',
      'const o = { m() { return this === undefined; } }; function f() { return o.m; }',
      'return f()();',
      true,
    ],
  ])('keeps %s', (_, declarations, body, expected) => {
    const { value, text } = run(inline({ 'main.mjs': `${declarations}\nexport function main() { ${body} }` }));
    expect(value).toEqual(expected);
    expect(text).not.toMatch(CALL);
  });

  it.each([
    ['a loop', 'function f(n) { while (n < 3) n++; return n; }', 'return f(0);', 3],
    ['a closure', 'function f(n) { return () => n; }', 'return [f(1), f(2)].map((get) => get());', [1, 2]],
    ['a write to a module’s variable', 'let n = 0; function f() { return ++n; }', 'return [f(), f()];', [1, 2]],
    [
      'a name that the caller hides',
      'const n = 1; function f() { return n; }',
      'const n = 2; return [f(), n];',
      [1, 2],
    ],
    ['a callee that the caller hides', 'function f() { return 1; }', 'const f = () => 2; return f();', 2],
    ['spread arguments', 'function f(a, b) { return a + b; }', 'return f(...[1, 2]);', 3],
    ['a spare argument', 'function f() { return 0; }', 'let n = 0; f(n++); return n;', 1],
    ['recursion', 'function f(n) { return n ? n * f(n - 1) : 1; }', 'return f(4);', 24],
  ])('leaves the call for %s', (_, declarations, body, expected) => {
    const { value, text } = run(inline({ 'main.mjs': `${declarations}\nexport function main() { ${body} }` }));
    expect(value).toEqual(expected);
    expect(text).toMatch(CALL);
  });

  const twoModules = {
    'other.mjs': 'const rate = 3; export function f(n) { return n * rate; }',
    'main.mjs': 'import { f } from "./other.mjs"; const rate = 7; export function main() { return f(rate); }',
  };

  it('takes another module’s private names along with its code', () => {
    const { value, text } = run(inline(twoModules));
    expect(value).toBe(21);
    expect(text).not.toMatch(CALL);
  });

  it('leaves cold calls alone', () => {
    expect(run(inline(twoModules, 0.01)).text).toMatch(CALL);
  });
});
