// The exact odds of a strategy, where the positions that it can reach are few enough to list.
import { Action } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { copyOf, Head, Outcome, Stop, type Machine } from '../../core/machine.js';
import { enumerate } from '../enumerate.js';
import { concealed } from '../knowledge/index.js';
import { firstBattle, type Simulation } from '../sim/simulation.js';
import { standingIn } from '../strategy/stakes.js';
import { membersIn, type Strategy } from '../strategy/strategy.js';
import type { Allowance } from '../strategy/training.js';
import { ValuePlayer } from '../strategy/value-player.js';
import type { Work } from './jobs.js';

/** A strategy's chances, from every way in which its fight can go. */
export interface ExactOdds {
  readonly win: number;
  /** The chance to win with nobody fainting. */
  readonly flawless: number;
  /** Lines too unlikely to follow, such as five misses of 1 in 256, could add this much to each. At most 0.00001. */
  readonly margin: number;
  /** No luck at all can cost a Pokémon or the battle. */
  readonly isSafe: boolean;
}

interface Position {
  readonly state: Int32Array;
  readonly isFlawless: boolean;
  chance: number;
}

const WIDEST_MARGIN = 1e-5;
/** A position that is less likely than this is followed only while there is allowance to spare. */
const UNLIKELY = 1e-9;
const FEW_POSITIONS = 200;
/** The opening must come out the same from this many seeds. Its few draws are all even chances or near it. */
const OPENINGS = 40;
const FEWEST_PATHS = 10_000;
const MOST_PATHS = 2_000_000;
/** No one turn may take more paths than this, which also keeps each pause short. */
const PATHS_A_TURN = 40_000;
const POSITIONS_A_PAUSE = 20;

function openingOf(simulation: Simulation): Machine | null {
  const battle = firstBattle(simulation);
  const start = concealed(machineOf(battle));
  const { layout } = start.rules;
  for (let seed = 1; seed <= OPENINGS; seed++) {
    battle.restart(Math.imul(seed, 0x9e3779b1) >>> 0);
    if (layout.hash(concealed(machineOf(battle)).s) !== layout.hash(start.s)) return null;
  }
  return start;
}

/** Follows the strategy a stop at a time, merging equal positions. Null if the allowance runs out, or `isStopped`. */
export function* exactOdds(
  simulation: Simulation,
  strategy: Strategy,
  { turns, deadline }: Allowance,
  isStopped: () => boolean,
): Work<ExactOdds | null> {
  const start = openingOf(simulation);
  if (start === null) return null;
  const battle = firstBattle(simulation);
  const player = new ValuePlayer(strategy.fights[0].table, strategy.stakes, membersIn(strategy, battle));
  const own = player.members.slice(0, battle.party('p1').length);
  const everyone = standingIn(start, own);
  const b = copyOf(start);
  const odds = { win: 0, flawless: 0, margin: 0, isSafe: true };
  let paths = Math.min(Math.max(turns, FEWEST_PATHS), MOST_PATHS);
  let positions: Position[] = [{ state: start.s, isFlawless: true, chance: 1 }];
  while (positions.length > 0) {
    const reached = new Map<number, Position>();
    for (const [index, { state, isFlawless, chance }] of positions.entries()) {
      if (index % POSITIONS_A_PAUSE === 0) yield [];
      if (isStopped() || Date.now() > deadline) return null;
      if (chance < UNLIKELY && (!odds.isSafe || positions.length > FEW_POSITIONS)) {
        odds.isSafe = false;
        if ((odds.margin += chance) > WIDEST_MARGIN) return null;
        continue;
      }
      b.live.set(state);
      const first = player.chooseIn(b, 0, Action.None);
      const granted = Math.min(paths, PATHS_A_TURN);
      const allowance = { paths: granted };
      const branches = enumerate(b, [first, Action.None, player.chooseIn(b, 2, first), Action.None], {}, allowance);
      if (branches === null) return null;
      paths -= granted - allowance.paths + 1;
      for (const branch of branches) {
        b.live.set(branch.state);
        const next = {
          state: branch.state,
          isFlawless: isFlawless && standingIn(b, own) === everyone,
          chance: chance * branch.chance.toNumber(),
        };
        const isWon = b.live[Head.Outcome] === Outcome.P1 || b.live[Head.Outcome] === Outcome.Caught;
        odds.isSafe &&= next.isFlawless && (isWon || b.live[Head.Stop] !== Stop.End);
        if (isWon) odds.win += next.chance;
        if (isWon && next.isFlawless) odds.flawless += next.chance;
        if (b.live[Head.Stop] === Stop.End) continue;
        const key = b.rules.layout.hash(b.s) * (next.isFlawless ? 1 : -1);
        const twin = reached.get(key);
        if (twin) twin.chance += next.chance;
        else reached.set(key, next);
      }
    }
    positions = [...reached.values()];
  }
  // Rounding aside, the chances add up to 1.
  return odds.isSafe
    ? { ...odds, win: 1, flawless: 1 }
    : { ...odds, win: Math.min(odds.win, 1), flawless: Math.min(odds.flawless, 1) };
}
