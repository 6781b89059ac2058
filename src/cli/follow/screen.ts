// What `follow` shows.
import {
  adviseFollower,
  GOAL_WORDS,
  type AdviceOptions,
  type Follower,
  type FollowQuestion,
} from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import type { Request } from '../../index.js';
import { describeActive, describeChoices, nameAt } from '../position/words.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

const MOST_ANSWERS = 12;
const MOST_CHOICES = 5;

export const HELP = [
  'Report each turn on one line, with commas: your choice, then what you saw.',
  "  tackle, rock throw, 31        your move, the foe's move and your HP",
  "  tackle, rock throw, 31, 60%   and roughly the foe's bar",
  '  tackle, potion, my crit       also: their crit, my miss, paralysed, flinch, faint, a berry, who came in',
  'Your choice alone is enough: the rest is asked for where it matters. In doubles, give both choices first.',
  'At any time: undo, save, quit, help. After a report that cannot have happened: force.',
];

export function fieldLines(follower: Follower, terminal: Terminal): string[] {
  const { battle, foeHp } = follower;
  return battle.view().sides.flatMap(({ active }) =>
    active.map(({ position }) => {
      const range = foeHp.find((foe) => foe.position === position && foe.least < foe.most);
      const line = describeActive(battle, position);
      const told = range ? line.replace(/ \d+(\/\d+ HP)/, ` ${range.least}–${range.most}$1`) : line;
      return `${terminal.paint('dim', position)}  ${told}`;
    }),
  );
}

/** The best choices, and at a turn's start the chance that each costs a Pokémon at once. */
export function adviceLines(follower: Follower, options: AdviceOptions, terminal: Terminal): string[] {
  const { battle } = follower;
  const { goal, ranking } = adviseFollower(follower, options);
  const rows = ranking.slice(0, MOST_CHOICES).map(({ choices, rate, low, high }, rank) => {
    const risk = battle.request === 'turn' ? follower.riskOf(choices) : 0;
    const label = describeChoices(battle, choices);
    return [
      `  ${percent(rate, 0)}`,
      terminal.paint('dim', high - low < 0.01 ? '' : `${percent(low, 0)} to ${percent(high, 0)}`),
      rank === 0 ? terminal.paint('bold', label) : label,
      risk > 0 ? terminal.paint('red', `loses a Pokémon this turn ${percent(risk, 0)}`) : '',
    ];
  });
  return ['', GOAL_WORDS[goal].figure, ...table(rows, { right: [0] })];
}

export function promptFor({ battle }: Follower): string {
  if (battle.asked.length === 0) return 'You have no choice this turn. What happened? (Enter to be asked)';
  const names = battle.asked.map((position) => nameAt(battle, position)).join(' and ');
  const prompts: Record<Request, string> = {
    turn: `Turn ${battle.turn + 1}: what did you choose for ${names}, and what happened?`,
    replace: `Who replaced ${names}?`,
    batonpass: `Who took over from ${names}?`,
    mimic: `Which move did ${names} copy?`,
    shift: 'Did you switch before the next one came out? (stay, or whom)',
    forget: 'Which move did you give up for the new one? (stay, or its number)',
  };
  return prompts[battle.request ?? 'turn'];
}

/** A figure is typed as it is, and any other answer by its number. */
export function isFigure({ about }: FollowQuestion): boolean {
  return about === 'hp' || about === 'bar';
}

export function questionLines(question: FollowQuestion): string[] {
  const { text, answers } = question;
  if (isFigure(question))
    return [
      `${text} (likeliest: ${answers
        .slice(0, 3)
        .map(({ label }) => label)
        .join(', ')})`,
    ];
  const rows = answers.slice(0, MOST_ANSWERS).map(({ label, chance }, i) => [`  ${i + 1}`, percent(chance, 0), label]);
  return [text, ...table(rows, { right: [0, 1] }), ...(answers.length > MOST_ANSWERS ? ['  or type what it was'] : [])];
}
