// Adding to and rearranging the checks before a move and the end of the turn.
import { packCheck } from '../../core/check.js';
import { toId } from '../../core/names.js';
import type { Draft } from '../build/draft.js';
import { isMarked } from '../move/current.js';
import { losePp, pressureOn, sparePressure } from '../move/pp.js';
import { has, ppIn } from '../state/battler.js';
import { Mark, Need, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Turn, Use } from '../state/offsets.js';
import { Over, step, type StageDraft, type Step } from '../state/steps.js';

export function namesOf(steps: readonly Step[]): string[] {
  return steps.map(({ name }) => toId(name));
}

export function endSteps(draft: Draft): Step[] {
  return draft.endOfTurn.flatMap((stage) => stage.steps);
}

function find(steps: readonly Step[], name: string): Step {
  const names = namesOf(steps);
  return steps[names.indexOf(packCheck.word(name, 'step', names))];
}

function checkNew(steps: readonly Step[], added: Step): void {
  if (namesOf(steps).includes(added.name)) packCheck.fail(added.name, 'Another step has this name.');
}

export function withStep(steps: readonly Step[], added: Step, after: string): Step[] {
  checkNew(steps, added);
  return steps.toSpliced(steps.indexOf(find(steps, after)) + 1, 0, added);
}

/** The steps in the order named, each with those unnamed that followed it. */
export function arranged(steps: readonly Step[], names: readonly string[]): Step[][] {
  const leaders = names.map((name) => find(steps, name));
  const followers = new Map<Step | null, Step[]>([
    [null, []],
    ...leaders.map((leader): [Step, Step[]] => [leader, []]),
  ]);
  if (followers.size <= names.length) packCheck.fail('step', 'A step is named twice.');
  let leader: Step | null = null;
  for (const entry of steps) {
    if (followers.has(entry)) leader = entry;
    followers.get(leader)?.push(entry);
  }
  return [...followers.values()];
}

/** A step that goes over others than the one that it follows gets a stage of its own, behind that one's. */
export function addEndStep(draft: Draft, added: Step, over: Over, after: string): void {
  const steps = endSteps(draft);
  checkNew(steps, added);
  const followed = find(steps, after);
  draft.endOfTurn = draft.endOfTurn.flatMap((stage): StageDraft[] => {
    if (!stage.steps.includes(followed)) return [stage];
    if (stage.over === over) return [{ ...stage, steps: withStep(stage.steps, added, after) }];
    return [stage, { over, steps: [added], late: stage.late }];
  });
}

export function arrangeEndOfTurn(draft: Draft, names: readonly string[]): void {
  const overs = new Map(draft.endOfTurn.flatMap(({ over, steps }) => steps.map((entry) => [entry, over] as const)));
  draft.endOfTurn = arranged(endSteps(draft), names).flatMap((group) => {
    const stages: { over: Over; steps: Step[]; late: false }[] = [];
    for (const entry of group) {
      const over = overs.get(entry) === Over.Field ? Over.Field : Over.Order;
      if (stages.at(-1)?.over !== over) stages.push({ over, steps: [], late: false });
      stages.at(-1)?.steps.push(entry);
    }
    return stages;
  });
}

export function wrapEndSteps(draft: Draft, names: readonly string[], wrap: (run: Step['run']) => Step['run']): void {
  draft.endOfTurn = draft.endOfTurn.map((stage) => ({
    ...stage,
    steps: stage.steps.map((entry) => (names.includes(entry.name) ? { ...entry, run: wrap(entry.run) } : entry)),
  }));
}

/** It leaves the move its own PP, which a move that calls another has yet to be checked for. */
function payPressureEarly(b: Gen3Machine, user: number): void {
  const s = b.s;
  const isPaid =
    isMarked(b, Mark.Free | Mark.Silent) || has(b, user, Volatile.Locked) || s[Turn.Flags + user] & TurnFlag.SpentPp;
  const extra = isPaid ? 0 : pressureOn(b, user);
  if (extra === 0) return;
  losePp(b, user, s[Use.Slot], Math.max(0, Math.min(extra, ppIn(b, user, s[Use.Slot]) - 1)));
  sparePressure(b, user);
}

export const PRESSURE_STEP = step('pressure', Need.Always, 0, payPressureEarly);
