import type { Battle } from '../../core/battle.js';
import { machineOf } from '../../core/live-battle.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import type { BattleView } from '../../core/view.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { createBattle, gameInfo } from '../../games/index.js';
import { weigh, type Survey } from '../weigh.js';
import { Attack } from './attack.js';
import { damageOdds, type DamageOdds } from './damage.js';
import { knockoutOdds } from './knockout.js';

/** A move's damage, and the chance that one use of it is a knockout. */
export interface MoveOdds extends DamageOdds {
  readonly knockoutChance: number;
}

/** Two party members face to face. */
export interface Duel {
  /** p1's and p2's party slots, from 1. */
  readonly slots: readonly [number, number];
  /** The chance that p1's moves first when neither move has priority. */
  readonly firstChance: number;
  /** Each move of p1's against p2's, and of p2's against p1's. */
  readonly moves: readonly [readonly MoveOdds[], readonly MoveOdds[]];
}

function movesOf(battle: Battle, side: number): MoveOdds[] {
  const combatants = { attacker: POSITIONS[side] };
  return new Attack(machineOf(battle), combatants).moves().map((_, slot) => ({
    ...damageOdds(battle, slot + 1, combatants),
    knockoutChance: knockoutOdds(battle, [slot + 1], { ...combatants, uses: 1 }).knockouts[0].chance,
  }));
}

/** Races the two with a move that has no priority. */
function firstChance(setup: BattleSetup, battle: Battle): number {
  const { moves } = battle.dex;
  const plain = moves.find('splash') ?? moves.all.find(({ priority }) => priority === 0) ?? moves.all[0];
  const [p1, p2] = (['p1', 'p2'] as const).map((side, index) => ({
    ...setup.sides[index],
    party: battle
      .party(side, { live: true })
      .map((set) => ({ ...set, moves: [plain.id], pp: undefined, ppUps: undefined })),
  }));
  const race = createBattle({ ...setup, sides: [p1, p2] });
  const [ours, theirs] = (['p1a', 'p2a'] as const).map((attacker) => new Attack(machineOf(race), { attacker }));
  const [p1a, , p1b, p2b] = ours.turn(ours.start, 0);
  const survey: Survey<string> = {
    observe: (note, event) => note || (event.type === 'move' || event.type === 'cant' ? event.position : ''),
    until: (_, note) => note !== '',
    conclude: (_, note) => note,
  };
  const [first] = weigh(ours.start, [p1a, theirs.turn(ours.start, 0)[1], p1b, p2b], survey, {});
  return first.get('p1a')?.toNumber() ?? 0;
}

/** A side with this member just come out, so that Fake Out works, and in doubles another beside it. */
function fielding(
  side: SideSetup,
  slot: number,
  standing: readonly number[],
  { game, doubles }: BattleView,
): SideSetup {
  const slots = [slot, ...standing.filter((other) => other !== slot)].slice(0, doubles ? 2 : 1);
  const arrival = gameInfo(game).features.firstTurn ? { effects: { firstturn: true } } : {};
  const placed = (out: number): object | undefined =>
    side.active?.find((active, index) => (active.slot ?? standing[index]) === out);
  return { ...side, active: slots.map((out) => ({ ...arrival, ...placed(out), slot: out })) };
}

/**
 * Every member of p1's party who can fight against every one of p2's, both ways. Each pair is placed on the field, so
 * entry effects such as Intimidate do not run; stages that the setup gives stay with whoever has them.
 */
export function matchups(setup: BattleSetup): Duel[] {
  const view = createBattle(setup).view();
  const [ours, theirs] = view.sides.map(({ party }) => party.filter(({ hp }) => hp > 0).map(({ slot }) => slot));
  return ours.flatMap((own) =>
    theirs.map((foe): Duel => {
      const [p1, p2] = [fielding(setup.sides[0], own, ours, view), fielding(setup.sides[1], foe, theirs, view)];
      const placed: BattleSetup = { ...setup, sides: [p1, p2] };
      const battle = createBattle(placed);
      const moves = [movesOf(battle, 0), movesOf(battle, 1)] as const;
      return { slots: [own, foe], firstChance: firstChance(placed, battle), moves };
    }),
  );
}
