// A report that nothing fits: why not, and the nearest that the battle can be brought to it.
import { TallgrassError } from '../../core/errors.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { POSITIONS, SIDES, type Position, type Status } from '../../core/vocabulary.js';
import { nameIn } from '../../formats/narration/cast.js';
import { editBattle } from '../position/edit-battle.js';
import { withMember, type PokemonEdit, type PositionEdit } from '../position/edit.js';
import { nameAt } from './questions.js';
import { BAR_TOLERANCE, entriesOf, type Report } from './report.js';
import { actionIn, isFluke, verbOf } from './signs.js';
import { fitsBar, type Outcome, type Search, type Step } from './step.js';

const LOOSE: Search = { width: 500, allowsFlukes: true };
const MOST_FORCED = 12;

/** `3–5, 8 or 10–12`. */
function rangesOf(values: readonly number[]): string {
  const sorted = [...new Set(values)].sort((x, y) => x - y);
  const starts = sorted.filter((value, i) => sorted[i - 1] !== value - 1);
  const ends = sorted.filter((value, i) => sorted[i + 1] !== value + 1);
  const ranges = starts.map((start, i) => (start === ends[i] ? `${start}` : `${start}–${ends[i]}`));
  return ranges.length > 4 ? `${starts[0]}–${ends.at(-1)}, with gaps` : ranges.join(', ').replace(/, (?!.*,)/, ' or ');
}

function impossibleAction(step: Step, { choices, actions }: Report): string {
  for (const [at, action] of entriesOf(actions)) {
    const position = POSITIONS[at];
    if (step.outcomes({ choices, actions: { [position]: action } }, LOOSE).length > 0) continue;
    const [verb, move] = action.split(' ');
    const who = nameAt(step, position);
    if (verb !== 'move') return `That is not something ${who} can have done here.`;
    const name = nameIn(step.battle.dex.moves, move ?? '');
    return step.movesAt(position).includes(move)
      ? `Here ${who} would not pick ${name}, or would not get to use it.`
      : `${name} is not one of the moves of ${who}.`;
  }
  return 'Those actions cannot all have come in one turn.';
}

/** The first part of a report that cannot have happened, in words. */
export function explain(step: Step, report: Report): string {
  let outcomes = step.outcomes({ choices: report.choices, actions: report.actions }, LOOSE);
  if (outcomes.length === 0) return impossibleAction(step, report);
  const narrow = (fits: (outcome: Outcome) => boolean): boolean => {
    const left = outcomes.filter(fits);
    if (left.length > 0) outcomes = left;
    return left.length > 0;
  };
  for (const sign of report.showed ?? []) {
    if (!narrow(({ signs }) => signs.includes(sign)))
      return `This cannot have happened with the rest: ${step.glossary.label(sign)}.`;
  }
  for (const sign of report.absent ?? []) {
    if (!narrow(({ signs }) => !signs.includes(sign))) return `This must have happened: ${step.glossary.label(sign)}.`;
  }
  const who = (at: number): string => nameAt(step, POSITIONS[at], outcomes[0].signs);
  for (const [at, figure] of entriesOf(report.hp)) {
    if (narrow(({ hp }) => hp[at] === figure)) continue;
    return `That leaves ${who(at)} with ${rangesOf(outcomes.map(({ hp }) => hp[at]))} HP, not ${figure}.`;
  }
  for (const [at, share] of entriesOf(report.bars)) {
    if (narrow((outcome) => fitsBar(outcome, at, share))) continue;
    const percents = outcomes.map(({ bars }) => Math.round(100 * bars[at])).sort((x, y) => x - y);
    const span = [...new Set([percents[0], percents.at(-1)])].join('–');
    return `That leaves the bar of ${who(at)} at ${span}%, and never near ${Math.round(100 * share)}%.`;
  }
  return 'These things cannot all have happened in one turn.';
}

/** What no edit can mend counts for more than any difference of HP. */
function distance(outcome: Outcome, { actions, showed = [], absent = [], hp, bars }: Report): number {
  const { signs } = outcome;
  const wrong = [
    ...entriesOf(actions).filter(([at, action]) => actionIn(signs, POSITIONS[at]) !== action),
    ...showed.filter((sign) => !signs.includes(sign)),
    ...absent.filter((sign) => signs.includes(sign)),
    ...entriesOf(hp).filter(([at, figure]) => (outcome.hp[at] === 0) !== (figure === 0)),
    ...entriesOf(bars).filter(([at, share]) => fitsBar(outcome, at, 0) !== (share === 0)),
  ];
  const gaps = entriesOf(hp).map(([at, figure]) => Math.abs(outcome.hp[at] - figure) / (outcome.hp[at] + figure + 1));
  const unmentioned = signs.filter((sign) => !showed.includes(sign) && verbOf(sign) !== 'move');
  return (
    1000 * wrong.length +
    10 * unmentioned.filter(isFluke).length +
    unmentioned.length +
    gaps.reduce((sum, gap) => sum + gap, 0)
  );
}

function editToFit(step: Step, outcome: Outcome, report: Report): Int32Array {
  const battle = withState(step.battle, outcome.state);
  if (battle.request !== 'turn') return outcome.state;
  const b = machineOf(battle);
  let edit: PositionEdit = {};
  const change = (at: number, more: PokemonEdit): void => {
    const [side, slot] = [SIDES[at & 1], b.engine.activeSlot(b, at)];
    if (slot >= 0) edit = { ...edit, [side]: withMember(edit[side], slot + 1, more) };
  };
  for (const sign of report.showed ?? []) {
    const [position, verb, status] = sign.split(' ');
    const at = POSITIONS.indexOf(position as Position);
    if (at < 0 || outcome.signs.includes(sign)) continue;
    if (verb === 'status' || verb === 'cure') change(at, { status: verb === 'cure' ? null : (status as Status) });
    if (verb === 'faint') change(at, { hp: 0 });
  }
  for (const [at, hp] of entriesOf(report.hp)) change(at, { hp });
  for (const [at, share] of entriesOf(report.bars)) {
    if (fitsBar(outcome, at, share)) continue;
    const nearest = share === 0 ? 0 : share + (Math.sign(outcome.bars[at] - share) * BAR_TOLERANCE) / 2;
    change(at, { hp: `${Math.ceil(100 * Math.min(1, Math.max(nearest, share / 2)))}%` });
  }
  return machineOf(editBattle(battle, edit)).s;
}

/** The outcomes nearest to a report, with its HP, bars, statuses and faints written in where a turn is about to start. */
export function forced(step: Step, report: Report): Outcome[] {
  const { choices, actions } = report;
  let outcomes = step.outcomes({ choices, actions }, LOOSE);
  if (outcomes.length === 0) outcomes = step.outcomes({ choices, actions }, { ...LOOSE, overrulesAi: true });
  if (outcomes.length === 0) outcomes = step.outcomes({ choices }, LOOSE);
  if (outcomes.length === 0) throw new TallgrassError('too-large', 'This turn has too many outcomes to force.');
  const ranked = outcomes.map((outcome) => ({ outcome, far: distance(outcome, report) })).sort((x, y) => x.far - y.far);
  return ranked
    .filter(({ far, outcome }) => far === ranked[0].far && outcome.signs.join() === ranked[0].outcome.signs.join())
    .slice(0, MOST_FORCED)
    .map(({ outcome }) => ({ ...outcome, state: editToFit(step, outcome, report) }));
}
