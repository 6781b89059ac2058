import { TallgrassError } from '../core/errors.js';

const MOST_FAULTS = 100;

/** What is wrong with a pack, gathered so that its author hears all of it at once. */
export class Faults {
  private readonly found: TallgrassError[] = [];

  /** `source` is the file or pack to blame. */
  constructor(private readonly source: string) {}

  get isEmpty(): boolean {
    return this.found.length === 0;
  }

  /** Only the first fault of a field is kept, since the others follow from it. */
  add(where: string, problem: string, suggestion?: string): void {
    const isWithin = (inner: string, outer: string): boolean =>
      inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
    const isAllOf = (fault: TallgrassError): boolean => where !== '' && isWithin(fault.where ?? '', where);
    if (this.found.some(isAllOf)) return;
    this.found.push(new TallgrassError('bad-pack', problem, { where, suggestion }));
    if (this.found.length === MOST_FAULTS) throw this.error();
  }

  throwIfAny(): void {
    if (!this.isEmpty) throw this.error();
  }

  tooLarge(where: string, problem: string): never {
    throw new TallgrassError('too-large', problem, { where: this.place(where) });
  }

  private place(where: string | undefined): string {
    return where ? `${this.source}, ${where}` : this.source;
  }

  /** The refusal, once there is a fault. */
  error(): TallgrassError {
    const [{ problem, where, suggestion }, ...others] = this.found;
    if (others.length === 0) return new TallgrassError('bad-pack', problem, { where: this.place(where), suggestion });
    const lines = this.found.map((fault) => `\n  ${fault.message}`).join('');
    const count = this.found.length === MOST_FAULTS ? `at least ${MOST_FAULTS}` : this.found.length;
    return new TallgrassError('bad-pack', `This pack has ${count} faults.${lines}`, {
      where: this.source,
    });
  }
}
