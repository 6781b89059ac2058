// The "before" of a comparison: the first finished answer for this team against this opponent, until another is chosen.
import { useEffect, useMemo } from 'preact/hooks';
import type { Tally } from 'tallgrass/analysis';
import { useDex } from '../state/dex.js';
import { isLinkFoe, isReady, type ReadyFight } from '../state/fight-setup.js';
import { change, checksum } from '../state/history.js';
import { MATCH, type Fight, type Odds } from '../state/schema.js';
import { changeFight, packSpecs, RECORDS } from '../state/workspace.js';
import { changesBetween } from './changes.js';

export interface Comparison {
  readonly odds: Odds;
  readonly changes: readonly string[];
  /** Brings back the team and the rules, and leaves the plan as it was typed. Undefined if only the plan differs. */
  readonly goBack: (() => void) | undefined;
  readonly startFromHere: () => void;
}

const NOT_RESTORED = ['foe', 'later', 'seed', 'battles', 'effort', 'takesStandIns'];
const RESTORED = [
  'team',
  ...Object.keys(MATCH.entries).filter((key) => !NOT_RESTORED.includes(key)),
] as (keyof Fight)[];

/** Null until something has changed. `finished` is the fight's tally, once it is final. */
export function useBaseline(fight: ReadyFight, finished: Tally | undefined): Comparison | null {
  const dex = useDex();
  const occasion = useMemo(
    () => String(checksum(JSON.stringify([fight.foe, fight.later, packSpecs.value]))),
    [fight.foe, fight.later, packSpecs.value],
  );
  const stored = RECORDS.baseline.value;
  const before = stored?.occasion === occasion && isReady(stored.fight) ? stored.fight : null;
  const apartFromPlan = before ? changesBetween({ ...before, plan: fight.plan }, fight, dex) : [];
  // A typed plan has no bearing on the solver's odds.
  const changes = before && isLinkFoe(fight.foe) ? changesBetween(before, fight, dex) : apartFromPlan;
  useEffect(() => {
    if (finished && changes.length === 0) RECORDS.baseline.set({ occasion, fight, odds: finished });
  }, [finished, changes.length]);

  if (!stored || !before || changes.length === 0) return null;
  const goBack = (): void =>
    change('going back', () => changeFight(Object.fromEntries(RESTORED.map((key) => [key, before[key]]))));
  return {
    odds: stored.odds,
    changes,
    goBack: apartFromPlan.length > 0 ? goBack : undefined,
    startFromHere: () => RECORDS.baseline.clear(),
  };
}
