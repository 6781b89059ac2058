// The results as people read them.
import { describeBetween, type MemberTally, type Tally } from '../../analysis/index.js';
import { GAME_NAMES, percent } from '../../formats/index.js';
import { bar, chance, counted } from '../figures.js';
import { table, widthOf, wrap } from '../table.js';
import { plain, type Style, type Terminal } from '../terminal.js';
import { battlesIn, isGrid, standingsOf, type Results } from './results.js';
import { meanTurnsToWin, turnRows } from './turns.js';

function memberName({ name, level }: MemberTally): string {
  return `${plain(name)} L${level}`;
}

class Answer {
  constructor(
    private readonly results: Results,
    private readonly terminal: Terminal,
  ) {}

  sections(): string[][] {
    const { kind, tallies } = this.results;
    if (kind === 'round-robin') return [this.heading(), this.roundRobin()];
    if (isGrid(this.results)) return [this.heading(), ...this.grids()];
    if (kind === 'vary') return [this.heading(), this.fitting(this.variations(true), this.variations(false))];
    const [tally] = tallies;
    const risks = this.isLink ? this.faints(tally) : this.fitting(this.risks(tally, 2), this.risks(tally, 1));
    return [
      this.heading(),
      this.outcomes(tally),
      this.gauntlet(tally),
      risks,
      this.turns(tally),
      this.footnotes(tally).flatMap((line) => wrap(line, this.terminal.room)),
    ];
  }

  private fitting(wide: string[], narrow: string[]): string[] {
    return wide.every((line) => widthOf(line) <= this.terminal.room) ? wide : narrow;
  }

  private get isLink(): boolean {
    return this.results.tallies[0].fights[0].kind === 'link';
  }

  private get isGauntlet(): boolean {
    return this.results.tallies[0].fights.length > 1;
  }

  /** What one trial is called. */
  private get noun(): string {
    return this.isGauntlet ? 'run' : 'battle';
  }

  private opponent(index: number): string {
    const { kind, opponent, party } = this.results.tallies[0].fights[index];
    if (kind === 'wild') return `a wild ${memberName(party[0])}`;
    return plain((kind === 'trainer' ? opponent : null) ?? this.results.teams[index + 1]);
  }

  private heading(): string[] {
    const { kind, game, seed, players, plan, teams, names, between, tallies } = this.results;
    const foes = (): string => (this.isGauntlet ? `${tallies[0].fights.length} opponents in a row` : this.opponent(0));
    const title = kind === 'round-robin' ? `A round robin of ${names.length}` : `${plain(teams[0])} against ${foes()}`;
    const player = players.p1 === 'solver' ? 'a short solve' : players.p1;
    const p1 = plan === null ? player : `your plan, then ${player}`;
    const played = players.p2 === null ? `played by ${p1}` : `${p1} against ${players.p2}`;
    const facts = [GAME_NAMES[game], counted(battlesIn(tallies), this.noun), played, `seed ${seed}`];
    const care = between ? wrap(describeBetween(between), this.terminal.room) : [];
    return [this.terminal.paint('bold', title), this.terminal.paint('dim', facts.join(' · ')), ...care];
  }

  private outcomes({ battles, wins, flawless, caught, fled, stopped }: Tally): string[] {
    const { terminal } = this;
    const [first, second] = this.results.teams.map(plain);
    const isDuel = this.isLink && !this.isGauntlet;
    const usual: [string, number, Style][] = isDuel
      ? [
          [`p1 wins (${first})`, wins.p1, 'green'],
          [`p2 wins (${second})`, wins.p2, 'red'],
        ]
      : [
          ['Win', wins.p1, 'green'],
          ['Win with nobody fainting', flawless, 'green'],
          ['Lose', wins.p2, 'red'],
        ];
    const rare: typeof usual = [
      ['Win by a catch', caught, 'green'],
      ['Someone flees', fled, 'yellow'],
      ['Draw', wins.draw - fled - stopped, 'yellow'],
      ['Draw at the turn limit', stopped, 'yellow'],
    ];
    const rows = [...usual, ...rare.filter(([, count]) => count > 0)].map(([label, count, style]) => {
      const [rate, range] = chance(count, battles, terminal);
      return [label, terminal.paint('bold', rate), bar(count, battles, style, terminal), range];
    });
    return this.grid(['', 'Chance', '', '95% interval'], rows, [1, 3]);
  }

  private gauntlet({ battles, fights }: Tally): string[] {
    if (!this.isGauntlet) return [];
    let left = battles;
    const rows = fights.map(({ ended }, index) => {
      const reached = left;
      left -= ended;
      const wins = reached === 0 ? '–' : percent(left / reached);
      return [this.opponent(index), percent(reached / battles), wins, ...chance(ended, battles, this.terminal)];
    });
    return this.grid(['Opponent', 'Reached', 'Then beaten', 'Run ends here', '95% interval'], rows, [1, 2, 3, 4]);
  }

