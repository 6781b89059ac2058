import type { Battle } from '../../core/battle.js';
import { argumentCheck as check, Checker } from '../../core/check.js';
import { LARGEST_SEED } from '../../core/check-setup.js';
import { Action, type Choice } from '../../core/choice.js';
import { quote, TallgrassError } from '../../core/errors.js';
import type { BattleEvent } from '../../core/events.js';
import { seedFor } from '../../core/generator.js';
import { readChoices, type Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, listen, Stop, type Machine } from '../../core/machine.js';
import type { PokemonSet } from '../../core/setup.js';
import { POSITIONS, SIDES, type Position, type Result, type Side } from '../../core/vocabulary.js';
import type { Player } from '../players/player.js';
import { createPlayer, type PlayerName } from '../create-player.js';
import { checkTurnLimit } from '../sim/simulation.js';
import { ACTIONS, choiceFor, writeMask } from './actions.js';
import { fillIn } from './fill-in.js';
import { Observation } from './observation.js';
import { LAST_MOVE_FIELDS, OBSERVATION_FIELDS } from './observation-fields.js';
import { playerView, type PlayerView } from './player-view.js';
import { positionNumber, Sightings } from './sightings.js';

/** How an `Environment` is played. */
export interface EnvironmentOptions {
  /** A built-in player for p2 in a link battle. Without one, the caller plays both sides. */
  readonly opponent?: PlayerName | undefined;
  /** Default 1,000. */
  readonly turnLimit?: number | undefined;
  /** Adds `LAST_MOVE_FIELDS` to the end of each observation. */
  readonly lastMoves?: boolean | undefined;
}

/** Choices as text for the positions that are asked, or an action's number for each of `Environment.positions`. */
export type Moves = Choices | readonly number[];

const WITH_LAST_MOVES = [...OBSERVATION_FIELDS, ...LAST_MOVE_FIELDS];

const choiceCheck: Checker = new Checker('bad-choice');

function sideIndex(side: Side): number {
  return side === 'p1' ? 0 : SIDES.indexOf(check.word(side, 'side', SIDES));
}

/** A battle for agents: it remembers what each player has seen, plays the opponent, and starts again when asked. */
export class Environment {
  /** The sides that the caller plays. */
  readonly sides: readonly Side[];
  /** Their positions, side by side: p1's and then p2's. */
  readonly positions: readonly Position[];
  /** The name of each number in an observation. */
  readonly fields: readonly string[];
  private readonly b: Machine;
  private readonly opponent: Player | null;
  private readonly turnLimit: number;
  private sightings: Sightings;
  /** By side, from when it is first asked for. */
  private readonly observations: (Observation | undefined)[] = [undefined, undefined];
  /** The opponent's luck follows from this and the battle's seed, so that a clone plays on identically. */
  private stops: number;
  /** By position: a bit for each action in a mask that was given at this stop. It spares `check` a call of the rules. */
  private readonly allowed = [0, 0, 0, 0];

  /**
   * Takes over a battle, which must from then on be changed only here. It has just been created or loaded, or else it
   * continues the battle of `earlier`, as an outcome of `turnOdds` does, and the players remember what they saw there.
   */
  constructor(
    readonly battle: Battle,
    readonly options: EnvironmentOptions = {},
    earlier?: Environment,
  ) {
    const { opponent, turnLimit } = options;
    check.fields(options, 'options', ['opponent', 'turnLimit', 'lastMoves']);
    this.fields = check.boolean(options.lastMoves ?? false, 'lastMoves') ? WITH_LAST_MOVES : OBSERVATION_FIELDS;
    this.b = machineOf(battle);
    const { engine } = this.b;
    const [kind, doubles] = [engine.kind(this.b), engine.activeSlot(this.b, 2) >= 0];
    if (opponent !== undefined && kind !== 'link')
      check.fail('opponent', `The game itself plays p2 in a ${kind} battle.`);
    this.opponent = opponent === undefined ? null : createPlayer(opponent, 'p2');
    this.turnLimit = checkTurnLimit(turnLimit);
    this.sides = kind === 'link' && opponent === undefined ? SIDES : ['p1'];
    this.positions = this.sides.flatMap((side): Position[] => (doubles ? [`${side}a`, `${side}b`] : [`${side}a`]));
    this.sightings = earlier?.sightings.copy() ?? new Sightings();
    this.stops = earlier?.stops ?? 0;
    this.begin(earlier ? [] : battle.opening());
  }

  /** The battle's result, `stopped` at the turn limit, or null while it goes on. */
  get result(): Result | 'stopped' | null {
    const { live } = this.b;
    return live[Head.Stop] === Stop.Turn && live[Head.Turn] >= this.turnLimit ? 'stopped' : this.battle.result;
  }

  /** The seed that follows from this battle's. */
  get nextSeed(): number {
    return seedFor(this.b.live[Head.Seed], 0);
  }

  /** Starts the battle again, by default with `nextSeed`. */
  restart(seed = this.nextSeed): void {
    const opening = listen(this.b, () => this.battle.restart(seed));
    this.sightings = new Sightings();
    this.stops = 0;
    this.forgetMasks();
    this.begin(opening);
  }

  /** Throws whatever `step` would, and changes nothing. */
  check(moves: Moves): void {
    if (!Array.isArray(moves) || this.result !== null) this.read(moves);
    else if (!this.wereOffered(moves)) this.readActions(moves);
  }

  /** Plays until the caller is asked again or it is over. The events hide nothing, so they are not for a fair agent. */
  step(moves: Moves): BattleEvent[] {
    return this.playOn(this.advance(this.read(moves)));
  }

