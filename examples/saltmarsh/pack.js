// The rules of Saltmarsh, which docs/tutorial.md builds. game.js is the game; for one battle in a terminal:
//   tallgrass play examples/saltmarsh/team.txt trainer:odile --pack examples/saltmarsh/pack.js
import data from './data.json' with { type: 'json' };

/** @type {import('tallgrass/packs').PackDefinition} */
export default {
  name: 'saltmarsh',
  version: '1',
  data,

  emerald(rules) {
    const salted = rules.status('Salted', {
      turns: 3,
      endOfTurn: (victim) => victim.hurt(victim.share(victim.hasType('water') ? 8 : 16)),
    });
    rules.moveEffect('saltspray', { secondary: (_user, target) => salted.start(target) });
    rules.hook('Salt Spray', {
      scoreMove: (_user, target, move) => (move.effect === 'saltspray' && !salted.has(target) ? 1 : 0),
    });

    rules.ability('Crusted', {
      onDamaged({ target }) {
        if (target.hp > 0 && target.arena.chance('crusted', 1, 4)) target.boost('def', 1);
      },
    });

    const charge = rules.counter('Pearl charge', { per: 'fighter', max: 3 });
    rules.item('Marsh Pearl', {
      endOfTurn: (holder) => charge.set(holder, charge.get(holder) + 1),
      power: (holder, power) => (power * (10 + charge.get(holder))) / 10,
    });
  },
};
