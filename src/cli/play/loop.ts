import { setImmediate } from 'node:timers/promises';
import { TallgrassError, type Choices } from '../../index.js';
import type { Console } from './console.js';
import type { Keeper } from './keeper.js';
import { hintFor, questionFor } from './question.js';
import type { Session } from './session.js';

/** A battle can go on for ever with nobody asked, when both sides are locked in. */
const MOST_UNASKED_STOPS = 2000;

/** Plays a session until it ends or the person leaves. */
export class Loop {
  /** What people have chosen so far at this stop. */
  private chosen: Choices = {};

  constructor(
    private session: Session,
    private readonly console: Console,
    private readonly keeper: Keeper,
    /** It is aborted by Ctrl-C. */
    private readonly signal: AbortSignal,
  ) {}

  async run(): Promise<void> {
    try {
      await this.play();
    } catch (error) {
      // A fault, as in a pack's code, should not cost the turns played so far.
      if (this.session.history.length > 0) this.save();
      throw error;
    }
  }

  private async play(): Promise<void> {
    for (let isPlaying = true; isPlaying;) {
      const isAtRest = this.playUnasked();
      const warnings = this.keeper.update(this.session);
      this.console.show(this.session);
      if (warnings.length > 0) this.console.say(warnings);
      if (this.session.battle.request === null) return;
      if (!isAtRest) return void this.save('Nobody has had a choice for too long.');
      isPlaying = await this.decide();
    }
  }

  /** Plays on to where a person is asked, or to the end, and says whether it got there. */
  private playUnasked(): boolean {
    const { session } = this;
    for (let stops = 0; session.battle.request !== null && session.waitingFor.length === 0; stops++) {
      if (stops === MOST_UNASKED_STOPS) return false;
      session.play({});
    }
    return true;
  }

  /** Asks until the battle moves, forwards or back. It gives false if the person has left. */
  private async decide(): Promise<boolean> {
    for (;;) {
      const position = this.session.waitingFor.find((asked) => !this.chosen[asked]);
      if (!position) {
        if (this.submit()) return true;
        continue;
      }
      // A Ctrl-C during a long think is heard only when the event loop turns.
      await setImmediate();
      const reply = this.signal.aborted
        ? null
        : await this.console.ask(this.session, questionFor(this.session, position, this.chosen));
      if (reply === null && !this.signal.aborted && !this.keeper.hasFile) {
        this.console.say(['The input ended before the battle did. Type save, or use --record, to keep a battle.']);
        return false;
      }
      if (reply === null || reply === 'quit' || reply === 'save') {
        const isSaved = this.save();
        if (reply !== 'save' && isSaved) return false;
        if (reply === null) throw new Error('The battle could not be saved.');
      } else if (reply === 'hint') this.console.say(hintFor(this.session.battle, position));
      else if (reply !== 'undo') this.chosen = { ...this.chosen, [position]: reply.choice };
      else if (this.undo()) return true;
    }
  }

  /** Each choice is legal, but partners' can still clash. */
  private submit(): boolean {
    const { chosen } = this;
    this.chosen = {};
    try {
      this.session.play(chosen);
      return true;
    } catch (error) {
      if (!(error instanceof TallgrassError)) throw error;
      this.console.say([error.problem]);
      return false;
    }
  }

  /** Takes back the choices made at this stop or, if there are none, the last step. It says whether the battle moved. */
  private undo(): boolean {
    const isMidStop = Object.keys(this.chosen).length > 0;
    const earlier = isMidStop ? null : this.session.undone();
    this.chosen = {};
    this.session = earlier ?? this.session;
    this.console.say([isMidStop || earlier ? 'Undone.' : 'There is nothing to undo.']);
    return earlier !== null;
  }

  private save(...reason: string[]): boolean {
    const { isSaved, lines } = this.keeper.save(this.session);
    this.console.say([...reason, ...lines]);
    return isSaved;
  }
}
