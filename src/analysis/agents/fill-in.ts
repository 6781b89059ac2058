// Builds a whole battle from one player's knowledge. It is never shown the real one, so it cannot leak anything.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Dex, SpeciesInfo } from '../../core/dex.js';
import { TallgrassError } from '../../core/errors.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { createBattle, getDex } from '../../games/index.js';
import { BAR_PIXELS } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import type { FoeView, PlayerView, OwnView, SeenPokemon } from './player-view.js';

export interface Knowledge {
  readonly view: PlayerView;
  /** The player's own. */
  readonly party: readonly PokemonSet[];
  readonly packs: readonly Pack[];
}

const MOST_SETS = 10_000;
/** Short enough to be possible in every game. */
const LONGEST_SLEEP = 4;

/** Makes up the foe's party: those that have been seen, and then the rest. */
class Guesser {
  private readonly unused: PokemonSet[];

  constructor(
    private readonly dex: Dex,
    private readonly dice: Dice,
    private readonly sets: readonly PokemonSet[],
  ) {
    this.unused = [...sets];
  }

  party({ seen, partySize, standing }: FoeView): PokemonSet[] {
    const { dex, dice, sets } = this;
    const known = seen.map((member) => this.known(member));
    const unseen: PokemonSet[] = [];
    const isNew = ({ species }: PokemonSet): boolean =>
      [...known, ...unseen].every((other) => dex.species.get(other.species) !== dex.species.get(species));
    while (known.length + unseen.length < partySize) {
      const given = this.take(isNew) ?? this.take(() => true);
      unseen.push(given ?? this.invent(dice.pick(dex.species.all), dice.pick(seen).level, []));
    }
    // A game's trainer sends its Pokémon out in order.
    unseen.sort((a, b) => sets.indexOf(a) - sets.indexOf(b));
    const unseenStanding = standing - seen.filter(({ hpBar }) => hpBar > 0).length;
    return [...known, ...unseen.map((set, i) => (i < unseenStanding ? set : { ...set, hp: 0, status: undefined }))];
  }

  private known({ species, level, moves, status, ability, item, gender }: SeenPokemon): PokemonSet {
    const { dex } = this;
    const fits = (set: PokemonSet): boolean =>
      dex.species.get(set.species).id === species &&
      moves.every((used) => set.moves.some((move) => dex.moves.get(move).id === used));
    const set =
      this.take((candidate) => fits(candidate) && (candidate.level ?? 100) === level) ??
      this.take(fits) ??
      this.invent(dex.species.get(species), level, moves);
    const known = { species, level, gender, exp: undefined, hp: undefined, status: status ?? undefined };
    return {
      ...set,
      ...known,
      ability: ability ?? set.ability,
      item: item === undefined ? set.item : (item ?? undefined),
    };
  }

  private take(fits: (set: PokemonSet) => boolean): PokemonSet | undefined {
    const candidates = this.unused.filter(fits);
    return candidates.length === 0
      ? undefined
      : this.unused.splice(this.unused.indexOf(this.dice.pick(candidates)), 1)[0];
  }

  /** Its other moves come from those that it has learnt by its level. */
  private invent({ id, learnset, abilities }: SpeciesInfo, level: number, used: readonly string[]): PokemonSet {
    const { dex, dice } = this;
    const moves = [...used];
    const learnt = new Set(learnset.flatMap(([at, move]) => (at <= level && !used.includes(move) ? [move] : [])));
    const rest = [...learnt];
    while (moves.length < MOVE_SLOTS && rest.length > 0) moves.push(...rest.splice(dice.below(rest.length), 1));
    if (moves.length === 0) moves.push(dice.pick(dex.moves.all).id);
    if (!dex.features.abilities) return { species: id, level, moves };
    return { species: id, level, moves, ability: dice.pick(abilities), nature: dice.pick(dex.natures.all).id };
  }
}

function withSleep(set: PokemonSet, dice: Dice): PokemonSet {
  return { ...set, sleepTurns: set.status === 'slp' ? 1 + dice.below(LONGEST_SLEEP) : undefined };
}

/** Some HP that would draw this bar. */
function hpFor(bar: number, maxHp: number, dice: Dice): number {
  if (bar === 0) return 0;
  const least = bar === 1 ? 1 : Math.ceil((bar * maxHp) / BAR_PIXELS);
  const most = Math.min(maxHp, Math.ceil(((bar + 1) * maxHp) / BAR_PIXELS) - 1);
  return least + dice.below(Math.max(1, most - least + 1));
}

function isPossible(setup: BattleSetup): boolean {
  try {
    createBattle(setup);
    return true;
  } catch (error) {
    if (error instanceof TallgrassError) return false;
    throw error;
  }
}

function foeParty(
  { view: { game, kind, foe }, packs }: Knowledge,
  dice: Dice,
  sets?: readonly PokemonSet[],
): PokemonSet[] {
  const dex = getDex(game, packs);
  const pool = sets ?? (foe.trainer === null ? [] : dex.trainers.get(foe.trainer).party);
  check.list(pool, 'sets', 0, MOST_SETS);
  const party = new Guesser(dex, dice, pool).party(foe);
  // The game works out their maximum HP, without which a bar cannot be read.
  const sides = [{ party }, { party, trainer: foe.trainer ?? undefined }] as const;
  const sized = createBattle({ game, kind, packs, sides }).view().sides[1].party;
  return party.map((set, slot) =>
    slot < foe.seen.length ? { ...set, hp: hpFor(foe.seen[slot].hpBar, sized[slot].maxHp, dice) } : set,
  );
}

export function fillIn(knowledge: Knowledge, seed: number, sets?: readonly PokemonSet[]): Battle {
  const { view, party, packs } = knowledge;
  const { game, kind, doubles, weather, weatherTurns, own, foe } = view;
  if (view.request !== 'turn') check.fail('fillIn', 'The hidden parts can be filled in only at the start of a turn.');
  const dice = new Dice().reset(seed);
  const wanted: [target: Record<string, number | boolean>, effect: string, value: number | boolean][] = [];
  const place = ({ active, effects, trainer }: OwnView | FoeView, members: readonly PokemonSet[]): SideSetup => ({
    party: members.map((set) => withSleep(set, dice)),
    trainer: trainer ?? undefined,
    effects: Object.keys(effects).length > 0 ? effects : undefined,
    active: active.map(({ slot, boosts, effects: volatiles }) => {
      const placed = {};
      for (const [effect, value] of Object.entries(volatiles)) wanted.push([placed, effect, value]);
      // In doubles a position can stand empty, which a setup says by naming nobody.
      return members[slot - 1].hp === 0 ? {} : { slot, boosts, effects: placed };
    }),
  });
  const mine = { ...place(own, party), badges: own.badges, bag: own.bag };
  const theirs = place(foe, foeParty(knowledge, dice, sets));
  const sides = view.side === 'p1' ? ([mine, theirs] as const) : ([theirs, mine] as const);
  const setup = {
    game,
    kind,
    doubles,
    packs,
    seed,
    sides,
    weather: weather ?? ('none' as const),
    weatherTurns: weatherTurns ?? undefined,
  };
  // An effect that a setup cannot express, such as one from a borrowed move, is left out.
  for (const [placed, effect, value] of wanted) {
    placed[effect] = value;
    if (!isPossible(setup)) Reflect.deleteProperty(placed, effect);
  }
  return createBattle(setup);
}
