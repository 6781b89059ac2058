// What to do in the game to turn the party as it stands into the picked team.
import type { Dex } from '../../core/dex.js';
import { listed } from '../../formats/labels.js';
import { teamMembers } from '../../formats/party.js';
import { levelOf, nameOf } from '../between/member.js';
import type { Recruit } from './outfit.js';
import type { Collection, Lesson } from './pool.js';

function whereIs(place: string): string {
  const [, box, slot] = /^box(\d+):(\d+)$/.exec(place) ?? [];
  return box ? `box ${box}, slot ${slot}` : place.startsWith('daycare') ? 'the Day Care' : `number ${place}`;
}

function learning({ move, source, machine = '' }: Lesson, dex: Dex): string {
  const { name } = dex.moves.get(move);
  return source === 'relearnt' ? `have it relearn ${name}` : `teach it ${name} with ${machine.toUpperCase()}`;
}

function itemChange(
  { prospect: { given }, set }: Recruit,
  team: Collection,
  squad: readonly Recruit[],
  dex: Dex,
): string[] {
  const [before, after] = [given.item, set.item].map((item) => (item ? dex.items.get(item) : undefined));
  if (before === after) return [];
  if (!after) return [`take its ${before?.name ?? 'item'}`];
  const keeps = (holder: unknown): boolean =>
    squad.some((one) => one.prospect.given === holder && one.set.item === after.id);
  const holder = teamMembers(team).find(
    ({ set: other }) => other.item && dex.items.get(other.item) === after && !keeps(other),
  );
  return [`give it ${holder && !team.owned?.[after.id] ? `${nameOf(holder.set, dex)}'s` : 'the'} ${after.name}`];
}

function memberChanges(recruit: Recruit, dex: Dex): string[] {
  const { prospect, set } = recruit;
  const { given } = prospect;
  const species = dex.species.get(set.species);
  const evolves = species === dex.species.get(given.species) ? '' : ` (${species.name})`;
  const forgotten = given.moves.map((move) => dex.moves.get(move)).filter(({ id }) => !set.moves.includes(id));
  const lessons = prospect.lessons.filter(({ move, source }) => source !== 'known' && set.moves.includes(move));
  const met = lessons.filter(({ source }) => source === 'growing').map(({ move }) => dex.moves.get(move).name);
  const learns = met.length > 0 ? `, learning ${listed(met)}` : '';
  return [
    ...(levelOf(set) > levelOf(given)
      ? [`raise it from level ${levelOf(given)} to ${levelOf(set)}${evolves}${learns}`]
      : []),
    ...lessons.filter(({ source }) => source !== 'growing').map((lesson) => learning(lesson, dex)),
    ...(forgotten.length > 0 ? [`forget ${listed(forgotten.map(({ name }) => name))}`] : []),
  ];
}

export function tmsFor({ prospect, set }: Recruit): string[] {
  return prospect.lessons.flatMap(({ move, source, machine = [] }) =>
    source === 'tm' && set.moves.includes(move) ? machine : [],
  );
}

/** Sentences, in the order to do them. `squad` is in the order to bring it. */
export function changesFor(squad: readonly Recruit[], team: Collection, dex: Dex): string[] {
  const name = ({ prospect }: Recruit): string => nameOf(prospect.given, dex);
  const leaving = teamMembers(team)
    .slice(0, team.party.length)
    .filter(({ place }) => !squad.some(({ prospect }) => prospect.place === place));
  const coming = squad
    .filter(({ prospect }) => !prospect.isInParty)
    .map((one) => `${name(one)} (${whereIs(one.prospect.place)})`);
  const isHurt = squad.some(
    ({ prospect: { given } }) =>
      given.status !== undefined || (given.hp ?? Infinity) < (given.stats?.hp ?? dex.statsOf(given).hp),
  );
  return [
    ...(leaving.length > 0 ? [`Put away ${listed(leaving.map(({ set }) => nameOf(set, dex)))}.`] : []),
    ...(coming.length > 0 ? [`Bring ${listed(coming)}.`] : []),
    ...squad.flatMap((recruit) => {
      const steps = [...memberChanges(recruit, dex), ...itemChange(recruit, team, squad, dex)];
      return steps.length > 0 ? [`${name(recruit)}: ${steps.join('; ')}.`] : [];
    }),
    ...(isHurt ? ['Heal at a Pokémon Center.'] : []),
    ...(squad[0].prospect.place === '1' ? [] : [`Put ${name(squad[0])} first.`]),
  ];
}
