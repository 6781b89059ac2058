// A trainer's `aiFlags` name the strategies by which it scores its moves. They are applied in the order listed here.
import type { Gen3Machine } from '../state/machine.js';
import type { Gen3Dex, MoveRow } from '../state/rows.js';
import type { ScoringRule } from './appraisal.js';
import { badMoveRule } from './bad-moves.js';
import { againstAlly, againstFoe } from './doubles.js';
import { mindHp } from './hp-aware.js';
import {
  preferBatonPass,
  preferExtremes,
  setUpFirstTurn,
  startWithSun,
  takeRisks,
  tryToFaint,
} from './minor-strategies.js';
import { AFFLICTION_RULES } from './viability/afflictions.js';
import { ATTACK_RULES } from './viability/attacks.js';
import { BORROWING_RULES } from './viability/borrowing.js';
import { DEFENCE_RULES } from './viability/defences.js';
import { STAGE_RULES } from './viability/stages.js';
import { WEATHER_RULES } from './viability/weather.js';

/** A pack's change to a move's score against a foe. Every trainer adds it after its own strategies. */
export type PackScoring = (b: Gen3Machine, user: number, target: number, move: MoveRow) => number;

interface Strategy {
  /** By move number: the rule against a foe, if there is one. */
  readonly byMove: readonly (ScoringRule | null)[];
  readonly onAlly: ScoringRule | null;
}

/** By trainer number, the strategies for a single battle and for a double one. */
export type Playbook = readonly (readonly [singles: readonly Strategy[], doubles: readonly Strategy[]])[];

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

const BUILT_IN = new Map<string, readonly [ruleFor: (move: MoveRow) => ScoringRule | undefined, onAlly?: ScoringRule]>([
  ['checkbadmove', [badMoveRule]],
  ['trytofaint', [() => tryToFaint]],
  ['checkviability', [(move) => VIABILITY.get(move.effect)]],
  ['setupfirstturn', [() => setUpFirstTurn]],
  ['risky', [() => takeRisks]],
  ['preferpowerextremes', [() => preferExtremes]],
  ['preferbatonpass', [() => preferBatonPass]],
  [DOUBLES_FLAG, [() => againstFoe, againstAlly]],
  ['hpaware', [() => mindHp, againstAlly]],
  ['trysunnydaystart', [() => startWithSun, againstAlly]],
]);

export const AI_FLAGS: readonly string[] = [...BUILT_IN.keys()];

export function buildPlaybook(dex: Gen3Dex, moves: readonly MoveRow[], byPack: PackScoring | null): Playbook {
  const strategies = [...BUILT_IN.values()].map(([ruleFor, onAlly = null]) => ({
    byMove: moves.map((move) => ruleFor(move) ?? null),
    onAlly,
  }));
  const packRule: ScoringRule | null =
    byPack && (({ b, user, target, move }) => byPack(b, user.position, target.position, move) | 0);
  const last = packRule ? [{ byMove: moves.map(() => packRule), onAlly: null }] : [];
  const named = (flags: readonly string[]): Strategy[] => [
    ...strategies.filter((_, i) => flags.includes(AI_FLAGS[i])),
    ...last,
  ];
  return dex.trainers.rows.map(({ aiFlags }) => [named(aiFlags), named([...aiFlags, DOUBLES_FLAG])]);
}
