import type { Battle } from './battle.js';
import { reseed } from './chance.js';
import { argumentCheck as check } from './check.js';
import { checkSetup, LARGEST_SEED } from './check-setup.js';
import { Action, actionOf, formatChoice, parseChoice, type Choice } from './choice.js';
import type { Dex } from './dex.js';
import type { Engine } from './engine.js';
import { quote, TallgrassError } from './errors.js';
import type { BattleEvent } from './events.js';
import { drawsBetween } from './generator.js';
import { legalBagChoices, legalChoices, readChoices, type Choices } from './legal.js';
import { advance, copyOf, Head, isAsked, listen, REQUESTS, RESULTS, runToStop, Stop, type Machine } from './machine.js';
import { withoutChoice } from './menu.js';
import type { Pack } from './pack.js';
import type { BattleSetup, Json, PokemonSet } from './setup.js';
import { withSubject } from './setup-errors.js';
import { namesOf } from './side-names.js';
import { load, store, type StoredBattle } from './stored.js';
import { redeal, redraw } from './unseen.js';
import type { BattleView, SideNames } from './view.js';
import { POSITIONS, SIDES, type GameId, type Position, type Request, type Result, type Side } from './vocabulary.js';

/** What a battle and its copies share, and never change. */
interface Origin {
  /** The state before the opening, or as it was loaded. */
  readonly state: Int32Array;
  readonly names: readonly [SideNames, SideNames];
}

function positionNumber(position: Position): number {
  return POSITIONS.indexOf(check.word(position, 'position', POSITIONS));
}

/** The one implementation of `Battle`: the checked and fast doors to a game's machine. */
class LiveBattle implements Battle {
  constructor(
    readonly machine: Machine,
    public origin: Origin,
    private openingSeed: number,
  ) {}

  get game(): GameId {
    return this.machine.engine.game.id;
  }

  get dex(): Dex {
    return this.machine.rules.dex;
  }

  get names(): readonly [SideNames, SideNames] {
    return this.origin.names;
  }

  get turn(): number {
    return this.machine.live[Head.Turn];
  }

  get request(): Request | null {
    return REQUESTS[this.machine.live[Head.Stop]];
  }

  get asked(): Position[] {
    return POSITIONS.filter((_, position) => isAsked(this.machine, position));
  }

  get result(): Result | null {
    const { live } = this.machine;
    return live[Head.Stop] === Stop.End ? RESULTS[live[Head.Outcome]] : null;
  }

  get draws(): number {
    return drawsBetween(this.machine.live[Head.Seed], this.machine.live[Head.Generator]);
  }

  opening(): BattleEvent[] {
    const replay = this.clone();
    return listen(replay.machine, () => replay.restart(this.openingSeed >>> 0));
  }

  options(position: Position): string[] {
    return this.spell(legalChoices(this.machine, positionNumber(position)));
  }

  bagOptions(position: Position): string[] {
    return this.spell(legalBagChoices(this.machine, positionNumber(position)));
  }

  step(choices: Choices): BattleEvent[] {
    const joint = readChoices(this.machine, choices);
    return listen(this.machine, () => this.fastStep(...joint));
  }

  view(): BattleView {
    const { game, turn, request, result, machine } = this;
    const view = { game, turn, request, result, ...machine.engine.view(machine) };
    const { spareItems } = this.names[0];
    if (spareItems === undefined) return view;
    const [own, foe] = view.sides;
    return { ...view, sides: [{ ...own, bag: { ...own.bag, ...spareItems } }, foe] };
  }

  party(side: Side, { live = false } = {}): PokemonSet[] {
    const index = SIDES.indexOf(check.word(side, 'side', SIDES));
    const { nicknames, data } = this.names[index];
    const isDeferred = !live && this.machine.rules.defersParty === true && this.result === null;
    const shown = isDeferred ? copyOf(this.machine) : this.machine;
    if (isDeferred) shown.s.set(this.origin.state);
    const party = shown.engine.party(shown, index);
    if (index === 0 && !live) party.length = shown.engine.ownCount(shown, index);
    return party.map((set, slot) => {
      const nickname = nicknames[slot];
      const named = nickname ? { ...set, nickname } : set;
      return data?.[slot] ? { ...named, data: JSON.parse(data[slot]) as Json } : named;
    });
  }

