import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { Action, actionOf, type Choice } from '../../core/choice.js';
import { legalChoices, readChoices, type Choices, type JointChoice } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { PARTY_SIZE, POSITIONS, SIDES, type Position, type Side } from '../../core/vocabulary.js';
import { completed, spelt } from '../joint.js';
import { Dice } from '../players/dice.js';
import { isDoubles } from '../standing.js';
import { probability, weigh, type Effort, type Precision, type Probability, type Survey } from '../weigh.js';

/** The chance that one Pokémon faints. */
export interface FaintRisk extends Probability {
  readonly side: Side;
  /** Its party slot, from 1. */
  readonly slot: number;
  /** Whether it faints only in turns in which its side takes a critical hit. */
  readonly needsCrit: boolean;
}

/** Who may faint between one choice and the start of the next turn. */
export interface ChoiceRisk extends Precision {
  readonly choice: string;
  /** That choice, with what the other players were taken to choose. */
  readonly choices: Choices;
  /** Only those who can faint, on both sides. */
  readonly faints: readonly FaintRisk[];
}

/** Whose choices to weigh, and against what. Each turn's budget defaults to 200,000 (5,000 in doubles), and its samples to 2,000. */
export interface RiskOptions extends Effort {
  /** Default the first position that is asked. */
  readonly position?: Position | undefined;
  /**
   * Choices that are known. A player left out is taken, in a single battle, to use the move likeliest to knock
   * someone out, and in a double battle to choose as `greedy` does.
   */
  readonly choices?: Choices | undefined;
}

// There are many turns to weigh, and in doubles most of them are past any budget.
const BUDGET = 200_000;
const DOUBLES_BUDGET = 5000;
const SAMPLES = 2000;

// A conclusion has a bit for each party member who is down, and above those a bit for each side that took a critical hit.
const MEMBERS = 2 * PARTY_SIZE;

function downed(b: Machine): number {
  let mask = 0;
  for (let member = 0; member < MEMBERS; member++)
    if (b.engine.hp(b, member & 1, member >> 1) === 0) mask |= 1 << member;
  return mask;
}

const dice = new Dice();

const FAINTS: Survey<number> = {
  observe(note, event) {
    return event.type === 'crit' ? String(Number(note) | (1 << (POSITIONS.indexOf(event.position) & 1))) : note;
  },
  playOn: (b) => (b.live[Head.Stop] === Stop.Turn ? null : completed(b, [], dice.reset(0))),
  conclude: (b, note) => downed(b) | (Number(note) << MEMBERS),
};

function faintsOf(
  b: Machine,
  viewer: number,
  joint: JointChoice,
  effort: Effort,
): Precision & Pick<ChoiceRisk, 'faints'> {
  const [ends, precision] = weigh(b, joint, { ...FAINTS, viewer }, effort);
  const already = downed(b);
  const faints: FaintRisk[] = [];
  for (let member = 0; member < MEMBERS; member++) {
    const isDown = (end: number): boolean => (end & ~already & (1 << member)) !== 0;
    const fatal = [...ends.keys()].filter(isDown);
    if (fatal.length === 0) continue;
    faints.push({
      side: SIDES[member & 1],
      slot: (member >> 1) + 1,
      ...probability(ends.chanceThat(isDown)),
      needsCrit: fatal.every((end) => (end >> (MEMBERS + (member & 1))) & 1),
    });
  }
  return { ...precision, faints };
}

/** The foe's choices that are worth fearing. */
function threats(b: Machine, foe: number): Choice[] {
  const moves = legalChoices(b, foe).filter((choice) => actionOf(choice) === Action.Move);
  return moves.length > 0 && !isDoubles(b) ? moves : [Action.None];
}

/**
 * For each choice of one position, apart from the bag and a forfeit, the chance that each Pokémon faints this turn.
 * Replacements in mid-turn are chosen as `greedy` would.
 */
export function choiceRisks(battle: Battle, options: RiskOptions = {}): ChoiceRisk[] {
  check.fields(options, 'options', ['position', 'choices', 'budget', 'samples']);
  const b = machineOf(battle);
  const given = check.fields(options.choices ?? {}, 'choices', POSITIONS) as Choices;
  const known = POSITIONS.map((name) => (given[name] === undefined ? Action.None : battle.choiceCode(given[name])));
  const name = check.word(options.position ?? battle.asked[0] ?? 'p1a', 'position', POSITIONS);
  const position = POSITIONS.indexOf(name);
  const foe = position ^ 1;
  const { budget = isDoubles(b) ? DOUBLES_BUDGET : BUDGET, samples = SAMPLES } = options;
  const isOpen = (choice: Choice): boolean =>
    choice === Action.Run
      ? b.engine.kind(b) === 'wild'
      : actionOf(choice) !== Action.Switch || choice !== known[position ^ 2];
  const danger = ({ faints }: ChoiceRisk): number =>
    faints.reduce((sum, { side, chance }) => (side === SIDES[position & 1] ? sum + chance : sum), 0);

  return (known[position] ? [known[position]] : legalChoices(b, position).filter(isOpen)).map((choice) => {
    const risks = (known[foe] ? [known[foe]] : threats(b, foe)).map((reply): ChoiceRisk => {
      const choices = spelt(battle, completed(b, known.with(position, choice).with(foe, reply), dice.reset(0)));
      return {
        choice: battle.choiceText(choice),
        choices,
        ...faintsOf(b, position & 1, readChoices(b, choices), { budget, samples }),
      };
    });
    return risks.reduce((worst, risk) => (danger(risk) > danger(worst) ? risk : worst));
  });
}
