// A cheap measure of one Pokémon: how it fares alone against each foe, and against each whole party.
import type { Battle } from '../../core/battle.js';
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Outcome, Stop } from '../../core/machine.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import { createBattle } from '../../games/index.js';
import { PlanPlayer } from '../plan/plan-player.js';
import type { PlanRule } from '../plan/plan.js';
import { GreedyPlayer } from '../players/greedy.js';
import { setupsOf, type Simulation } from '../sim/simulation.js';

/** One opposition to be measured against. */
export interface Trial {
  /** A single battle, with p1's party left empty and no packs. */
  readonly setup: BattleSetup;
  /** The foes' types, a list for each. */
  readonly types: readonly (readonly string[])[];
  /** Against a whole party it is the sweep that is measured, and it counts for more. */
  readonly weight: number;
}

const MOST_TRIALS = 32;
const SWEEP_WEIGHT = 2;
const TURNS_PER_FOE = 25;

/** Each foe alone, and then each party. Of a long gauntlet's, an even spread is taken. */
export function trialsOf(simulation: Simulation): Trial[] {
  const trials = setupsOf(simulation).flatMap((fight) => {
    const battle = createBattle(fight);
    const { kind, sides, weather } = battle.view();
    const { dex, game } = battle;
    const info = sides[1].trainer === null ? null : dex.trainers.get(sides[1].trainer);
    const trainer = info?.members?.[0] ?? info?.id;
    const field = dex.features.doubles
      ? ({ doubles: false, terrain: fight.terrain, weather: weather ?? 'none' } as const)
      : {};
    const against = (party: PokemonSet[]): Trial => ({
      setup: { game, kind, ...field, sides: [{ badges: fight.sides[0].badges }, { trainer, party }] },
      types: party.map(({ species }) => dex.species.get(species).types),
      weight: party.length > 1 ? SWEEP_WEIGHT : 1,
    });
    const foes = battle.party('p2').filter(({ hp }) => hp !== 0);
    return [...foes.map((foe) => against([foe])), ...(foes.length > 1 ? [against(foes)] : [])];
  });
  const count = Math.min(trials.length, MOST_TRIALS);
  return Array.from({ length: count }, (_, index) => trials[Math.floor((index * trials.length) / count)]);
}

/** One Pokémon in one trial. */
export class Duel {
  private readonly battle: Battle;

  constructor(
    private readonly trial: Trial,
    set: PokemonSet,
    packs: BattleSetup['packs'],
  ) {
    const [player, foe] = trial.setup.sides;
    this.battle = createBattle({ ...trial.setup, packs, sides: [{ ...player, party: [set] }, foe] });
  }

  /** From 0 to 1: a win is worth more the healthier it leaves the Pokémon, and a loss a little for the damage done. */
  value(battles: number, rules: readonly PlanRule[] = []): number {
    const { battle } = this;
    const foes = this.trial.types.length;
    const greedy = new GreedyPlayer('p1');
    const player = rules.length > 0 ? new PlanPlayer(rules, battle, greedy) : greedy;
    const b = machineOf(battle);
    const health = (side: number, slot: number): number => b.engine.hp(b, side, slot) / b.engine.maxHp(b, side, slot);
    const [win, damage] = foes > 1 ? [0.7, 0.6] : [0.4, 0.2];
    let total = 0;
    for (let index = 0; index < battles; index++) {
      const seed = seedFor(foes, index);
      battle.restart(seed);
      player.restart(seed);
      while (b.live[Head.Stop] !== Stop.End && b.live[Head.Turn] < TURNS_PER_FOE * foes)
        battle.fastStep(player.fastChoose(battle, 0), 0);
      if (b.live[Head.Outcome] === Outcome.P1) total += win + (1 - win) * health(0, 0);
      else for (let slot = 0; slot < foes; slot++) total += (damage * (1 - health(1, slot))) / foes;
    }
    return total / battles;
  }
}