  view(side: Side): PlayerView {
    const index = sideIndex(side);
    return playerView(this.battle.view(), SIDES[index], this.sightings.sides[index ^ 1], this.sightings.lastMoves);
  }

  /** Writes a side's view as the numbers that `fields` names. */
  observe(side: Side, out = new Int16Array(this.fields.length), offset = 0): Int16Array {
    check.integer(offset, 'offset', 0, out.length - this.fields.length);
    const index = sideIndex(side);
    const observation = (this.observations[index] ??= new Observation(this.b, index, this.fields.length));
    observation.update(this.sightings);
    out.set(observation.row, offset);
    return out;
  }

  /** Writes 1 for each of `ACTIONS` that a position may take, and 0 for the others. */
  mask(position: Position, out = new Uint8Array(ACTIONS.length), offset = 0): Uint8Array {
    check.integer(offset, 'offset', 0, out.length - ACTIONS.length);
    const index = positionNumber(position);
    if (index < 0) check.fail('position', `Expected one of ${POSITIONS.join(', ')}, not ${quote(position)}.`);
    this.allowed[index] = writeMask(this.b, index, out, offset);
    return out;
  }

  /**
   * A new battle at this stop, built only from what `side` knows, with the rest made up from `seed`. Foes are
   * drawn from `sets` where one fits; by default those are a game trainer's own party.
   */
  fillIn(side: Side, seed: number, sets?: readonly PokemonSet[]): Battle {
    const knowledge = {
      view: this.view(side),
      party: this.battle.party(side, { live: true }),
      foeSlots: this.sightings.sides[SIDES.indexOf(side) ^ 1].map(({ slot }) => slot),
      real: this.b,
    };
    return fillIn(knowledge, check.integer(seed, 'seed', 0, LARGEST_SEED), sets);
  }

  /** An independent copy. It has the same luck to come unless it is given a seed. */
  clone(seed?: number): Environment {
    const battle = this.battle.clone();
    if (seed !== undefined) battle.reseed(seed);
    return new Environment(battle, this.options, this);
  }

  private begin(opening: readonly BattleEvent[]): void {
    const { b } = this;
    // Those whom a setup or a saved battle puts on the field are never sent out.
    for (let position = 0; position < POSITIONS.length; position++) {
      const slot = b.engine.activeSlot(b, position);
      if (slot >= 0) this.sightings.meet(position, slot + 1);
    }
    for (const event of opening) this.sightings.hear(this.b, event);
    this.playOn();
  }

  /** The choice for each of the four positions, the opponent's included. */
  private read(moves: Moves): readonly Choice[] {
    if (this.result !== null) throw new TallgrassError('battle-over', 'The battle is over.');
    if (Array.isArray(moves)) return this.withOpponent(this.readActions(moves));
    const given = choiceCheck.fields(moves, 'choices', this.positions) as Choices;
    return readChoices(this.b, { ...given, ...this.readyOpponent()?.choose(this.battle) });
  }

  private wereOffered(actions: readonly number[]): boolean {
    const { positions, allowed } = this;
    for (let i = 0; i < positions.length; i++) {
      const action = actions[i];
      const isNumber = Number.isInteger(action) && action >= 0 && action < ACTIONS.length;
      if (!isNumber || ((allowed[positionNumber(positions[i])] >> action) & 1) === 0) return false;
    }
    return actions.length === positions.length;
  }

  private forgetMasks(): void {
    const { allowed } = this;
    allowed[0] = allowed[1] = allowed[2] = allowed[3] = 0;
  }

  private readActions(actions: readonly number[]): Choice[] {
    const { positions, b } = this;
    const choices: Choice[] = [Action.None, Action.None, Action.None, Action.None];
    if (actions.length !== positions.length)
      choiceCheck.fail('actions', `Expected one for each of ${positions.join(', ')}.`);
    for (let i = 0; i < positions.length; i++) {
      const position = positionNumber(positions[i]);
      const choice = choiceFor(b, position, actions[i], choices[position ^ 2]);
      choices[position] = choice ?? this.refuse(positions[i], actions[i]);
    }
    return choices;
  }

  private refuse(position: Position, action: number): never {
    const mask = this.mask(position);
    const legal = ACTIONS.flatMap((name, number) => (mask[number] ? [`${number} (${name})`] : []));
    return choiceCheck.fail(position, `Action ${quote(action)} is not legal. Options: ${legal.join(', ')}.`);
  }

  private readyOpponent(): Player | null {
    this.opponent?.restart(seedFor(this.b.live[Head.Seed], this.stops));
    return this.opponent;
  }

  private withOpponent(choices: Choice[]): Choice[] {
    const opponent = this.readyOpponent();
    if (opponent === null) return choices;
    choices[1] = opponent.fastChoose(this.battle, 1);
    choices[3] = opponent.fastChoose(this.battle, 3, choices[1]);
    return choices;
  }

  private advance(choices: readonly Choice[]): BattleEvent[] {
    const events = listen(this.b, () => this.battle.fastStep(choices[0], choices[1], choices[2], choices[3]));
    for (const event of events) this.sightings.hear(this.b, event);
    this.stops++;
    this.forgetMasks();
    return events;
  }

  /** Plays the stops at which the caller has nothing to choose, and adds to the events. */
  private playOn(events: BattleEvent[] = []): BattleEvent[] {
    const callers = this.opponent === null ? 0b1111 : 0b0101;
    while (this.result === null && (this.b.live[Head.Asked] & callers) === 0) {
      events.push(...this.advance(this.withOpponent([Action.None, Action.None, Action.None, Action.None])));
    }
    return events;
  }
}
