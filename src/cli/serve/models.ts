import type { Environment } from '../../analysis/index.js';

function arePlayedAlike(one: Environment, other: Environment): boolean {
  return (
    one.options === other.options &&
    one.battle.dex === other.battle.dex &&
    one.sides.length === other.sides.length &&
    one.positions.length === other.positions.length
  );
}

/** The battles that a request names in `like`, whose setups are taken in turn by those that start again. */
export class Models {
  private readonly named: ReadonlySet<Environment>;
  private taken = 0;

  constructor(private readonly models: readonly Environment[]) {
    this.named = new Set(models);
  }

  /** Starts the episode after `last`. It reuses `last` where it can, since a copy for each is a tenth of the work. */
  startAgain(last: Environment, seed = last.nextSeed): Environment {
    const model = this.models.at(this.taken++);
    let next = last;
    if (model && (this.named.has(last) || !arePlayedAlike(last, model))) next = model.clone();
    else model?.battle.copyInto(last.battle);
    next.restart(seed);
    return next;
  }
}
