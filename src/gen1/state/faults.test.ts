import { expect, test } from 'vitest';
import { duel, dummy, placed, versus, wild } from '../build/duel.fixture.js';
import { loadBattle } from '../../games/red/index.js';

const link = () => duel(placed({}, { moves: ['Pound', 'Surf'] }));
const trainer = () => versus('brock-1', dummy(), [{}, {}]);

/** Sets the field at a path in the stored state. */
function tamper(scenario, path, value) {
  const stored = JSON.parse(JSON.stringify(scenario.battle));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((node, key) => (node[key] ??= {}), stored.state)[keys.at(-1)] = value;
  return stored;
}

test.each([
  [link, 'sides.p1.party.1.hp', 401, 'has HP out of range'],
  [link, 'sides.p1.party.1.level', null, 'lacks a level or a stat'],
  [link, 'sides.p1.party.1.exp', 5, 'experience that is not of its level'],
  [link, 'sides.p1.party.0.moves', [null, 'surf'], 'a gap in them'],
  [link, 'sides.p1.party.0.species', null, 'gap in its party'],
  [link, 'sides.p1.party.0.hp', null, 'does not suit its stop'],
  [link, 'sides.p1.active.index', 3, 'is not in the party'],
  [link, 'sides.p1.active.species', 'mew', 'copied a foe without Transform'],
  [link, 'sides.p1.active.moves', ['pound', 'surf', 'bite'], 'more or fewer moves'],
  [link, 'sides.p1.active.pp.move1.left', 1, 'PP that its party record lacks'],
  [link, 'sides.p1.active.effects', ['confusion'], 'counter that does not suit'],
  [link, 'sides.p1.active.lockedTurns', 2, 'counter that does not suit'],
  [link, 'sides.p1.active.effects', ['rage', 'mustrecharge'], 'two moves going on'],
  [link, 'sides.p1.active.effects', ['trapping'], 'trapping with no turns left'],
  [link, 'sides.p1.active.disabledSlot', 1, 'disabled move that does not suit'],
  [link, 'sides.p1.active.stages.atk', 7, 'from -6 to 6'],
  [link, 'sides.p1.cursor', 3, 'cursor on no move'],
  [link, 'solo.bag.potion', 1, 'link battle with single-player state'],
  [link, 'stop', 'mimic', 'does not suit its stop'],
  [link, 'progress', ['secondMove'], 'in mid-turn at the wrong time'],
  [trainer, 'solo.trainer', null, 'trainer that does not suit its kind'],
  [trainer, 'kind', 'wild', 'more than one wild Pokémon'],
  [trainer, 'stop', 'shift', 'does not suit its stop'],
  [trainer, 'solo.earning', ['slot4'], 'Pokémon that is not in the party'],
  [trainer, 'solo.unpaid', ['slot1'], 'sharing experience at the wrong time'],
  [wild, 'solo.flags', ['mustReplace'], 'bars running at the wrong time'],
])('a stored battle is refused when tampered with: %#', (start, path, value, fault) => {
  expect(() => loadBattle(tamper(start(), path, value))).toThrow(fault);
});
