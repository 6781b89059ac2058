// From the position flags to the library's edit, and from the library's assumptions back to flags.
import type { Assumption, PokemonEdit, PositionEdit, SideEdit } from '../../analysis/index.js';
import { pickParty } from '../../formats/index.js';
import { SIDES, TallgrassError, type Dex, type PokemonSet } from '../../index.js';
import { blame, refuse } from '../refusals.js';
import type { Edit } from './flags.js';
import { readEntry } from './values.js';

/** What the command line says about one side. */
export interface SideWords {
  /** The start of its flags: `p1`, or `attacker`. */
  readonly prefix: string;
  readonly party: readonly PokemonSet[];
  /** The slot that its flags are about unless `out` names another. */
  readonly lead: number;
  /** Who is out, as typed after the team's `@`. */
  readonly out: readonly string[];
  readonly entries: readonly Edit[];
}

/** The slots, from 1, of the members that a person means by number, nickname or species. */
function slotsOf(party: readonly PokemonSet[], names: readonly string[], dex: Dex): number[] {
  const distinct = party.map((set) => ({ ...set }));
  return pickParty({ party: distinct, boxes: [] }, names, dex).map((set) => distinct.indexOf(set) + 1);
}

/** An entry of a spread may refine a number that was given for all of it. Anything else may be said only once. */
function joined(
  earlier: PokemonEdit,
  entry: Edit,
  more: PokemonEdit,
  said: Map<string, string>,
  slot: number,
): PokemonEdit {
  const result: Record<string, unknown> = { ...earlier };
  const [[field, value]] = Object.entries(more);
  const isGroup = typeof value === 'object' && value !== null && !Array.isArray(value);
  const key = `${slot} ${field} ${isGroup ? Object.keys(value) : ''}`;
  const before = said.get(key) ?? entry.value;
  if (before !== entry.value) refuse(`It is given both "${before}" and "${entry.value}". Give one.`, entry.where);
  said.set(key, entry.value);
  if (!isGroup) return { ...earlier, ...more };
  const parts = [result[field] ?? {}, value];
  return { ...earlier, [field]: Object.assign({}, ...(Object.keys(value).length > 1 ? parts.reverse() : parts)) };
}

function readSide({ party, lead, out: names, entries }: SideWords, dex: Dex): SideEdit {
  const out = names.length === 0 ? undefined : blame(`@${names.join(',')}`, () => slotsOf(party, names, dex));
  const members: Record<number, PokemonEdit> = {};
  const said = new Map<string, string>();
  for (const entry of entries) {
    const { who, where } = entry;
    const [slot] = who === null ? (out ?? [lead]) : blame(where, () => slotsOf(party, [who], dex));
    members[slot] = joined(members[slot] ?? {}, entry, readEntry(entry, dex), said, slot);
  }
  return { out, party: members };
}

/**
 * What `build` makes of the flags' edit. A refusal is blamed on the first entry that brings it about, with those before it.
 */
export function withEdit<T>(
  sides: readonly SideWords[],
  rest: PositionEdit,
  dex: Dex,
  build: (edit: PositionEdit) => T,
): T {
  const entries = sides.flatMap((side) => side.entries);
  const editOf = (given: readonly Edit[]): PositionEdit => {
    const [p1, p2] = sides.map((side, i) => ({
      ...rest[SIDES[i]],
      ...readSide({ ...side, entries: side.entries.filter((entry) => given.includes(entry)) }, dex),
    }));
    return { ...rest, p1, p2 };
  };
  const edit = editOf(entries);
  try {
    return build(edit);
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const isRefused = (count: number): boolean => {
      try {
        build(editOf(entries.slice(0, count)));
        return false;
      } catch (other) {
        return other instanceof TallgrassError && other.problem === error.problem;
      }
    };
    const culprit = isRefused(0) ? undefined : entries.find((_, i) => isRefused(i + 1));
    if (!culprit) throw error;
    return blame(culprit.where, () => build(edit), { isWholePlace: true });
  }
}

function remedy({ kind }: Assumption, prefix: string): string {
  switch (kind) {
    case 'stages':
      return `--${prefix}-stages atk+0 leaves it out.`;
    case 'weather':
      return '--weather gives another, or none.';
    case 'bench':
      return `--${prefix}-hp NAME:0 says that one has fainted.`;
    case 'bag':
      return '--p2-bag says what is left, or none.';
    case 'count':
    case 'wild':
      return '';
    case 'firstTurn':
      return `--${prefix}-effects firstturn=0 says otherwise.`;
    case 'badgeBoosts':
      return prefix === 'attacker'
        ? 'To count them, give the moves or items in place of the stages: --move "X Speed" --move Thrash.'
        : 'To count them, start from a saved battle or a replay in which the stages changed.';
  }
}

/** Each assumption, with the flag that changes it. `prefixes` are those of p1's flags and p2's. */
export function assumptionNotices(assumptions: readonly Assumption[], prefixes: readonly string[]): string[] {
  return assumptions.map((each) => `${each.text} ${remedy(each, prefixes[SIDES.indexOf(each.side)])}`.trim());
}
