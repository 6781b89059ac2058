// Five of Emerald's own effects, written as a pack would write them. Battles with it play draw for draw as they do
// without it. Downpour is Drizzle, and Chameleon is Color Change.

const OUT_OF_REACH = ['airborne', 'underground', 'underwater'];

/** @type {import('tallgrass/packs').PackDefinition} */
export default {
  name: 'rewrites',
  emerald(rules) {
    rules.ability('Downpour', {
      onEntry(holder) {
        if (holder.arena.setWeather('raindance')) holder.revealAbility();
      },
    });

    rules.ability('Chameleon', {
      onDamaged({ target, move, type }) {
        if (target.hp === 0 || move.power === 0 || move.id === 'struggle' || target.hasType(type)) return;
        target.setTypes(type);
        target.revealAbility();
      },
    });

    // An effect with a known id replaces the game's, for every move that names it. This one is Giga Drain's.
    rules.moveEffect('absorb', {
      drawsSecondary: false,
      onHit(user, target, dealt) {
        const half = Math.max(dealt >> 1, 1);
        if (target.ability !== 'liquidooze') return void user.heal(half);
        target.revealAbility();
        user.hurt(half);
      },
    });

    rules.moveEffect('thief', {
      secondary(user, target) {
        const { item } = target;
        const isTrainers = user.arena.kind !== 'link' && user.side === 'p2';
        if (item === null || isTrainers || target.has('substitute')) return;
        if (target.ability === 'stickyhold') {
          // The attempt fails aloud, and the cartridge then wastes a draw.
          target.takeItem();
          user.arena.pick('wasted', 1);
        } else if (user.canReceiveItem && !item.endsWith('mail') && item !== 'enigmaberry') {
          target.takeItem();
          user.giveItem(item);
        }
      },
    });

    rules.moveEffect('roar', {
      isStopped: (_user, target) => target.holdsGround(),
      works: (user, target) => user.isLockedOn(target) || !OUT_OF_REACH.some((effect) => target.has(effect)),
      use(user, target) {
        if (!target.canBeForcedOut) return false;
        const odds = Math.ceil(((target.level >> 2) * 256) / (user.level + target.level));
        const resists = user.level < target.level && user.arena.chance('roarFails', odds, 256);
        return !resists && target.forceOut();
      },
    });
  },
};
