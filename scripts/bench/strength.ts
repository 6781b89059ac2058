// How well `search` plays. docs/odds.md gives the method.
import { simulate, type PlayerName, type Tally } from 'tallgrass/analysis';
import type { BattleSetup } from 'tallgrass';
import { storyFights } from 'tallgrass/formats';
import type { Bench, Figures } from './sections.js';

const DUELS = 400;
const BATTLES_A_LEADER = 25;

/** The share of battles that `search` wins, playing each team of a pair in turn. A draw is not a win. */
function winRate({ game, pairs }: Bench, foe: PlayerName): number {
  let wins = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const [first, second] = pairs[(duel >> 1) % pairs.length];
    const setup: BattleSetup = { game, seed: duel >> 1, sides: [{ party: first }, { party: second }] };
    const [own, other] = duel % 2 === 0 ? (['p1', 'p2'] as const) : (['p2', 'p1'] as const);
    wins += simulate({ setup, [own]: 'search', [other]: foe }, 1).wins[own];
  }
  return wins / DUELS;
}

/** Against each gym leader, with as many Pokémon as the leader has, at the level of the leader's last. */
function leaderTallies({ game, dex, pairs }: Bench, p1: PlayerName): Tally[] {
  const teams = pairs.flat();
  const leaders = storyFights({}, dex).filter(({ role }) => role === 'leader');
  return leaders.flatMap(({ id: trainer }, gym) => {
    const foes = dex.trainers.get(trainer).party;
    return Array.from({ length: BATTLES_A_LEADER }, (_, battle) => {
      const seed = gym * BATTLES_A_LEADER + battle;
      const party = teams[seed % teams.length]
        .slice(0, foes.length)
        .map((set) => ({ ...set, level: foes.at(-1)?.level }));
      return simulate({ setup: { game, seed, sides: [{ party }, { trainer }] }, p1 }, 1);
    });
  });
}

function againstLeaders(bench: Bench, player: PlayerName): Figures {
  const tallies = leaderTallies(bench, player);
  const faints = tallies.flatMap(({ party }) => party).reduce((sum, member) => sum + member.faints, 0);
  return {
    [`${player}FaintsPerLeader`]: faints / tallies.length,
    [`${player}BeatsLeaders`]: tallies.filter(({ wins }) => wins.p1 > 0).length / tallies.length,
  };
}

export function versusRandom(bench: Bench): Figures {
  return { searchBeatsRandom: winRate(bench, 'random') };
}

export function versusGreedy(bench: Bench): Figures {
  return { searchBeatsGreedy: winRate(bench, 'greedy') };
}

export function versusLeaders(bench: Bench): Figures {
  return { ...againstLeaders(bench, 'search'), ...againstLeaders(bench, 'greedy') };
}
