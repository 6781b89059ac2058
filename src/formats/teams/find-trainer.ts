// Finding the game's trainers by what people call them.
import type { Dex, TrainerInfo } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import { GAME_NAMES } from '../../games/index.js';
import { placeInStory, whereMet } from '../story/fights.js';
import { simplify, trainerTitle } from '../trainer-title.js';

const MOST_LISTED = 20;
const LONGEST_QUERY = 200;
const GAPS = /[\s,_/()-]+/;

/** The id without its battle's number. */
function stemOf({ id }: TrainerInfo): string {
  return toId(id.replace(/\d+$/, ''));
}

/** What a trainer is called and where they stand, by the game and by the story. */
function phrasesOf(trainer: TrainerInfo, dex: Dex): string[] {
  const { fight, opponent } = placeInStory(trainer, dex) ?? {};
  const story = [fight?.place, fight?.role, fight?.isRival && 'rival', opponent?.starter, opponent?.evolution];
  return [trainer.id, trainerTitle(trainer), trainer.location, ...story].filter((phrase) => typeof phrase === 'string');
}

/** The trainers whose id, name, class, place or Pokémon match every word of the query. */
export function searchTrainers(query: string, dex: Dex): TrainerInfo[] {
  const words = [...new Set(query.split(/\s+/).map(simplify))];
  return dex.trainers.all.filter((trainer) => {
    const text = [...phrasesOf(trainer, dex), ...trainer.party.map((set) => set.species)].map(simplify).join(' ');
    return words.every((word) => text.includes(word));
  });
}

/** Each word, and each two that stand together, so that `route110` finds Route 110. */
function wordsOf(phrase: string): string[] {
  return phrase
    .split(GAPS)
    .map(simplify)
    .flatMap((word, i, all) => [word, word + (all[i + 1] ?? '')]);
}

/** What a query is compared with, which takes a while to work out for a whole game. */
interface Entry {
  readonly trainer: TrainerInfo;
  readonly id: string;
  readonly names: readonly string[];
  readonly className: string;
  readonly words: readonly string[];
}

const indexes = new WeakMap<Dex, readonly Entry[]>();

function indexOf(dex: Dex): readonly Entry[] {
  const index =
    indexes.get(dex) ??
    dex.trainers.all.map((trainer) => {
      let words: string[] | undefined;
      const id = toId(trainer.id);
      return {
        trainer,
        id,
        names: [simplify(trainer.name), simplify(trainerTitle(trainer)), stemOf(trainer)],
        className: simplify(trainer.className),
        // An id is one word, so that a wrong number in one matches nothing.
        get words() {
          return (words ??= [id, ...phrasesOf(trainer, dex).slice(1).flatMap(wordsOf)]);
        },
      };
    });
  indexes.set(dex, index);
  return index;
}

/** The trainers that fit a name best. There is one at least, or it throws `unknown-name`. */
export function findTrainers(query: string, dex: Dex): readonly TrainerInfo[] {
  if (query.length > LONGEST_QUERY) {
    throw new TallgrassError('too-large', `A trainer's name may have at most ${LONGEST_QUERY} characters.`);
  }
  const wanted = simplify(query);
  const exact = dex.trainers.find(wanted);
  if (exact && toId(exact.id) === wanted) return [exact];
  const asked = query.split(GAPS).flatMap((word) => simplify(word) || []);
  const isAmong = (words: readonly string[]): boolean =>
    asked.length > 0 && asked.every((word) => words.includes(word));
  const tests: ((entry: Entry) => boolean)[] = [
    ({ names }) => names.includes(wanted),
    // One battle is also the first.
    ({ id }) => `${id}1` === wanted && !/\d$/.test(id),
    ({ className }) => className === wanted,
    ({ words }) => isAmong(words),
    ({ id }) => wanted.length > 2 && !/\d$/.test(wanted) && id.startsWith(wanted),
    ({ words, trainer }) => asked.length > 1 && isAmong([...words, ...trainer.party.map((set) => set.species)]),
  ];
  for (const test of tests) {
    const found = indexOf(dex).filter(test);
    if (found.length > 0) return found.map(({ trainer }) => trainer);
  }
  const names = dex.trainers.all.flatMap((trainer) => [stemOf(trainer), trainer.id]);
  throw new TallgrassError('unknown-name', `There is no trainer ${quote(query)} in ${GAME_NAMES[dex.game]}.`, {
    suggestion: suggest(query, names),
  });
}

/** Are these the battles of one person, and not namesakes such as Red's Youngsters or Emerald's Grunts? */
export function isOnePerson(battles: readonly TrainerInfo[]): boolean {
  return battles.every(
    (battle) =>
      stemOf(battle) === simplify(battles[0].name) &&
      trainerTitle(battle) !== battle.name &&
      battle.className === battles[0].className,
  );
}

export function refuseAmbiguous(query: string, found: readonly TrainerInfo[], dex: Dex): never {
  const lines = found.slice(0, MOST_LISTED).map((trainer) => {
    const party = trainer.party.map((set) => `${dex.species.get(set.species).name} ${set.level}`).join(', ');
    const place = whereMet(trainer, dex);
    return `  ${trainer.id}: ${party}${place && ` (${place})`}`;
  });
  if (found.length > MOST_LISTED) lines.push(`  and ${found.length - MOST_LISTED} more`);
  throw new TallgrassError('ambiguous-name', [`${quote(query)} could be any of these:`, ...lines].join('\n'));
}
