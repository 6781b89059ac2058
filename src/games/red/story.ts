// Flags are those of pret/pokered's `event_constants.asm`, which Yellow shares. Values are places in the save file.
import { against, flag, leader, reached, type Story, type StoryFight, type StoryOpponent } from '../../core/story.js';

export const RIVAL_STARTER = 0x29c1;
const PLAYER_STARTER = 0x29c3;
const HALL_OF_FAME_TEAMS = 0x284e;
/** `wSSAnne2FCurScript`, which comes to rest on its fifth script when the rival has left. */
const SS_ANNE_SCRIPT = 0x2911;
const SS_ANNE_LEFT = 0x5e2;

type Meeting = 'lab' | 'route22' | 'cerulean' | 'ssAnne' | 'tower' | 'silph' | 'route22Again' | 'champion';

/** The fights of Red, Blue and Yellow, given the rival's teams at each meeting. */
export function kantoFights(rivals: Readonly<Record<Meeting, readonly StoryOpponent[]>>): StoryFight[] {
  const rival = (meeting: Meeting, place: string, rest: Partial<StoryFight>): StoryFight => ({
    role: 'rival',
    isRival: true,
    place,
    opponents: rivals[meeting],
    ...rest,
  });
  const eliteFour = (trainer: string, beaten: number): StoryFight => ({
    role: 'league',
    place: 'Elite Four',
    opponents: against(trainer),
    isOver: flag(beaten),
  });
  return [
    rival('lab', "Oak's Lab", { badge: 'boulder', isOver: flag(0x23) }),
    rival('route22', 'Route 22', { badge: 'boulder', isOptional: true, isOver: flag(0x525) }),
    leader('brock-1', 'Pewter Gym', 'boulder'),
    rival('cerulean', 'Cerulean City', { badge: 'thunder', isOver: flag(0x98) }),
    leader('misty-1', 'Cerulean Gym', 'cascade'),
    rival('ssAnne', 'S.S. Anne', {
      badge: 'thunder',
      isOver: (marks) => marks.value(SS_ANNE_SCRIPT) === 4 || marks.flag(SS_ANNE_LEFT),
    }),
    leader('ltsurge-1', 'Vermilion Gym', 'thunder'),
    leader('erika-1', 'Celadon Gym', 'rainbow'),
    { role: 'boss', place: 'Rocket Hideout', opponents: against('giovanni-1'), badge: 'soul', isOver: flag(0x6a7) },
    rival('tower', 'Pokémon Tower', { badge: 'soul', isOver: flag(0xef) }),
    leader('koga-1', 'Fuchsia Gym', 'soul'),
    rival('silph', 'Silph Co.', { badge: 'marsh', isOver: flag(0x740) }),
    { role: 'boss', place: 'Silph Co.', opponents: against('giovanni-2'), badge: 'marsh', isOver: flag(0x78f) },
    leader('sabrina-1', 'Saffron Gym', 'marsh'),
    leader('blaine-1', 'Cinnabar Gym', 'volcano'),
    leader('giovanni-3', 'Viridian Gym', 'earth'),
    rival('route22Again', 'Route 22', { isOver: flag(0x526) }),
    eliteFour('lorelei-1', 0x8e1),
    eliteFour('bruno-1', 0x8e9),
    eliteFour('agatha-1', 0x8f1),
    eliteFour('lance-1', 0x8fe),
    rival('champion', 'Champion', { role: 'league', isOver: flag(0x901) }),
  ];
}

/** In the order of each meeting's three teams: the player's starter, its number, and that of the rival's. */
const STARTERS = [
  { starter: 'charmander', own: 0xb0, rivals: 0xb1 },
  { starter: 'squirtle', own: 0xb1, rivals: 0x99 },
  { starter: 'bulbasaur', own: 0x99, rivals: 0xb0 },
];

function teams(group: number, first: number): StoryOpponent[] {
  return STARTERS.map(({ starter }, i) => ({ trainer: `rival${group}-${first + i}`, starter }));
}

export const STORY: Story = {
  starters: ['bulbasaur', 'charmander', 'squirtle'],
  fights: kantoFights({
    lab: teams(1, 1),
    route22: teams(1, 4),
    cerulean: teams(1, 7),
    ssAnne: teams(2, 1),
    tower: teams(2, 4),
    silph: teams(2, 7),
    route22Again: teams(2, 10),
    champion: teams(3, 1),
  }),
  // The game goes by the rival's starter.
  branchOf(marks) {
    const found =
      STARTERS.find(({ rivals }) => rivals === marks.value(RIVAL_STARTER)) ??
      STARTERS.find(({ own }) => own === marks.value(PLAYER_STARTER));
    return found ? { starter: found.starter } : {};
  },
  isFinished: reached(HALL_OF_FAME_TEAMS, 1),
};
