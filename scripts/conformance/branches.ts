// Which branches of the built package each run takes, by V8's block coverage.
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';

/** What one run did in one function: the function, and the stretches of its source that did not run. */
export interface Trace {
  readonly place: string;
  readonly skipped: readonly Profiler.CoverageRange[];
}

export class Branches {
  private readonly traces = new Map<string, Trace>();
  /** For each function, the offsets at which any run's skipped stretches start or end. */
  private readonly edges = new Map<string, Set<number>>();

  private constructor(private readonly session: Session) {}

  /** Only code that is loaded after this is followed branch by branch. */
  static async start(): Promise<Branches> {
    const session = new Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
    return new Branches(session);
  }

  /** What has run since the last call. */
  async take(): Promise<Trace[]> {
    const { result } = await this.session.post('Profiler.takePreciseCoverage');
    return result
      .filter(({ url }) => url.includes('/dist/chunks/') && !url.includes('/node_modules/'))
      .flatMap(({ scriptId, functions }) =>
        functions.flatMap(({ ranges }) => (ranges[0].count > 0 ? this.traceOf(scriptId, ranges) : [])),
      );
  }

  /** The blocks that ran, by name. V8 joins neighbouring blocks, so they are known only when every run is in. */
  blocksOf({ place, skipped }: Trace): string[] {
    const ran = (edge: number): boolean =>
      !skipped.some((range) => range.startOffset <= edge && edge < range.endOffset);
    return [...(this.edges.get(place) ?? [])].filter(ran).map((edge) => `${place} ${edge}`);
  }

  private traceOf(script: string, [whole, ...parts]: readonly Profiler.CoverageRange[]): Trace {
    const place = `${script} ${whole.startOffset}`;
    const skipped = parts.filter(({ count }) => count === 0);
    const edges = skipped.flatMap(({ startOffset, endOffset }) => [startOffset, endOffset]);
    const key = `${place} ${edges.join()}`;
    const known = this.traces.get(key);
    if (known) return known;
    const trace = { place, skipped };
    this.traces.set(key, trace);
    this.edges.set(place, new Set([whole.startOffset, ...(this.edges.get(place) ?? []), ...edges]));
    return trace;
  }
}
