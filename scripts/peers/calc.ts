// Compares `calc` with @smogon/calc on random matchups, and fails on a difference that has no known cause.
import { parseArgs } from 'node:util';
import type { DamageOdds } from '../../src/analysis/index.js';
import { Dice } from '../../src/analysis/players/dice.js';
import { getDex, type GameId } from '../../src/entries/index.js';
import { DIFFERENCES } from './differences.js';
import { ourOdds, peerAmounts, randomMatchup, type Amounts, type Matchup } from './matchup.js';

export interface Comparison extends Matchup {
  readonly odds: DamageOdds;
  readonly ours: Amounts;
  readonly theirs: Amounts;
}

const UNEXPLAINED = 'UNEXPLAINED';
const MOST_SHOWN = 25;

function describe({ attacker, defender, move, screen, weather, ours, theirs }: Comparison): string {
  const ranges = (amounts: Amounts): string => amounts.map((list) => `${list[0]}-${list.at(-1)}`).join(' ');
  const fighters = [attacker, defender].map(({ set: { species, level, status, ability, item }, boosts }) =>
    [species, level, status, ability, item, JSON.stringify(boosts)].filter(Boolean).join(' '),
  );
  return `${move.id}: ours ${ranges(ours)}, theirs ${ranges(theirs)}; ${[...fighters, screen, weather].filter(Boolean).join('; ')}`;
}

function compare(game: GameId, matchups: number, seed: number): void {
  const dex = getDex(game);
  const counts = new Map<string, number>();
  for (let index = 0; index < matchups; index++) {
    const matchup = randomMatchup(new Dice().reset(seed, index), dex);
    const odds = ourOdds(matchup);
    const [ordinary, critical] = [odds.damage, odds.critDamage].map(({ rolls }) => rolls.map(({ damage }) => damage));
    const comparison: Comparison = { ...matchup, odds, ours: [ordinary, critical], theirs: peerAmounts(matchup) };
    const isSame = JSON.stringify(comparison.ours) === JSON.stringify(comparison.theirs);
    const kind = isSame
      ? 'the same rolls'
      : (DIFFERENCES[game].find(({ explains }) => explains(comparison))?.name ?? UNEXPLAINED);
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    if (kind === UNEXPLAINED && count <= MOST_SHOWN) console.log(describe(comparison));
  }
  for (const [kind, count] of [...counts].sort((a, b) => b[1] - a[1]))
    console.log(`${game}${String(count).padStart(7)}  ${kind}`);
  if (counts.has(UNEXPLAINED)) process.exitCode = 1;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { matchups: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
for (const game of positionals.length > 0 ? positionals : ['red', 'emerald']) {
  compare(game as GameId, Number(values.matchups), Number(values.seed));
}
