// A trainer's `aiFlags` name the strategies by which it scores its moves. They are applied in the order listed here.
import type { Gen3Switches } from '../data/switches.js';
import { isDoubles } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field } from '../state/offsets.js';
import type { Gen3Dex, MoveRow } from '../state/rows.js';
import type { ScoringRule } from './appraisal.js';
import { BadMoveCheck } from './bad-moves.js';
import { againstAlly, againstFoe } from './doubles.js';
import { mindHp } from './hp-aware.js';
import { buildStocks, type Stocks } from './items.js';
import {
  preferBatonPass,
  preferExtremes,
  setUpFirstTurn,
  startWithSun,
  takeRisks,
  TryToFaint,
} from './minor-strategies.js';
import { ByMove, type Strategy } from './strategy.js';
import { AFFLICTION_RULES } from './viability/afflictions.js';
import { ATTACK_RULES } from './viability/attacks.js';
import { BORROWING_RULES } from './viability/borrowing.js';
import { DEFENCE_RULES } from './viability/defences.js';
import { STAGE_RULES } from './viability/stages.js';
import { WEATHER_RULES } from './viability/weather.js';

/** A pack's change to a move's score against a foe. Every trainer adds it after its own strategies. */
export type PackScoring = (b: Gen3Machine, user: number, target: number, move: MoveRow) => number;

/** What the trainers do, worked out once for a rule set. */
export interface Playbook {
  /** The strategies that the trainers of a battle follow, against a foe or an ally. */
  readonly strategiesFor: (b: Gen3Machine, isFoe: boolean) => readonly Strategy[];
  readonly stocks: Stocks;
}

/** `AI_CheckViability`. Whether an effect suits the situation. */
const VIABILITY = new Map(
  Object.entries({
    ...STAGE_RULES,
    ...ATTACK_RULES,
    ...AFFLICTION_RULES,
    ...DEFENCE_RULES,
    ...WEATHER_RULES,
    ...BORROWING_RULES,
  }),
);

const DOUBLES_FLAG = 'doublebattle';

type Maker = (moves: readonly MoveRow[], switches: Gen3Switches) => Strategy;

function always(rule: ScoringRule): Maker {
  return (moves) => new ByMove(moves.map(() => rule));
}

const BUILT_IN = new Map<string, readonly [onFoe: Maker, onAlly?: Maker]>([
  ['checkbadmove', [(moves, switches) => new BadMoveCheck(moves, switches.aiEarlierScripts)]],
  ['trytofaint', [() => new TryToFaint()]],
  ['checkviability', [(moves) => new ByMove(moves.map((move) => VIABILITY.get(move.effect) ?? null))]],
  ['setupfirstturn', [always(setUpFirstTurn)]],
  ['risky', [always(takeRisks)]],
  ['preferpowerextremes', [always(preferExtremes)]],
  ['preferbatonpass', [always(preferBatonPass)]],
  [DOUBLES_FLAG, [always(againstFoe), always(againstAlly)]],
  ['hpaware', [always(mindHp), always(againstAlly)]],
  ['trysunnydaystart', [always(startWithSun), always(againstAlly)]],
]);

export const AI_FLAGS: readonly string[] = [...BUILT_IN.keys()];
/** A Gym Leader's. */
export const USUAL_AI: readonly string[] = ['checkbadmove', 'trytofaint', 'checkviability'];
const ALL_FLAGS = (1 << AI_FLAGS.length) - 1;

const EARLIER_ORDER = [...new Set(['checkbadmove', 'checkviability', ...AI_FLAGS])];

export function buildPlaybook(
  dex: Gen3Dex,
  moves: readonly MoveRow[],
  byPack: PackScoring | null,
  switches: Gen3Switches,
): Playbook {
  const order = (switches.aiEarlierScripts ? EARLIER_ORDER : AI_FLAGS).map((flag) => AI_FLAGS.indexOf(flag));
  const makers = [...BUILT_IN.values()];
  const packRule: ScoringRule | null =
    byPack &&
    ((ai) => {
      const [{ b, move, slot }, user, target] = [ai, ai.user.position, ai.target.position];
      const change = byPack(b, user, target, move) | 0;
      ai.resume(b, user, target, slot);
      return change;
    });
  const maskOf = (flags: readonly string[]): number =>
    flags.reduce((mask, flag) => mask | (1 << AI_FLAGS.indexOf(flag)), 0) & ALL_FLAGS;
  const masks = dex.trainers.rows.map(({ aiFlags }, number) => (number === 0 ? 0 : maskOf(aiFlags)));
  dex.trainers.onCustom(({ ai }) => masks.push(maskOf(ai)));
  const doublesMask = switches.aiScoresOneTarget ? 0 : maskOf([DOUBLES_FLAG]);
  const made = new Map<Maker, Strategy>();
  const make = (maker: Maker): Strategy => {
    const strategy = made.get(maker) ?? maker(moves, switches);
    made.set(maker, strategy);
    return strategy;
  };
  const byPacks = packRule ? [always(packRule)] : [];
  const listFor = (mask: number, isFoe: boolean): Strategy[] => {
    const own = order.flatMap((i) => (mask & (1 << i) ? (makers[i][isFoe ? 0 : 1] ?? []) : []));
    return (isFoe ? [...own, ...byPacks] : own).map(make);
  };
  const lists = new Array<Strategy[] | null>(2 * (ALL_FLAGS + 1)).fill(null);
  // Two trainers pool their flags, and a partner borrows them.
  const strategiesFor = (b: Gen3Machine, isFoe: boolean): Strategy[] => {
    const mask = masks[b.s[Field.Trainer]] | masks[b.s[Field.SecondTrainer]] | (isDoubles(b) ? doublesMask : 0);
    return (lists[2 * mask + (isFoe ? 1 : 0)] ??= listFor(mask, isFoe));
  };
  return { strategiesFor, stocks: buildStocks(dex) };
}
