// A fight to be learnt, as plain data that can be sent to another thread.
import type { Battle } from '../../core/battle.js';
import { Action } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup } from '../../core/setup.js';
import type { StoredBattle } from '../../core/stored.js';
import { createBattle, loadBattle } from '../../games/index.js';
import { redraw } from '../knowledge/index.js';
import { inOrder } from '../plan/lead.js';
import { PlanPlayer } from '../plan/plan-player.js';
import type { PlanRule } from '../plan/plan.js';
import type { Player } from '../players/player.js';
import type { Stakes } from './stakes.js';

/** A setup without its packs, or a battle in progress. */
export type Beginning = { readonly setup: BattleSetup } | { readonly position: StoredBattle };

export interface Problem {
  /** The ways in which the fight can begin: one, unless earlier fights have left their mark. */
  readonly beginnings: readonly Beginning[];
  /** The orders in which the party may be brought, each with the member in each slot. */
  readonly orders: readonly (readonly number[])[];
  readonly stakes: Stakes;
  /** A plan that comes first, so that only what it leaves open is learnt. */
  readonly rules: readonly PlanRule[];
  /** How much of a win's worth goes with the party's health, because another fight follows. */
  readonly wear: number;
  /** Whether every first choice is to be practised, and not only the good ones, because each is to be rated. */
  readonly triesAll?: boolean;
}

/** One way to begin, with the party in one order. */
export class Start {
  readonly battle: Battle;
  /** The member in each party slot, a partner's Pokémon included. */
  readonly members: readonly number[];
  private readonly isInProgress: boolean;

  constructor(beginning: Beginning, order: readonly number[], packs: readonly Pack[]) {
    this.isInProgress = 'position' in beginning;
    this.battle =
      'position' in beginning
        ? loadBattle(beginning.position, packs)
        : createBattle({ ...inOrder(beginning.setup, order), packs });
    this.members = this.battle.view().sides[0].party.map((_, slot) => order[slot] ?? slot);
  }

  /** Starts afresh, with new luck and with whatever is hidden drawn again. */
  restart(seed: number): void {
    this.battle.restart(seed);
    if (this.isInProgress) redraw(machineOf(this.battle), seed);
  }
}

/** A start, with whoever plays it. */
export interface Opening {
  readonly start: Start;
  readonly player: Player;
}

/** Each of a problem's beginnings in one order, played by its plan and then by `fallback`. */
export function openingsOf(
  { beginnings, rules }: Problem,
  order: readonly number[],
  fallback: Player,
  packs: readonly Pack[],
): Opening[] {
  return beginnings.map((beginning) => {
    const start = new Start(beginning, order, packs);
    return { start, player: rules.length > 0 ? new PlanPlayer(rules, start.battle, fallback) : fallback };
  });
}

/** Has `player` answer one stop for p1, against the game. */
export function playStop(battle: Battle, player: Player): void {
  const first = player.fastChoose(battle, 0);
  battle.fastStep(first, Action.None, player.fastChoose(battle, 2, first), Action.None);
}
