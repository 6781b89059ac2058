// How good a solved team is, and what each of its members does.
import { machineOf } from '../../core/live-battle.js';
import type { Pack } from '../../core/pack.js';
import { Run } from '../sim/simulate.js';
import { firstBattle } from '../sim/simulation.js';
import type { Tally } from '../sim/tally.js';
import type { SolvedRun } from '../solve/learn-run.js';
import { discountOf, standingIn } from '../strategy/stakes.js';

export interface AppraisalRequest {
  readonly run: SolvedRun;
  readonly battles: number;
}

export interface Appraisal {
  /** The mean worth of a battle under the goal, from 0 to 1. */
  readonly value: number;
  readonly odds: Tally;
}

/** Between teams that never meet the goal, the one that knocks out more is a little the better. */
const PROGRESS = 0.002;
/** Slow battles are played fewer times, so as to take about this many turns a fight. */
const USUAL_TURNS = 50;

export function appraise({ run, battles }: AppraisalRequest, packs: readonly Pack[]): Appraisal {
  const simulation = { ...run, setup: { ...run.setup, packs, seed: ~(run.setup.seed ?? 0) >>> 0 } };
  const { stakes, party } = run.p1;
  const members = party.map(({ member }) => member);
  const standing = standingIn(machineOf(firstBattle(simulation)), members);
  const player = new Run(simulation);
  const { scorer } = player;
  const discount = stakes.goal === 'fastest' ? discountOf(stakes) : 1;
  let total = 0;
  for (let index = 0; index < battles && scorer.turnsPlayed < battles * USUAL_TURNS * player.fights.length; index++) {
    const before = scorer.turnsPlayed;
    player.play(index);
    const { fainted, isWon } = scorer.latest;
    const left = members.reduce(
      (mask, member, slot) => (fainted & (1 << slot) ? mask & ~(1 << member) : mask),
      standing,
    );
    if (isWon) total += stakes.worth[left] * discount ** (scorer.turnsPlayed - before);
  }
  const odds = scorer.finish();
  const foes = odds.fights.flatMap((fight) => fight.party);
  const beaten = foes.reduce((sum, { faints }) => sum + faints, 0) / foes.length;
  return { value: (total + PROGRESS * beaten) / odds.battles, odds };
}
