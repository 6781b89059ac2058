import { estimate } from '../../analysis/index.js';
import { plain } from '../terminal.js';
import { standingsOf, type Results } from './results.js';

type Cell = string | number | null;

const DECIMALS = 6;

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

function rowsOf(results: Results): Cell[][] {
  const { kind, teams, names, tallies } = results;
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
  return [
    [...heading, 'flawless', 'flawless_low', 'flawless_high'],
    ...tallies.map(({ battles, wins, flawless }, index) => [
      kind === 'vary' ? names[index] : teams[0],
      battles,
      ...oddsCells(wins.p1, battles),
      ...oddsCells(flawless, battles),
    ]),
  ];
}

/** A row for each entrant or variation, with chances from 0 to 1. */
export function csvLines(results: Results): string[] {
  return rowsOf(results).map((row) => row.map(formatCell).join(','));
}
