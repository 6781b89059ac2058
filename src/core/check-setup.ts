// The part of a setup's checking that is the same in every game.
import { setupCheck as check } from './check.js';
import { isCustomId, LONGEST_TRAINER_ID } from './custom-trainer.js';
import type { Dex } from './dex.js';
import type { Generation } from './features.js';
import type { GameInfo } from './game.js';
import type { BattleSetup, PokemonSet, SideSetup } from './setup.js';
import { dataText } from './side-names.js';
import {
  BATTLE_KINDS,
  LONGEST_NAME,
  MOVE_SLOTS,
  PARTY_SIZE,
  SHARED_PARTY_SIZE,
  type BattleKind,
} from './vocabulary.js';

export const LARGEST_SEED = 0xffffffff;
export const MOST_PACKS = 64;

/** The fields that both generations take, and those that only one does. */
type Keys<T> = Record<Generation | 'both', readonly (keyof T & string)[]>;

const SETUP_KEYS: Keys<BattleSetup> = {
  both: ['game', 'sides', 'seed', 'kind', 'style', 'newMoves', 'packs'],
  1: [],
  3: ['doubles', 'terrain', 'weather', 'weatherTurns'],
};
const SIDE_KEYS: Keys<SideSetup> = {
  both: ['party', 'trainer', 'name', 'badges', 'bag', 'random', 'itemsLeft', 'leads', 'active'],
  1: [],
  3: ['caught', 'effects', 'partner'],
};
const POKEMON_KEYS: Keys<PokemonSet> = {
  both: [
    'species',
    'moves',
    'nickname',
    'level',
    'ppUps',
    'pp',
    'hp',
    'status',
    'sleepTurns',
    'stats',
    'exp',
    'traded',
    'data',
  ],
  1: ['dvs', 'statExp'],
  3: ['ivs', 'evs', 'ability', 'item', 'nature', 'gender', 'friendship', 'disobedient'],
};

function checkKeys<T>(value: T, where: string, keys: Keys<T>, game: GameInfo): void {
  const record = check.fields(value, where, [...keys.both, ...keys[1], ...keys[3]]);
  const other = game.generation === 1 ? 3 : 1;
  for (const key of keys[other]) {
    if (record[key] !== undefined && record[key] !== false && !(key === 'weather' && record[key] === 'none'))
      check.fail(`${where}.${key}`, `${game.name} does not have this field.`);
  }
}

export function checkPokemon(set: PokemonSet, where: string, game: GameInfo): void {
  checkKeys(set, where, POKEMON_KEYS, game);
  check.text(set.species, `${where}.species`, LONGEST_NAME);
  const { length } = check.list(set.moves, `${where}.moves`, 1, MOVE_SLOTS);
  if (set.nickname !== undefined) check.text(set.nickname, `${where}.nickname`, LONGEST_NAME);
  if (set.level !== undefined) check.integer(set.level, `${where}.level`, 1, 100);
  if (set.traded !== undefined) check.boolean(set.traded, `${where}.traded`);
  if (set.disobedient !== undefined) check.boolean(set.disobedient, `${where}.disobedient`);
  if (set.data !== undefined) dataText(set.data, `${where}.data`);
  if (set.pp !== undefined) check.list(set.pp, `${where}.pp`, length, length);
  if (set.ppUps === undefined) return;
  check
    .list(set.ppUps, `${where}.ppUps`, length, length)
    .forEach((ups, i) => check.integer(ups, `${where}.ppUps[${i}]`, 0, 3));
}

function checkSide(side: SideSetup, index: number, game: GameInfo): void {
  const where = `sides[${index}]`;
  checkKeys(side, where, SIDE_KEYS, game);
  if (side.name !== undefined) check.text(side.name, `${where}.name`, LONGEST_NAME);
  if (side.trainer !== undefined) {
    check.text(side.trainer, `${where}.trainer`, LONGEST_TRAINER_ID);
    if (index === 0) check.fail(`${where}.trainer`, "The game's trainers play only the second side.");
  }
  if (side.party !== undefined || side.trainer === undefined || isCustomId(side.trainer)) {
    const party = check.list(side.party, `${where}.party`, 1, PARTY_SIZE) as PokemonSet[];
    party.forEach((set, slot) => checkPokemon(set, `${where}.party[${slot}]`, game));
  }
  if (side.partner !== undefined && side.partner !== null) {
    if (index === 1) check.fail(`${where}.partner`, 'Name two trainers as "first+second" in `trainer`.');
    const party = check.list(side.partner, `${where}.partner`, 1, SHARED_PARTY_SIZE) as PokemonSet[];
    party.forEach((set, slot) => checkPokemon(set, `${where}.partner[${slot}]`, game));
  }
  if (side.itemsLeft !== undefined && side.trainer === undefined)
    check.fail(`${where}.itemsLeft`, "This applies only to one of the game's trainers.");
  if (side.leads !== undefined) {
    check.list(side.leads, `${where}.leads`, 1, 2);
    if (side.active !== undefined) check.fail(`${where}.leads`, 'Give either `leads` or `active`, not both.');
  }
  if (side.active === undefined) return;
  check.list(side.active, `${where}.active`, 1, game.features.doubles ? 2 : 1).forEach((active, i) => {
    check.fields(active, `${where}.active[${i}]`, ['slot', 'boosts', 'effects']);
  });
}

