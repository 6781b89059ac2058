import { expect, test } from 'vitest';
import { bits, derived, flag, flagSet, group, integer, keyed, list, named } from './fields.js';
import { Layout } from './layout.js';
import { Head } from './machine.js';

const AT = Head.Size;
const layout = new Layout(AT + 8, {
  party: list(
    AT,
    2,
    2,
    group({ hp: integer(0, 0, 99), kind: named(bits(1, 0, 4), ['', 'cat']), shy: flag(bits(1, 4, 1)) }),
  ),
  stages: keyed(AT + 4, ['atk', 'def'], 1, integer(0, -6, 6)),
  marks: flagSet(AT + 6, { low: 1, high: 1 << 31 }),
  total: derived(AT + 7),
});

function load(stored) {
  const s = new Int32Array(layout.size);
  layout.load(s, stored, 'state');
  return s;
}

test('a state is stored by names, without its zeros or derived words', () => {
  const s = Int32Array.of(...new Array(AT).fill(0), 0, 0, 42, 0x11, 0, -2, 1 << 31, 0);
  const stored = { party: [null, { hp: 42, kind: 'cat', shy: true }], stages: { def: -2 }, marks: ['high'] };
  expect(load(stored)).toEqual(s);
  s[AT + 7] = 9;
  expect(layout.save(s)).toEqual(stored);
});

test.each([
  [{ party: [{ hp: 100 }] }, 'state.party[0].hp: Expected a whole number from 0 to 99, not 100.'],
  [{ party: [{ kind: 'constructor' }] }, 'state.party[0].kind: Unknown name "constructor".'],
  [{ party: [null, null, null] }, 'state.party: Expected 0 to 2 entries, not 3.'],
  [{ stagse: {} }, 'state: Unknown field "stagse". Did you mean stages?'],
  [JSON.parse('{"__proto__": 1}'), 'state: Unknown field "__proto__".'],
  [{ total: 1 }, 'state.total: This field is never stored.'],
])('a bad stored value is refused with its path: %j', (stored, message) => {
  expect(() => load(stored)).toThrow(message);
});

test('two fields cannot share a bit', () => {
  expect(() => new Layout(AT + 1, { a: flag(bits(AT, 3, 1)), b: integer(bits(AT, 0, 4), 0, 15) })).toThrow(
    'named twice',
  );
});

test('the hash follows every word but the generator', () => {
  const hashes = Array.from({ length: layout.size }, (_, at) =>
    layout.hash(new Int32Array(layout.size).fill(1, at, at + 1)),
  );
  const empty = layout.hash(new Int32Array(layout.size));
  expect(hashes.slice(0, Head.Turn)).toEqual([empty, empty]);
  expect(new Set(hashes).size).toBe(layout.size - 1);
});
