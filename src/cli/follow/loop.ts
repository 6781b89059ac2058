import {
  adviseFollower,
  knownView,
  readReport,
  type AdviceOptions,
  type Follower,
  type FollowQuestion,
  type Report,
} from '../../analysis/index.js';
import { TallgrassError } from '../../index.js';
import type { KeptFile } from '../kept-file.js';
import type { Terminal } from '../terminal.js';
import { adviceLines, fieldLines, HELP, isFigure, promptFor, questionLines } from './screen.js';

export interface Manner {
  /** Null for none. */
  readonly advice: AdviceOptions | null;
  readonly json?: boolean | undefined;
}

const ENDINGS = { p1: 'You won.', p2: 'You lost.', draw: 'A draw.', fled: 'It ended in an escape.', caught: 'Caught.' };

/** Takes a person's lines one at a time, and answers each. */
export class FollowLoop {
  /** The report in hand, and the question that it raised; none if it was refused. */
  private pending: { readonly report: Report; readonly question?: FollowQuestion } | null = null;

  constructor(
    public follower: Follower,
    private readonly file: KeptFile,
    private readonly manner: Manner,
    private readonly terminal: Terminal,
  ) {}

  show(): void {
    const { follower, terminal } = this;
    const { battle, story, foeHp } = follower;
    const asking = battle.asked.length > 0 ? this.manner.advice : null;
    if (this.manner.json)
      return terminal.json({
        story,
        view: knownView(battle),
        foeHp,
        advice: asking && adviseFollower(follower, asking),
        asked: battle.asked,
      });
    const prompt = battle.result
      ? `${ENDINGS[battle.result]} Type undo if it did not end so, or quit.`
      : promptFor(follower);
    const advice = asking ? adviceLines(follower, asking, terminal) : [];
    terminal.print(...story, '', ...fieldLines(follower, terminal), ...advice, '', terminal.paint('bold', prompt));
  }

  say(...lines: readonly string[]): void {
    if (this.manner.json) this.terminal.json({ message: lines.join('\n') });
    else this.terminal.print(...lines);
  }

  save(): void {
    const { isSaved, problems } = this.file.save(this.follower);
    if (!isSaved) throw new Error(`The battle could not be saved. ${problems[0]}`);
    const packs = this.follower.battle.toJSON().packs.length > 0 ? ', with the same --pack' : '';
    this.say(...problems, `Saved. To go on: tallgrass follow --resume ${JSON.stringify(this.file.path)}${packs}`);
  }

  /** A line that cannot be read changes nothing. */
  take(line: string): void {
    try {
      this.obey(line.trim());
    } catch (error) {
      if (!(error instanceof TallgrassError)) throw error;
      this.say(error.message);
    }
  }

  private obey(line: string): void {
    const { follower, pending } = this;
    switch (line.toLowerCase()) {
      case 'help':
      case '?':
        return this.say(...HELP);
      case 'save':
        return this.save();
      case 'undo':
        if (pending?.question) return this.moveTo(follower);
        return follower.previous ? this.moveTo(follower.previous) : this.say('There is nothing to undo.');
      case 'force':
        return pending && !pending.question
          ? this.submit({ ...pending.report, force: true })
          : this.say('There is nothing to force.');
    }
    if (line === '' && (pending?.question || follower.battle.asked.length > 0)) return;
    this.submit(pending?.question ? this.answer(line, pending.report, pending.question) : readReport(follower, line));
  }

  private answer(line: string, report: Report, question: FollowQuestion): Report {
    const [first, ...rest] = line.split(/[,;]/);
    const number = Number(/^(\d{1,4})\s*(%|hp)?$/i.exec(first.trim())?.[1]);
    if (Number.isNaN(number)) return readReport(this.follower, line, report);
    const { about, position, answers } = question;
    if (isFigure(question))
      return readReport(this.follower, `${position} ${number}${about === 'bar' ? '%' : ''},${rest}`, report);
    if (!answers[number - 1])
      throw new TallgrassError('bad-argument', `Expected a number from 1 to ${answers.length}.`);
    return readReport(this.follower, rest.join(), answers[number - 1].report);
  }

  private submit(report: Report): void {
    const reply = this.follower.report(report);
    if (reply.kind === 'done') return this.moveTo(reply.follower);
    this.pending = { report, question: reply.kind === 'question' ? reply : undefined };
    if (this.manner.json) this.terminal.json(reply);
    else if (reply.kind === 'question') this.say(...questionLines(reply));
    else this.say(reply.reason, 'Report the turn again, or type force to take it as it is, or undo to go back a turn.');
  }

  private moveTo(follower: Follower): void {
    [this.follower, this.pending] = [follower, null];
    const before = this.file.path;
    const kept = before === undefined ? null : this.file.save(follower);
    if (kept?.problems.length)
      this.say(
        ...kept.problems,
        kept.isSaved ? `The battle is kept in ${this.file.path} instead.` : 'The battle is not saved.',
      );
    this.show();
  }
}
