import type { JSX } from 'preact';
import type { Battle, Choices, Position } from 'tallgrass';
import type { ChoiceRisk, Estimate, FaintRisk } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { changeSettings, settings } from '../state/workspace.js';
import { Segmented } from '../ui/choices.js';
import { Chip } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask, useTasks } from '../work/use-task.js';
import { counted, span } from '../words.js';
import type { Question } from './ai-odds.js';
import { aimOf, labelOf, memberName } from './labels.js';

const GOALS = [
  ['win', 'To win'],
  ['flawless', 'To lose nobody'],
] as const;
const ADVICE_ITERATIONS = 2000;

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

/** Each of a position's choices: who may faint after it, and what the adviser makes of it. */
export function Advice({
  battle,
  stored,
  rules,
  position,
  chosen,
}: Question & { position: Position; chosen: Choices }): JSX.Element {
  const { goal } = settings.value;
  const advice = useTask('advice', { stored, side: 'p1', goal, iterations: ADVICE_ITERATIONS }, rules);
  const isOpen = (choices: Choices): boolean =>
    Object.entries(chosen).every(([at, choice]) => choices[at as Position] === choice);
  const ranking = advice.busy ? [] : (advice.value?.ranking.filter(({ choices }) => isOpen(choices)) ?? []);
  const pick = ranking.at(0)?.choices[position];

  const isForfeit = (choice: string): boolean => choice === 'run' && battle.view().kind === 'link';
  const isTaken = (choice: string): boolean => choice.startsWith('switch') && Object.values(chosen).includes(choice);
  const options = battle.options(position).filter((choice) => !isForfeit(choice) && !isTaken(choice));
  const risks = useTasks(
    'risk',
    options.map((choice) => ({ stored, position, choices: { ...chosen, [position]: choice } })),
    rules,
  );

  const row = (choice: string, i: number): JSX.Element | null => {
    if (aimOf(battle, position, choice)?.startsWith('on ally') && choice !== pick) return null;
    const [ranked, risk] = [ranking.find(({ choices }) => choices[position] === choice), risks[i]];
    return (
      <li class="stack tight">
        <div class="row small">
          <strong class="grow">{labelOf(battle, position, choice)}</strong>
          {choice === pick && <span class="chip pick">Adviser's pick</span>}
          {ranked && (
            <span class="estimate">
              <span class="tiny muted">{goal === 'win' ? 'win' : 'no loss'}</span> <strong>{rangeOf(ranked)}</strong>
            </span>
          )}
        </div>
        <div class="row tight wrap">
          {risk.value && !risk.busy ? (
            <Faints battle={battle} risk={risk.value} />
          ) : (
            <Pending of={risk}>Weighing it…</Pending>
          )}
        </div>
      </li>
    );
  };
  return (
    <section class="stack tight">
      <h3 class="eyebrow">Your choices this turn</h3>
      <Segmented label="The adviser's aim" value={goal} options={GOALS} onChange={(goal) => changeSettings({ goal })} />
      <ul class="divided">{options.map(row)}</ul>
      {advice.busy || advice.problem ? (
        <Pending of={advice}>The adviser is searching…</Pending>
      ) : (
        <p class="tiny muted">
          On the right is the adviser's range for your chance{' '}
          {goal === 'win' ? 'to win' : 'to win and lose nobody more'}. It sees their team, but not the luck to come.
        </p>
      )}
    </section>
  );
}
