// Flags and variables are those of pret/pokeemerald's `include/constants`, as each map's script sets them.
import { against, flag, leader, reached, type Story, type StoryFight } from '../../core/story.js';

/** As `VAR_STARTER_MON` numbers them. */
const STARTERS = ['treecko', 'torchic', 'mudkip'];
const STARTER = 0x4023;
const GAME_CLEAR = 0x864;
/** A trainer's flag is this plus the trainer's number. */
const TRAINER_FLAGS = 0x500;

const BEAT_RIVAL_IN_RUSTBORO = 0xd3;
const BEAT_RIVAL_ON_ROUTE_104 = 0x7d;
/** Norman calls on the first voyage to Dewford, which ends the chance of that fight. */
const NORMAN_HAS_CALLED = 0x132;

function rival(id: string, place: string, rest: Partial<StoryFight>): StoryFight {
  const opponents = ['may', 'brendan'].flatMap((name) =>
    STARTERS.map((starter) => ({ trainer: name + id + starter, starter, rival: name })),
  );
  return { role: 'rival', isRival: true, place, opponents, ...rest };
}

function fight(role: StoryFight['role'], trainer: string, place: string, rest: Partial<StoryFight>): StoryFight {
  return { role, place, opponents: against(trainer), ...rest };
}

export const STORY: Story = {
  starters: STARTERS,
  fights: [
    rival('route103', 'Route 103', { badge: 'stone', isOver: flag(0x82) }),
    leader('roxanne1', 'Rustboro Gym', 'stone'),
    rival('rustboro', 'Rustboro City', {
      badge: 'knuckle',
      isOptional: true,
      isOver: (marks) => [BEAT_RIVAL_IN_RUSTBORO, BEAT_RIVAL_ON_ROUTE_104, NORMAN_HAS_CALLED].some(marks.flag),
    }),
    leader('brawly1', 'Dewford Gym', 'knuckle'),
    rival('route110', 'Route 110', { badge: 'dynamo', isOver: reached(0x4069, 1) }),
    // Wally's lone Ralts, at the gym's door, sets no cap and needs no plan.
    leader('wattson1', 'Mauville Gym', 'dynamo'),
    fight('boss', 'maxiemtchimney', 'Mt. Chimney', { badge: 'heat', isOver: flag(0x8b) }),
    leader('flannery1', 'Lavaridge Gym', 'heat'),
    leader('norman1', 'Petalburg Gym', 'balance'),
    rival('route119', 'Route 119', { badge: 'feather', isOver: reached(0x4072, 1) }),
    leader('winona1', 'Fortree Gym', 'feather'),
    rival('lilycove', 'Lilycove City', { isOptional: true, isOver: flag(0x124) }),
    fight('boss', 'maxiemagmahideout', 'Magma Hideout', { badge: 'mind', isOver: flag(TRAINER_FLAGS + 601) }),
    leader('tateandliza1', 'Mossdeep Gym', 'mind'),
    fight('boss', 'maxiemossdeep', 'Mossdeep Space Center', { badge: 'rain', isOver: reached(0x409f, 3) }),
    fight('boss', 'archie', 'Seafloor Cavern', { badge: 'rain', isOver: flag(TRAINER_FLAGS + 34) }),
    leader('juan1', 'Sootopolis Gym', 'rain'),
    fight('rival', 'wallyvr1', 'Victory Road', { isOver: flag(0x7e) }),
    ...['sidney', 'phoebe', 'glacia', 'drake'].map((trainer, i) =>
      fight('league', trainer, 'Elite Four', { isOver: flag(0x4fb + i) }),
    ),
    fight('league', 'wallace', 'Champion', {}),
    fight('boss', 'steven', 'Meteor Falls', { isOptional: true, isOpen: flag(GAME_CLEAR), isOver: flag(0x4f8) }),
  ],
  branchOf: ({ value, isPlayerFemale }) => ({
    ...(STARTERS[value(STARTER)] && { starter: STARTERS[value(STARTER)] }),
    rival: isPlayerFemale ? 'brendan' : 'may',
  }),
  isFinished: flag(GAME_CLEAR),
};
