import type { PokemonSet } from 'tallgrass';
import type { PickedTeam } from 'tallgrass/analysis';
import { teamMembers, type Team } from 'tallgrass/formats';

type Picked = Pick<PickedTeam, 'party' | 'members' | 'tms'>;
type Counts = Team['bag'];

function withoutNone(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** The items once the TMs are used and the held ones have changed hands. `lacking` must come from other Pokémon. */
function itemsAfter(
  team: Team,
  before: readonly PokemonSet[],
  { party, tms }: Picked,
): Pick<Team, 'bag' | 'owned'> & { lacking: string[] } {
  const left = { ...(team.owned ?? team.bag) };
  const lacking: string[] = [];
  for (const { item } of before) if (item) left[item] = (left[item] ?? 0) + 1;
  for (const item of [...tms, ...party.flatMap((set) => set.item ?? [])]) {
    if (left[item] > 0) left[item]--;
    else lacking.push(item);
  }
  const bag = Object.fromEntries(
    Object.entries(team.bag).map(([item, count]) => [item, Math.min(count, left[item] ?? count)]),
  );
  return { bag: withoutNone(bag), owned: team.owned && withoutNone(left), lacking };
}

/** The team with the picked party. Those who leave the party take the places that were emptied, and then go to a box. */
export function withPicked(team: Team, chosen: Picked): Team {
  const picked = teamMembers(team)
    .filter(({ place }) => chosen.members.some((one) => one.place === place))
    .map(({ set }) => set);
  const { bag, owned, lacking } = itemsAfter(team, picked, chosen);
  const giving = (set: PokemonSet): PokemonSet => {
    const at = lacking.indexOf(set.item ?? '');
    if (at < 0) return set;
    lacking.splice(at, 1);
    return { ...set, item: undefined };
  };
  const leaving = team.party.filter((set) => !picked.includes(set)).map(giving);
  const refilled = (box: readonly PokemonSet[]): PokemonSet[] =>
    box.flatMap((set) => (picked.includes(set) ? leaving.splice(0, 1) : giving(set)));
  const [first = [], ...rest] = team.boxes.map(refilled);
  const boxes = team.boxes.length > 0 || leaving.length > 0 ? [[...first, ...leaving], ...rest] : [];
  const dayCare = team.dayCare?.filter((set) => !picked.includes(set)).map(giving);
  return { ...team, party: chosen.party, boxes, dayCare, bag, owned };
}
