// A game's trainers, and where they stand.
import type { Facts, PlaceFact, TrainerFact } from './gen3-facts.js';
import { CLASS_NAMES, titleCase } from './gen3-names.js';
import { known, literal, table } from './tables.js';

/** `sWeatherCycleRoute119` has rain on three days of four. Wherever else the weather varies, it is mostly dry. */
const MOSTLY_WET = ['Route 119'];

/** The facts list the ordinary ground last, and no weather first. */
function placeOf(fact: PlaceFact, otherLocations: readonly string[] = []): unknown[] {
  const terrains = [...(fact.terrains ?? [fact.terrain ?? 'building'])].reverse();
  const weathers = [...(fact.weathers ?? [fact.weather ?? null])];
  if (MOSTLY_WET.includes(fact.location ?? '')) weathers.reverse();
  return [fact.location ? [fact.location, ...otherLocations].join(' or ') : null, terrains, weathers];
}

/** The player names FireRed's rival, so the name in its tables is never seen. */
function nameOf({ name, class: id }: TrainerFact): string {
  return name === 'TERRY' ? CLASS_NAMES[id] : titleCase(name.replace(/ ?& ?/, ' & '));
}

/** Distinct rows, numbered as they are first met. */
class Distinct {
  readonly rows: unknown[] = [];
  private readonly keys: string[] = [];

  numberOf(row: unknown): number {
    const key = JSON.stringify(row);
    if (!this.keys.includes(key)) {
      this.keys.push(key);
      this.rows.push(row);
    }
    return this.keys.indexOf(key);
  }
}

/** `itemIds` are the generation's, whose places give the items their numbers. */
export function trainerTables(facts: Facts, itemIds: readonly string[]): string[] {
  const [classes, aiFlagSets, places] = [new Distinct(), new Distinct(), new Distinct()];
  const trainers = Object.entries(facts.trainers).map(([id, fact]) => {
    const party = fact.party.map(({ species, level, ivs, personality, item = '', moves }) => [
      ...[facts.species[species].number, level, ivs.hp],
      // Only the low byte (gender) and the remainder by 25 (nature) matter, and this keeps both.
      personality % (256 * 25),
      itemIds.indexOf(item) + 1,
      ...moves.map((move) => facts.moves[move].index),
    ]);
    return [
      id,
      nameOf(fact),
      // A class can have two prizes: Emerald has second Cooltrainer and Pkmn Trainer classes, which its prize table lacks.
      classes.numberOf([fact.class, known(CLASS_NAMES, fact.class), fact.prizeFactor]),
      aiFlagSets.numberOf(fact.aiFlags),
      places.numberOf(placeOf(fact, fact.otherLocations)),
      Number(fact.doubles),
      party,
      ...fact.items,
    ];
  });
  const pairs = (facts.pairs ?? []).map((pair) => [...pair.trainers, places.numberOf(placeOf(pair))]);
  const partners = Object.entries(facts.partners ?? {}).map(([id, { name, opponents, party }]) => {
    return { id, name: titleCase(name), opponents, party: party.map((set) => ({ ...set, personality: undefined })) };
  });
  const lessons = Object.keys(facts.trainers).filter((id) => facts.trainers[id].firstBattle);
  return [
    table('CLASSES', 'PackedTrainerClass', classes.rows),
    table('AI_FLAG_SETS', '(readonly string[])', aiFlagSets.rows),
    table('PLACES', 'PackedPlace', places.rows),
    table('TRAINERS', 'PackedTrainer', trainers),
    table('PAIRS', 'PackedPair', pairs),
    table('PARTNERS', 'EmeraldPartnerData', partners),
    `export const LESSONS: readonly string[] = ${literal(lessons)};\n`,
  ];
}
