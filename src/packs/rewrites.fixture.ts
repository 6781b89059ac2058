// Plays the same random battles with the game's own effects, and with those of examples/packs/rewrites.js.
import { expect } from 'vitest';
import { Dice } from '../analysis/players/dice.js';
import { createBattle, getDex, type BattleEvent, type BattleSetup, type Pack, type PokemonSet } from '../index.js';
import { FORMATS, randomAnswers, randomSetup, spellAnswers } from '../testing/random-battles.fixture.js';

const REWRITTEN = ['gigadrain', 'thief', 'roar'];
// prettier-ignore
const OTHER_MOVES = [
  'substitute', 'protect', 'fly', 'ingrain', 'spikes', 'lockon', 'sunnyday', 'raindance', 'surf', 'doublekick',
  'mirrorcoat', 'mirrormove', 'confuseray', 'pursuit', 'destinybond', 'recycle',
];
// prettier-ignore
const ABILITIES = [
  'drizzle', 'drizzle', 'colorchange', 'colorchange', 'liquidooze', 'stickyhold', 'suctioncups', 'shielddust', 'drought',
  'roughskin', 'naturalcure', 'trace', 'pressure', 'soundproof',
];
const ITEMS = [undefined, undefined, undefined, 'choiceband', 'lumberry', 'shellbell', 'whiteherb', 'orangemail'];

const asRewritten = (text: string): string =>
  text.replaceAll('drizzle', 'downpour').replaceAll('colorchange', 'chameleon');

function crowdedSetup(dice: Dice): BattleSetup {
  const setup = randomSetup(
    dice,
    dice.pick(FORMATS.filter(({ game, shared }) => getDex(game).generation === 3 && !shared)),
  );
  const recast = ({ species }: PokemonSet): PokemonSet => ({
    species,
    level: 30 + dice.below(20),
    moves: [...new Set([REWRITTEN, REWRITTEN, OTHER_MOVES, OTHER_MOVES].map((moves) => dice.pick(moves)))],
    ability: dice.pick(ABILITIES),
    item: dice.pick(ITEMS),
  });
  const [p1, p2] = setup.sides.map((side) => ({ ...side, party: (side.party ?? setup.sides[0].party)?.map(recast) }));
  return { ...setup, sides: [p1, p2] };
}

/** The game words the cause of Giga Drain's HP in its own way, and names whom HP or an item came from. */
function withoutCredit(event: BattleEvent): object {
  if (event.type === 'heal' || event.type === 'damage') return { ...event, cause: undefined, source: undefined };
  return event.type === 'item' ? { ...event, source: undefined } : event;
}

/** Expects the same events, views and draws at every stop, and returns the causes that came up. */
export function compareBattles(packs: readonly Pack[], first: number, count: number): Set<string> {
  const causes = new Set<string>();
  for (let seed = first; seed < first + count; seed++) {
    const dice = new Dice().reset(seed);
    const setup = crowdedSetup(dice);
    const battles = [createBattle(setup), createBattle({ ...JSON.parse(asRewritten(JSON.stringify(setup))), packs })];
    let events = battles.map((battle) => battle.opening());
    for (let stop = 0; stop < 40; stop++) {
      const [own, rewritten] = battles.map((battle, i) =>
        asRewritten(JSON.stringify([events[i].map(withoutCredit), battle.draws, battle.view()])),
      );
      if (own !== rewritten) expect(JSON.parse(rewritten), `seed ${seed}, stop ${stop}`).toEqual(JSON.parse(own));
      for (const event of events[0]) if ('cause' in event) causes.add(`${event.type} ${event.cause}`);
      if (battles[0].result) break;
      const answers = spellAnswers(battles[0], randomAnswers(battles[0], dice));
      events = battles.map((battle) => battle.step(answers));
    }
  }
  return causes;
}
