import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { TallgrassError, type Choices } from '../../index.js';
import { saveReplay } from '../replays.js';
import type { Console } from './console.js';
import { hintFor, questionFor } from './question.js';
import type { Session } from './session.js';

/** A battle can go on for ever with nobody asked, when both sides are locked in. */
const MOST_UNASKED_STOPS = 2000;

export interface Files {
  /** It is kept up to date after every choice. */
  readonly record?: string | undefined;
  /** The battle came from it, and is saved to it. */
  readonly resume?: string | undefined;
}

function unusedPath(folder: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `tallgrass-battle${number === 1 ? '' : `-${number}`}.json`);
    if (!existsSync(path)) return path;
  }
}

/** Plays a session until it ends or the person leaves. */
export class Loop {
  private savePath: string | undefined;
  /** What people have chosen so far at this stop. */
  private chosen: Choices = {};

  constructor(
    private session: Session,
    private readonly console: Console,
    private readonly files: Files,
    /** It is aborted by Ctrl-C. */
    private readonly signal: AbortSignal,
  ) {
    this.savePath = files.record ?? files.resume;
  }

  async run(): Promise<void> {
    for (let isPlaying = true; isPlaying;) {
      const isAtRest = this.playUnasked();
      if (this.files.record) await this.write(this.files.record);
      this.console.show(this.session);
      if (this.session.battle.request === null) return;
      if (!isAtRest) return this.save('Nobody has had a choice for too long. ');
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
      if (reply === null && !this.signal.aborted && !this.savePath) {
        this.console.say(['The input ended before the battle did. Type save, or use --record, to keep a battle.']);
        return false;
      }
      if (reply === null || reply === 'quit' || reply === 'save') {
        await this.save();
        if (reply !== 'save') return false;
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

  private write(path: string): Promise<void> {
    const { setup, history, seats } = this.session;
    return saveReplay(path, setup, history, seats);
  }

  private async save(reason = ''): Promise<void> {
    let path = this.savePath ?? unusedPath('.');
    let trouble = '';
    try {
      await this.write(path);
    } catch (error) {
      trouble = `${(error as Error).message} `;
      await this.write((path = unusedPath(tmpdir())));
    }
    this.savePath = path;
    const packs = this.session.setup.packs?.length ? ', with the same --pack' : '';
    this.console.say([`${reason}${trouble}Saved. To go on: tallgrass play --resume ${path}${packs}`]);
  }
}
