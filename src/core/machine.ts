import type { Oracle } from './chance.js';
import type { Table } from './catalog.js';
import type { Dex, ItemInfo } from './dex.js';
import type { Engine } from './engine.js';
import type { BattleEvent, Cause, Working } from './events.js';
import type { Layout } from './layout.js';
import type { Pack } from './pack.js';
import { onRunner, type Runner } from './runner.js';
import type { Request, Result } from './vocabulary.js';

/** The words that open every battle's state. A game's own fields start at `Head.Size`. */
export const enum Head {
  Generator,
  /** Where the generator started, from which the number of draws follows. */
  Seed,
  /** Turns begun so far. */
  Turn,
  Stop,
  /** A bit for each position that must answer at this stop. */
  Asked,
  Outcome,
  Size,
}

/** Why the rules are not running. */
export const enum Stop {
  None,
  Turn,
  Replace,
  BatonPass,
  Mimic,
  Shift,
  Forget,
  End,
}

export const enum Outcome {
  None,
  P1,
  P2,
  Draw,
  Fled,
  Caught,
}

/** By `Stop`. */
export const REQUESTS: readonly (Request | null)[] = [
  null,
  'turn',
  'replace',
  'batonpass',
  'mimic',
  'shift',
  'forget',
  null,
];
/** By `Outcome`. */
export const RESULTS: readonly (Result | null)[] = [null, 'p1', 'p2', 'draw', 'fled', 'caught'];

/** A game's data and rules after its packs, built once and shared by its battles. */
export interface Rules {
  readonly packs: readonly Pack[];
  readonly dex: Dex & { readonly items: Table<ItemInfo> };
  readonly layout: Layout;
  /** Until the battle is over, `Battle.party` gives the parties as they were set up or loaded. */
  readonly defersParty?: boolean;
}

export interface KnockoutListener {
  /**
   * The Pokémon in `position` has just lost its last HP. `attacker` is the position whose move did it, and `cause` is
   * then that move; otherwise it is -1.
   */
  onKnockout(b: Machine, position: number, attacker: number, cause: Cause): void;
}

/** Who answers chance, and who hears of what happens. */
interface Listeners {
  oracle: Oracle | null;
  events: BattleEvent[] | null;
  workings: Working[] | null;
  knockouts: KnockoutListener | null;
}

/**
 * What every rule is handed: the state, the rule set, and whoever answers chance or listens. A game's subclass may add
 * scratch that dies within a phase. Whatever outlives a phase belongs in `s`, which is all that a copy takes.
 */
export class Machine<R extends Rules = Rules> {
  /** The state, wherever it is now: see `runner.ts`. It is for a quick read or write, and must not be kept. */
  live: Int32Array;
  /** The machine's own array, which is out of date while the state is with the runner. */
  readonly own: Int32Array;
  /** A draw is the generator's state shifted right by this much. */
  readonly drawShift: number;
  /** Only for `reportTo` and the accessors. */
  readonly listeners: Listeners = { oracle: null, events: null, workings: null, knockouts: null };

  constructor(
    readonly engine: Engine,
    readonly rules: R,
    readonly runner: Runner,
    drawBits: 8 | 16,
  ) {
    this.live = this.own = new Int32Array(rules.layout.size);
    this.drawShift = 32 - drawBits;
  }

  /** The state. Outside the rules, ask for it again after any call of the engine. */
  get s(): Int32Array {
    if (this.live !== this.own && !this.runner.isBusy) this.runner.vacate();
    return this.live;
  }

  /** Answers chance in place of the generator. */
  get oracle(): Listeners['oracle'] {
    return this.listeners.oracle;
  }

  set oracle(value) {
    this.listeners.oracle = value;
    this.runner.unsettle();
  }

  /** Rules report with `b.events?.push(…)`, which builds nothing when nobody listens. */
  get events(): Listeners['events'] {
    return this.listeners.events;
  }

  set events(value) {
    this.listeners.events = value;
    this.runner.unsettle();
  }

  get workings(): Listeners['workings'] {
    return this.listeners.workings;
  }

  set workings(value) {
    this.listeners.workings = value;
    this.runner.unsettle();
  }

  /** Hears of each knockout, at far less cost than the events. */
  get knockouts(): Listeners['knockouts'] {
    return this.listeners.knockouts;
  }

  set knockouts(value) {
    this.listeners.knockouts = value;
    this.runner.unsettle();
  }
}

/** Stops the rules until the positions in the mask have answered. The caller has already set the phase to resume at. */
export function ask(b: Machine, stop: Stop, positions: number): void {
  b.s[Head.Stop] = stop;
  b.s[Head.Asked] = positions;
}

/** Ends the battle. */
export function finish(b: Machine, outcome: Exclude<Outcome, Outcome.None>): void {
  b.s[Head.Outcome] = outcome;
  ask(b, Stop.End, 0);
  b.events?.push({ type: 'result', result: RESULTS[outcome] as Result });
}

export function isAsked(b: Machine, position: number): boolean {
  return (b.live[Head.Asked] & (1 << position)) !== 0;
}

function takeAnswers(b: Machine, p1a: number, p2a: number, p1b: number, p2b: number): void {
  const s = b.s;
  if (s[Head.Stop] === Stop.Turn) {
    s[Head.Turn]++;
    b.events?.push({ type: 'turn', turn: s[Head.Turn] });
  }
  b.engine.accept(b, p1a, p2a, p1b, p2b);
  s[Head.Stop] = Stop.None;
  s[Head.Asked] = 0;
}

function runPhases(b: Machine): void {
  const { s, engine } = b;
  while (s[Head.Stop] === Stop.None) engine.runPhase(b);
}

/** Hands the players' answers to the game and lifts the stop, without running a phase. */
export const resume = onRunner(takeAnswers);

export const runPhase = onRunner((b: Machine) => b.engine.runPhase(b));

export const runToStop = onRunner(runPhases);

/** `resume`, then `runToStop`. It is `onRunner` written out, since every turn comes this way. */
export function advance(b: Machine, p1a: number, p2a: number, p1b: number, p2b: number): void {
  const { runner } = b;
  const { isBusy } = runner;
  const machine = runner.take(b);
  runner.isBusy = true;
  try {
    takeAnswers(machine, p1a, p2a, p1b, p2b);
    runPhases(machine);
  } finally {
    runner.isBusy = isBusy;
  }
}

/** Runs `action` with a listener, and returns what it heard. */
export function listen(b: Machine, action: () => void): BattleEvent[] {
  const events: BattleEvent[] = [];
  b.events = events;
  try {
    action();
  } finally {
    b.events = null;
  }
  return events;
}

export function copyOf(b: Machine): Machine {
  const copy = b.engine.machine(b.rules);
  copy.own.set(b.live);
  return copy;
}

const savedStates: Int32Array[] = [];
let savedCount = 0;

/** Remembers the state, for a rule that tries something out. It must call `restoreState` when it has done. */
export function saveState({ live }: Machine): void {
  if (savedStates[savedCount]?.length !== live.length) savedStates[savedCount] = new Int32Array(live.length);
  savedStates[savedCount++].set(live);
}

/** Goes back to the state that was saved last, and forgets it unless it is to be used `again`. */
export function restoreState(b: Machine, again = false): void {
  b.live.set(savedStates[savedCount - 1]);
  if (!again) savedCount--;
}
