// The known kinds of difference from @smogon/calc. Each test is as narrow as its cause, so that it hides nothing else.
import type { GameId } from '../../src/index.js';
import type { Comparison } from './calc.js';

interface Difference {
  readonly name: string;
  explains(comparison: Comparison): boolean;
}

function isMove(...ids: readonly string[]): Difference['explains'] {
  return ({ move }) => ids.includes(move.id);
}

function differsByAtMost(points: number, { ours, theirs }: Comparison): boolean {
  return ours.every((amounts, i) =>
    [0, -1].every((end) => Math.abs((amounts.at(end) ?? 0) - (theirs[i].at(end) ?? 0)) <= points),
  );
}

/** One row halves and the other doubles, so their order decides whether a point is rounded away. */
function isChartOrder(comparison: Comparison): boolean {
  const { dex, move, defender } = comparison;
  const { rows } = dex.matchup(move.type, dex.species.get(defender.set.species).types);
  return rows.length === 2 && rows[0].tenths * rows[1].tenths === 100 && differsByAtMost(1, comparison);
}

/** The peer has no ordinary hit for these moves, so only the critical ones can be compared. */
function isTakenAsCritical(comparison: Comparison): boolean {
  const { ours, theirs } = comparison;
  const critical: Comparison = { ...comparison, ours: [ours[1], ours[1]] };
  const agrees = String(ours[1]) === String(theirs[0]) || isChartOrder(critical);
  return isMove('crabhammer', 'razorleaf', 'slash')(comparison) && agrees;
}

/** Red quarters both stats when either is over 255, which shows as a second line for Attack. */
function isLateHalving(comparison: Comparison): boolean {
  const { damage, critDamage } = comparison.odds;
  const isScaled = [damage, critDamage].some(
    ({ workings }) => workings.filter(({ step }) => step === 'attack').length > 1,
  );
  return isMove('explosion', 'selfdestruct')(comparison) && (isScaled || comparison.screen === 'reflect');
}

/** Nobody is asleep or has just come out, Damp stops an explosion, and some Pokémon never reach a move's second turn. */
function failsHere({ move, odds, attacker, defender, weather }: Comparison): boolean {
  const isDamp = [attacker, defender].some(({ set }) => set.ability === 'damp');
  const { ability, species, status } = attacker.set;
  const lastsOneTurn =
    ability === 'truant' ||
    (species === 'shedinja' && (status === 'brn' || weather === 'sandstorm' || weather === 'hail'));
  const failing = [
    ...(lastsOneTurn ? TWO_TURN_MOVES : []),
    'dreameater',
    'snore',
    'fakeout',
    ...(isDamp ? ['explosion', 'selfdestruct'] : []),
  ];
  return odds.critDamage.max === 0 && failing.includes(move.id);
}

function isPlainWeatherBall({ move, weather, attacker, defender }: Comparison): boolean {
  const isCancelled = [attacker, defender].some(({ set }) => set.ability === 'cloudnine' || set.ability === 'airlock');
  return move.id === 'weatherball' && (!weather || isCancelled);
}

function isHeldBack({ move, odds }: Comparison): boolean {
  return move.id === 'falseswipe' && Math.max(odds.damage.max, odds.critDamage.max) === odds.hp - 1;
}

const TWO_TURN_MOVES = ['skyattack', 'razorwind', 'skullbash', 'solarbeam', 'fly', 'dig', 'dive', 'bounce'];
const UNWORKED = ['psywave', 'superfang', 'fissure', 'horndrill', 'guillotine'];

export const DIFFERENCES: Record<GameId, readonly Difference[]> = {
  red: [
    { name: 'chart rows apply in the order of the table', explains: isChartOrder },
    { name: 'a high critical-hit ratio is not a certainty', explains: isTakenAsCritical },
    { name: 'an explosion halves Defense after Reflect and scaling', explains: isLateHalving },
    { name: 'a move that fails in this position', explains: failsHere },
    { name: 'a move that the peer does not work out', explains: isMove(...UNWORKED, 'counter') },
  ],
  emerald: [
    {
      name: 'a move that the peer does not work out',
      explains: isMove(
        ...UNWORKED,
        'sheercold',
        'endeavor',
        'present',
        'magnitude',
        'hiddenpower',
        'beatup',
        'frustration',
      ),
    },
    { name: 'a move that fails in this position', explains: failsHere },
    { name: 'a delayed attack has no type and no critical hit', explains: isMove('futuresight', 'doomdesire') },
    { name: 'Weather Ball is physical when there is no weather', explains: isPlainWeatherBall },
    {
      name: 'Facade doubles the damage, not the power',
      explains: ({ move, attacker }) => move.id === 'facade' && attacker.set.status !== undefined,
    },
    { name: 'False Swipe leaves 1 HP', explains: isHeldBack },
    { name: 'chart rows apply in the order of the table', explains: isChartOrder },
  ],
};
