import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { FORMATS, randomAnswers, randomSetup, spellAnswers } from '../../testing/random-battles.fixture.js';
import { createBattle } from '../../games/red/index.js';

const BATTLES = Number(process.env.FUZZ_RUNS ?? 40);
const MOST_STOPS = 60;
/** A flinch shows only when it takes effect; the others are details and not effects. */
const UNTOLD = ['flinch', 'disabledslot', 'mimic'];

const effectIds = (effects) =>
  Object.keys(effects)
    .filter((id) => effects[id] && !UNTOLD.includes(id))
    .sort();

/** Follows the Pokémon that are out from the events alone. */
function follow(out, event) {
  const own = out[event.position];
  if (event.type === 'switch')
    out[event.position] = { slot: event.slot, status: event.status, boosts: {}, effects: {} };
  if (event.type === 'status' || event.type === 'cure') {
    if (event.slot === own.slot) own.status = event.type === 'status' ? event.status : null;
  }
  if (event.type === 'boost') own.boosts[event.stat] = (own.boosts[event.stat] ?? 0) + event.change || undefined;
  if (event.type === 'start' || event.type === 'end') own.effects[event.effect] = event.type === 'start';
  if (event.type === 'transform') own.effects.transformed = true;
}

test.each(FORMATS.filter(({ game }) => game === 'red').map((format) => [format.kind, format]))(
  'the events of a %s battle account for every status, stage and volatile effect',
  (_, format) => {
    for (let seed = 0; seed < BATTLES; seed++) {
      const dice = new Dice().reset(seed);
      const battle = createBattle(randomSetup(dice, format));
      const out = {};
      for (const event of battle.opening()) follow(out, event);
      for (let stop = 0; stop < MOST_STOPS && battle.request; stop++) {
        for (const event of battle.step(spellAnswers(battle, randomAnswers(battle, dice)))) follow(out, event);
        for (const { party, active } of battle.view().sides) {
          const [{ position, slot, status, boosts, effects }] = active;
          if (party[slot - 1].hp === 0) continue;
          const held = Object.fromEntries(Object.keys(effects).map((id) => [id, true]));
          const told = out[position];
          expect({ ...told, effects: effectIds(told.effects) }).toEqual({
            slot,
            status,
            boosts,
            effects: effectIds(held),
          });
        }
      }
    }
  },
);
