import { createPlayer, type PlayerName } from '../../analysis/index.js';
import {
  createBattle,
  type Battle,
  type BattleEvent,
  type BattleSetup,
  type Choices,
  type Position,
} from '../../index.js';
import { storyteller } from '../narration.js';
import type { Terminal } from '../terminal.js';

export type Seat = 'human' | PlayerName;

/** What has happened since a person last chose. */
export interface News {
  readonly events: BattleEvent[];
  readonly story: string[];
}

/** A battle that people are playing. It is its setup and its choices, so undoing and resuming are both replaying. */
export class Session {
  readonly battle: Battle;
  news: News;
  readonly history: Choices[] = [];
  /** How long the history was at each stop where a person chose. */
  private readonly decisions: number[] = [];
  private readonly tell: (events: readonly BattleEvent[]) => string[];

  constructor(
    readonly setup: BattleSetup,
    readonly seats: readonly [Seat, Seat],
    history: readonly Choices[],
    private readonly terminal: Terminal,
  ) {
    this.battle = createBattle(setup);
    this.tell = storyteller(this.battle, terminal);
    const events = this.battle.opening();
    this.news = { events, story: this.tell(events) };
    for (const answer of history) this.step(answer);
  }

  /** The positions that a person must choose for, a side at a time. */
  get waitingFor(): Position[] {
    return this.battle.asked.filter((position) => this.seats[position.startsWith('p1') ? 0 : 1] === 'human').sort();
  }

  /** Plays one stop with the people's choices and the bots'. A refused choice changes nothing. */
  play(choices: Choices): void {
    // A bot's luck depends only on the stop, so that it chooses the same after an undo or a resume.
    const seed = ((this.setup.seed ?? 0) + this.history.length) >>> 0;
    const bots = this.seats.map((seat, i) =>
      seat === 'human' ? {} : createPlayer(seat, i === 0 ? 'p1' : 'p2', seed).choose(this.battle),
    );
    this.step({ ...bots[0], ...bots[1], ...choices });
  }

  /** The session before a person's last choice, or null if nobody has chosen yet. */
  undone(): Session | null {
    const length = this.decisions.at(-1);
    return length === undefined
      ? null
      : new Session(this.setup, this.seats, this.history.slice(0, length), this.terminal);
  }

  private step(answer: Choices): void {
    const isDecision = this.waitingFor.length > 0;
    const events = this.battle.step(answer);
    if (isDecision) {
      this.decisions.push(this.history.length);
      this.news = { events: [], story: [] };
    }
    this.history.push(answer);
    this.news.events.push(...events);
    this.news.story.push(...this.tell(events));
  }
}
