// A report as a person types it: `tackle, rock throw, 31, 60%, their crit`.
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { Choices } from '../../core/legal.js';
import type { Position } from '../../core/vocabulary.js';
import { findChoice } from '../../formats/choices.js';
import { Cast, nameIn, sideOf } from '../../formats/narration/cast.js';
import type { Follower } from './follower.js';
import { NO_ACTION, type PossibleSign, type Report } from './report.js';
import { isFluke, verbOf } from './signs.js';

const LONGEST_REPORT = 1000;
const MOST_LISTED = 4;
const FIGURE = /^(?:(.*?)[\s:=]+)?(\d{1,4})\s*(%|hp)?$/i;
const OWNERS = new Map(
  Object.entries({
    my: 'p1',
    me: 'p1',
    i: 'p1',
    mine: 'p1',
    their: 'p2',
    they: 'p2',
    foe: 'p2',
    foes: 'p2',
    enemy: 'p2',
  }),
);
// prettier-ignore
const SYNONYMS = new Map(Object.entries({
  paralyzed: 'par', paralysis: 'par', burned: 'brn', burn: 'brn', frozen: 'frz', freeze: 'frz', sleep: 'slp', ko: 'faint',
  fainted: 'faint', missed: 'miss', woke: 'wakes', thawed: 'thaws', flinched: 'flinch', critical: 'crit', failed: 'fail',
}));

function refuse(words: string, problem: string, suggestion?: string): never {
  throw new TallgrassError('bad-argument', `${quote(words)} ${problem}`, { suggestion });
}

