// The statistics of a search. A node stands for a sequence of choices and who is out after them, whatever the luck was.
import type { Choice } from '../../core/choice.js';

/** How one choice of one position has fared. Each position keeps its own, which is how simultaneous moves are handled. */
export class Arm {
  visits = 0;
  total = 0;

  constructor(
    readonly position: number,
    readonly choice: Choice,
  ) {}

  get mean(): number {
    return this.visits === 0 ? 0 : this.total / this.visits;
  }
}

export class Node {
  visits = 0;
  private readonly arms: Arm[] = [];
  private children: Map<number, Node> | null = null;

  arm(position: number, choice: Choice): Arm {
    for (const arm of this.arms) if (arm.choice === choice && arm.position === position) return arm;
    const arm = new Arm(position, choice);
    this.arms.push(arm);
    return arm;
  }

  child(key: number): Node {
    this.children ??= new Map();
    let child = this.children.get(key);
    if (!child) this.children.set(key, (child = new Node()));
    return child;
  }

  /** The option with the highest upper confidence bound, or one that has not been tried. */
  explore(position: number, options: Int32Array, count: number, exploration: number): Choice {
    const curiosity = exploration * Math.sqrt(Math.log(this.visits + 1));
    let choice = options[0];
    let highest = -Infinity;
    for (let i = 0; i < count; i++) {
      const { visits, total } = this.arm(position, options[i]);
      if (visits === 0) return options[i];
      const bound = total / visits + curiosity / Math.sqrt(visits);
      if (bound > highest) [choice, highest] = [options[i], bound];
    }
    return choice;
  }

  /** The option that the search has spent most on. */
  favourite(position: number, options: Int32Array, count: number): Choice {
    let best = this.arm(position, options[0]);
    for (let i = 1; i < count; i++) {
      const arm = this.arm(position, options[i]);
      if (arm.visits > best.visits || (arm.visits === best.visits && arm.total > best.total)) best = arm;
    }
    return best.choice;
  }
}
