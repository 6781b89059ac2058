// A turn's outcomes: each one for programs, and grouped for people.
import type { LazyTurnOdds, TurnOutcome } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import type { Battle, BattleView, Dex } from '../../index.js';
import { counted } from '../figures.js';
import { marksOf, nameOf } from '../position/words.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';
import { caveat } from './report.js';

/** The outcomes that look alike but for how much HP was lost. */
interface Group {
  readonly first: TurnOutcome;
  /** The HP of each Pokémon that is out. */
  readonly least: number[];
  readonly most: number[];
  chance: number;
}

const MOST_SHOWN = 15;
/** A kind that has not come up before this many others is far too rare to be shown. */
const MOST_KINDS = 20_000;

function fielded({ sides }: BattleView, dex: Dex): { side: number; slot: number; hp: number; marks: string[] }[] {
  return sides.flatMap(({ party, active }, side) =>
    active.map((out) => ({ side, slot: out.slot, hp: party[out.slot - 1].hp, marks: marksOf(out, sides[side], dex) })),
  );
}

export function* outcomesJson({ outcomes }: LazyTurnOdds): Generator<object> {
  for (const outcome of outcomes) {
    const { request, result, sides } = outcome.view();
    const standing = sides.map(({ party, active }) => ({
      hp: party.map(({ hp }) => hp),
      active: active.map(({ slot, status, boosts, effects }) => ({ slot, status, boosts, effects })),
    }));
    yield { chance: outcome.chance, fraction: outcome.fraction, request, result, sides: standing };
  }
}

function grouped(battle: Battle, { outcomes }: LazyTurnOdds): Group[] {
  const start = battle.view();
  const groups = new Map<string, Group>();
  for (const outcome of outcomes) {
    const view = outcome.view();
    const out = fielded(view, battle.dex);
    const looks = out.map(({ side, slot, hp, marks }) =>
      hp === 0 ? [slot] : [slot, Math.sign(hp - start.sides[side].party[slot - 1].hp), marks],
    );
    const key = JSON.stringify([view.result, view.request, view.weather, looks]);
    let group = groups.get(key);
    if (!group) {
      if (groups.size === MOST_KINDS) continue;
      group = { first: outcome, least: out.map(({ hp }) => hp), most: out.map(({ hp }) => hp), chance: 0 };
      groups.set(key, group);
    }
    group.chance += outcome.chance;
    for (const [i, { hp }] of out.entries()) {
      group.least[i] = Math.min(group.least[i], hp);
      group.most[i] = Math.max(group.most[i], hp);
    }
  }
  return [...groups.values()].sort((a, b) => b.chance - a.chance);
}

const ENDINGS = { p1: 'p1 wins', p2: 'p2 wins', draw: 'a draw', fled: 'fled', caught: 'caught' };

/** An outcome is the next stop, which can come before everyone has moved. */
function endingOf({ result, request }: BattleView): string {
  if (result) return ENDINGS[result];
  return request === 'turn'
    ? ''
    : `(up to the choice of a ${request === 'mimic' || request === 'forget' ? 'move' : 'replacement'})`;
}

export function outcomeLines(battle: Battle, odds: LazyTurnOdds, terminal: Terminal): string[] {
  const groups = grouped(battle, odds);
  const shown = groups.slice(0, MOST_SHOWN).map((group) => ({ ...group, view: group.first.view() }));
  const rows = shown.map(({ view, least, most, chance }) => [
    // Sums of rounded chances can stray past 1.
    percent(groups.length === 1 ? 1 : chance),
    ...fielded(view, battle.dex).map(({ side, slot, hp, marks }, i) => {
      const range = least[i] === most[i] ? least[i] : `${least[i]}–${most[i]}`;
      return `${nameOf(battle, side, slot)} ${hp === 0 ? terminal.paint('red', 'faints') : [`${range} HP`, ...marks].join(', ')}`;
    }),
    endingOf(view),
  ]);
  if (groups.length > shown.length) {
    const rest = `${groups.length === MOST_KINDS ? 'at least ' : ''}${counted(groups.length - shown.length, 'rarer kind')}`;
    rows.push([percent(shown.reduce((left, { chance }) => left - chance, 1)), rest]);
  }
  const title = `${counted(odds.count, 'distinct outcome')}, by kind ${caveat(odds)}`.trim();
  return ['', terminal.paint('bold', title), ...table(rows, { right: [0] }).map((line) => `  ${line}`)];
}
