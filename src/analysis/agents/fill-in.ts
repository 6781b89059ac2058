// Builds a whole battle from one player's knowledge. The parties are made from the player's view alone. Of the
// real battle it takes only what both players have watched: how far the turn has got, and the odds of hidden counters.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Dex, SpeciesInfo } from '../../core/dex.js';
import { TallgrassError } from '../../core/errors.js';
import { battleFrom, machineOf } from '../../core/live-battle.js';
import type { Machine } from '../../core/machine.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import { MOVE_SLOTS, SIDES } from '../../core/vocabulary.js';
import { createBattle } from '../../games/index.js';
import { BAR_PIXELS, redraw } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { withPartnerApart } from '../position/edit-battle.js';
import type { FoeView, PlayerView, OwnView, SeenPokemon } from './player-view.js';

export interface Knowledge {
  readonly view: PlayerView;
  /** The player's own. */
  readonly party: readonly PokemonSet[];
  /** The true party slot, from 1, of each foe in `view.foe.seen`. */
  readonly foeSlots: readonly number[];
  readonly real: Machine;
}

const MOST_SETS = 10_000;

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

/** The foe's party, and the slot in it of each one that has been seen. */
function foeParty(knowledge: Knowledge, dice: Dice, sets?: readonly PokemonSet[]): [PokemonSet[], readonly number[]] {
  const { game, kind, foe } = knowledge.view;
  const { dex, packs } = knowledge.real.rules;
  const trainer = foe.trainer === null ? undefined : dex.trainers.get(foe.trainer);
  const pool = sets ?? trainer?.party ?? [];
  check.list(pool, 'sets', 0, MOST_SETS);
  const guessed = new Guesser(dex, dice, pool).party(foe);
  // The game works out their maximum HP, without which a bar cannot be read. Only a link battle changes the defaults.
  const maxHpOf = (set: PokemonSet): number => {
    const alone = { party: [set] };
    return createBattle({ game, kind: kind === 'link' ? kind : 'wild', packs, sides: [alone, alone] }).view().sides[1]
      .party[0].maxHp;
  };
  const seen = foe.seen.map(({ hpBar }, i) => ({ ...guessed[i], hp: hpFor(hpBar, maxHpOf(guessed[i]), dice) }));
  const unseen = guessed.slice(seen.length);
  // With two trainers, a Pokémon's slot says whose it is.
  const slots = trainer?.members ? knowledge.foeSlots : seen.map((_, i) => i + 1);
  return [guessed.map((_, i) => seen[slots.indexOf(i + 1)] ?? unseen.shift()), slots];
}

/** `slotOf` gives the guess's slot for a real one, both from 0, or -1. */
function copyOdds(b: Machine, real: Machine, slotOf: (side: number, slot: number) => number): void {
  const { counters } = b.engine.unseen;
  for (const { effect, owner, slot, oddsAt } of counters.filter((counter) => real.live[counter.oddsAt] !== 0)) {
    const place = slot < 0 ? slot : slotOf(owner, slot);
    const twin = counters.find((other) => other.effect === effect && other.owner === owner && other.slot === place);
    if (twin && twin.read(b) !== 0) b.s[twin.oddsAt] = real.live[oddsAt];
  }
}

export function fillIn(knowledge: Knowledge, seed: number, sets?: readonly PokemonSet[]): Battle {
  const { view, party, foeSlots, real } = knowledge;
  const { game, kind, doubles, request, weather, weatherTurns, own, foe } = view;
  if (request === null) throw new TallgrassError('battle-over', 'The battle is over.');
  const dice = new Dice().reset(seed);
  const side = SIDES.indexOf(view.side);
  const [foes, guessedSlots] = foeParty(knowledge, dice, sets);
  const wanted: [target: Record<string, number | boolean>, effect: string, value: number | boolean][] = [];
  const place = (
    { active, effects, trainer }: OwnView | FoeView,
    members: readonly PokemonSet[],
    slots: readonly number[],
  ): SideSetup => {
    // In the middle of a turn, those who have fainted are set up on their feet, and knocked out again afterwards.
    const isDown = (slot: number): boolean => request !== 'turn' && slots.includes(slot) && members[slot - 1].hp === 0;
    return {
      party: members.map((set, i) => ({
        ...set,
        sleepTurns: undefined,
        ...(isDown(i + 1) && { hp: 1, status: undefined }),
      })),
      trainer: trainer ?? undefined,
      effects: Object.keys(effects).length > 0 ? effects : undefined,
      active: active.map(({ boosts, effects: volatiles }, i) => {
        const slot = slots[i];
        // In doubles a position can stand empty, which a setup says by naming nobody.
        if (members[slot - 1].hp === 0) return isDown(slot) ? { slot } : {};
        const placed = {};
        for (const [effect, value] of Object.entries(volatiles)) wanted.push([placed, effect, value]);
        return { slot, boosts, effects: placed };
      }),
    };
  };
  const ownCount = real.engine.ownCount(real, side);
  const mine = {
    ...place(
      own,
      party,
      own.active.map(({ slot }) => slot),
    ),
    ...(kind !== 'link' && { badges: own.badges, bag: own.bag, ...(doubles && { partner: null }) }),
  };
  const theirs = place(
    foe,
    foes,
    foe.active.map(({ slot }) => guessedSlots[slot - 1]),
  );
  const setup = withPartnerApart(
    {
      game,
      kind,
      doubles,
      packs: real.rules.packs,
      seed,
      sides: side === 0 ? [mine, theirs] : [theirs, mine],
      weather: weather ?? 'none',
      weatherTurns: weatherTurns ?? undefined,
    },
    ownCount < party.length ? ownCount + 1 : undefined,
  );
  // An effect that a setup cannot express, such as one from a borrowed move, is left out.
  for (const [placed, effect, value] of wanted) {
    placed[effect] = value;
    if (!isPossible(setup)) Reflect.deleteProperty(placed, effect);
  }
  const guess = createBattle(setup);
  const b = machineOf(guess);
  b.engine.copyStop(b, real, side, (count) => dice.below(count));
  copyOdds(b, real, (owner, slot) => (owner === side ? slot : (guessedSlots[foeSlots.indexOf(slot + 1)] ?? 0) - 1));
  redraw(b, seed);
  return battleFrom(b, guess.names);
}
