// From the command line to the fight, the gauntlet or the position that is to be solved.
import {
  describeBetween,
  settleBetween,
  type BetweenOptions,
  type Simulation,
  type Solvable,
} from '../../analysis/index.js';
import type { Dex } from '../../index.js';
import { editsOf } from '../position/flags.js';
import { loadPosition, SIDE_PREFIXES, splitOut, type PositionFlags } from '../position/load.js';
import { refuse } from '../refusals.js';
import { loadSetups, type Player } from '../setup.js';
import { gauntletOf, hurtNotices } from '../sim/study.js';
import type { Terminal } from '../terminal.js';

export interface LoadedFight {
  readonly fight: Solvable;
  /** What happens between the fights of a gauntlet, in words. */
  readonly between: string | null;
  readonly notices: readonly string[];
}

export interface LoadedRun extends LoadedFight, Player {
  readonly fight: Simulation;
  readonly dex: Dex;
}

/** Do the arguments or the flags speak of a battle in progress? */
export function isPosition(args: readonly string[], flags: PositionFlags): boolean {
  const isEdited = SIDE_PREFIXES.some((prefix) => editsOf(flags, prefix).length > 0);
  return (
    args.length < 2 || isEdited || Boolean(flags.turn) || args.some((argument) => splitOut(argument)[1].length > 0)
  );
}

function isOpponent(argument: string): boolean {
  return /^(trainer|wild):/i.test(argument);
}

/** A fight or a gauntlet from its start. */
export async function loadRun(
  args: readonly string[],
  flags: PositionFlags & BetweenOptions,
  terminal: Terminal,
): Promise<LoadedRun> {
  if (isOpponent(args[0]) && !args.slice(1).some(isOpponent)) refuse('Give your TEAM first, and then the opponent.');
  const { setups, ...loaded } = await loadSetups(args[0], args.slice(1), flags, terminal, { isForSolver: true });
  const gauntlet = gauntletOf(setups, flags);
  const care = settleBetween(flags, setups[0].sides[0]);
  return {
    ...loaded,
    fight: { setup: { ...setups[0], seed: flags.seed ?? 0 }, gauntlet, ...care },
    between: gauntlet.length > 0 ? describeBetween(care) : null,
  };
}

export async function loadFight(
  args: readonly string[],
  flags: PositionFlags & BetweenOptions,
  terminal: Terminal,
): Promise<LoadedFight> {
  if (args.length === 0) refuse('Give your TEAM and an opponent, as in: tallgrass solve my.sav trainer:wattson');
  if (isPosition(args, flags)) {
    if (args.length > 2 || flags.between || flags.revive)
      refuse('A gauntlet is solved from its start. For a battle in progress, give one opponent.');
    const { battle, notices } = await loadPosition(args, flags, terminal);
    return { fight: battle, between: null, notices };
  }
  const { fight, between, notices } = await loadRun(args, flags, terminal);
  return { fight, between, notices: [...notices, ...hurtNotices(fight.setup)] };
}
