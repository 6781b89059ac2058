/** What went wrong, for programs. New codes may be added; none is ever renamed. */
export type ErrorCode =
  | 'bad-setup'
  | 'bad-choice'
  | 'bad-team'
  | 'bad-save'
  | 'bad-pack'
  | 'bad-plan'
  | 'bad-file'
  | 'bad-argument'
  | 'unknown-name'
  | 'ambiguous-name'
  | 'missing-game'
  | 'missing-pack'
  | 'unsupported-version'
  | 'too-large'
  | 'battle-over';

/** Where a fault lies, and what was probably meant. */
export interface ErrorDetails {
  /** A path such as `sides[0].party[2].level`, or a place such as `line 12`. */
  readonly where?: string | undefined;
  /** What a path points at, as a person would say it: `Mudkip's level`. */
  readonly subject?: string | undefined;
  readonly suggestion?: string | undefined;
}

function sentence(place: string | undefined, problem: string, suggestion: string | undefined): string {
  return `${place ? `${place}: ` : ''}${problem}${suggestion ? ` Did you mean ${suggestion}?` : ''}`;
}

/** Every refusal of bad input. The message is complete: it includes the place and the suggestion. */
export class TallgrassError extends Error {
  override readonly name = 'TallgrassError';
  readonly code: ErrorCode;
  /** The message without its place and suggestion. */
  readonly problem: string;
  readonly where: string | undefined;
  readonly subject: string | undefined;
  readonly suggestion: string | undefined;

  constructor(code: ErrorCode, problem: string, { where, subject, suggestion }: ErrorDetails = {}) {
    super(sentence(subject && where ? `${subject}, at ${where}` : (subject ?? where), problem, suggestion));
    this.code = code;
    this.problem = problem;
    this.where = where;
    this.subject = subject;
    this.suggestion = suggestion;
  }

  /** The message for someone who never saw the setup: it has the subject in place of the path. */
  get plainMessage(): string {
    return sentence(this.subject ?? this.where, this.problem, this.suggestion);
  }
}

const LONGEST_QUOTE = 60;

/** A user's value as it may appear in a message: short, on one line, and with no control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return typeof value === 'function' ? 'a function' : String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
