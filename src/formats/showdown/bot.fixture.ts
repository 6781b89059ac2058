// A Showdown bot: it sees only `|request|`s and answers in choice strings, on Showdown's simulator or on ours.
import { Battle as Showdown, toID } from '@pkmn/sim';
import type { Dice } from '../../analysis/players/dice.js';
import { SIDES } from '../../core/vocabulary.js';
import { createBattle, type BattleSetup } from '../../index.js';
import { showdownLog } from './log.js';

interface Request {
  readonly wait?: boolean;
  readonly forceSwitch?: readonly boolean[];
  readonly active?: readonly {
    readonly moves: readonly { move: string; id: string; target?: string; disabled?: boolean }[];
    readonly trapped?: boolean;
  }[];
  readonly side: { readonly pokemon: readonly { active: boolean; condition: string }[] };
}

/** Every place that Showdown lets a move of this kind be aimed at, whether or not anyone stands there. */
function aimsOf(target: string | undefined, place: number): string[] {
  const [foes, ally, self] = [[' 1', ' +2'], ` -${2 - place}`, ` -${place + 1}`];
  if (target === 'normal' || target === 'any') return [...foes, ally];
  if (target === 'adjacentFoe') return foes;
  return target === 'adjacentAlly' ? [ally] : target === 'adjacentAllyOrSelf' ? [ally, self] : [''];
}

/** A random answer, which names a move by its number or its id. It is null for a request to wait. */
export function answer({ wait, forceSwitch, active = [], side: { pokemon } }: Request, dice: Dice): string | null {
  if (wait) return null;
  const bench = pokemon.flatMap(({ active, condition }, i) => (active || condition.endsWith('fnt') ? [] : i + 1));
  const sendOut = (): string => (bench.length > 0 ? `switch ${bench.splice(dice.below(bench.length), 1)}` : 'pass');
  if (forceSwitch) return forceSwitch.map((isAsked) => (isAsked ? sendOut() : 'pass')).join(', ');
  const parts = active.map(({ moves, trapped }, place) => {
    if (pokemon[place].condition.endsWith('fnt')) return 'pass';
    if (!trapped && bench.length > 0 && dice.below(8) === 0) return sendOut();
    const move = dice.pick(moves.filter(({ disabled }) => !disabled));
    const name = dice.pick([moves.indexOf(move) + 1, move.id]);
    return `move ${name}${active.length > 1 ? dice.pick(aimsOf(move.target, place)) : ''}`;
  });
  return parts.join(', ');
}

export interface Played {
  /** p1's, p2's and, if it was asked for, the `whole` one. */
  readonly logs: readonly string[][];
  readonly isFinished: boolean;
}

/** Has bots play a battle of ours. A refused choice throws. */
export function playOurs(setup: BattleSetup, dice: Dice, turns: number, { whole = false } = {}): Played {
  const battle = createBattle(setup);
  const writers = [...SIDES, ...(whole ? [undefined] : [])].map((viewer) => showdownLog(battle, viewer));
  const logs = writers.map((writer) => writer.opening());
  while (battle.request !== null && battle.turn < turns) {
    const choices = SIDES.map((side, i) => {
      const text = answer(JSON.parse(logs[i].at(-1)?.replace('|request|', '') ?? ''), dice);
      return text === null ? {} : writers[i].choices(side, text);
    });
    const events = battle.step({ ...choices[0], ...choices[1] });
    writers.forEach((writer, i) => logs[i].push(...writer.write(events)));
  }
  return { logs, isFinished: battle.request === null };
}

/** The whole log of a link battle that bots play on Showdown's own simulator. */
export function playShowdown({ sides, doubles }: BattleSetup, generation: number, dice: Dice, turns: number): string[] {
  // Showdown fills in whatever a set leaves out, though its type asks for every field.
  const [p1, p2] = sides.map(({ party }) => ({ team: structuredClone(party) as never }));
  const formatid = toID(`gen${generation}${doubles ? 'doubles' : ''}customgame`);
  const battle = new Showdown({ formatid, seed: `1,2,3,${dice.below(0x10000)}`, p1, p2 });
  while (!battle.ended && battle.turn < turns) {
    const answers = battle.sides.map(({ activeRequest }) => activeRequest && answer(activeRequest as Request, dice));
    // It keeps some limits, such as Imprison's, from a player until they are run into.
    SIDES.forEach((side, i) => answers[i] && (battle.choose(side, answers[i]) || battle.choose(side, 'default')));
  }
  return battle.log;
}
