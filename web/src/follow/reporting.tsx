// The questions that finish a report once the player's own choice is in it.
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FollowQuestion, PossibleSign, Report, StoredFollower } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { packSpecs } from '../state/workspace.js';
import { Button, Tile } from '../ui/button.js';
import { Check, Select, type Option } from '../ui/choices.js';
import { Form, Submit } from '../ui/form.js';
import { Note } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';

/** A report in the making. */
export interface Draft {
  /** Each answer adds one, so that it can be taken back. The last is the report so far. */
  readonly reports: readonly Report[];
  /** It is not taken until the player says so, because they are putting it right. */
  readonly isHeld?: boolean;
}

const FIGURES_OFFERED = 8;
const MOST_HP = 999;
/** These are taken not to have happened unless they are reported, so they are always at hand. */
const FLUKE = / (crit|miss|status \w+)$/;

interface Answering {
  report: Report;
  onAnswer: (report: Report) => void;
}

function Figure({
  question: { about, position, answers },
  report,
  onAnswer,
}: Answering & { question: FollowQuestion }): JSX.Element {
  const [id, field] = [useId(), useRef<HTMLInputElement>(null)];
  const [text, setText] = useState('');
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  const most = about === 'hp' ? MOST_HP : 100;
  const isNumber = /^\d+$/.test(text.trim()) && Number(text) <= most;
  const submit = (): void => {
    const at = position ?? 'p1a';
    onAnswer(
      about === 'hp'
        ? { ...report, hp: { ...report.hp, [at]: Number(text) } }
        : { ...report, bars: { ...report.bars, [at]: Number(text) / 100 } },
    );
  };
  const offered = answers
    .slice(0, FIGURES_OFFERED)
    .sort((a, b) => b.label.localeCompare(a.label, 'en', { numeric: true }));
  return (
    <Form class="row wrap figures" isBlocked={!isNumber} onSubmit={submit}>
      <label class="unseen" for={id}>
        {about === 'hp' ? 'HP left' : 'Percent left'}
      </label>
      <input
        id={id}
        ref={field}
        class="input"
        inputMode="numeric"
        autocomplete="off"
        placeholder={about === 'hp' ? 'HP' : '%'}
        value={text}
        aria-invalid={text !== '' && !isNumber}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Submit>Enter</Submit>
      {text !== '' && !isNumber && (
        <span class="tiny bad" role="alert">
          From 0 to {most}
        </span>
      )}
      {offered.map((answer) => (
        <Button onClick={() => onAnswer(answer.report)}>{answer.label}</Button>
      ))}
    </Form>
  );
}

function Question({ question, report, onAnswer }: Answering & { question: FollowQuestion }): JSX.Element {
  const { about, text, answers } = question;
  return (
    <>
      <h2>{text}</h2>
      {about === 'hp' || about === 'bar' ? (
        <Figure key={text} {...{ question, report, onAnswer }} />
      ) : (
        <div class={`tiles answers ${about}`}>
          {answers.map(({ label, chance, report: answered }) => (
            <Tile onClick={() => onAnswer(answered)}>
              <strong class="grow">{label}</strong>{' '}
              <span class="small muted">{chance > 0 ? percent(chance, 0) : 'rare'}</span>
            </Tile>
          ))}
        </div>
      )}
      {about === 'events' && <p class="tiny muted">If more than that happened, mark it below first.</p>}
    </>
  );
}

/** Whatever else showed on the screen. */
function Extras({ signs, report, onAnswer }: Answering & { signs: readonly PossibleSign[] }): JSX.Element {
  const { showed = [], absent = [] } = report;
  const mark = (sign: string, isOn: boolean): void => {
    const without = (list: readonly string[]): string[] => list.filter((other) => other !== sign);
    onAnswer({ ...report, showed: isOn ? [...showed, sign] : without(showed), absent: without(absent) });
  };
  const isAtHand = ({ sign, chance }: PossibleSign): boolean =>
    showed.includes(sign) || (FLUKE.test(sign) && chance > 0);
  const others = signs.filter((each) => !isAtHand(each)).map(({ sign, label }): Option<string> => [sign, label]);
  return (
    <div class="row wrap extras small" role="group" aria-label="What else showed">
      {signs.filter(isAtHand).map(({ sign, label }) => (
        <Check key={sign} checked={showed.includes(sign)} onChange={(isOn) => mark(sign, isOn)}>
          {label}
        </Check>
      ))}
      <Select
        hideLabel
        label="Something else that showed"
        value=""
        options={[['', 'Something else…'], ...others]}
        onChange={(sign) => sign && mark(sign, true)}
      />
    </div>
  );
}

interface ReportingProps {
  followed: StoredFollower;
  draft: Draft;
  /** What the player chose, in words. */
  choice: string;
  onDraft: (draft: Draft | null) => void;
  onDone: (report: Report) => void;
}

export function Reporting({ followed, draft, choice, onDraft, onDone }: ReportingProps): JSX.Element {
  const { reports, isHeld } = draft;
  const report = reports[reports.length - 1];
  const task = useTask('followReport', { followed, report }, packSpecs.value);
  const reply = task.busy ? undefined : task.value?.reply;
  const isTaken = reply?.kind === 'done' && !isHeld;
  useLayoutEffect(() => {
    if (isTaken) onDone(report);
  }, [isTaken]);
  // The answer that was pressed is gone, so a keyboard would otherwise start again from the top of the page.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (reply && document.activeElement === document.body)
      box.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [reply]);
  const onAnswer = (answered: Report): void => onDraft({ ...draft, reports: [...reports, answered] });
  return (
    <>
      <div class="stack question" ref={box}>
        {(!reply || isTaken) && <Pending of={task}>Working out what fits…</Pending>}
        {reply?.kind === 'question' && <Question question={reply} {...{ report, onAnswer }} />}
        {reply?.kind === 'impossible' && (
          <>
            <Note tone="bad">{reply.reason}</Note>
            <div>
              <Button onClick={() => onAnswer({ ...report, force: true })}>It happened all the same</Button>
            </div>
          </>
        )}
        {reply?.kind === 'done' && isHeld && (
          <>
            <h2>Is this what happened?</h2>
            <p class="small">{reply.story.join(' ')}</p>
            <div>
              <Button look="primary" onClick={() => onDone(report)}>
                Yes, go on
              </Button>
            </div>
          </>
        )}
      </div>
      {task.value && <Extras signs={task.value.signs} {...{ report, onAnswer }} />}
      <div class="row spread">
        <span class="small muted">{choice}</span>
        <Button
          look="quiet"
          icon="back"
          onClick={() => onDraft(reports.length > 1 ? { ...draft, reports: reports.slice(0, -1) } : null)}
        >
          Back
        </Button>
      </div>
    </>
  );
}