function wordsIn(text: string): string[] {
  return text.split(/\s+/).flatMap((word) => toId(word.replace(/['’]s$/, '')) || []);
}

class Reader {
  private readonly cast: Cast;

  constructor(
    private readonly follower: Follower,
    public report: Report,
  ) {
    this.cast = new Cast(follower.battle);
  }

  read(part: string): void {
    if (!this.readAction(part) && !this.readFigure(part)) this.readSign(part);
  }

  /** Who is out on a side and has not fainted, or if a name is given, those who may go by it now or after the step. */
  private positionsOf(side: 0 | 1, name = ''): Position[] {
    const { active, party } = this.cast.start.sides[side];
    const isCalled = (position: Position, slot: number): boolean =>
      [position, this.cast.nickname(sideOf(position), slot), party[slot - 1].species].some(
        (known) => toId(known) === toId(name),
      );
    const standing = active.filter(({ slot, position }) => party[slot - 1].hp > 0 || position in this.report.choices);
    if (name === '' || OWNERS.get(toId(name)) === `p${side + 1}`) return standing.map(({ position }) => position);
    const incoming = (position: Position): number =>
      Number(/^switch (\d)/.exec(this.report.choices[position] ?? '')?.[1]);
    return standing.flatMap(({ position, slot }) => (isCalled(position, incoming(position) || slot) ? position : []));
  }

  private set(
    part: 'actions' | 'hp' | 'bars',
    positions: readonly Position[],
    value: string | number,
    words: string,
  ): true {
    const position = positions.find((candidate) => this.report[part]?.[candidate] === undefined);
    if (!position) refuse(words, 'is said of nobody who is out, or of one of whom that is already said.');
    this.report = { ...this.report, [part]: { ...this.report[part], [position]: value } };
    return true;
  }

  /** A number is the player's HP, and a percentage is a foe's bar. */
  private readFigure(part: string): boolean {
    const [, name, figure, unit] = FIGURE.exec(part) ?? [];
    if (figure === undefined || /^p[12][ab] \w/.test(name ?? '')) return false;
    if (unit !== '%') return this.set('hp', this.positionsOf(0, name), Number(figure), part);
    if (Number(figure) > 100) refuse(part, 'is more than a full bar.');
    return this.set('bars', this.positionsOf(1, name), Number(figure) / 100, part);
  }

  /** A foe's move, perhaps after the foe's name. */
  private readAction(part: string): boolean {
    if (['none', 'nothing', 'nomove'].includes(toId(part)))
      return this.set('actions', this.positionsOf(1), NO_ACTION, part);
    const words = part.split(/[\s:]+/);
    for (let cut = 0; cut < words.length; cut++) {
      const move = this.cast.dex.moves.find(words.slice(cut).join(' '))?.id;
      const knowers = this.positionsOf(1, words.slice(0, cut).join(' ')).filter(
        (position) =>
          this.report.actions?.[position] === undefined &&
          (move === 'struggle' || this.movesAt(position).includes(move ?? '')),
      );
      if (knowers.length > 0) return this.set('actions', knowers, `move ${move}`, part);
    }
    return false;
  }

  private movesAt(position: Position): string[] {
    return this.cast.start.sides[1].active.find((out) => out.position === position)?.moves.map(({ id }) => id) ?? [];
  }

  private readSign(part: string): void {
    const typed = wordsIn(part).map((word) => SYNONYMS.get(word) ?? word);
    const owner = OWNERS.get(typed[0]);
    const words = owner ? typed.slice(1) : typed;
    const signs = this.follower.signs(this.report.choices).filter(({ sign }) => verbOf(sign) !== 'move');
    const has = ({ sign, label }: PossibleSign, word: string): boolean =>
      // "Sleep" is never the end of it.
      [...sign.split(' ', verbOf(sign) === 'cure' ? 2 : undefined), ...wordsIn(label)].some(
        (known) => known === word || (word.length > 2 && known.startsWith(word)),
      );
    const fitting = signs.filter((possible) => {
      // One's own critical hit or miss is on the other side, and `Geodude crit` does not say which is meant.
      if (!isFluke(possible.sign))
        return possible.sign.startsWith(owner ?? '') && words.every((word) => has(possible, word));
      const named = words.filter((word) => word !== verbOf(possible.sign));
      const isTarget = named.length === 0 || (named[0] === 'on' && named.slice(1).every((word) => has(possible, word)));
      return named.length < words.length && isTarget && !(owner && possible.sign.startsWith(owner));
    });
    const seen = fitting.filter(({ sign, chance }) => chance > 0 || verbOf(sign) === 'miss');
    const found = words.length === 0 ? [] : seen.length > 0 ? seen : fitting;
    if (found.length > 1) {
      const labels = found.slice(0, MOST_LISTED).map(({ label }) => label);
      refuse(part, `could be any of these: ${labels.join('; ')}. Start it with "my" or "their", or say on whom.`);
    }
    const sign = found[0]?.sign ?? this.calledMove(part);
    const [position, verb] = sign.split(' ') as [Position, string];
    if (verb === 'bag' && sideOf(position) === 'p2') this.set('actions', [position], sign.slice(4), part);
    else this.report = { ...this.report, showed: [...(this.report.showed ?? []), sign] };
  }

  /** Metronome can call more moves than a forecast meets. */
  private calledMove(part: string): string {
    const { moves } = this.cast.dex;
    const move = moves.find(part);
    const callers = this.follower.signs(this.report.choices).filter(({ sign }) => verbOf(sign) === 'called');
    if (move && new Set(callers.map(({ sign }) => sign.slice(0, 3))).size === 1)
      return `${callers[0].sign.slice(0, 3)} called ${move.id}`;
    const known = this.positionsOf(1).flatMap((position) => this.movesAt(position).map((id) => nameIn(moves, id)));
    const problem = move
      ? `is not a move that the foe has left to use this turn. It knows ${known.join(', ')}.`
      : "is not one of the foe's moves, an HP, a bar such as 60%, or something that can show now.";
    return refuse(part, problem, move ? undefined : suggest(part, known));
  }
}

/**
 * Reads a report whose parts are set apart by commas. It starts with the player's choice for each position that is
 * asked. Then come, in any order, the foe's move, the player's HP, the foe's bar with a `%`, and whatever showed.
 * Given `soFar`, the text has no choices and adds to that report.
 */
export function readReport(follower: Follower, text: string, soFar?: Report): Report {
  if (text.length > LONGEST_REPORT)
    throw new TallgrassError('too-large', `A report has at most ${LONGEST_REPORT} characters.`);
  const { battle } = follower;
  const parts = text.split(/[,;]/).flatMap((part) => part.trim() || []);
  const choose = (position: Position): [Position, string] => [
    position,
    findChoice(battle, position, parts.shift() ?? ''),
  ];
  const reader = new Reader(follower, soFar ?? { choices: Object.fromEntries(battle.asked.map(choose)) as Choices });
  for (const part of parts) reader.read(part);
  return reader.report;
}
