// Checks a value against a schema. Parsing with valibot alone would name only an object's first unknown field, pass
// over `constructor`, check a list's length only after all of its entries, and keep nothing for the later checks.
import * as v from 'valibot';
import { expected, listOfFields } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { Faults } from '../faults.js';

/** The parts of valibot's schemas that are read here. */
interface Node extends v.GenericSchema {
  readonly message: string | undefined;
  readonly wrapped: Node;
  readonly entries: Readonly<Record<string, Node>>;
  readonly item: Node;
  readonly items: readonly Node[];
  readonly options: readonly string[];
  readonly pipe: readonly { readonly type: string; readonly requirement: number }[];
}

/** A stat's usual names, from which its key is too far to be suggested, or nearer to the wrong one: `speed` to `spd`. */
const STAT_KEYS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^attack$/, 'atk'],
  [/^defen[cs]e$/, 'def'],
  [/^speed$/, 'spe'],
  [/^(spa|sp(ecial)?at(k|tack))$/, 'spa', 'spc'],
  [/^(spd|sp(ecial)?def(en[cs]e)?)$/, 'spd', 'spc'],
  [/^special$/, 'spc'],
];

function fieldMeant(typed: string, keys: readonly string[]): string | undefined {
  const [, ...stats] = STAT_KEYS.find(([names]) => names.test(toId(typed))) ?? [];
  return stats.find((stat) => keys.includes(stat)) ?? suggest(typed, keys);
}

function refuse(faults: Faults, where: string, problem: string, suggestion?: string): undefined {
  faults.add(where, problem, suggestion);
  return undefined;
}

function siftFields({ entries }: Node, value: unknown, where: string, faults: Faults): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return refuse(faults, where, expected('an object', value));
  }
  const keys = Object.keys(entries);
  const placeOf = (key: string): string => (where ? `${where}.${key}` : key);
  let isListed = false;
  for (const key of Object.keys(value)) {
    if (keys.includes(key)) continue;
    const meant = fieldMeant(key, keys);
    const listing = meant || isListed ? '' : listOfFields(keys);
    isListed ||= !meant;
    faults.add(placeOf(/^\w{1,40}$/.test(key) ? key : quote(key)), `Unknown field.${listing}`, meant);
  }
  const kept = keys
    .map((key) => [key, siftNode(entries[key], Reflect.get(value, key), placeOf(key), faults)] as const)
    .filter(([key, field]) => field !== undefined || entries[key].type !== 'optional');
  return kept.some(([, field]) => field === undefined) ? undefined : Object.fromEntries(kept);
}

function siftList(node: Node, value: unknown, where: string, faults: Faults): unknown {
  if (!Array.isArray(value)) return refuse(faults, where, expected(node.message ?? 'a list', value));
  const limit = (type: string): number => node.pipe.find((action) => action.type === type)?.requirement ?? 0;
  const [min, max] =
    node.type === 'array'
      ? [limit('min_length'), limit('max_length')]
      : [node.items.filter((item) => item.type !== 'optional').length, node.items.length];
  if (value.length < min || value.length > max) {
    return refuse(faults, where, `Expected ${min === max ? min : `${min} to ${max}`} entries, not ${value.length}.`);
  }
  const kept = Array.from(value, (item, i) => siftNode(node.item ?? node.items[i], item, `${where}[${i}]`, faults));
  return kept.includes(undefined) ? undefined : kept;
}

function siftWord({ options }: Node, value: unknown, where: string, faults: Faults): unknown {
  const typed = typeof value === 'string' ? value : '';
  const word = options.find((option) => toId(option) === toId(typed));
  const choices = options.length === 1 ? quote(options[0]) : `one of ${options.join(', ')}`;
  return word ?? refuse(faults, where, expected(choices, value), suggest(typed, options));
}

function siftNode(node: Node, value: unknown, where: string, faults: Faults): unknown {
  switch (node.type) {
    case 'optional':
      return value === undefined ? undefined : siftNode(node.wrapped, value, where, faults);
    case 'strict_object':
      return siftFields(node, value, where, faults);
    case 'array':
    case 'strict_tuple':
      return siftList(node, value, where, faults);
    case 'picklist':
      return siftWord(node, value, where, faults);
    default: {
      // A plain value's schema has what it expects as its message.
      const plain = typeof value === 'string' ? value.trim() : value;
      const { issues } = v.safeParse(node, plain, { abortEarly: true });
      return issues ? refuse(faults, where, expected(issues[0].message, value)) : plain;
    }
  }
}

/**
 * What is sound of `value`, with its fields in the schema's order and its words in the schema's letter case. A faulty
 * part is reported and left out, along with whatever cannot do without it.
 */
export function sift<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  faults: Faults,
): v.InferOutput<Schema> | undefined {
  return siftNode(schema as v.GenericSchema as Node, value, '', faults);
}