  private risks({ battles, party }: Tally, mostCauses: number): string[] {
    const rows = party.map((member) => {
      const causes = member.knockouts
        .slice(0, mostCauses)
        .map(({ name, count }) => `${plain(name)} ${percent(count / member.faints, 0)}`);
      return [memberName(member), ...chance(member.faints, battles, this.terminal), causes.join(', ')];
    });
    return this.grid(['Pokémon', 'Faints', '95% interval', 'Most often to'], rows, [1, 2]);
  }

  /** The two parties side by side. */
  private faints({ battles, party, fights }: Tally): string[] {
    const parties = this.isGauntlet ? [party] : [party, fights[0].party];
    const cells = (member?: MemberTally): string[] =>
      member ? [memberName(member), percent(member.faints / battles), ''] : ['', '', ''];
    const length = Math.max(...parties.map((members) => members.length));
    const rows = Array.from({ length }, (_, slot) => parties.flatMap((members) => cells(members[slot])));
    return this.grid(['p1', 'Faints', '', 'p2', 'Faints'].slice(0, 3 * parties.length), rows, [1, 4]);
  }

  private turns(tally: Tally): string[] {
    const rows = turnRows(tally, this.terminal);
    return rows.length === 0 ? [] : this.grid(['Turns to win', 'Of wins', '', 'By then'], rows, [1, 3]);
  }

  private footnotes(tally: Tally): string[] {
    const { battles, turns, items, winTurns } = tally;
    const ofWins = winTurns.length > 0 ? `, and a win ${meanTurnsToWin(tally)}` : '';
    const length = `A ${this.noun} lasts ${(turns / battles).toFixed(1)} turns on average${ofWins}.`;
    if (this.isLink) return [length];
    const uses = items.map(({ name, count }) => `${Number((count / battles).toPrecision(2))} ${plain(name)}`);
    if (uses.length > 0) return [length, `Items used in an average ${this.noun}: ${uses.join(', ')}.`];
    const why = this.results.plan === null ? ' --use-bag or a plan opens the bag.' : '';
    return [length, `Items used: none.${why}`];
  }

  private variations(isWide: boolean): string[] {
    const { terminal, results } = this;
    const rows = results.tallies.map((tally, index) => {
      const { battles, wins, flawless } = tally;
      const [rate, range] = chance(wins.p1, battles, terminal);
      const win = [terminal.paint('bold', rate), isWide ? bar(wins.p1, battles, 'green', terminal) : '', range];
      const [safe, safeRange] = chance(flawless, battles, terminal);
      return [plain(results.names[index]), ...win, safe, isWide ? safeRange : '', meanTurnsToWin(tally)];
    });
    return this.grid(
      ['', 'Win', '', '95% interval', 'Nobody faints', isWide ? '95% interval' : '', 'Turns'],
      rows,
      [1, 3, 4, 5, 6],
    );
  }

  /** A table for each figure, with the first axis down the side and the second along the top. */
  private grids(): string[][] {
    const { values, tallies } = this.results;
    const [down, across] = values[0].map(({ axis }) => plain(axis));
    const width = values[values.length - 1][1].index + 1;
    const share = (count: number, { battles }: Tally): string => (battles === 0 ? '–' : percent(count / battles, 0));
    const figures: Record<string, (tally: Tally) => string> = {
      Win: (tally) => share(tally.wins.p1, tally),
      'Nobody faints': (tally) => share(tally.flawless, tally),
      'Turns to win': meanTurnsToWin,
    };
    const tables = Object.entries(figures).map(([title, cell]) => {
      const heading = [title, ...values.slice(0, width).map(([, { value }]) => plain(value))];
      const rows = Array.from({ length: tallies.length / width }, (_, row) => [
        plain(values[row * width][0].value),
        ...tallies.slice(row * width, (row + 1) * width).map(cell),
      ]);
      return this.grid(heading, rows, [...heading.keys()].slice(1));
    });
    return [[`Down: ${down}. Across: ${across}. --csv and --json give the intervals.`], ...tables];
  }

  private roundRobin(): string[] {
    const standings = standingsOf(this.results);
    const cell = (rate: number | null): string =>
      rate === null ? '·' : this.terminal.paint(rate >= 0.5 ? 'green' : 'red', (100 * rate).toFixed(0));
    const rows = standings.map(({ name, winRates, wins, battles }, index) => [
      String(index + 1),
      plain(name),
      ...chance(wins, battles, this.terminal),
      ...winRates.map(cell),
    ]);
    const heading = ['', '', 'Wins', '95% interval', ...standings.map((_, index) => String(index + 1))];
    const right = [...heading.keys()].filter((column) => column !== 1);
    return [...this.grid(heading, rows, right), '', 'Each cell is how often in 100 its row beats its column.'];
  }

  private grid(heading: readonly string[], rows: readonly string[][], right: readonly number[]): string[] {
    const dimmed = heading.map((title) => title && this.terminal.paint('dim', title));
    return table([dimmed, ...rows], { right }).map((line) => `  ${line}`);
  }
}

export function answerLines(results: Results, terminal: Terminal): string[] {
  const notes = results.notices
    .flatMap((notice) => wrap(`Note: ${plain(notice)}`, terminal.room))
    .map((line) => terminal.paint('dim', line));
  const sections = [...new Answer(results, terminal).sections(), notes].filter((lines) => lines.length > 0);
  return sections.flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}
