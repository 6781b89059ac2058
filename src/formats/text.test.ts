import { expect, test } from 'vitest';
import { parseJson, textOf } from './text.js';

test('a fault in JSON is placed by line and column', () => {
  expect(() => parseJson('\uFEFF\n{\n  "a": 1,\n}', 'bad-pack')).toThrow('line 4, column 1: This is not valid JSON');
});

test('JSON with more lists and objects than a small heap holds is refused unread', () => {
  const objects = (count: number) => `[${'{},'.repeat(count - 1)}{}]`;
  expect(parseJson(objects(499_999), 'bad-file')).toHaveLength(499_999);
  expect(() => parseJson(objects(500_000), 'bad-file')).toThrow(expect.objectContaining({ code: 'too-large' }));
});

test.each([undefined, [], new ArrayBuffer(4)])('%s is not taken for an empty or badly encoded file', (input) => {
  expect(() => textOf(input, 'bad-team')).toThrow('Expected text or a Uint8Array');
});
