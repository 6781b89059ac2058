// Single rules that differ from Emerald's.
import type { BuiltInRule } from '../../rule-types.js';

const HIGHEST_DRAW = 65535;
const LONGEST_STREAK = 8;

export const MECHANICS: readonly BuiltInRule[] = [
  {
    id: 'spread',
    name: '75% spread damage',
    description: 'A move with two or more targets does 75% to each.',
    emerald: (rules) => rules.hook('Spread damage', { spreadDamage: (_user, damage) => (damage * 3) / 4 }),
  },
  {
    id: 'electric-immunity',
    name: 'Electric paralysis immunity',
    description: 'Nothing can paralyse an Electric type.',
    emerald(rules) {
      rules.hook('Electric', { blocksStatus: (target, status) => status === 'par' && target.hasType('electric') });
    },
  },
  {
    id: 'priority-range',
    name: 'Wider priority range',
    description: "A pack's moves may have priorities from −7 to +5.",
    emerald: (rules) => rules.configure({ lowestPriority: -7 }),
  },
  {
    id: 'protect-halving',
    name: 'Protect keeps halving',
    description: "Protect's odds halve with each success, down to 1/128, and then it fails.",
    emerald(rules) {
      rules.hook('Protect', { protectLimit: (streak) => (streak < LONGEST_STREAK ? HIGHEST_DRAW >> streak : -1) });
    },
  },
  {
    id: 'late-replacement',
    name: 'Late replacement',
    description: 'A fainted Pokémon is replaced only after the end of the turn, and cancels no action.',
    emerald: (rules) => rules.configure({ replacement: 'after-the-turn' }),
  },
  {
    id: 'fire-thaws',
    name: 'Fire moves thaw their user',
    description: 'A frozen Pokémon can use any Fire move, and thaws.',
    emerald: (rules) => rules.hook('Thawing', { thawsUser: (move) => move.type === 'fire' }),
  },
  {
    id: 'all-battlers',
    name: 'All-battlers target',
    description: "A pack's moves may have the target `all`, which reaches every Pokémon, the user last.",
    emerald: (rules) => rules.configure({ allBattlersTarget: true }),
  },
  {
    id: 'same-gender',
    name: 'Same-gender infatuation',
    description: 'The owners of the listed abilities can infatuate their own gender.',
    defaults: ['cutecharm'],
    emerald(rules, names) {
      const abilities = names.map((name) => rules.abilityId(name));
      rules.hook('Same-gender infatuation', { charmsOwnGender: (fighter) => abilities.includes(fighter.ability) });
    },
  },
  {
    id: 'opening-hazards',
    name: 'Opening hazards',
    description: 'Spikes that the setup gives hit the leads, before their abilities act.',
    emerald: (rules) => rules.configure({ openingHazards: true }),
  },
  {
    id: 'party-at-end',
    name: 'Party updated at the end',
    description: 'The party stays as it was given until the battle ends. Play is unchanged.',
    emerald: (rules) => rules.configure({ partyUpdate: 'at-the-end' }),
  },
];
