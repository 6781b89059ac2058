// The AI's odds, the risk of each choice, and the ways out of a wild battle.
import type { AiOdds, ChoiceRisk, FaintRisk, MoveScore, Precision, WildOdds } from '../../analysis/index.js';
import { choiceLabel, percent } from '../../formats/index.js';
import type { Battle, Position } from '../../index.js';
import { bar, counted } from '../figures.js';
import { activeAt, describeChoices, nameAt, nameOf, sideOf } from '../position/words.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

/** Empty for exact odds. */
export function caveat({ samples }: Precision): string {
  return samples === null ? '' : `(not exact: ${counted(samples, 'sample')})`;
}

function section(title: string, lines: readonly string[], terminal: Terminal): string[] {
  return ['', terminal.paint('bold', title.trim()), ...lines.map((line) => `  ${line}`)];
}

function scoreText({ min, max, mean }: MoveScore): string {
  return min === max ? `score ${min}` : `score ${min} to ${max}, mean ${mean.toFixed(1)}`;
}

export function aiLines(battle: Battle, odds: AiOdds, terminal: Terminal): string[] {
  const { position, choices, scores } = odds;
  const slotOf = (choice: string | null): number => Number(/^move (\d)/.exec(choice ?? '')?.[1] ?? 0) - 1;
  const unused = (activeAt(battle.view(), position)?.moves ?? [])
    .map((_, slot) => ({ choice: `move ${slot + 1}`, chance: 0 }))
    .filter((_, slot) => !choices.some(({ choice }) => slotOf(choice) === slot));
  const rows = [...choices, ...unused].map(({ choice, chance }) => [
    choice === null ? 'No choice to make' : choiceLabel(battle, position, choice),
    bar(chance, 1, 'cyan', terminal),
    percent(chance),
    scores[slotOf(choice)] ? terminal.paint('dim', scoreText(scores[slotOf(choice)])) : '',
  ]);
  const order = scores.length > 0 && battle.dex.features.aiPrefersLowScores ? '(it prefers low scores)' : '';
  return section(
    `What ${nameAt(battle, position)} will do ${order}${caveat(odds)}`,
    table(rows, { right: [2] }),
    terminal,
  );
}

export function riskLines(
  battle: Battle,
  position: Position,
  risks: readonly ChoiceRisk[],
  terminal: Terminal,
): string[] {
  const others = battle.asked.filter((asked) => asked !== position);
  const listed = (faints: readonly FaintRisk[], side: number): string =>
    faints
      .filter((faint) => sideOf(faint.side) === side)
      .map(
        ({ slot, chance, needsCrit }) =>
          `${nameOf(battle, side, slot)} ${percent(chance)}${needsCrit ? ' (crit)' : ''}`,
      )
      .join(', ');
  const rows = risks.map((risk) => {
    const [own, foe] = [sideOf(position), sideOf(position) ^ 1].map((side) => listed(risk.faints, side));
    return [
      choiceLabel(battle, position, risk.choice),
      own ? terminal.paint('red', own) : 'nobody',
      foe ? terminal.paint('green', foe) : 'nobody',
      terminal.paint('dim', `${describeChoices(battle, risk.choices, others)} ${caveat(risk)}`.trim()),
    ];
  });
  const labels = ['', 'You lose', 'They lose', others.length > 0 ? 'Assuming' : ''].map((label) =>
    terminal.paint('dim', label),
  );
  const needsCrit = risks.some(({ faints }) => faints.some((faint) => faint.needsCrit));
  const key = needsCrit ? [terminal.paint('dim', '(crit): only to a critical hit')] : [];
  return section(
    `Who faints this turn, by ${nameAt(battle, position)}'s choice`,
    [...table([labels, ...rows]), ...key],
    terminal,
  );
}

export function wildLines(battle: Battle, { balls, flee }: WildOdds, terminal: Terminal): string[] {
  const tries = [
    ...balls.map(({ ball, chance }) => [battle.dex.items.get(ball).name, chance] as const),
    ['Run', flee.chance] as const,
  ];
  const rows = tries.map(([label, chance]) => [label, bar(chance, 1, 'green', terminal), percent(chance)]);
  return section('One try at catching it or getting away', table(rows, { right: [2] }), terminal);
}
