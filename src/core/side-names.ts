// What travels with a side through a battle and plays no part in it: names, a game's own data, and spare items.
import { fileCheck, setupCheck, type Checker } from './check.js';
import type { Dex } from './dex.js';
import { quote } from './errors.js';
import type { SideSetup } from './setup.js';
import type { SideNames } from './view.js';
import { LONGEST_NAME, PARTY_SIZE } from './vocabulary.js';

/** In characters of JSON. */
const LONGEST_DATA = 4096;
const MOST_SPARE = 0xffff;

function isJson(value: unknown): boolean {
  if (typeof value !== 'object') return ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  if (value === null || Array.isArray(value)) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A Pokémon's `data` as JSON. What JSON would not bring back the same, such as a `Date`, is refused. */
export function dataText(data: unknown, where: string, check: Checker = setupCheck): string {
  const refuseLength = (): never => check.fail(where, `As JSON this may have at most ${LONGEST_DATA} characters.`);
  // Each value takes a character at least, so this stops at once in data that is huge or that contains itself.
  let room = LONGEST_DATA;
  const visit = (value: unknown): void => {
    if (!isJson(value)) check.fail(where, `Expected only what JSON can hold, not ${quote(value)}.`);
    room -= typeof value === 'string' ? value.length + 2 : typeof value === 'object' ? 2 : 1;
    if (room < 0) refuseLength();
    if (Array.isArray(value)) for (const entry of value) visit(entry);
    else if (typeof value === 'object')
      for (const field of Object.values(value ?? {})) if (field !== undefined) visit(field);
  };
  visit(data);
  const text = JSON.stringify(data);
  return text.length <= LONGEST_DATA ? text : refuseLength();
}

/** The same, with the items of this bag that a battle has no use for. The game has checked the bag. */
export function withSpareItems(names: SideNames, bag: SideSetup['bag'], dex: Dex): SideNames {
  const spare = new Map<string, number>();
  for (const [name, count] of Object.entries(bag ?? {})) {
    const { id, battleUse } = dex.items.get(name);
    if (battleUse !== null || count === 0) continue;
    spare.set(id, setupCheck.integer((spare.get(id) ?? 0) + count, `sides[0].bag.${id}`, 0, MOST_SPARE));
  }
  const { name, nicknames, data } = names;
  return { name, nicknames, ...(data && { data }), ...(spare.size > 0 && { spareItems: Object.fromEntries(spare) }) };
}

export function namesOf(side: SideSetup, dex: Dex): SideNames {
  const trainer = side.trainer === undefined ? undefined : dex.trainers.get(side.trainer);
  const party = side.party ?? trainer?.party ?? [];
  const data = [...party, ...(side.partner ?? [])].map((set) =>
    set.data === undefined ? null : JSON.stringify(set.data),
  );
  const names = {
    name: side.name ?? trainer?.name.slice(0, LONGEST_NAME) ?? null,
    nicknames: party.map((set) => set.nickname ?? null),
    ...(data.some((text) => text !== null) && { data }),
  };
  return side.bag ? withSpareItems(names, side.bag, dex) : names;
}

function loadData(value: unknown, where: string): string {
  const text = fileCheck.text(value, where, LONGEST_DATA);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    fileCheck.fail(where, 'This is not valid JSON.');
  }
  return dataText(data, where, fileCheck);
}

function loadSpareItems(value: unknown, where: string, dex: Dex): Record<string, number> {
  const entries = Object.entries(fileCheck.record(value, where)).map(([id, count]): [string, number] => {
    const item = dex.items.find(id);
    if (item?.id !== id || item.battleUse !== null) fileCheck.fail(where, `${quote(id)} is not a spare item.`);
    return [id, fileCheck.integer(count, `${where}.${id}`, 1, MOST_SPARE)];
  });
  return Object.fromEntries(entries);
}

export function loadNames(value: unknown, where: string, dex: Dex): SideNames {
  const text = (name: unknown): string | null => (name === null ? null : fileCheck.text(name, where, LONGEST_NAME));
  const slots = (list: unknown, key: string): readonly unknown[] =>
    fileCheck.list(list, `${where}.${key}`, 0, PARTY_SIZE);
  const { name, nicknames, data, spareItems } = fileCheck.fields(value, where, [
    'name',
    'nicknames',
    'data',
    'spareItems',
  ]);
  return {
    name: text(name),
    nicknames: slots(nicknames, 'nicknames').map(text),
    ...(data !== undefined && {
      data: slots(data, 'data').map((each, slot) => (each === null ? null : loadData(each, `${where}.data[${slot}]`))),
    }),
    ...(spareItems !== undefined && { spareItems: loadSpareItems(spareItems, `${where}.spareItems`, dex) }),
  };
}
