// Unpacks the generated rows into the cartridge's data.
import type { Surroundings } from '../../core/dex.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import type { Gen3Definition } from './definition.js';
import { genderOf, statsFrom } from './formulas.js';
import { EVOLUTIONS, MACHINES } from './growth.generated.js';
import { ITEMS } from './items.generated.js';
import { MOVES } from './moves.generated.js';
import type {
  PackedItem,
  PackedLessons,
  PackedMove,
  PackedPokemon,
  PackedSpecies,
  PackedTrainer,
  TrainerTables,
} from './packed.js';
import { SPECIES } from './species.generated.js';
import { ABILITY_NAMES, CHART, NATURES } from './tables.generated.js';
import type { EmeraldData, EmeraldItemData, EmeraldMoveData, EmeraldSpeciesData, EmeraldTrainerData } from './types.js';

const PHYSICAL_TYPES = ['Normal', 'Fighting', 'Flying', 'Poison', 'Ground', 'Rock', 'Bug', 'Ghost', 'Steel'];
const SPECIAL_TYPES = ['Mystery', 'Fire', 'Water', 'Grass', 'Electric', 'Psychic', 'Ice', 'Dragon', 'Dark'];

type Roster = Pick<EmeraldData, 'species' | 'moves' | 'items'>;

function unpackMove(row: PackedMove): EmeraldMoveData {
  const [name, effect, type, power, accuracy, pp, effectChance, target, priority, flags] = row;
  return { id: toId(name), name, type, power, accuracy, pp, priority, effect, effectChance, target, flags };
}

function unpackItem([id, name, index, powers]: PackedItem): EmeraldItemData {
  return { id, name, index, holdEffect: null, holdParameter: 0, battleUse: null, use: null, ...powers };
}

function lessonsOf({ moves, bySpecies }: PackedLessons, number: number): string[] {
  const digits = bySpecies[number - 1];
  const lessons: string[] = [];
  for (let i = digits.indexOf('1'); i >= 0; i = digits.indexOf('1', i + 1)) lessons.push(moves[i]);
  return lessons;
}

function unpackSpecies(
  row: PackedSpecies,
  number: number,
  moves: Roster['moves'],
  game: Gen3Definition,
): EmeraldSpeciesData {
  const [name, index, types, baseStats, abilities, genderRatio, catchRate, baseExp, evYield, ...rest] = row;
  const [growthRate, baseFriendship, weight, levelsAndMoves, tableStats] = rest;
  const learnset: [number, string][] = [];
  for (let i = 0; i < levelsAndMoves.length; i += 2) {
    learnset.push([levelsAndMoves[i], moves[levelsAndMoves[i + 1] - 1].id]);
  }
  return {
    id: toId(name),
    name,
    number,
    index,
    types,
    baseStats: statsFrom(baseStats),
    abilities,
    genderRatio,
    catchRate,
    baseExp,
    evYield: statsFrom(evYield),
    growthRate,
    baseFriendship,
    weight,
    learnset,
    evolutions: EVOLUTIONS[number] ?? [],
    machineMoves: lessonsOf(MACHINES, number),
    tutorMoves: lessonsOf(game.tutors, number),
    wildItems: game.wildItems[number] ?? [],
    ...(tableStats && { tableStats: statsFrom(tableStats) }),
  };
}

/** It runs two thousand times at start-up, where taking a row apart by pattern would cost several times as much. */
function unpackPokemon(row: PackedPokemon, roster: Roster): PokemonSet {
  const { 0: number, 1: level, 2: iv, 3: personality, 4: item } = row;
  const species = roster.species[number - 1];
  const set = {
    species: species.id,
    level,
    moves: row.slice(5).map((move) => roster.moves[move - 1].id),
    ability: species.abilities[0],
    nature: NATURES[personality % NATURES.length].id,
    gender: genderOf(species.genderRatio, personality & 0xff),
    ivs: { hp: iv, atk: iv, def: iv, spa: iv, spd: iv, spe: iv },
    friendship: species.baseFriendship,
  };
  return item === 0 ? set : { ...set, item: roster.items[item - 1].id };
}

function surroundingsAt(place: number, tables: TrainerTables): Surroundings {
  const [, terrains, weathers] = tables.PLACES[place];
  return { terrains, weathers };
}

type Pairs = Map<string, EmeraldTrainerData['pairs']>;

function pairsByTrainer(tables: TrainerTables): Pairs {
  const pairs: Pairs = new Map();
  for (const [first, second, place] of tables.PAIRS) {
    for (const [id, trainer] of [
      [first, second],
      [second, first],
    ])
      pairs.set(id, [...(pairs.get(id) ?? []), { trainer, ...surroundingsAt(place, tables) }]);
  }
  return pairs;
}

function unpackTrainer(row: PackedTrainer, tables: TrainerTables, roster: Roster, pairs: Pairs): EmeraldTrainerData {
  const { 0: id, 1: name, 2: trainerClass, 3: aiFlagSet, 4: place, 5: doubles, 6: party } = row;
  const { 0: classId, 1: className, 2: prizeFactor } = tables.CLASSES[trainerClass];
  const { 0: location, 1: terrains, 2: weathers } = tables.PLACES[place];
  return {
    id,
    name,
    class: classId,
    className,
    location,
    terrains,
    weathers,
    pairs: pairs.get(id) ?? [],
    doubles: doubles === 1,
    prizeFactor,
    aiFlags: tables.AI_FLAG_SETS[aiFlagSet],
    items: row.slice(7) as string[],
    party: party.map((member) => unpackPokemon(member, roster)),
    genderBytes: party.map((member) => member[3] & 0xff),
    ...(tables.LESSONS.includes(id) && { isLesson: true }),
  };
}

function unpack(game: Gen3Definition): EmeraldData {
  const moves = MOVES.map((row, i) => unpackMove(game.moves?.[i] ?? row));
  const species = SPECIES.map((row, i) => unpackSpecies(game.species?.[i] ?? row, i + 1, moves, game));
  const roster = { species, moves, items: ITEMS.map((row, i) => unpackItem(game.items?.[i] ?? row)) };
  const pairs = pairsByTrainer(game.trainers);
  return {
    ...roster,
    types: [...PHYSICAL_TYPES, ...SPECIAL_TYPES].map((name) => {
      return { id: toId(name), name, special: SPECIAL_TYPES.includes(name) };
    }),
    chart: CHART,
    abilities: ABILITY_NAMES.map((name) => ({ id: toId(name), name })),
    trainers: game.trainers.TRAINERS.map((row) => unpackTrainer(row, game.trainers, roster, pairs)),
  };
}

const unpacked = new WeakMap<Gen3Definition, EmeraldData>();

/** A cartridge's data, unpacked on first use so that a program pays only for the games that it plays. */
export function builtinData(game: Gen3Definition): EmeraldData {
  const data = unpacked.get(game) ?? unpack(game);
  unpacked.set(game, data);
  return data;
}
