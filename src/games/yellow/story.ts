import type { Chapter, Story } from '../../core/story.js';

function chapters(): Chapter[] {
  // The rival's later teams are those of an Eevee that became Jolteon.
  return [
    {
      title: 'The first four badges',
      fights: [
        ['rival1-1', "Oak's Lab"],
        ['rival1-2', 'Route 22'],
        ['brock-1', 'Pewter Gym'],
        ['rival1-3', 'Cerulean City'],
        ['misty-1', 'Cerulean Gym'],
        ['rival2-1', 'S.S. Anne'],
        ['ltsurge-1', 'Vermilion Gym'],
        ['erika-1', 'Celadon Gym'],
      ],
    },
    {
      title: 'The last four badges',
      fights: [
        ['giovanni-1', 'Rocket Hideout'],
        ['rival2-2', 'Pokémon Tower'],
        ['koga-1', 'Fuchsia Gym'],
        ['rival2-5', 'Silph Co.'],
        ['giovanni-2', 'Silph Co.'],
        ['sabrina-1', 'Saffron Gym'],
        ['blaine-1', 'Cinnabar Gym'],
        ['giovanni-3', 'Viridian Gym'],
      ],
    },
    {
      title: 'The League',
      fights: [
        ['rival2-8', 'Route 22'],
        ['lorelei-1', 'Elite Four'],
        ['bruno-1', 'Elite Four'],
        ['agatha-1', 'Elite Four'],
        ['lance-1', 'Elite Four'],
        ['rival3-1', 'Indigo Plateau'],
      ],
    },
  ];
}

export const STORY: Story = { starters: ['pikachu'], rivals: [], chapters };
