// Turns a built-in pack, and a choice of its rules, into a `Pack`.
import { quote, TallgrassError } from '../core/errors.js';
import { suggest, toId } from '../core/names.js';
import type { Pack } from '../core/pack.js';
import type { EmeraldBuilder } from '../gen3/pack-api/index.js';
import type { RedBuilder } from '../gen1/pack-api/index.js';
import { gameInfo } from '../games/index.js';
import { BUILT_IN_PACKS } from './built-in/index.js';
import { defineForGeneration } from './define.js';
import type { BuiltInPack, BuiltInRule } from './rule-types.js';

function pick<T>(things: readonly T[], nameOf: (thing: T) => string, wanted: string, noun: string): T {
  const found = things.find((thing) => toId(nameOf(thing)) === toId(wanted));
  if (found) return found;
  const names = things.map(nameOf);
  const suggestion = suggest(wanted, names);
  const choices = suggestion ? '' : ` Expected one of ${names.join(', ')}.`;
  throw new TallgrassError('unknown-name', `Unknown ${noun} ${quote(wanted)}.${choices}`, { suggestion });
}

/** The rules that are on, in the pack's order, each with its list if it was given one. */
function chooseRules(pack: BuiltInPack, switches: readonly string[]): Map<BuiltInRule, string[] | undefined> {
  const lists = new Map<BuiltInRule, string[] | undefined>();
  const off = new Set<BuiltInRule>();
  for (const text of switches) {
    const [, minus, id, list] = /^\s*(-?)([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
    const rule = toId(id) === 'all' ? undefined : pick(pack.rules, (each) => each.id, id, `rule of ${pack.name}`);
    if (list !== undefined && (minus || !rule?.defaults)) {
      throw new TallgrassError('bad-argument', `The switch ${quote(minus + id)} takes no list.`);
    }
    for (const each of rule ? [rule] : pack.rules) {
      if (minus) off.add(each);
      else lists.set(each, list?.split('+').map(toId).sort() ?? lists.get(each));
    }
  }
  const startsFull = lists.size === 0 && off.size > 0;
  const on = pack.rules.filter((rule) => (startsFull || lists.has(rule)) && !off.has(rule));
  return new Map(on.map((rule) => [rule, lists.get(rule)]));
}

/** The shortest switches that give these rules again. A saved battle that needs the pack asks for it by this name. */
function nameFor(pack: BuiltInPack, on: ReadonlyMap<BuiltInRule, string[] | undefined>): string {
  const spell = (rule: BuiltInRule): string => (on.get(rule) ? `${rule.id}=${on.get(rule)?.join('+')}` : rule.id);
  const withLists = [...on.keys()].filter((rule) => on.get(rule)).map(spell);
  const off = pack.rules.filter((rule) => !on.has(rule)).map((rule) => `-${rule.id}`);
  if (on.size === 0) return `${pack.name}:-all`;
  const byExceptions = withLists.length > 0 ? ['all', ...withLists, ...off] : off;
  const switches = byExceptions.length < on.size ? byExceptions : [...on.keys()].map(spell);
  return switches.length === 0 ? pack.name : `${pack.name}:${switches.join(',')}`;
}

/**
 * A built-in pack, with every rule on unless `switches` are given: `['scald', 'moody']` for only those, or
 * `['-moody']` for all but that.
 */
export function builtInPack(name: string, switches: readonly string[] = ['all']): Pack {
  const pack = pick(BUILT_IN_PACKS, (each) => each.name, name, 'pack');
  const on = chooseRules(pack, switches);
  const rules = [...on.keys()];
  const generations = pack.games.map((game) => gameInfo(game).generation);
  const red = (builder: RedBuilder): void => rules.forEach((rule) => rule.red?.(builder));
  const emerald = (builder: EmeraldBuilder): void =>
    rules.forEach((rule) => rule.emerald?.(builder, on.get(rule) ?? rule.defaults ?? []));
  return defineForGeneration({
    name: nameFor(pack, on),
    data: rules.flatMap((rule) => rule.data ?? []),
    red: generations.includes(1) ? red : undefined,
    emerald: generations.includes(3) ? emerald : undefined,
  });
}
