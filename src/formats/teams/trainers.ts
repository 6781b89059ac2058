// Finding the game's trainers by what people call them.
import type { Dex, TrainerInfo } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import { GAME_NAMES } from '../../games/index.js';
import { untrained } from './party.js';
import { makeTeam, type Team } from './team.js';

const MOST_LISTED = 20;

/** `Tate & Liza` and `tate and liza` are the same. */
function simplify(name: string): string {
  return toId(name.replaceAll('&', 'and'));
}

/** The id without its battle's number. */
function stemOf({ id }: TrainerInfo): string {
  return toId(id.replace(/\d+$/, ''));
}

/** A trainer's class and name: `Leader Roxanne`, or just `Bug Catcher` for one who has no name. */
export function trainerTitle({ className, name }: TrainerInfo): string {
  return simplify(name).includes(simplify(className)) ? name : `${className} ${name}`;
}

/** The trainers whose id, name, class, place or Pokémon match every word of the query. */
export function searchTrainers(query: string, dex: Dex): TrainerInfo[] {
  const words = query.split(/\s+/).map(simplify);
  return dex.trainers.all.filter((trainer) => {
    const facts = [
      trainer.id,
      trainerTitle(trainer),
      trainer.location ?? '',
      ...trainer.party.map((set) => set.species),
    ];
    const text = facts.map(simplify).join(' ');
    return words.every((word) => text.includes(word));
  });
}

function named(query: string, dex: Dex): readonly TrainerInfo[] {
  const wanted = simplify(query);
  const exact = dex.trainers.find(wanted);
  if (exact && toId(exact.id) === wanted) return [exact];
  const tests: ((trainer: TrainerInfo) => boolean)[] = [
    (trainer) => [simplify(trainer.name), simplify(trainerTitle(trainer)), stemOf(trainer)].includes(wanted),
    // One battle is also the first.
    (trainer) => `${toId(trainer.id)}1` === wanted && toId(trainer.id) === stemOf(trainer),
    (trainer) =>
      simplify(trainer.className) === wanted ||
      (wanted.length > 2 && !/\d$/.test(wanted) && toId(trainer.id).startsWith(wanted)),
  ];
  return tests.map((test) => dex.trainers.all.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Are these the battles of one person, and not namesakes such as Red's Youngsters or Emerald's Grunts? */
function isOnePerson(battles: readonly TrainerInfo[]): boolean {
  return battles.every(
    (battle) =>
      stemOf(battle) === simplify(battles[0].name) &&
      trainerTitle(battle) !== battle.name &&
      battle.className === battles[0].className,
  );
}

function ambiguity(query: string, found: readonly TrainerInfo[], dex: Dex): TallgrassError {
  const lines = found.slice(0, MOST_LISTED).map((trainer) => {
    const party = trainer.party.map((set) => `${dex.species.get(set.species).name} ${set.level}`).join(', ');
    return `  ${trainer.id}: ${party}${trainer.location ? ` (${trainer.location})` : ''}`;
  });
  if (found.length > MOST_LISTED) lines.push(`  and ${found.length - MOST_LISTED} more`);
  return new TallgrassError('ambiguous-name', [`${quote(query)} could be any of these:`, ...lines].join('\n'));
}

/**
 * The team of the trainer that an id or a name means, in any letter case and punctuation. Someone with several battles
 * means the first, with a notice; a name that several people share throws `ambiguous-name`, and lists them.
 */
export function trainerTeam(query: string, dex: Dex): Team {
  const found = named(query, dex);
  if (found.length === 0) {
    const suggestion = suggest(
      query,
      dex.trainers.all.flatMap((trainer) => [stemOf(trainer), trainer.id]),
    );
    throw new TallgrassError('unknown-name', `There is no trainer ${quote(query)} in ${GAME_NAMES[dex.game]}.`, {
      suggestion,
    });
  }
  if (found.length > 1 && !isOnePerson(found)) throw ambiguity(query, found, dex);
  const [trainer, ...later] = [...found].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  const others = later.map(({ id }) => id).join(', ');
  return makeTeam({
    game: dex.game,
    source: 'trainer',
    name: trainerTitle(trainer),
    trainer: trainer.id,
    party: trainer.party.map((set) => untrained(set, dex)),
    notices: others ? [`Took ${trainer.name}'s first battle, ${trainer.id}. The others are ${others}.`] : [],
  });
}
