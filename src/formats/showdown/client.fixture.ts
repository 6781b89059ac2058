// Plays random battles into Showdown's own verifier and client, and reports where they disagree with the engine.
import { Battle as Client } from '@pkmn/client';
import { Generations, type Generation } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
// @ts-expect-error: the package's `exports` gives this entry point no types.
import { Verifier } from '@pkmn/protocol/verifier';
import { Dice } from '../../analysis/players/dice.js';
import { seedFor } from '../../core/generator.js';
import { toId } from '../../core/names.js';
import { SIDES } from '../../core/vocabulary.js';
import { createBattle, type Battle, type Boosts, type PokemonSet, type Side } from '../../index.js';
import { randomAnswers, randomSetup, spellAnswers, type Format } from '../../testing/random-battles.fixture.js';
import { showdownLog } from './log.js';

const MOST_STOPS = 300;
const generations = new Generations(Dex);

function stagesOf({ atk, def, spc, spa = spc, spd, spe, accuracy, evasion }: Boosts): string {
  return [atk, def, spa, spd, spe, accuracy, evasion].map((stage) => stage ?? 0).join();
}

function differences(battle: Battle, client: Client, viewer: Side | undefined, revived: ReadonlySet<number>): string[] {
  const faults: string[] = [];
  const compare = (what: string, ours: unknown, theirs: unknown): void => {
    if (ours !== theirs) faults.push(`${what}: the engine has ${ours}, and the client ${theirs}`);
  };
  battle.view().sides.forEach(({ party, active }, index) => {
    const side = client.sides[index];
    // A partner's Pokémon have no nicknames.
    const slotOf = (pokemon: { name: string } | null): number | null =>
      pokemon &&
      (parseInt(pokemon.name.slice(1)) || party.findLastIndex(({ species }) => species === toId(pokemon.name)) + 1);
    for (const pokemon of side.team) {
      const { hp, maxHp, status, slot } = party[Number(slotOf(pokemon)) - 1];
      const isExact = !viewer || viewer === SIDES[index];
      // A first-generation log cannot undo a faint, so the client takes whoever comes back for a newcomer.
      const wasRevived = battle.dex.generation === 1 && index === 0 && revived.has(slot);
      // Nor does a player see the foe's bench being healed.
      if ((wasRevived || !isExact) && !side.active.includes(pokemon)) continue;
      const share = hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp));
      compare(`HP of ${SIDES[index]} ${slot}`, isExact ? hp : share, pokemon.hp);
      if (hp > 0) compare(`status of ${SIDES[index]} ${slot}`, status, pokemon.status || null);
    }
    active.forEach(({ position, slot, boosts }, place) => {
      const pokemon = side.active[place];
      compare(`slot at ${position}`, party[slot - 1].hp > 0 ? slot : null, slotOf(pokemon?.hp ? pokemon : null));
      if (pokemon?.hp) compare(`stages at ${position}`, stagesOf(boosts), stagesOf(pokemon.boosts));
    });
  });
  return faults;
}

/** The nickname tells which slot a client's Pokémon is. Showdown has no data for key items, TMs or Cacophony. */
function adapted(set: PokemonSet, slot: number, { items, abilities }: Generation): PokemonSet {
  const [item, ability] = [items.get(set.item ?? '') && set.item, abilities.get(set.ability ?? '') && set.ability];
  return { ...set, nickname: `N${slot + 1}`, item, ability };
}

export interface Verdict {
  readonly lines: readonly string[];
  readonly turns: number;
  /** The first, if any. */
  readonly fault?: string;
}

/** Battle `index` of a format. It is seen whole, unless there is a `viewer`. */
export function checkBattle(format: Format, index: number, viewer?: Side): Verdict {
  const dice = new Dice().reset(seedFor(7, index));
  const setup = randomSetup(dice, format);
  const generation = generations.get(createBattle(setup).dex.generation);
  const [p1, p2] = setup.sides.map((side) => {
    const party = side.party ?? createBattle(setup).dex.trainers.get(side.trainer ?? '').party;
    const partner = side.partner && side.partner.map((set, slot) => adapted(set, party.length + slot, generation));
    return { ...side, party: party.map((set, slot) => adapted(set, slot, generation)), partner };
  });
  const battle = createBattle({ ...setup, sides: [p1, p2] });
  const log = showdownLog(battle, viewer);
  const verifier = new Verifier(generation);
  const client = new Client(generations);

  const lines: string[] = [];
  const revived = new Set<number>();
  const feed = (batch: readonly string[]): string | undefined => {
    for (const line of batch) {
      lines.push(line);
      if (verifier.verifyLine(line)) return `the verifier refuses ${line}`;
      try {
        client.add(line);
      } catch (error) {
        return `the client throws "${(error as Error).message}" at ${line}`;
      }
    }
    // A client takes in a request once the lines that came with it are read.
    if (client.request && battle.request) client.update(client.request);
    return battle.request === 'turn' ? differences(battle, client, viewer, revived)[0] : undefined;
  };
  let fault = feed(log.opening());
  for (let stops = 0; !fault && battle.request !== null && stops < MOST_STOPS; stops++) {
    const events = battle.step(spellAnswers(battle, randomAnswers(battle, dice)));
    for (const event of events) if (event.type === 'heal' && event.before === 0) revived.add(event.slot);
    fault = feed(log.write(events));
  }
  return { lines, turns: battle.turn, fault };
}
