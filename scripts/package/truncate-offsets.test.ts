import MagicString from 'magic-string';
import { parseAst } from 'rolldown/parseAst';
import { expect, test } from 'vitest';
import { truncateOffsets } from './truncate-offsets.js';

test.each([
  ['s[p + 3] = b.s[s[p + 1] + 2]', 's[p + 3 | 0] = b.s[s[p + 1 | 0] + 2 | 0]'],
  ['names[side + "a"] + rows[s][p + 1] + s[p] + s[p < 2 ? 0 : p + 1]', null],
])('only a sum that indexes the state is truncated: %s', (source, expected) => {
  const code = new MagicString(source);
  truncateOffsets(parseAst(source), code);
  expect(code.toString()).toBe(expected ?? source);
});
