// Saltmarsh, a whole game on the public API. To play it: npm run saltmarsh
import { createBattle, customTrainer, getDex } from 'tallgrass';
import { betweenFights } from 'tallgrass/analysis';
import { healParty, narrator } from 'tallgrass/formats';
import { definePack } from 'tallgrass/packs';
import rules from './pack.js';
import { Screen } from './screen.js';

const packs = [definePack(rules)];
const dex = getDex('emerald', packs);
const screen = new Screen(dex);

const STARTERS = ['Reedling', 'Wickwisp', 'Siltpup'];
const IN_THE_REEDS = ['Brinimp', 'Midgeon', 'Stiltern', 'Voltelver', 'Rimewader', 'Reedling', 'Wickwisp'];
const SUPPLIES = { reedbasket: 5, potion: 2 };
const WARDEN = customTrainer({
  name: 'Odile',
  party: [dex.wildPokemon('Stiltern', 6, 1), dex.wildPokemon('Brinimp', 7, 2), dex.wildPokemon('Halitan', 8, 3)],
  ai: ['checkbadmove', 'trytofaint'],
  items: ['Potion'],
  prize: 100,
});

// All that the game has to remember, and all of it plain JSON. One seed decides everything that is left to luck.
const state = { seed: Math.floor(Math.random() * 2 ** 32), day: 1, party: [], bag: { ...SUPPLIES, ferrytoken: 1 } };

const nextSeed = () => (state.seed = (Math.imul(state.seed, 1664525) + 1013904223) >>> 0);
const pick = (list) => list[(nextSeed() >>> 16) % list.length];
const nameOf = (creature) => dex.species.get(creature.species).name;

/** The engine carries `data` through battles and evolution without reading it. */
function adopt(creature, place) {
  state.party.push({ ...creature, data: { met: `${place}, day ${state.day}` } });
}

/** The button for one of the engine's choices: `move 1`, `switch 2`, `item potion 1` or `run`. */
function buttonFor(choice, { party, active: [out], bag }) {
  const [kind, what, slot] = choice.split(' ');
  if (kind === 'run') return { label: 'Run', value: choice };
  if (kind === 'switch') return { label: `Send ${nameOf(party[what - 1])}`, value: choice };
  if (kind === 'item') {
    const label = `${slot ? `${nameOf(party[slot - 1])}: ` : 'Throw '}${dex.items.get(what).name}`;
    return { label, note: `${bag[what]} left`, value: choice };
  }
  const known = out.moves[what - 1];
  if (!known?.pp) return { label: 'Struggle', value: choice };
  const { name, type } = dex.moves.get(known.id);
  return { label: name, note: `${dex.types.get(type).name}, ${known.pp}/${known.maxPp} PP`, type, value: choice };
}

function ask(battle) {
  const { kind, sides } = battle.view();
  const canCatch = kind === 'wild' && state.party.length < 6;
  const items = battle.bagOptions('p1a').filter((choice) => canCatch || choice !== 'item reedbasket');
  return screen.choose([...battle.options('p1a'), ...items].map((choice) => buttonFor(choice, sides[0])));
}

/** Plays a battle to its end, takes the party and the bag out of it, and returns the result. */
async function fight(opponent) {
  const { party, bag } = state;
  const kind = opponent.trainer ? 'trainer' : 'wild';
  const setup = { game: 'emerald', packs, kind, seed: nextSeed(), sides: [{ name: 'Wren', party, bag }, opponent] };
  const battle = createBattle(setup);
  const tell = narrator(battle);
  screen.clear();
  for (let events = battle.opening(); ; events = battle.step(battle.asked.length ? { p1a: await ask(battle) } : {})) {
    for (const event of events) await screen.play(event, tell(event));
    screen.showBelongings({ ...state, party: battle.party('p1'), bag: battle.view().sides[0].bag });
    if (battle.result) break;
  }

  // Whoever has gained a level evolves here, if it can.
  Object.assign(state, betweenFights(setup, battle, { between: 'none' }));
  for (const [slot, creature] of state.party.entries()) {
    if (nameOf(creature) === nameOf(party[slot])) continue;
    screen.showCreature('p1a', creature);
    await screen.say(`${nameOf(party[slot])} evolves into ${nameOf(creature)}!`);
  }
  if (battle.result === 'caught') {
    const [caught] = battle.party('p2');
    adopt(caught, 'The reeds');
    await screen.say(`${nameOf(caught)} joins you.`);
  }
  if (state.party.every(({ hp }) => hp === 0)) await rest('The ferryman fishes you out of the mud.');
  return battle.result;
}

function explore() {
  return fight({ party: [dex.wildPokemon(pick(IN_THE_REEDS), pick([3, 4, 5]), nextSeed())] });
}

async function rest(why = 'You sleep at the ferry house.') {
  Object.assign(state, { day: state.day + 1, party: healParty(state.party), bag: { ...state.bag, ...SUPPLIES } });
  await screen.say(`${why} By morning everyone is well, and your bag is full again.`);
}

async function challenge() {
  state.hasWon = (await fight(WARDEN)) === 'p1';
}

async function main() {
  await screen.say('Odile, the Salt Warden, lets nobody cross the marsh who cannot beat her.');
  await screen.say('The ferryman offers you a companion.');
  const starter = await screen.choose(STARTERS.map((name) => ({ label: name, species: name, value: name })));
  adopt(dex.wildPokemon(starter, 6, nextSeed()), 'The ferry house');
  await screen.say(`${starter} will evolve at level 8. Until then, keep to the reeds.`);
  while (!state.hasWon) {
    screen.showCamp(state);
    const next = await screen.choose([
      { label: 'Wade into the reeds', note: 'Meet a wild creature', type: 'grass', value: explore },
      { label: 'Rest', note: 'Heal, and fill your bag', type: 'water', value: rest },
      { label: 'Challenge Odile', note: 'Levels 6 to 8', type: 'salt', value: challenge },
    ]);
    await next();
  }
  screen.showCamp(state);
  await screen.say(
    `Odile takes your Ferry Token and lifts the gate. You cross the marsh on day ${state.day}. The end.`,
  );
}

main();
