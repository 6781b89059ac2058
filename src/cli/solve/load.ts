// From the command line to the fight, the gauntlet or the position that is to be solved.
import { describeBetween, settleBetween, type BetweenOptions, type Solvable } from '../../analysis/index.js';
import { editsOf } from '../position/flags.js';
import { loadPosition, SIDE_PREFIXES, splitOut, type PositionFlags } from '../position/load.js';
import { refuse } from '../refusals.js';
import { loadSetups } from '../setup.js';
import { gauntletOf, hurtNotices } from '../sim/study.js';
import type { Terminal } from '../terminal.js';

export interface LoadedFight {
  readonly fight: Solvable;
  /** What happens between the fights of a gauntlet, in words. */
  readonly between: string | null;
  readonly notices: readonly string[];
}

export async function loadFight(
  args: readonly string[],
  flags: PositionFlags & BetweenOptions,
  terminal: Terminal,
): Promise<LoadedFight> {
  if (args.length === 0) refuse('Give your TEAM and an opponent, as in: tallgrass solve my.sav trainer:wattson');
  const isEdited = SIDE_PREFIXES.some((prefix) => editsOf(flags, prefix).length > 0);
  if (args.length === 1 || isEdited || flags.turn || args.some((argument) => splitOut(argument)[1].length > 0)) {
    if (args.length > 2 || flags.between || flags.revive)
      refuse('A gauntlet is solved from its start. For a battle in progress, give one opponent.');
    const { battle, notices } = await loadPosition(args, flags, terminal);
    return { fight: battle, between: null, notices };
  }
  const { setups, notices } = await loadSetups(args[0], args.slice(1), flags, terminal, { worstWeather: true });
  const gauntlet = gauntletOf(setups, flags);
  const care = settleBetween(flags, setups[0].sides[0]);
  return {
    fight: { setup: { ...setups[0], seed: flags.seed ?? 0 }, gauntlet, ...care },
    between: gauntlet.length > 0 ? describeBetween(care) : null,
    notices: [...notices, ...hurtNotices(setups[0])],
  };
}
