// The fights that matter in each game, in the order that a player usually meets them.
import type { Dex, GameId } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import type { Settings } from '../state/schema.js';

export interface Chapter {
  readonly title: string;
  readonly fights: readonly (readonly [trainer: string, place: string])[];
}

/** In Pokédex order. */
export const STARTERS: Record<GameId, readonly string[]> = {
  red: ['bulbasaur', 'charmander', 'squirtle'],
  emerald: ['treecko', 'torchic', 'mudkip'],
};

const STAGES_OF_A_STARTER = 3;

/** Which starter the player chose, if the team tells: it has one family of them, trades apart. */
export function starterOf({ party, boxes }: Team, dex: Dex): number | undefined {
  const numberOf = (species: string): number => dex.species.find(species)?.number ?? NaN;
  const families = [...party, ...boxes.flat()]
    .filter(({ traded }) => !traded)
    .map(({ species }) => Math.floor((numberOf(species) - numberOf(STARTERS[dex.game][0])) / STAGES_OF_A_STARTER));
  const owned = [...STARTERS[dex.game].keys()].filter((starter) => families.includes(starter));
  return owned.length === 1 ? owned[0] : undefined;
}

function redStory({ starter }: Settings): Chapter[] {
  // Each meeting has three teams in a row, for a player who chose Charmander, Squirtle and Bulbasaur.
  const rival = (group: number, meeting: number): string => `rival${group}-${3 * meeting + ((starter + 2) % 3) + 1}`;
  return [
    {
      title: 'The first four badges',
      fights: [
        [rival(1, 0), "Oak's Lab"],
        [rival(1, 1), 'Route 22'],
        ['brock-1', 'Pewter Gym'],
        [rival(1, 2), 'Cerulean City'],
        ['misty-1', 'Cerulean Gym'],
        [rival(2, 0), 'S.S. Anne'],
        ['ltsurge-1', 'Vermilion Gym'],
        ['erika-1', 'Celadon Gym'],
      ],
    },
    {
      title: 'The last four badges',
      fights: [
        ['giovanni-1', 'Rocket Hideout'],
        [rival(2, 1), 'Pokémon Tower'],
        ['koga-1', 'Fuchsia Gym'],
        [rival(2, 2), 'Silph Co.'],
        ['giovanni-2', 'Silph Co.'],
        ['sabrina-1', 'Saffron Gym'],
        ['blaine-1', 'Cinnabar Gym'],
        ['giovanni-3', 'Viridian Gym'],
      ],
    },
    {
      title: 'The League',
      fights: [
        [rival(2, 3), 'Route 22'],
        ['lorelei-1', 'Elite Four'],
        ['bruno-1', 'Elite Four'],
        ['agatha-1', 'Elite Four'],
        ['lance-1', 'Elite Four'],
        [rival(3, 0), 'Indigo Plateau'],
      ],
    },
  ];
}

function emeraldStory({ starter, rival: name }: Settings): Chapter[] {
  const rival = (place: string): string => name + place + STARTERS.emerald[starter];
  return [
    {
      title: 'The first four badges',
      fights: [
        [rival('route103'), 'Route 103'],
        ['roxanne1', 'Rustboro Gym'],
        [rival('rustboro'), 'Rustboro City'],
        ['brawly1', 'Dewford Gym'],
        [rival('route110'), 'Route 110'],
        ['wallymauville', 'Mauville City'],
        ['wattson1', 'Mauville Gym'],
        ['maxiemtchimney', 'Mt. Chimney'],
        ['flannery1', 'Lavaridge Gym'],
      ],
    },
    {
      title: 'The last four badges',
      fights: [
        ['norman1', 'Petalburg Gym'],
        [rival('route119'), 'Route 119'],
        ['winona1', 'Fortree Gym'],
        [rival('lilycove'), 'Lilycove City'],
        ['maxiemagmahideout', 'Magma Hideout'],
        ['tateandliza1', 'Mossdeep Gym'],
        ['archie', 'Seafloor Cavern'],
        ['juan1', 'Sootopolis Gym'],
      ],
    },
    {
      title: 'The League',
      fights: [
        ['wallyvr1', 'Victory Road'],
        ['sidney', 'Elite Four'],
        ['phoebe', 'Elite Four'],
        ['glacia', 'Elite Four'],
        ['drake', 'Elite Four'],
        ['wallace', 'Champion'],
        ['steven', 'Meteor Falls'],
      ],
    },
  ];
}

export function storyOf(game: GameId, settings: Settings): Chapter[] {
  return game === 'red' ? redStory(settings) : emeraldStory(settings);
}

/** The leader who holds the first badge that a team lacks. A paste with no badges says nothing of its progress. */
export function nextLeader(story: readonly Chapter[], { source, badges }: Team, dex: Dex): string | undefined {
  if (source !== 'save' && badges.length === 0) return undefined;
  const gyms = story.flatMap(({ fights }) => fights).filter(([, place]) => place.endsWith(' Gym'));
  return gyms.find((_, i) => !badges.includes(dex.badges[i]))?.[0];
}
