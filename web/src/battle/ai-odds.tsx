import type { JSX } from 'preact';
import type { Battle, StoredBattle } from 'tallgrass';
import type { ExpectedChoices, StoredFollower, WildOdds } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Meter } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import type { Rules } from '../work/protocol.js';
import { useTask, useTasks } from '../work/use-task.js';
import { nameIn } from '../words.js';
import { activeName, labelOf } from './labels.js';

/** Listed even when the bag has none. */
const USUAL_BALLS = ['pokeball', 'greatball', 'ultraball'];

export interface Question {
  battle: Battle;
  stored: StoredBattle;
  rules: Rules;
  /** In a real battle, whose position is not known exactly. */
  followed?: StoredFollower | undefined;
}

type Row = readonly [label: string, chance: number];

function Likelihoods({ title, rows }: { title: string; rows: readonly Row[] }): JSX.Element {
  return (
    <section class="stack tight">
      <h3 class="eyebrow">{title}</h3>
      {rows.map(([label, chance]) => (
        <div class="likelihood small">
          <span>{label}</span>
          <Meter share={chance} />
          <strong>{percent(chance, 0)}</strong>
        </div>
      ))}
    </section>
  );
}

function Intentions({ battle, odds }: { battle: Battle; odds: ExpectedChoices & { exact?: boolean } }): JSX.Element {
  const { position, choices, exact = true } = odds;
  const rows = choices.map(({ choice, chance }): Row => [
    choice ? labelOf(battle, position, choice) : 'No choice of its own',
    chance,
  ]);
  return (
    <Likelihoods title={`Their ${activeName(battle, position)} will use${exact ? '' : ' (sampled)'}`} rows={rows} />
  );
}

function WaysOut({ battle, odds: { balls, flee } }: { battle: Battle; odds: WildOdds }): JSX.Element {
  const { bag } = battle.view().sides[0];
  const rows = balls
    .filter(({ ball }) => Object.hasOwn(bag, ball) || USUAL_BALLS.includes(ball))
    .map(({ ball, chance }): Row => [nameIn(battle.dex.items, ball), chance]);
  return <Likelihoods title="Your chance with one try" rows={[...rows, ['Running', flee.chance]]} />;
}

/** What the game's AI will do this turn, and in the wild, the chances of a catch and an escape. */
export function AiChoices({ battle, stored, rules, followed }: Question): JSX.Element {
  const task = useTask('aiOdds', stored, rules);
  const expected = useTasks('followAi', followed ? [followed] : [], rules).at(0);
  if (expected && (expected.busy || !expected.value)) return <Pending of={expected}>Reading the AI…</Pending>;
  if (task.busy || !task.value) return <Pending of={task}>Reading the AI…</Pending>;
  const { ai, wild } = task.value;
  return (
    <>
      {(expected?.value ?? ai).map((odds) => (
        <Intentions {...{ battle, odds }} />
      ))}
      {wild && <WaysOut battle={battle} odds={wild} />}
    </>
  );
}
