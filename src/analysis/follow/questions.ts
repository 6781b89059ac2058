// What to take for granted about the outcomes that fit a report, and what to ask.
import { POSITIONS, type Position } from '../../core/vocabulary.js';
import { Cast, nameIn, sideOf } from '../../formats/narration/cast.js';
import { totalOf } from './belief.js';
import { NO_ACTION, type FollowAnswer, type FollowQuestion, type Report, type Sign } from './report.js';
import { actionIn, isFluke, isMajor } from './signs.js';
import type { Glimpse, Outcome, Step } from './step.js';

/** Something less likely than this is taken not to have happened unless it is reported. */
const RARE = 0.02;
/** A bar is asked for once it could be anywhere in a span this wide. */
const WIDEST_SPAN = 0.3;

/** The items that share a key, likeliest first. */
function grouped<T extends Glimpse>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].sort((x, y) => totalOf(y) - totalOf(x));
}

function answersFor<T extends Glimpse>(
  groups: T[][],
  answer: (first: T) => Omit<FollowAnswer, 'chance'>,
): FollowAnswer[] {
  const total = totalOf(groups.flat());
  return groups.map((group) => ({ ...answer(group[0]), chance: totalOf(group) / total }));
}

/** The name of whoever is in a position once these signs have shown. */
export function nameAt({ battle }: Step, position: Position, signs: readonly Sign[] = []): string {
  const cast = new Cast(battle);
  const entry = signs.findLast((sign) => sign.startsWith(`${position} switch`));
  const name = cast.nickname(sideOf(position), entry ? Number(entry.slice(-1)) : cast.slotAt(position));
  return sideOf(position) === 'p2' ? `the foe's ${name}` : name;
}

/** Asks what one of the game's Pokémon did, if the report does not say and it is not plain. */
export function actionQuestion(step: Step, report: Report, glimpses: readonly Glimpse[]): FollowQuestion | null {
  for (const position of step.theirs) {
    if (report.actions?.[position] !== undefined) continue;
    const groups = grouped(glimpses, ({ signs }) => actionIn(signs, position));
    if (groups.length < 2) continue;
    const answer = (action: string, signs: readonly Sign[] = []): Omit<FollowAnswer, 'chance'> => {
      const move = action.startsWith('move ') && nameIn(step.battle.dex.moves, action.slice('move '.length));
      return {
        label: move || (action === NO_ACTION ? 'No move' : step.glossary.label(`${position} ${action}`, signs)),
        report: { ...report, actions: { ...report.actions, [position]: action } },
      };
    };
    const answers = answersFor(groups, ({ signs }) => answer(actionIn(signs, position), signs));
    // Sampling can miss a move that the AI seldom picks.
    const unlikely = [...new Set(step.movesAt(position))]
      .filter((id) => !answers.some((known) => known.report.actions?.[position] === `move ${id}`))
      .map((id) => ({ ...answer(`move ${id}`), chance: 0 }));
    const text = `What did ${nameAt(step, position)} do?`;
    return { kind: 'question', about: 'action', position, text, answers: [...answers, ...unlikely] };
  }
  return null;
}

function hpQuestion(step: Step, report: Report, outcomes: readonly Outcome[]): FollowQuestion | null {
  for (const position of step.own) {
    const at = POSITIONS.indexOf(position);
    const groups = grouped(outcomes, ({ hp }) => hp[at]);
    if (groups.length < 2) continue;
    const answers = answersFor(groups, ({ hp }) => ({
      label: `${hp[at]} HP`,
      report: { ...report, hp: { ...report.hp, [position]: hp[at] } },
    }));
    const text = `How much HP has ${nameAt(step, position, groups[0][0].signs)} left?`;
    return { kind: 'question', about: 'hp', position, text, answers };
  }
  return null;
}

function barQuestion(step: Step, report: Report, outcomes: readonly Outcome[]): FollowQuestion | null {
  for (const position of step.theirs) {
    const at = POSITIONS.indexOf(position);
    const groups = grouped(outcomes, ({ bars }) => Math.round(10 * bars[at]));
    const span = Math.max(...groups.map(([{ bars }]) => bars[at])) - Math.min(...groups.map(([{ bars }]) => bars[at]));
    if (span < WIDEST_SPAN || report.bars?.[position] !== undefined) continue;
    const answers = answersFor(groups, ({ bars }) => {
      const share = Math.round(10 * bars[at]) / 10 || 0.05;
      return {
        label: `About ${Math.round(100 * share)}%`,
        report: { ...report, bars: { ...report.bars, [position]: share } },
      };
    });
    const text = `How full is the bar of ${nameAt(step, position, groups[0][0].signs)}?`;
    return { kind: 'question', about: 'bar', position, text, answers };
  }
  return null;
}

/** Asks which of some groups it was, by the signs that tell them apart. */
function eventsQuestion(
  step: Step,
  report: Report,
  groups: Outcome[][],
  signsOf: (outcome: Outcome) => Sign[],
): FollowQuestion {
  const lists = groups.map(([first]) => signsOf(first));
  const telling = [...new Set(lists.flat())].filter((sign) => !lists.every((list) => list.includes(sign)));
  const answers = answersFor(groups, ({ signs }) => {
    const showed = signs.filter((sign) => telling.includes(sign));
    const absent = telling.filter((sign) => !showed.includes(sign));
    return {
      label: showed.map((sign) => step.glossary.label(sign, signs)).join('; ') || 'None of that',
      report: {
        ...report,
        showed: [...(report.showed ?? []), ...showed],
        absent: [...(report.absent ?? []), ...absent],
      },
    };
  });
  return { kind: 'question', about: 'events', position: null, text: 'Which of these happened?', answers };
}

/** The next question, or if none is needed, the outcomes that the report comes to. */
export function settle(step: Step, report: Report, fitting: readonly Outcome[]): FollowQuestion | Outcome[] {
  const unreported = ({ signs }: Outcome): Sign[] =>
    signs.filter((sign) => !report.showed?.includes(sign) && !step.isOwnMove(sign));
  const byFlukes = grouped(fitting, (outcome) => unreported(outcome).filter(isFluke).length);
  const flukesIn = ([first]: Outcome[]): number => unreported(first).filter(isFluke).length;
  const outcomes = byFlukes.reduce((fewest, group) => (flukesIn(group) < flukesIn(fewest) ? group : fewest));

  const question = actionQuestion(step, report, outcomes) ?? hpQuestion(step, report, outcomes);
  if (question) return question;
  const majorsOf = (outcome: Outcome): Sign[] => unreported(outcome).filter(isMajor);
  const byMajors = grouped(outcomes, (outcome) => majorsOf(outcome).sort().join());
  if (byMajors.length > 1) return eventsQuestion(step, report, byMajors, majorsOf);

  // What went unmentioned is taken to be as little as can be.
  const groups = grouped(outcomes, (outcome) => unreported(outcome).sort().join());
  const lists = groups.map(([first]) => unreported(first));
  const isWithin = (part: Sign[], whole: Sign[]): boolean => part.every((sign) => whole.includes(sign));
  const plainest = groups.filter((_, i) => !lists.some((other, j) => j !== i && isWithin(other, lists[i])));
  const likely = plainest.filter((group) => totalOf(group) >= RARE * totalOf(plainest[0]));
  if (likely.length > 1) return eventsQuestion(step, report, likely, unreported);
  return barQuestion(step, report, likely[0]) ?? likely[0];
}
