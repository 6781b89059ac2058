// A solution as people read it: the lead, the odds, the plan and the risks, on one screen.
import { describeExact, GOAL_WORDS, meanFaints, type Solution, type Tally } from '../../analysis/index.js';
import { GAME_NAMES, percent } from '../../formats/index.js';
import { chance, counted } from '../figures.js';
import { meanTurnsToWin } from '../sim/turns.js';
import { table, wrap } from '../table.js';
import { plain, type Terminal } from '../terminal.js';

/** What the solution itself does not say. */
export interface Context {
  readonly team: string;
  readonly seed: number;
  readonly between: string | null;
  readonly notices: readonly string[];
}

function opponentName({ kind, opponent, party }: Tally['fights'][number]): string {
  return plain(kind === 'wild' ? `a wild ${party[0].name}` : (opponent ?? 'a trainer'));
}

/** Who starts the first fight; nobody if it has begun. */
export function leadNames({ simulation, strategy, odds }: Solution): string[] {
  if (simulation.position) return [];
  return strategy.fights[0].leads.map((_, slot) => odds.party[slot].name);
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

function oddsTable({ goal, odds, planOdds }: Solution, terminal: Terminal): string[] {
  const both = (cells: (tally: Tally) => string[]): string[] => [...cells(odds), ...cells(planOdds)];
  const share = (label: string, count: (tally: Tally) => number): string[] => {
    const [rate, ...rest] = both((tally) => chance(count(tally), tally.battles, terminal));
    return [label, terminal.paint('bold', rate), ...rest];
  };
  const rows = [
    ['', 'Best play', '', 'The plan', ''].map((title) => title && terminal.paint('dim', title)),
    goal === 'catch'
      ? share('Catch it', ({ caught }) => caught)
      : share('Win with nobody fainting', ({ flawless }) => flawless),
    share('Win', ({ wins }) => wins.p1),
    ['Pokémon lost, on average', ...both((tally) => [meanFaints(tally).toFixed(2), ''])],
    ['Turns to win, on average', ...both((tally) => [meanTurnsToWin(tally), ''])],
  ];
  return indented(table(rows, { right: [1, 3] }));
}

/** Where the runs of a gauntlet end, if any do. */
function endings({ battles, fights }: Tally): string[] {
  const ends = fights
    .filter(({ ended }) => ended > 0)
    .map((fight) => `${opponentName(fight)} ${percent(fight.ended / battles)}`);
  return fights.length > 1 && ends.length > 0 ? [`Runs end at: ${ends.join(', ')}.`] : [];
}

function riskLines({ risks }: Solution, terminal: Terminal): string[] {
  if (risks.length === 0) return [];
  const rows = risks.map(({ share, text }, index) => [`${index + 1}.`, percent(share, 0), plain(text)]);
  const heading = `${terminal.paint('bold', 'Where the risk lies')} ${terminal.paint('dim', '(share of the losses; --show 1 plays such a battle)')}`;
  return [heading, ...indented(table(rows, { right: [1] }))];
}

export function solutionLines(
  solution: Solution,
  { team, seed, between, notices }: Context,
  terminal: Terminal,
): string[] {
  const { goal, setup, odds, exact, plan } = solution;
  const isGauntlet = odds.fights.length > 1;
  const foes = isGauntlet ? `${odds.fights.length} opponents in a row` : opponentName(odds.fights[0]);
  const played = `${counted(odds.battles, isGauntlet ? 'fresh run' : 'fresh battle')}, with 95% intervals`;
  const facts = [GAME_NAMES[setup.game], `to ${GOAL_WORDS[goal].aim}`, played, `seed ${seed}`].join(' · ');
  const leads = leadNames(solution).map(plain);
  const prose = (lines: readonly (string | null)[]): string[] =>
    lines.flatMap((line) => (line ? wrap(line, terminal.room) : []));
  const sections = [
    [
      terminal.paint('bold', `${plain(team)} against ${foes}`),
      ...prose([facts]).map((line) => terminal.paint('dim', line)),
      ...prose([between]),
    ],
    leads.length > 0 ? [`Lead with ${terminal.paint('bold', leads.join(' and '))}.`] : [],
    oddsTable(solution, terminal),
    prose([exact && describeExact(exact), ...endings(odds)]),
    [terminal.paint('bold', 'The plan'), ...indented(plan.trimEnd().split('\n').map(plain))],
    riskLines(solution, terminal),
    prose(notices.map((notice) => `Note: ${plain(notice)}`)).map((line) => terminal.paint('dim', line)),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}
