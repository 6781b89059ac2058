import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { Action, type Choice } from '../../core/choice.js';
import type { Player } from '../players/player.js';
import type { Stakes } from './stakes.js';
import { ValuePlayer } from './value-player.js';

/** What was learnt for one fight. */
export interface FightStrategy {
  readonly table: Float32Array;
  /** The members who lead. */
  readonly leads: readonly number[];
}

/** A solved way through a fight or a gauntlet. It is plain data that can be sent to a worker, but no stored format. */
export interface Strategy {
  readonly stakes: Stakes;
  /** The party in the order to bring it: each one's species, and its number among the members. */
  readonly party: readonly { readonly species: string; readonly member: number }[];
  readonly fights: readonly FightStrategy[];
}

/** The member in each of a battle's slots. The party may be in any order. */
export function membersIn({ party }: Strategy, battle: Battle): number[] {
  const unplaced = [...party];
  const refuse = (): never => check.fail('strategy', 'It was solved for another party.');
  const members = battle.view().sides[0].party.map(({ species }) => {
    const index = unplaced.findIndex((entry) => entry.species === species);
    return index < 0 ? refuse() : unplaced.splice(index, 1)[0].member;
  });
  return unplaced.length === 0 ? members : refuse();
}

/** Plays a strategy's first fight in whichever battle it is handed. */
class StrategyPlayer extends ValuePlayer {
  /** A battle's copies and restarts share this, so the party is looked at only when it may be another. */
  private names: Battle['names'] | null = null;

  constructor(private readonly strategy: Strategy) {
    super(strategy.fights[0].table, strategy.stakes, []);
  }

  override fastChoose(battle: Battle, position: number, partner: Choice = Action.None): Choice {
    if (battle.names !== this.names) {
      this.members = membersIn(this.strategy, battle);
      this.names = battle.names;
    }
    return super.fastChoose(battle, position, partner);
  }
}

export function playerOf(strategy: Strategy): Player {
  return new StrategyPlayer(strategy);
}
