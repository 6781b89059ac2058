import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle, Choices, Position } from 'tallgrass';
import {
  GOAL_WORDS,
  GOALS,
  type ChoiceRisk,
  type Estimate,
  type FaintRisk,
  type Goal,
  type StakeOptions,
  type StoredFollower,
  type Strategy,
} from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Select } from '../ui/choices.js';
import { Chip } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { counted, span } from '../words.js';
import type { Question } from './ai-odds.js';
import { aimOf, labelOf, memberName } from './labels.js';
import { playerPositions } from './stop.js';

const ADVICE_ITERATIONS = 2000;
/** What goes before the adviser's figure. */
const FIGURES: Record<Goal, string> = {
  survivors: 'survive',
  flawless: 'no loss',
  win: 'win',
  fastest: 'score',
  catch: 'catch',
};

/** A sampled chance. It needs no second sign where it is only a bound, as in `<1%`. */
function roughly(chance: number): string {
  return percent(chance, 0).replace(/^\d/, '≈$&');
}

/** A double battle has so many choices that each gets few playouts, and one figure would claim too much. */
function rangeOf({ low, high }: Estimate): string {
  return `${span(Math.round(100 * low), Math.round(100 * high))}%`;
}

function Faints({ battle, risk: { faints, samples } }: { battle: Battle; risk: ChoiceRisk }): JSX.Element {
  const chip = ({ side, slot, chance, needsCrit }: FaintRisk): JSX.Element => {
    const [name, figure] = [memberName(battle, side, slot), samples ? roughly(chance) : percent(chance, 0)];
    if (side === 'p2')
      return (
        <Chip>
          {name} is KOed {figure}
        </Chip>
      );
    return (
      <Chip tone={needsCrit ? 'warn' : 'bad'}>
        {name} faints{needsCrit && ' to a crit'} {figure}
      </Chip>
    );
  };
  return (
    <>
      {faints.every(({ side }) => side === 'p2') && (
        <Chip tone="good">{samples ? `Safe in ${counted(samples, 'sample')}` : 'Safe'}</Chip>
      )}
      {faints.toSorted((a, b) => a.side.localeCompare(b.side)).map(chip)}
    </>
  );
}

interface Weighing extends Question {
  position: Position;
  chosen: Choices;
}

function KnownRisk({ battle, stored, rules, position, chosen }: Weighing): JSX.Element {
  const task = useTask('risk', { stored, position, choices: chosen }, rules);
  return task.value && !task.busy ? (
    <Faints battle={battle} risk={task.value} />
  ) : (
    <Pending of={task}>Weighing it…</Pending>
  );
}

/** Over every position that fits the reports, since the likeliest alone could call a choice safe that is not. */
function FollowedRisk({ followed, chosen, rules }: Weighing & { followed: StoredFollower }): JSX.Element {
  const { value: risk, ...task } = useTask('followRisk', { followed, choices: chosen }, rules);
  if (risk === undefined || task.busy) return <Pending of={task}>Weighing it…</Pending>;
  return risk > 0 ? (
    <Chip tone={risk < 0.1 ? 'warn' : 'bad'}>You lose a Pokémon {roughly(risk)}</Chip>
  ) : (
    <Chip tone="good">Safe in every sample</Chip>
  );
}

function goalsIn(battle: Battle): Goal[] {
  const { kind, sides } = battle.view();
  const hasBall = Object.keys(sides[0].bag).some((item) => battle.dex.items.find(item)?.battleUse === 'ball');
  return GOALS.filter((goal) =>
    goal === 'catch' ? kind === 'wild' && hasBall : goal !== 'fastest' || kind !== 'link',
  );
}

interface AdviceProps extends Weighing {
  stakes: StakeOptions;
  /** What the solver found for this fight. */
  strategy?: Strategy | undefined;
  onGoal: (goal: Goal) => void;
}

/** Each of a position's choices: who may faint after it, and what the adviser makes of it. */
export function Advice({ stakes, strategy: solved, onGoal, ...weighing }: AdviceProps): JSX.Element {
  const { battle, stored, rules, position, chosen, followed } = weighing;
  const [showsBag, setShowsBag] = useState(false);
  const isLink = battle.view().kind === 'link';
  const goals = goalsIn(battle);
  const goal = goals.find((each) => each === stakes.goal) ?? 'win';
  const strategy = solved?.stakes.goal === goal ? solved : undefined;
  const asking = { ...stakes, goal, useBag: stakes.useBag && !isLink, strategy, iterations: ADVICE_ITERATIONS };
  const advice = useTask('advice', { stored, followed, side: 'p1', ...asking }, rules);
  const isOpen = (choices: Choices): boolean =>
    Object.entries(chosen).every(([at, choice]) => choices[at as Position] === choice);
  const ranking = advice.busy ? [] : (advice.value?.ranking.filter(({ choices }) => isOpen(choices)) ?? []);
  const pick = ranking.at(0)?.choices[position];
  const rankOf = (choice: string): (typeof ranking)[number] | undefined =>
    ranking.find(({ choices }) => choices[position] === choice);

  const isForfeit = (choice: string): boolean => choice === 'run' && isLink;
  const isTaken = (choice: string): boolean => choice.startsWith('switch') && Object.values(chosen).includes(choice);
  const options = battle.options(position).filter((choice) => !isForfeit(choice) && !isTaken(choice));
  const bag = battle.bagOptions(position);
  const isInView = (choice: string): boolean =>
    choice === pick || (goal === 'catch' && battle.dex.items.find(choice.split(' ')[1])?.battleUse === 'ball');
  const otherBag = bag.filter((choice) => !isInView(choice));

  const row = (choice: string): JSX.Element | null => {
    if (aimOf(battle, position, choice)?.startsWith('on ally') && choice !== pick) return null;
    const ranked = rankOf(choice);
    const own = { ...chosen, [position]: choice };
    // The follower needs the partner's choice too, and takes the adviser's.
    const whole = playerPositions(battle).every((asked) => own[asked]) ? own : ranked?.choices;
    return (
      <li class="stack tight" key={choice}>
        <div class="row small">
          <strong class="grow">{labelOf(battle, position, choice)}</strong>
          {choice === pick && <span class="chip pick">Adviser's pick</span>}
          {ranked && (
            <span class="estimate">
              <span class="tiny muted">{FIGURES[goal]}</span> <strong>{rangeOf(ranked)}</strong>
            </span>
          )}
        </div>
        <div class="row tight wrap">
          {!followed && <KnownRisk {...weighing} chosen={own} />}
          {followed && whole && <FollowedRisk {...weighing} followed={followed} chosen={whole} />}
        </div>
      </li>
    );
  };
  const aims = goals.map((each) => [each, `To ${GOAL_WORDS[each].aim}`] as const);
  return (
    <section class="stack tight">
      <h3 class="eyebrow">Your choices this turn</h3>
      <div class="small">
        <Select hideLabel label="The adviser's aim" value={goal} options={aims} onChange={onGoal} />
      </div>
      <ul class="divided">{[...options, ...bag.filter(isInView)].map(row)}</ul>
      {otherBag.length > 0 && (
        <details open={showsBag} onToggle={(event) => setShowsBag(event.currentTarget.open)}>
          <summary>From the bag</summary>
          <ul class="divided">{showsBag && otherBag.map(row)}</ul>
        </details>
      )}
      {advice.busy || advice.problem ? (
        <Pending of={advice}>The adviser is searching…</Pending>
      ) : (
        <p class="tiny muted">
          {GOAL_WORDS[goal].figure} is on the right, as a range. The adviser sees their team, but not the luck to come.
        </p>
      )}
    </section>
  );
}
