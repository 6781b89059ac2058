// Seeded random battles of every kind, for the invariant tests and the soak.
import type { Dice } from '../analysis/players/dice.js';
import type { Battle, BattleKind, BattleSetup, Dex, GameId, Pack, PokemonSet, SideSetup, Stats } from '../index.js';
import { GAMES, getDex, POSITIONS, usualGame, type Catalog, type Named } from '../index.js';
import { builtInPack, BUILT_IN_PACKS, type BuiltInPack } from '../packs/index.js';

export interface Format {
  readonly game: GameId;
  readonly kind: BattleKind;
  readonly doubles: boolean;
  /** Two trainers play p2, and perhaps a partner plays p1b. */
  readonly shared?: 'two trainers' | 'partner';
}

export const FORMATS: readonly Format[] = [
  { game: 'red', kind: 'link', doubles: false },
  { game: 'red', kind: 'trainer', doubles: false },
  { game: 'red', kind: 'wild', doubles: false },
  { game: 'emerald', kind: 'link', doubles: false },
  { game: 'emerald', kind: 'link', doubles: true },
  { game: 'emerald', kind: 'trainer', doubles: false },
  { game: 'emerald', kind: 'trainer', doubles: true },
  { game: 'emerald', kind: 'trainer', doubles: true, shared: 'two trainers' },
  { game: 'emerald', kind: 'trainer', doubles: true, shared: 'partner' },
  { game: 'emerald', kind: 'wild', doubles: false },
];

/** Those, and for each other game the formats of its generation that have one trainer a side. */
export const EVERY_FORMAT: readonly Format[] = GAMES.flatMap(({ id, generation }) => {
  const own = FORMATS.filter(({ game }) => game === id);
  const usual = FORMATS.filter(({ game, shared }) => game === usualGame(generation).id && !shared);
  return own.length > 0 ? own : usual.map((format) => ({ ...format, game: id }));
});

export function formatName({ game, kind, doubles, shared }: Format): string {
  return `${game} ${kind}${doubles ? ' doubles' : ''}${shared ? ` (${shared})` : ''}`;
}

function randomStats(dice: Dice, keys: readonly string[], max: number): Stats {
  return Object.fromEntries(keys.map((key) => [key, dice.below(max + 1)]));
}

function randomPokemon(dice: Dice, dex: Dex, level: number): PokemonSet {
  const moves = [...new Set(Array.from({ length: 1 + dice.below(5) }, () => dice.pick(dex.moves.all).id))].slice(0, 4);
  const set: PokemonSet = {
    species: dice.pick(dex.species.all).id,
    level: dice.below(8) === 0 ? 1 + dice.below(100) : level,
    moves,
    traded: dice.below(8) === 0,
    ...(dice.below(4) === 0 && { ppUps: moves.map(() => dice.below(4)) }),
    ...(dice.below(6) === 0 && { pp: moves.map(() => dice.below(2)) }),
    ...(dice.below(8) === 0 && { status: dice.pick(['slp', 'psn', 'brn', 'frz', 'par'] as const) }),
  };
  if (dex.features.dvs)
    return { ...set, dvs: randomStats(dice, dex.stats.slice(1), 15), statExp: randomStats(dice, dex.stats, 65535) };
  return {
    ...set,
    ability: dice.pick(dex.abilities.all).id,
    item: dice.below(4) === 0 ? undefined : dice.pick(dex.items.all).id,
    nature: dice.pick(dex.natures.all).id,
    ivs: randomStats(dice, dex.stats, 31),
    evs: randomStats(dice, dex.stats, 85),
    friendship: dice.below(256),
  };
}

/** A random subset of the rules of each built-in pack for the game. */
export function randomPacks(dice: Dice, game: GameId): Pack[] {
  const someRules = ({ name, rules }: BuiltInPack): Pack =>
    builtInPack(
      name,
      rules.filter(() => dice.below(2) === 0).map(({ id }) => id),
    );
  return BUILT_IN_PACKS.filter(({ games }) => games.includes(game)).map(someRules);
}

/** A pack's few moves, abilities and items would hardly ever come up among the game's hundreds. */
function favouringPacks(dex: Dex): Dex {
  const favour = <T extends Named>(catalog: Catalog<T>, own: Catalog<T>): Catalog<T> => {
    const added = catalog.all.slice(own.all.length);
    const copies = added.length === 0 ? 0 : Math.ceil(own.all.length / 4 / added.length);
    return Object.assign(Object.create(catalog), {
      all: [...catalog.all, ...new Array<T[]>(copies).fill(added).flat()],
    });
  };
  const plain = getDex(dex.game);
  return {
    ...dex,
    moves: favour(dex.moves, plain.moves),
    abilities: favour(dex.abilities, plain.abilities),
    items: favour(dex.items, plain.items),
  };
}

export function randomSetup(
  dice: Dice,
  { game, kind, doubles, shared }: Format,
  packs: readonly Pack[] = [],
): BattleSetup {
  const dex = favouringPacks(getDex(game, packs));
  const trainer = shared
    ? dex.trainers.get(`${dice.pick(dex.trainers.all).id}+${dice.pick(dex.trainers.all).id}`)
    : dice.pick(dex.trainers.all.filter((candidate) => candidate.doubles === doubles));
  const level = kind === 'trainer' ? (trainer.party[0].level ?? 100) : 2 + dice.below(99);
  const party = (size: number): PokemonSet[] => Array.from({ length: size }, () => randomPokemon(dice, dex, level));
  const player = (): SideSetup => ({ party: party(doubles ? 2 + dice.below(5) : 1 + dice.below(6)) });
  const common = { game, kind, doubles, packs, seed: dice.next() };
  if (kind === 'link') return { ...common, sides: [player(), player()] };

  const usable = dex.items.all.filter((item) => item.battleUse !== null);
  const bag = Object.fromEntries(Array.from({ length: 4 }, () => [dice.pick(usable).id, 1 + dice.below(3)]));
  const own =
    shared === 'partner'
      ? { party: party(1 + dice.below(3)), partner: party(1 + dice.below(3)) }
      : { ...player(), ...(shared && { partner: null }) };
  return {
    ...common,
    style: dice.pick(['set', 'shift'] as const),
    newMoves: dice.pick(['decline', 'ask'] as const),
    sides: [
      { ...own, bag, badges: dex.badges.slice(0, dice.below(9)) },
      kind === 'wild' ? { party: party(1) } : { trainer: trainer.id },
    ],
  };
}

const options = new Int32Array(32);

function randomChoice(battle: Battle, dice: Dice, position: number, partner: number): number {
  const count = battle.fastOptions(position, options, partner);
  if (count === 0) return 0;
  // Only the first partner uses the bag, so that the two never want the same last item.
  const bag = position === 0 && dice.below(16) === 0 ? battle.bagOptions('p1a') : [];
  return bag.length > 0 ? battle.choiceCode(dice.pick(bag)) : options[dice.below(count)];
}

/** Random legal answers to a stop, for `fastStep`. */
export function randomAnswers(battle: Battle, dice: Dice): [number, number, number, number] {
  const p1a = randomChoice(battle, dice, 0, 0);
  const p2a = randomChoice(battle, dice, 1, 0);
  return [p1a, p2a, randomChoice(battle, dice, 2, p1a), randomChoice(battle, dice, 3, p2a)];
}

/** The same answers, for `step`. */
export function spellAnswers(battle: Battle, answers: readonly number[]): Record<string, string> {
  return Object.fromEntries(
    answers.flatMap((answer, position) => (answer === 0 ? [] : [[POSITIONS[position], battle.choiceText(answer)]])),
  );
}
