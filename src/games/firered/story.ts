import type { Chapter, Story, StoryChoices } from '../../core/story.js';

const STARTERS = ['bulbasaur', 'charmander', 'squirtle'];

function chapters({ starter }: StoryChoices): Chapter[] {
  // The rival takes the starter that beats the player's, and his battles are named for it.
  const his = STARTERS[(starter + 1) % STARTERS.length];
  return [
    {
      title: 'The first four badges',
      fights: [
        [`rivaloakslab${his}`, "Oak's Lab"],
        [`rivalroute22early${his}`, 'Route 22'],
        ['brock', 'Pewter Gym'],
        [`rivalcerulean${his}`, 'Cerulean City'],
        ['misty', 'Cerulean Gym'],
        [`rivalssanne${his}`, 'S.S. Anne'],
        ['ltsurge', 'Vermilion Gym'],
        ['erika', 'Celadon Gym'],
      ],
    },
    {
      title: 'The last four badges',
      fights: [
        ['giovannihideout', 'Rocket Hideout'],
        [`rivalpokemontower${his}`, 'Pokémon Tower'],
        ['koga', 'Fuchsia Gym'],
        [`rivalsilph${his}`, 'Silph Co.'],
        ['giovannisilph', 'Silph Co.'],
        ['sabrina', 'Saffron Gym'],
        ['blaine', 'Cinnabar Gym'],
        ['giovanni', 'Viridian Gym'],
      ],
    },
    {
      title: 'The League',
      fights: [
        [`rivalroute22late${his}`, 'Route 22'],
        ['lorelei', 'Elite Four'],
        ['bruno', 'Elite Four'],
        ['agatha', 'Elite Four'],
        ['lance', 'Elite Four'],
        [`champion${his}`, 'Indigo Plateau'],
      ],
    },
  ];
}

export const STORY: Story = { starters: STARTERS, rivals: [], chapters };
