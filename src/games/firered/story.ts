// Flags and variables are those of pret/pokefirered's `include/constants`, as each map's script sets them.
import { against, flag, leader, reached, type Story, type StoryFight, type StoryOpponent } from '../../core/story.js';

/** As `VAR_STARTER_MON` numbers them: the player's starter, and the rival's, which names his teams. */
const STARTERS = [
  ['bulbasaur', 'charmander'],
  ['squirtle', 'bulbasaur'],
  ['charmander', 'squirtle'],
];
const STARTER = 0x4031;
const ROUTE_22_SCENE = 0x4054;
const GAME_CLEAR = 0x82c;
/** The League has its stronger teams once the player can trade with Ruby and Sapphire. */
const REMATCHES_OPEN = 0x844;
/** Lorelei's flag, which those of the rest of the League follow. */
const BEAT_LORELEI = 0x4b8;
/** A trainer's flag is this plus the trainer's number. */
const TRAINER_FLAGS = 0x500;

function teams(id: string, suffix = ''): StoryOpponent[] {
  return STARTERS.map(([starter, rivals]) => ({ trainer: id + rivals + suffix, starter }));
}

function rival(id: string, place: string, rest: Partial<StoryFight>): StoryFight {
  return { role: 'rival', isRival: true, place, opponents: teams(`rival${id}`), ...rest };
}

function giovanni(trainer: string, place: string, badge: string, number: number): StoryFight {
  return { role: 'boss', place, opponents: against(trainer), badge, isOver: flag(TRAINER_FLAGS + number) };
}

function league(suffix: string, rest: Partial<StoryFight>): StoryFight[] {
  const eliteFour = ['lorelei', 'bruno', 'agatha', 'lance'].map((name) => against(name + suffix));
  return [...eliteFour, teams('champion', suffix)].map((opponents, i) => ({
    role: 'league',
    place: i < eliteFour.length ? 'Elite Four' : 'Champion',
    isRival: i === eliteFour.length,
    opponents,
    isOver: flag(BEAT_LORELEI + i),
    ...rest,
  }));
}

/** LeafGreen's too. */
export const STORY: Story = {
  starters: ['bulbasaur', 'charmander', 'squirtle'],
  fights: [
    rival('oakslab', "Oak's Lab", { badge: 'boulder', isOver: flag(0x258) }),
    // Unlike Red's rival, he waits here until the player meets him in Cerulean City.
    rival('route22early', 'Route 22', { badge: 'thunder', isOptional: true, isOver: reached(ROUTE_22_SCENE, 2) }),
    leader('brock', 'Pewter Gym', 'boulder'),
    rival('cerulean', 'Cerulean City', { badge: 'thunder', isOver: reached(0x4052, 1) }),
    leader('misty', 'Cerulean Gym', 'cascade'),
    rival('ssanne', 'S.S. Anne', { badge: 'thunder', isOver: reached(0x405b, 1) }),
    leader('ltsurge', 'Vermilion Gym', 'thunder'),
    leader('erika', 'Celadon Gym', 'rainbow'),
    giovanni('giovannihideout', 'Rocket Hideout', 'soul', 348),
    rival('pokemontower', 'Pokémon Tower', { badge: 'soul', isOver: reached(0x405d, 1) }),
    leader('koga', 'Fuchsia Gym', 'soul'),
    rival('silph', 'Silph Co.', { badge: 'marsh', isOver: reached(0x405c, 1) }),
    giovanni('giovannisilph', 'Silph Co.', 'marsh', 349),
    leader('sabrina', 'Saffron Gym', 'marsh'),
    leader('blaine', 'Cinnabar Gym', 'volcano'),
    leader('giovanni', 'Viridian Gym', 'earth'),
    rival('route22late', 'Route 22', { isOver: reached(ROUTE_22_SCENE, 4) }),
    ...league('', {}),
    ...league('2', { isOptional: true, isOpen: flag(REMATCHES_OPEN) }),
  ],
  branchOf: ({ value }) => (STARTERS[value(STARTER)] ? { starter: STARTERS[value(STARTER)][0] } : {}),
  isFinished: flag(GAME_CLEAR),
};
