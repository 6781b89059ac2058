import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { Action, actionOf } from '../../core/choice.js';
import type { BattleEvent } from '../../core/events.js';
import { readChoices, type Choices, type JointChoice } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { Trait } from '../../core/unseen.js';
import { POSITIONS, type Position } from '../../core/vocabulary.js';
import { Fraction } from '../fraction.js';
import { wildsBehind } from '../knowledge/index.js';
import { isStanding } from '../standing.js';
import { Distribution, probability, weigh, type Effort, type Precision, type Probability } from '../weigh.js';

/** The scores that the AI can give a move. Red's picks among the lowest, and Emerald's among the highest. */
export interface MoveScore {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

/** What the game's AI will do in one position. */
export interface AiOdds extends Precision {
  readonly position: Position;
  /** Likeliest first. A choice is spelt as for `Battle.step`, or is null if the AI gets no say. */
  readonly choices: readonly (Probability & { readonly choice: string | null })[];
  /** By move slot. Empty if it rates no moves. */
  readonly scores: readonly MoveScore[];
}

/** What the player does meanwhile, and how hard to try. */
export interface AiOptions extends Effort {
  /** Red's trainers decide on items and switches in mid-turn, so these can matter. Default: the player waits. */
  readonly choices?: Choices | undefined;
}

// A note is the latest choice and the scores, and then a mark once nothing can change them.
const SETTLED = '!';
const ACTS: readonly string[] = ['move', 'cant', 'bag', 'switch', 'faint'] satisfies BattleEvent['type'][];

function hear(note: string, event: BattleEvent, position: Position, canReconsider: boolean): string {
  if (note.endsWith(SETTLED) || !('position' in event) || event.position !== position) return note;
  if (event.type !== 'decision') return ACTS.includes(event.type) ? note + SETTLED : note;
  const scores = event.scores?.join(',') ?? note.split('|')[1] ?? '';
  return `${event.choice}|${scores}${canReconsider ? '' : SETTLED}`;
}

function scoresOf(ratings: Distribution<string>): MoveScore[] {
  const total = Fraction.sum(ratings.values());
  const rows = [...ratings].map(([text, chance]) => [text.split(',').map(Number), chance.given(total)] as const);
  return (rows[0]?.[0] ?? []).map((_, slot) => ({
    min: rows.reduce((min, [scores]) => Math.min(min, scores[slot]), Infinity),
    max: rows.reduce((max, [scores]) => Math.max(max, scores[slot]), -Infinity),
    mean: Fraction.sum(rows.map(([scores, chance]) => chance.times(Fraction.of(scores[slot], 1)))).toNumber(),
  }));
}

function oddsAt(b: Machine, joint: JointChoice, position: Position, effort: Effort): AiOdds {
  const canReconsider = b.rules.dex.features.aiActsLate;
  const [notes, precision] = weigh(
    b,
    joint,
    {
      observe: (note, event) => hear(note, event, position, canReconsider),
      until: (_, note) => note.endsWith(SETTLED),
      conclude: (_, note) => note.replace(SETTLED, ''),
    },
    effort,
  );
  const [chosen, ratings] = [new Distribution<string | null>(), new Distribution<string>()];
  for (const [note, chance] of notes) {
    const [choice, scores] = note.split('|');
    chosen.add(choice || null, chance);
    if (scores) ratings.add(scores, chance);
  }
  const choices = [...chosen].map(([choice, chance]) => ({ choice, ...probability(chance) }));
  return { ...precision, position, choices: choices.sort((x, y) => y.chance - x.chance), scores: scoresOf(ratings) };
}

/** What each Pokémon that the game plays will do this turn, a partner's last. Empty in a link battle, and unless a turn is starting. */
export function aiOdds(battle: Battle, options: AiOptions = {}): AiOdds[] {
  check.fields(options, 'options', ['choices', 'budget', 'samples']);
  const b = machineOf(battle);
  if (b.live[Head.Stop] !== Stop.Turn || b.engine.kind(b) === 'link') return [];
  const hasPartner = battle.view().sides[0].partnerSlot !== undefined;
  const p1a = isStanding(b, 0) ? Action.Pass : Action.None;
  const p1b = isStanding(b, 2) && !hasPartner ? Action.Pass : Action.None;
  const joint = options.choices ? readChoices(b, options.choices) : ([p1a, Action.None, p1b, Action.None] as const);
  // A wild Pokémon picks at random whatever it is made of, unless the player's escape or catch comes first.
  const mayEndFirst = joint[0] === Action.Run || actionOf(joint[0]) === Action.Item;
  const start = mayEndFirst ? b : wildsBehind(b, Trait.None, () => '')[0][0];
  const played = (hasPartner ? [1, 3, 2] : [1, 3]).filter((position) => isStanding(b, position));
  return played.map((position) => oddsAt(start, joint, POSITIONS[position], options));
}
