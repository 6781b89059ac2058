import { enumerate } from '../analysis/enumerate.js';
import { Fraction, type Ratio } from '../analysis/fraction.js';
import type { Battle } from '../core/battle.js';
import { Action, parseChoice, type Choice } from '../core/choice.js';
import type { Engine } from '../core/engine.js';
import type { BattleEvent } from '../core/events.js';
import { legalBagChoices, legalChoices, type JointChoice } from '../core/legal.js';
import { machineOf, startBattle } from '../core/live-battle.js';
import { copyOf, isAsked, listen, resume, runToStop, type Machine } from '../core/machine.js';
import { withUsualCounts } from '../core/usual-counts.js';
import type { ActiveView, PokemonView } from '../core/view.js';
import { MOVE_SLOTS, POSITIONS, SIDES, type GameId, type Position, type Side } from '../core/vocabulary.js';
import { engineFor } from '../games/index.js';
import { expandSetup, infersMoves, type Repertoire, type ScenarioSetup } from './cast.js';
import { countShown, eventLine } from './event-line.js';
import { ScriptedLuck, type Luck, type Question } from './luck.js';

/** A position, where `p1` means `p1a`. */
export type Seat = Side | Position;

/**
 * What each position does: a move's name, with a target in doubles (`Tackle p2b`), or any choice (`switch 2`). At a
 * turn's start a player who is left out does nothing, and so does the game's AI if it is given `pass`.
 */
export type Turn = { readonly [seat in Seat]?: string };

const CHOICE_WORDS = /^(move \d|switch \d|forget \d|item |(fight|run|stay|pass)$)/;

function positionOf(seat: string): number {
  const position = POSITIONS.findIndex((name) => name === seat || name === `${seat}a`);
  if (position < 0) throw new Error(`"${seat}" is not a position.`);
  return position;
}

function underLuck(b: Machine, luck: Luck, action: () => void): [BattleEvent[], Question[]] {
  const oracle = new ScriptedLuck(luck);
  b.oracle = oracle;
  try {
    const events = listen(b, action);
    oracle.assertUsedUp();
    return [events, oracle.questions];
  } finally {
    b.oracle = null;
  }
}

function playStep(b: Machine, choices: JointChoice, luck: Luck): [BattleEvent[], Question[]] {
  return underLuck(b, luck, () => {
    resume(b, ...choices);
    runToStop(b);
  });
}

/** A battle for a test, in which the test names the luck that it needs. */
export class Scenario {
  private readonly engine: Engine;
  private current: Battle;
  private last: [BattleEvent[], Question[]] = [[], []];
  private openingLines: string[] = [];
  private readonly repertoire: Repertoire = [[], []];
  private readonly history: [JointChoice, Luck][] = [];

  constructor(
    game: GameId,
    private readonly setup: ScenarioSetup,
    private readonly openingLuck: Luck,
  ) {
    this.engine = engineFor(game);
    this.current = this.replay();
  }

  /** The battle as it stands. It is replaced whenever a move is inferred. */
  get battle(): Battle {
    return this.current;
  }

  /** The opening's events, as lines. */
  get opening(): string[] {
    return this.openingLines;
  }

  /** The last step's events. */
  get events(): BattleEvent[] {
    return this.last[0];
  }

  /** The tag of each question that the last step asked, in order. */
  get tags(): string[] {
    return this.last[1].map(({ tag }) => tag);
  }

  /** The Pokémon in a position, as it is in battle. */
  active(seat: Seat): ActiveView {
    const position = positionOf(seat);
    return this.battle.view().sides[position & 1].active[position >> 1];
  }

  /** The party's record of the Pokémon in a position, or of another `slot` on that side. */
  pokemon(seat: Seat, slot: number = this.active(seat).slot): PokemonView {
    return this.battle.view().sides[positionOf(seat) & 1].party[slot - 1];
  }

  /** Plays to the next stop, and returns its events as lines for `toShow`. */
  play(turn: Turn = {}, luck: Luck = {}): string[] {
    const choices = this.choose(turn);
    this.last = playStep(machineOf(this.battle), choices, luck);
    this.history.push([choices, luck]);
    return this.events.map(eventLine);
  }

  /** The chance of yes, or of any answer but 0, the first time that a turn would ask `tag`. Nothing is played. */
  odds(turn: Turn, tag: string, luck: Luck = {}): Ratio {
    const weights = this.weightsOf(turn, tag, luck);
    const total = weights.reduce((sum, weight) => sum + weight);
    return Fraction.of(total - weights[0], total);
  }

