// What happens to the player's party and bag from the end of one fight to the start of the next.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import { healParty } from '../../formats/party.js';
import { evolveOnLevelUp } from './evolution.js';
import { levelOf } from './member.js';
import { treatParty, type Supplied } from './treat.js';

/** The kinds of care between fights. */
export const BETWEEN_MODES = ['bag', 'heal', 'none'] as const;

/** `bag` uses medicine as `treatParty` does, `heal` restores those standing, and `none` leaves the party as it is. */
export type BetweenMode = (typeof BETWEEN_MODES)[number];

/** How the player looks after the party between fights. */
export interface BetweenOptions {
  /** Default `bag` if the player starts with anything in the bag, otherwise `heal`. */
  readonly between?: BetweenMode;
  /** Brings back the fainted too: with `bag`, while its revivals last. Default false. */
  readonly revive?: boolean;
  /** Whoever has gained a level in the fight evolves if it can. Default true. */
  readonly evolve?: boolean;
}

/** Checks the options, and fills in their defaults for a run that `player` starts. */
export function settleBetween(options: BetweenOptions, player: SideSetup): Required<BetweenOptions> {
  const hasBag = Object.values(player.bag ?? {}).some((count) => count > 0);
  const between = check.word(options.between ?? (hasBag ? 'bag' : 'heal'), 'between', BETWEEN_MODES);
  const revive = check.boolean(options.revive ?? false, 'revive');
  if (revive && between === 'none') check.fail('revive', 'Nobody can be revived when nothing is done between fights.');
  return { between, revive, evolve: check.boolean(options.evolve ?? true, 'evolve') };
}

/**
 * The player's party and bag for the next fight, after `battle`, which began from `setup`. For a run of several fights,
 * pass what `settleBetween` gave at its start, since the default depends on the bag.
 */
export function betweenFights(setup: BattleSetup, battle: Battle, options: BetweenOptions = {}): Supplied {
  const { dex } = battle;
  const [player] = setup.sides;
  const { between, revive, evolve } = settleBetween(options, player);
  const bag = { ...battle.view().sides[0].bag };
  const party = battle.party('p1').map((set, slot) => {
    const before = player.party?.at(slot);
    return evolve && before && levelOf(set) > levelOf(before) ? evolveOnLevelUp(set, dex) : set;
  });
  if (between === 'bag') return treatParty(party, bag, dex, { revive });
  if (between === 'none') return { party, bag };
  return {
    party: healParty(party).map((healed, slot) => (revive || party[slot].hp !== 0 ? healed : party[slot])),
    bag,
  };
}

/** Says in a sentence what is done between fights. */
export function describeBetween({ between, revive, evolve }: Required<BetweenOptions>): string {
  const care = {
    bag: `medicine from the bag is used, and the fainted ${revive ? 'are revived while it lasts' : 'stay down'}`,
    heal: revive ? 'everyone is healed, the fainted too' : 'those standing are healed, and the fainted stay down',
    none: 'nobody is healed',
  };
  return `Between fights ${care[between]}.${evolve ? '' : ' Nobody evolves.'}`;
}
