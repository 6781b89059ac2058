import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createBattle } from 'tallgrass';
import { describePlan, parsePlan, type SentencePart, type Simulation, type Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { MoveChip } from '../emblem/type-chip.js';
import { packs } from '../state/workspace.js';

/** A Pokémon gets its emblem where a sentence first names it. */
function Part({ part, earlier }: { part: SentencePart; earlier: readonly SentencePart[] }): JSX.Element {
  if (part.kind === 'move') return <MoveChip move={part.id} />;
  if (part.kind === 'item') return <span class="chip outlined">{part.text}</span>;
  if (part.kind !== 'pokemon' || earlier.some(({ text }) => text === part.text)) return <>{part.text}</>;
  return (
    <strong class="named">
      <Emblem species={part.species} />
      {part.text}
    </strong>
  );
}

/** A plan that the engine has accepted for this fight or run, in plain words. */
export function Sentences({
  plan,
  simulation: { setup, gauntlet = [] },
}: {
  plan: string;
  simulation: Simulation;
}): JSX.Element {
  const sections = useMemo(() => {
    const later = gauntlet.map(({ opponent, kind }) => ({
      ...setup,
      kind,
      sides: [setup.sides[0], opponent] as const,
    }));
    const battles = [setup, ...later].map((each) => createBattle({ ...each, packs: packs.value }));
    const sentences = describePlan(parsePlan(plan, battles), battles);
    return [...new Set(sentences.map(({ fight }) => fight))].map((fight) => ({
      title: fight === null ? null : battles[fight].names[1].name,
      sentences: sentences.filter((sentence) => sentence.fight === fight),
    }));
  }, [plan, JSON.stringify([setup, gauntlet])]);
  return (
    <div>
      {sections.map(({ title, sentences }, i) => {
        const list = (
          <ol class="divided sentences small">
            {sentences.map(({ parts }) => (
              <li>
                {parts.map((part, at) => (
                  <Part part={part} earlier={parts.slice(0, at)} />
                ))}
              </li>
            ))}
          </ol>
        );
        if (!title) return list;
        return (
          <details open={i === 0}>
            <summary>{title}</summary>
            {list}
          </details>
        );
      })}
    </div>
  );
}

/** What following a plan to the letter comes to. */
export function PlanOdds({ tally: { battles, flawless, wins, caught } }: { tally: Tally }): JSX.Element {
  return (
    <p class="note plan-odds">
      <span>
        Followed to the letter: <strong>{percent((caught || flawless) / battles)}</strong>{' '}
        {caught ? 'to catch it' : 'to lose nobody'}, and <strong>{percent(wins.p1 / battles)}</strong> to win.
      </span>
    </p>
  );
}
