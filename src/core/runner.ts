// V8 reads an array whose address and length are constants with half the instructions. So each generation has one such
// array, and its rules run on a machine made around it. A battle's state moves in when the rules are called for it, and
// stays until another battle needs the room or somebody asks for the battle's `s`.
import type { Machine } from './machine.js';

/** Words. A rule set whose packs need more runs on its own machines, a little more slowly. */
const ROOM = 4096;

export class Runner<M extends Machine = Machine> {
  /** Are the rules running? A pack's code or an oracle may then call them again, for any battle. */
  isBusy = false;
  private readonly words = new Int32Array(ROOM);
  /** By length: the start of `words`. */
  private readonly views: Int32Array[] = [];
  private guest: M | null = null;
  private machine: M | null = null;
  /** The guest, while `machine` has its listeners and no pack has a say. */
  private settled: M | null = null;

  /** The machine to hand to the rules in place of `b`, with the listeners that `b` has now. */
  take(b: M): M {
    return b === this.settled ? (this.machine as M) : this.settle(b);
  }

  /** The machine, if it is ready for `b` and the rules will call no pack's code, so that `isBusy` need not be set. */
  peek(b: M): M | null {
    return b === this.settled ? this.machine : null;
  }

  /** A machine's listeners have changed. */
  unsettle(): void {
    this.settled = null;
  }

  /** Moves the guest's state back to its own array. */
  vacate(): void {
    const { guest } = this;
    if (guest === null) return;
    guest.own.set(guest.live);
    guest.live = guest.own;
    this.guest = this.settled = null;
  }

  private settle(b: M): M {
    if (this.isBusy) return b === this.guest ? (this.machine as M) : b;
    if (b !== this.guest && !this.admit(b)) return b;
    const machine = this.machine as M;
    machine.oracle = b.oracle;
    machine.knockouts = b.knockouts;
    reportTo(machine, b.events, b.workings);
    if (b.rules.packs.length === 0) this.settled = b;
    return machine;
  }

  private admit(b: M): boolean {
    const { length } = b.own;
    if (length > ROOM) return false;
    this.vacate();
    const machine = (this.machine ??= this.machineLike(b));
    const view = (this.views[length] ??= this.words.subarray(0, length));
    view.set(b.own);
    b.live = machine.live = view;
    if (machine.rules !== b.rules) Object.assign(Object.getPrototypeOf(machine), { engine: b.engine, rules: b.rules });
    this.guest = b;
    return true;
  }

  /**
   * V8 takes a prototype's values for constants until they change. So a program with one rule set gains there too, and one
   * that never listens loses the rules' every test for a listener. The machine is closed so that nothing hides those.
   */
  private machineLike(b: M): M {
    const { engine, rules, drawShift, ...rest } = b.engine.machine(b.rules);
    const constants = { s: this.words, engine, rules, drawShift, events: null, workings: null };
    const machine = Object.assign({ __proto__: constants, oracle: null, knockouts: null }, rest, {
      listeners: constants,
    });
    return Object.preventExtensions(machine) as unknown as M;
  }
}

/** How a rule sets its machine's `events` and `workings`, which on the runner's machine cannot be assigned. */
export function reportTo(b: Machine, events: Machine['events'], workings: Machine['workings']): void {
  if (b.events !== events) b.listeners.events = events;
  if (b.workings !== workings) b.listeners.workings = workings;
}

/** `rule`, run on the runner's machine. A machine's listeners must be set before the call. */
export function onRunner<M extends Machine, Args extends unknown[], T>(
  rule: (b: M, ...args: Args) => T,
): (b: M, ...args: Args) => T {
  return (b, ...args) => {
    const { runner } = b;
    const { isBusy } = runner;
    const machine = runner.take(b) as M;
    runner.isBusy = true;
    try {
      return rule(machine, ...args);
    } finally {
      runner.isBusy = isBusy;
    }
  };
}
