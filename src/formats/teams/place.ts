// What a player should know about the spot where a trainer stands.
import type { Dex, TrainerInfo } from '../../core/dex.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import type { Weather } from '../../core/vocabulary.js';
import { getDex } from '../../games/index.js';
import { WEATHER_NAMES } from '../labels.js';
import { trainerTitle } from '../trainer-title.js';

/** The effects that the ground changes. */
const GROUND_EFFECTS = ['naturepower', 'secretpower', 'camouflage'];

function weatherName(weather: Weather | 'none' | null): string {
  if (weather === null || weather === 'none') return 'no weather';
  return weather === 'sandstorm' ? 'a sandstorm' : WEATHER_NAMES[weather];
}

/** The ground and weather that a trainer can be met in, as phrases: `ground: sand`, `rain or no weather`. */
export function describeSurroundings({ terrains, weathers }: TrainerInfo): string[] {
  return [
    ...(terrains.length > 0 ? [`ground: ${terrains.join(' or ')}`] : []),
    ...(weathers.some((weather) => weather !== null) ? [weathers.map(weatherName).join(' or ')] : []),
  ];
}

function weatherNotices(trainer: TrainerInfo, { weather }: BattleSetup, isWorst: boolean): string[] {
  const { weathers } = trainer;
  const title = trainerTitle(trainer);
  if (weather !== undefined && !isWorst) return [];
  const taken = weather === undefined ? weathers[0] : weather === 'none' ? null : weather;
  if (weathers.length === 1) return taken === null ? [] : [`The battle with ${title} is in ${weatherName(taken)}.`];
  const others = weathers.filter((other) => other !== taken).map(weatherName);
  const why = isWorst ? 'the worst for this team' : 'the commonest';
  return [
    `The weather where ${title} stands depends on the day or the tile. Took ${weatherName(taken)}, ${why}; it can also be ${others.join(' or ')}.`,
  ];
}

function terrainNotices(trainer: TrainerInfo, { terrain, sides }: BattleSetup, dex: Dex): string[] {
  const [taken, ...others] = trainer.terrains;
  const feelsGround = ({ moves }: PokemonSet): boolean =>
    moves.some((move) => GROUND_EFFECTS.includes(dex.moves.find(move)?.effect ?? ''));
  if (terrain !== undefined || others.length === 0) return [];
  if (!sides.some(({ party = trainer.party }) => party.some(feelsGround))) return [];
  return [`The ground depends on the tile. Took ${taken}; it can also be ${others.join(' or ')}.`];
}

/** Who else can see the player at the same moment as this trainer, with the id of each battle against both. */
export function describePairs(trainer: TrainerInfo, dex: Dex): string[] {
  return trainer.pairs.flatMap((pair) => {
    // A pack can hide the other.
    const other = dex.trainers.find(pair.trainer);
    const both = `trainer:${trainer.id}+${pair.trainer}`;
    return other ? `${trainerTitle(trainer)} can be met together with ${trainerTitle(other)}, as ${both}.` : [];
  });
}

/**
 * What a setup takes from the place where its trainer stands, and what else can happen there. With `isWorst`, its
 * weather is the one that `withWorstWeather` chose.
 */
export function placeNotices(setup: BattleSetup, { isWorst = false } = {}): string[] {
  const id = setup.sides[1].trainer;
  if (id === undefined) return [];
  const dex = getDex(setup.game, setup.packs);
  const trainer = dex.trainers.get(id);
  return [
    ...weatherNotices(trainer, setup, isWorst),
    ...terrainNotices(trainer, setup, dex),
    ...describePairs(trainer, dex),
  ];
}
