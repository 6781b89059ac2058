import { estimate, summariseWinTurns, type Tally } from '../../analysis/index.js';
import { plain } from '../terminal.js';
import { standingsOf, type Results } from './results.js';

type Cell = string | number | null;

const DECIMALS = 6;
const TURN_FIGURES = ['mean', 'min', 'p10', 'median', 'p90', 'max'] as const;

function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(Number(cell.toFixed(DECIMALS)));
  // The apostrophe stops a spreadsheet from running a name as a formula.
  const text = plain(cell).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return /^[\w ]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

function oddsCells(count: number, trials: number): Cell[] {
  const { rate, low, high } = estimate(count, trials);
  return [trials === 0 ? null : rate, low, high];
}

/** The summary, then the share of the wins that took each of these numbers of turns. */
function turnCells(tally: Tally, lengths: readonly number[]): Cell[] {
  const summary = summariseWinTurns(tally);
  const counts = new Map(tally.winTurns.map(({ turns, count }) => [turns, count]));
  return [
    ...TURN_FIGURES.map((figure) => summary?.[figure] ?? null),
    ...lengths.map((turns) => (summary ? (counts.get(turns) ?? 0) / tally.wins.p1 : null)),
  ];
}

function rowsOf(results: Results): Cell[][] {
  const { kind, teams, names, values, tallies } = results;
  const heading = ['name', 'battles', 'win', 'win_low', 'win_high'];
  if (kind === 'round-robin') {
    const standings = standingsOf(results);
    return [
      [...heading, ...names],
      ...standings.map(({ name, battles, wins, winRates }) => [
        name,
        battles,
        ...oddsCells(wins, battles),
        ...winRates,
      ]),
    ];
  }
  const lengths = [...new Set(tallies.flatMap(({ winTurns }) => winTurns.map(({ turns }) => turns)))].sort(
    (a, b) => a - b,
  );
  return [
    [
      ...[...heading, 'flawless', 'flawless_low', 'flawless_high'],
      ...(values.at(0) ?? []).map(({ axis }) => axis),
      ...TURN_FIGURES.map((figure) => `turns_${figure}`),
      ...lengths.map((turns) => `won_in_${turns}`),
    ],
    ...tallies.map((tally, index) => [
      kind === 'vary' ? names[index] : teams[0],
      tally.battles,
      ...oddsCells(tally.wins.p1, tally.battles),
      ...oddsCells(tally.flawless, tally.battles),
      ...(values.at(index) ?? []).map(({ value }) => value),
      ...turnCells(tally, lengths),
    ]),
  ];
}

/** A row for each entrant or variation, with chances from 0 to 1. */
export function csvLines(results: Results): string[] {
  return rowsOf(results).map((row) => row.map(formatCell).join(','));
}
