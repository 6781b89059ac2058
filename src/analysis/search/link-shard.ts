// Advice in a link battle, where the foe has a mind of its own: a tree search for both sides.
import type { Battle } from '../../core/battle.js';
import { machineOf } from '../../core/live-battle.js';
import { SIDES } from '../../core/vocabulary.js';
import { concealed } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { Evaluator } from './evaluator.js';
import { Searcher } from './searcher.js';
import { playRounds, type Findings, type Shard } from './shard.js';

const ITERATIONS_FOR_A_PLAYOUT = 2;

/** Grows a tree, and then plays each choice out. */
export function searchLink(battle: Battle, shard: Shard): Findings {
  const { side, stakes, pairs, seed, deadline } = shard;
  const b = machineOf(battle);
  const dice = new Dice().reset(seed);
  const searcher = new Searcher(b, new Evaluator(concealed(b), SIDES.indexOf(side), stakes), dice);
  // Half of the time left is kept for the playouts.
  const iterations = searcher.search(shard.iterations, (Date.now() + deadline) / 2).visits;
  const rounds = Math.ceil(shard.iterations / ITERATIONS_FOR_A_PLAYOUT / pairs.length);
  const found = playRounds(
    shard,
    () => dice.next(),
    (pair, luck) => searcher.playOut(pair, luck),
    (played) => played < rounds,
  );
  return { iterations, ...found };
}
