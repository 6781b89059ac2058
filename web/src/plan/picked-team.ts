import type { PokemonSet } from 'tallgrass';
import type { PickedTeam } from 'tallgrass/analysis';
import { teamMembers, type Team } from 'tallgrass/formats';

/** The team with the picked party. Those who leave the party take the places that were emptied, and then go to a box. */
export function withPicked(team: Team, { party, members }: Pick<PickedTeam, 'party' | 'members'>): Team {
  const everyone = teamMembers(team);
  const picked = everyone.filter(({ place }) => members.some((one) => one.place === place)).map(({ set }) => set);
  const leaving = team.party.filter((set) => !picked.includes(set));
  const refilled = (box: readonly PokemonSet[]): PokemonSet[] =>
    box.flatMap((set) => (picked.includes(set) ? leaving.splice(0, 1) : set));
  const [first = [], ...rest] = team.boxes.map(refilled);
  const boxes = team.boxes.length > 0 || leaving.length > 0 ? [[...first, ...leaving], ...rest] : [];
  return { ...team, party, boxes, dayCare: team.dayCare?.filter((set) => !picked.includes(set)) };
}