function checkKind({ kind: given, sides }: BattleSetup): BattleKind {
  const hasTrainer = sides[1].trainer !== undefined;
  const kind = given === undefined ? (hasTrainer ? 'trainer' : 'link') : check.word(given, 'kind', BATTLE_KINDS);
  if (hasTrainer !== (kind === 'trainer')) {
    check.fail(
      'sides[1].trainer',
      hasTrainer ? `A ${kind} battle has no trainer.` : 'A trainer battle needs a trainer.',
    );
  }
  if (kind === 'wild' && sides[1].party?.length !== 1)
    check.fail('sides[1].party', 'A wild battle is against one Pokémon.');
  sides.forEach((side, index) => {
    const where = `sides[${index}].random`;
    if (check.boolean(side.random ?? false, where) && (index === 0 || kind !== 'wild' || side.party?.[0].stats))
      check.fail(where, 'Only a wild Pokémon whose stats are not typed in can be left to chance.');
    if (index === 0 && kind !== 'link') return;
    for (const key of ['badges', 'bag', 'caught'] as const) {
      if (Object.keys(side[key] ?? {}).length === 0) continue;
      check.fail(`sides[${index}].${key}`, 'This applies only to the player in a trainer or wild battle.');
    }
  });
  return kind;
}

/** Checks a setup's outline, and returns the kind of battle that it asks for. */
export function checkSetup(setup: BattleSetup, game: GameInfo): BattleKind {
  checkKeys(setup, 'setup', SETUP_KEYS, game);
  if (setup.game !== game.id) check.word(setup.game, 'game', [game.id]);
  if (setup.seed !== undefined) check.integer(setup.seed, 'seed', 0, LARGEST_SEED);
  if (setup.doubles !== undefined) check.boolean(setup.doubles, 'doubles');
  if (setup.packs !== undefined) check.list(setup.packs, 'packs', 0, MOST_PACKS);
  if (setup.style !== undefined && setup.style !== 'set' && setup.style !== 'shift')
    check.fail('style', 'Expected "set" or "shift".');
  if (setup.newMoves !== undefined && setup.newMoves !== 'decline' && setup.newMoves !== 'ask') {
    check.fail('newMoves', 'Expected "decline" or "ask".');
  }
  (check.list(setup.sides, 'sides', 2, 2) as SideSetup[]).forEach((side, index) => checkSide(side, index, game));
  return checkKind(setup);
}

/** A side's badges as a mask, with bit 0 for the first. */
export function badgeMask(side: SideSetup, dex: Dex): number {
  let mask = 0;
  check.list(side.badges ?? [], 'sides[0].badges', 0, dex.badges.length).forEach((badge, i) => {
    const where = `sides[0].badges[${i}]`;
    const isNumber = typeof badge === 'number';
    mask |=
      1 <<
      (isNumber
        ? check.integer(badge, where, 1, dex.badges.length) - 1
        : dex.badges.indexOf(check.word(badge, where, dex.badges)));
  });
  return mask;
}

/** The slots, from 0, that a side asks to have out, with undefined where it leaves the choice open. */
export function askedSlots(
  side: SideSetup,
  where: string,
  count: number,
  hp: readonly number[],
): (number | undefined)[] {
  const field = `${where}.${side.leads ? 'leads' : 'active'}`;
  const asked = side.leads ?? side.active?.map(({ slot }) => slot) ?? [];
  if (asked.length > count) check.fail(field, 'A single battle has one position a side.');
  if (hp.every((left) => left === 0))
    check.fail(`${where}.party`, 'Every Pokémon has fainted. Give at least one of them some HP.');
  if (asked[0] !== undefined && asked[0] === asked[1])
    check.fail(`${field}[1]`, 'One Pokémon cannot be in both positions. Put another beside it.');
  return asked.map((slot, i) => {
    if (slot === undefined) return undefined;
    const place = side.leads ? `${field}[${i}]` : `${field}[${i}].slot`;
    const index = check.integer(slot, place, 1, hp.length) - 1;
    if (hp[index] === 0) check.fail(place, 'It has fainted, so it cannot be out. Give it some HP, or put another out.');
    return index;
  });
}

/** How many of each item a trainer has left, by id. `stock` is what they start with. */
export function itemsLeftOf(
  side: SideSetup,
  stock: Readonly<Record<string, number>>,
  dex: Dex,
): ReadonlyMap<string, number> {
  const where = 'sides[1].itemsLeft';
  const most = new Map(Object.entries(stock));
  const left = Object.entries(check.record(side.itemsLeft ?? stock, where)).map(([name, count]): [string, number] => {
    const { id } = dex.items.get(name, where);
    if (typeof count !== 'number' || count <= (most.get(id) ?? 0))
      return [id, check.integer(count, where, 0, most.get(id) ?? 0)];
    const listing = [...most].map(([item, held]) => `${held} × ${dex.items.get(item).name}`).join(' and ');
    return check.fail(where, `This trainer starts with ${listing || 'no items'}, and can have no more left.`);
  });
  return new Map(left);
}
