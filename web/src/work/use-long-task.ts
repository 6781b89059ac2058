// A task that is done in steps. It goes on while another screen is on show, and the last few answers are kept.
import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { runTask } from './pool.js';
import { keyOf, type Input, type News, type Output, type Rules, type TaskName } from './protocol.js';

const MOST_KEPT = 8;

interface State<Name extends TaskName> {
  readonly news?: News<Name>;
  readonly value?: Output<Name> | undefined;
  readonly problem?: string | undefined;
  readonly isStopped?: boolean;
}

export interface LongTask<Name extends TaskName> extends State<Name> {
  readonly running: boolean;
  /** Has it end with the best so far. */
  readonly stop: () => void;
  readonly restart: () => void;
}

class Running<Name extends TaskName> {
  readonly state = signal<State<Name>>({});
  readonly abandoning = new AbortController();
  private readonly stopping = new AbortController();

  constructor(
    readonly name: Name,
    input: Input<Name>,
    rules: Rules,
  ) {
    const watching = { onNews: (news: News<Name>) => this.update({ news }), stop: this.stopping.signal };
    void runTask(name, input, rules, this.abandoning.signal, watching).then((outcome) => this.update(outcome));
  }

  get isOver(): boolean {
    const { value, problem } = this.state.peek();
    return value !== undefined || problem !== undefined;
  }

  stop(): void {
    this.stopping.abort();
    this.update({ isStopped: true });
  }

  private update(changed: State<Name>): void {
    this.state.value = { ...this.state.peek(), ...changed };
  }
}

const kept = new Map<string, Running<TaskName>>();

/** Only one of a name runs at a time. */
function taskFor<Name extends TaskName>(key: string, name: Name, input: Input<Name>, rules: Rules): Running<Name> {
  for (const [otherKey, other] of kept) {
    if (otherKey === key || (kept.size <= MOST_KEPT && (other.isOver || other.name !== name))) continue;
    other.abandoning.abort();
    kept.delete(otherKey);
  }
  if (!kept.has(key)) kept.set(key, new Running(name, input, rules) as unknown as Running<TaskName>);
  return kept.get(key) as unknown as Running<Name>;
}

export function useLongTask<Name extends TaskName>(name: Name, input: Input<Name>, rules: Rules): LongTask<Name> {
  const [round, setRound] = useState(0);
  const key = useMemo(() => keyOf([name, input, rules]), [input, rules]);
  const task = useMemo(() => taskFor(key, name, input, rules), [key, round]);
  return {
    ...task.state.value,
    running: !task.isOver,
    stop: () => task.stop(),
    restart() {
      task.abandoning.abort();
      kept.delete(key);
      setRound(round + 1);
    },
  };
}