  clone(): LiveBattle {
    return new LiveBattle(copyOf(this.machine), this.origin, this.openingSeed);
  }

  copyInto(target: Battle): void {
    if (!(target instanceof LiveBattle) || target.machine.rules !== this.machine.rules) {
      check.fail('target', 'A battle can be copied only into another of the same game and packs.');
    }
    target.machine.live.set(this.machine.live);
    target.origin = this.origin;
    target.openingSeed = this.openingSeed;
  }

  reseed(seed: number): void {
    reseed(this.machine, check.integer(seed, 'seed', 0, LARGEST_SEED));
  }

  redraw(seed: number): void {
    redraw(this.machine, check.integer(seed, 'seed', 0, LARGEST_SEED));
  }

  restart(seed: number): void {
    this.openingSeed = check.integer(seed, 'seed', 0, LARGEST_SEED) | 0;
    this.machine.live.set(this.origin.state);
    // A setup leaves things to chance, where a loaded position has them settled.
    if (this.machine.live[Head.Stop] === Stop.None) redeal(this.machine, seed);
    else reseed(this.machine, seed);
    runToStop(this.machine);
  }

  hash(): number {
    return this.machine.rules.layout.hash(this.machine.live);
  }

  toJSON(): StoredBattle {
    return store(this.machine, this.names);
  }

  fastOptions(position: number, out: Int32Array, partner: Choice = Action.None): number {
    const b = this.machine;
    if (!isAsked(b, position)) return 0;
    const count = b.engine.listChoices(b, position, out);
    return actionOf(partner) === Action.Switch ? withoutChoice(partner, out, count) : count;
  }

  fastStep(p1a: Choice, p2a: Choice, p1b: Choice = Action.None, p2b: Choice = Action.None): void {
    const b = this.machine;
    if (b.live[Head.Stop] === Stop.End) return;
    advance(b, p1a, p2a, p1b, p2b);
  }

  choiceText(choice: Choice): string {
    return formatChoice(choice, this.machine.rules.dex.items);
  }

  choiceCode(text: string): Choice {
    const choice = typeof text === 'string' ? parseChoice(text, this.machine.rules.dex.items) : Action.None;
    if (choice === Action.None) throw new TallgrassError('bad-choice', `${quote(text)} is not a choice.`);
    return choice;
  }

  private spell(choices: readonly Choice[]): string[] {
    return choices.map((choice) => this.choiceText(choice)).sort();
  }
}

function setUp(engine: Engine, setup: BattleSetup): Machine {
  let b: Machine | undefined;
  try {
    const kind = checkSetup(setup, engine.game);
    b = engine.machine(engine.rules(setup.packs ?? []));
    engine.setUp(b, setup, kind);
    return b;
  } catch (error) {
    throw error instanceof TallgrassError ? withSubject(error, setup, (b?.rules ?? engine.rules([])).dex) : error;
  }
}

/** `createBattle` for one game. */
export function startBattle(engine: Engine, setup: BattleSetup): Battle {
  const b = setUp(engine, setup);
  const [p1, p2] = setup.sides.map((side) => namesOf(side, b.rules.dex));
  const battle = new LiveBattle(b, { state: b.s.slice(), names: [p1, p2] }, 0);
  battle.restart(setup.seed ?? 0);
  return battle;
}

/** `loadBattle` for one game. */
export function openBattle(engine: Engine, stored: unknown, packs: readonly Pack[]): Battle {
  return battleFrom(...load(engine, stored, packs));
}

/** A battle that starts from a machine's state, as a loaded one does. */
export function battleFrom(b: Machine, names: Origin['names']): Battle {
  return new LiveBattle(b, { state: b.s.slice(), names }, 0);
}

/** The machine behind a battle, for the package's own tools. */
export function machineOf(battle: Battle): Machine {
  return battle instanceof LiveBattle ? battle.machine : check.fail('battle', 'Expected a battle from createBattle.');
}

/** A copy of `battle` that has this state. */
export function withState(battle: Battle, state: Int32Array): Battle {
  const copy = battle.clone();
  machineOf(copy).s.set(state);
  return copy;
}
