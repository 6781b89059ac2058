// Trick Room and Gravity.
import type { BuiltInRule, EmeraldFighter, EmeraldMove } from '../../rule-types.js';

const FIELD_MOVE = { type: 'Psychic', power: 0, accuracy: 0, pp: 5 } as const;

const WORTHWHILE = 2;
const POINTLESS = -10;

const trickRoom: BuiltInRule = {
  id: 'trick-room',
  name: 'Trick Room',
  description: 'A move of priority −7, after which the slower Pokémon goes first for 5 turns.',
  emerald(rules) {
    const room = rules.fieldEffect('Trick Room', { turns: 5, after: 'perishsong' });
    rules.configure({ lowestPriority: -7 });
    rules.moveEffect('trickroom', {
      use({ arena }) {
        if (!room.start(arena)) room.end(arena);
        return true;
      },
    });
    rules.hook('Trick Room', {
      speed: (fighter, speed) => (room.has(fighter.arena) ? -speed : speed),
      // Speeds are as the room leaves them, so using it always swaps who is first.
      scoreMove: (user, target, move) =>
        move.effect !== 'trickroom' ? 0 : user.speed < target.speed ? WORTHWHILE : POINTLESS,
    });
  },
  data: {
    game: 'emerald',
    moves: [
      {
        ...FIELD_MOVE,
        name: 'Trick Room',
        priority: -7,
        target: 'opponentsfield',
        effect: 'trickroom',
        flags: ['mirrormove', 'nometronome'],
      },
    ],
  },
};

const LEAPING_MOVES = new Set(['fly', 'bounce', 'jumpkick', 'highjumpkick', 'splash']);

const gravity: BuiltInRule = {
  id: 'gravity',
  name: 'Gravity',
  description: 'A move that for 5 turns grounds everyone, bars leaping moves and multiplies accuracy by about 5/3.',
  emerald(rules) {
    const pull = rules.fieldEffect('Gravity', { turns: 5, after: 'weather' });
    const bars = (user: EmeraldFighter, move: EmeraldMove): boolean =>
      pull.has(user.arena) && LEAPING_MOVES.has(move.id);
    rules.moveEffect('gravity', {
      use({ arena }) {
        if (!pull.start(arena)) return false;
        for (const fighter of arena.fighters) if (fighter.has('airborne')) fighter.interrupt();
        return true;
      },
    });
    rules.hook('Gravity', {
      accuracy: (user, _target, percent) => (pull.has(user.arena) ? (percent * 6840) / 4096 : percent),
      grounds: (fighter) => pull.has(fighter.arena),
      forbidsMove: bars,
      scoreMove: (user, _target, move) => (move.effect === 'gravity' && pull.has(user.arena) ? POINTLESS : 0),
    });
    rules.beforeMove.add('Gravity', { after: 'disable' }, bars);
  },
  data: {
    game: 'emerald',
    moves: [{ ...FIELD_MOVE, name: 'Gravity', target: 'user', effect: 'gravity', flags: ['nometronome'] }],
  },
};

export const FIELD_EFFECTS = [trickRoom, gravity];
