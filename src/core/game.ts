import type { Engine } from './engine.js';
import { FEATURES, type Features, type Generation } from './features.js';
import type { Machine } from './machine.js';
import { cacheRules, type Pack } from './pack.js';
import type { PartyRules } from './party-rules.js';
import { onRunner } from './runner.js';
import type { Story } from './story.js';
import type { GameId } from './vocabulary.js';

/** What is known of a game before its rules and tables are loaded. */
export interface GameInfo {
  readonly id: GameId;
  /** As people write it: `Red`, `FireRed`. */
  readonly name: string;
  readonly generation: Generation;
  readonly features: Features;
}

/** What a game of any generation says of itself. Its generation asks for its tables and rule switches too. */
export interface GameDefinition {
  readonly id: GameId;
  readonly name: string;
  readonly story: Story;
  /** The evolutions that this game alone stops. */
  readonly blocksEvolution?: PartyRules['blocksEvolution'];
}

/** One cartridge: a generation's rules with its own tables. */
export interface Game extends GameInfo, GameDefinition {
  /** @internal */
  readonly engine: Engine;
}

/** A game with its generation's own kind of machine. */
export interface GameOn<M extends Machine> extends Game {
  /** @internal */
  readonly engine: Engine<M>;
}

/** The part of an engine that is the same for every game of a generation. */
export type SharedEngine<M extends Machine> = Omit<Engine<M>, 'game' | 'draft' | 'rules' | 'machine'>;

interface Parts<M extends Machine, Draft> {
  readonly shared: SharedEngine<M>;
  /** The game's own rules, for packs to change. */
  draft(): Draft;
  buildRules(draft: Draft, packs: readonly Pack[]): M['rules'];
  machine(engine: Engine<M>, rules: M['rules']): M;
}

/** Puts every way into the rules through the runner, since one call on another machine would slow all the rest. */
function withRunner<M extends Machine>(shared: SharedEngine<M>): SharedEngine<M> {
  const { unseen, listChoices, expectedDamages, refusePair, tidy } = shared;
  const { accept, runPhase, gauges, kind, hp, maxHp, activeSlot, activeMove } = shared;
  const listWithCare = onRunner(listChoices);
  const estimateWithCare = onRunner(expectedDamages);
  const counters = unseen.counters.map((counter) => ({
    ...counter,
    read: onRunner(counter.read),
    write: onRunner(counter.write),
  }));
  return {
    ...{ accept, runPhase, gauges, kind, hp, maxHp, activeSlot, activeMove },
    unseenMoves: onRunner(shared.unseenMoves),
    chooseMovesAgain: onRunner(shared.chooseMovesAgain),
    unseen: { ...unseen, counters, dealWild: onRunner(unseen.dealWild) },
    setUp: onRunner(shared.setUp),
    listChoices(b, position, out) {
      const machine = b.runner.peek(b) as M | null;
      return machine === null ? listWithCare(b, position, out) : listChoices(machine, position, out);
    },
    listBagChoices: onRunner(shared.listBagChoices),
    refusePair: refusePair && onRunner(refusePair),
    putOut: onRunner(shared.putOut),
    copyStop: onRunner(shared.copyStop),
    view: onRunner(shared.view),
    pokemonEffects: onRunner(shared.pokemonEffects),
    sideEffects: onRunner(shared.sideEffects),
    party: onRunner(shared.party),
    ownCount: onRunner(shared.ownCount),
    expectedDamage: onRunner(shared.expectedDamage),
    expectedDamages(b, position, slot, target, out) {
      const machine = b.runner.peek(b) as M | null;
      if (machine === null) estimateWithCare(b, position, slot, target, out);
      else expectedDamages(machine, position, slot, target, out);
    },
    walk: onRunner(shared.walk),
    restore: onRunner(shared.restore),
    faults: onRunner(shared.faults),
    tidy: tidy && onRunner(tidy),
  };
}

export function assembleGame<M extends Machine, Draft>(
  definition: GameDefinition,
  generation: Generation,
  parts: Parts<M, Draft>,
): GameOn<M> {
  const game: GameInfo = { id: definition.id, name: definition.name, generation, features: FEATURES[generation] };
  const draft = (packs: readonly Pack[]): Draft => {
    const fresh = parts.draft();
    for (const pack of packs) if (pack.isFor(game)) pack.install(fresh, game);
    return fresh;
  };
  const engine: Engine<M> = {
    game,
    draft,
    rules: cacheRules(game, (packs) => parts.buildRules(draft(packs), packs)),
    machine: (rules) => parts.machine(engine, rules),
    ...withRunner(parts.shared),
  };
  return { ...definition, ...game, engine };
}
