// Attacks from later generations. Metronome keeps Emerald's list, so it calls none of them.
import type { BuiltInRule } from '../../rule-types.js';

const scald: BuiltInRule = {
  id: 'scald',
  name: 'Scald',
  description: 'A Water attack of power 80 that burns 30% of the time, and thaws its user and its target.',
  data: {
    game: 'emerald',
    moves: [
      {
        name: 'Scald',
        type: 'Water',
        power: 80,
        accuracy: 100,
        pp: 15,
        effect: 'burnhit',
        effectChance: 30,
        flags: ['protect', 'mirrormove', 'kingsrock', 'thawsuser', 'thawstarget', 'nometronome'],
      },
    ],
  },
};

const feint: BuiltInRule = {
  id: 'feint',
  name: 'Feint',
  description: 'A Normal attack of priority +2 that works only on a target under Protect or Detect, which it lifts.',
  emerald(rules) {
    rules.moveEffect('feint', {
      works: (_user, target) => target.has('protect'),
      onHit: (_user, target) => target.liftProtection(),
    });
  },
  data: {
    game: 'emerald',
    moves: [
      {
        name: 'Feint',
        type: 'Normal',
        power: 50,
        accuracy: 100,
        pp: 10,
        priority: 2,
        effect: 'feint',
        flags: ['noassist', 'nometronome'],
      },
    ],
  },
};

const shadowForce: BuiltInRule = {
  id: 'shadow-force',
  name: 'Shadow Force',
  description: 'A Ghost attack of power 120: the user vanishes for a turn, then strikes through Protect and lifts it.',
  emerald(rules) {
    rules.moveEffect('shadowforce', { charges: 'vanished', onHit: (_user, target) => target.liftProtection() });
  },
  data: {
    game: 'emerald',
    moves: [
      {
        name: 'Shadow Force',
        type: 'Ghost',
        power: 120,
        accuracy: 100,
        pp: 5,
        effect: 'shadowforce',
        flags: ['contact', 'mirrormove', 'kingsrock', 'nosleeptalk', 'nometronome'],
      },
    ],
  },
};

export const MOVES = [scald, feint, shadowForce];
