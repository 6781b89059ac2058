import type { Chapter, Story, StoryChoices } from '../../core/story.js';

function chapters({ starter }: StoryChoices): Chapter[] {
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

export const STORY: Story = { starters: ['bulbasaur', 'charmander', 'squirtle'], rivals: [], chapters };
