import type { Chapter, Story, StoryChoices } from '../../core/story.js';

const STARTERS = ['treecko', 'torchic', 'mudkip'];
const RIVALS = ['may', 'brendan'];

function chapters({ starter, rival: name = RIVALS[0] }: StoryChoices): Chapter[] {
  const rival = (place: string): string => name + place + STARTERS[starter];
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

export const STORY: Story = { starters: STARTERS, rivals: RIVALS, chapters };