  /** The exact chance, over all luck, that a turn would show these lines in order. Nothing is played. */
  chanceOf(turn: Turn, ...patterns: string[]): Ratio {
    const choices = this.choose(turn);
    const branches = enumerate(machineOf(this.battle), choices, {
      observe: (note, event) => note + '.'.repeat(countShown([eventLine(event)], patterns.slice(note.length))),
      until: (_, note) => note.length === patterns.length,
    });
    if (!branches) throw new Error('That turn has too many outcomes to enumerate.');
    return Fraction.sum(branches.filter(({ note }) => note.length === patterns.length).map(({ chance }) => chance));
  }

  /** The least and most HP that `target` would first lose in a turn, over every damage roll. Nothing is played. */
  damageRange(turn: Turn, target: Seat = 'p2', luck: Luck = {}): [number, number] {
    const position = POSITIONS[positionOf(target)];
    const amounts = this.weightsOf(turn, 'roll', luck).map((_, roll) => {
      const [events] = this.preview(turn, { ...luck, roll });
      const hit = events.find((event) => event.type === 'damage' && event.position === position);
      return hit?.type === 'damage' ? hit.before - hit.after : 0;
    });
    return [Math.min(...amounts), Math.max(...amounts)];
  }

  private preview(turn: Turn, luck: Luck): [BattleEvent[], Question[]] {
    const choices = this.choose(turn);
    return playStep(copyOf(machineOf(this.battle)), choices, luck);
  }

  private weightsOf(turn: Turn, tag: string, luck: Luck): readonly number[] {
    const [, questions] = this.preview(turn, luck);
    const question = questions.find((asked) => asked.tag === tag);
    if (!question)
      throw new Error(`That turn never asks "${tag}", only: ${questions.map((asked) => asked.tag).join(', ')}.`);
    return question.weights;
  }

  /** Starts afresh with the moves inferred so far, and plays the history again. */
  private replay(): Battle {
    const { moves } = this.engine.rules(this.setup.packs ?? []).dex;
    const filler = (moves.find('splash') ?? moves.all[0]).id;
    const { id, generation } = this.engine.game;
    const setup = expandSetup(id, this.setup, this.repertoire, filler);
    const battle = startBattle(this.engine, withUsualCounts(setup, generation));
    const b = machineOf(battle);
    this.last = underLuck(b, this.openingLuck, () => battle.restart(0));
    this.openingLines = this.events.map(eventLine);
    for (const [choices, luck] of this.history) this.last = playStep(b, choices, luck);
    return battle;
  }

  private choose(turn: Turn): JointChoice {
    if (this.battle.request === null) throw new Error('The battle is over.');
    const texts: string[] = [];
    for (const [seat, text] of Object.entries(turn)) {
      texts[positionOf(seat)] = CHOICE_WORDS.test(text) ? text : this.spellMove(positionOf(seat), text);
    }
    const [p1a, p2a, p1b, p2b] = POSITIONS.map((_, position) => this.legalChoice(position, texts[position]));
    return [p1a, p2a, p1b, p2b];
  }

  private legalChoice(position: number, text: string | undefined): Choice {
    const b = machineOf(this.battle);
    if (text === undefined && !isAsked(b, position)) return Action.None;
    if (this.battle.request === 'turn' && (text ?? 'pass') === 'pass') return Action.Pass;
    const legal = [...legalChoices(b, position), ...legalBagChoices(b, position)];
    // In doubles, a move that needs a target is aimed across the field unless the test says otherwise.
    const spellings = text?.match(/^move \d$/)
      ? [text, `${text} ${POSITIONS[position ^ 1]}`, `${text} ${POSITIONS[position ^ 3]}`]
      : [text ?? ''];
    const choice = spellings
      .map((spelling) => parseChoice(spelling, b.rules.dex.items))
      .find((code) => legal.includes(code));
    if (choice !== undefined) return choice;
    const options = legal.map((code) => this.battle.choiceText(code)).join(', ');
    throw new Error(`${POSITIONS[position]} cannot choose "${text}". Its options: ${options || 'none'}.`);
  }

  /** Turns `Tackle p2b` into `move 1 p2b`, teaching the move if the Pokémon's moves are being inferred. */
  private spellMove(position: number, text: string): string {
    const [, name, target = ''] = /^(.*?)( p[12][ab])?$/.exec(text) ?? [];
    const { id } = this.battle.dex.moves.get(name);
    const seat = POSITIONS[position];
    const side = position & 1;
    const slot = this.active(seat).slot - 1;
    const moveSlot = (): number => this.active(seat).moves.findIndex((move) => move.id === id);
    const known = this.repertoire[side][slot] ?? [];
    if (
      (moveSlot() < 0 || known.length === 0) &&
      known.length < MOVE_SLOTS &&
      infersMoves(this.setup[SIDES[side]], slot)
    ) {
      this.repertoire[side][slot] = [...known, id];
      this.current = this.replay();
    }
    if (moveSlot() < 0) throw new Error(`${seat} does not know ${name}.`);
    return `move ${moveSlot() + 1}${target}`;
  }
}
