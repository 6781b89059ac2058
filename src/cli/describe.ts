// Words and tables for Pokémon, shared by the commands that show them.
import { setupBetween, STAT_LABELS, type Team } from '../formats/index.js';
import {
  createBattle,
  type Dex,
  type Matchup,
  type MoveInfo,
  type Pack,
  type PokemonSet,
  type PokemonView,
} from '../index.js';
import { table } from './table.js';
import type { Terminal } from './terminal.js';

/** What the game reports of a matchup. */
export const MATCHUP_MESSAGES: Record<NonNullable<Matchup['message']>, string> = {
  supereffective: 'super effective',
  resisted: 'not very effective',
  noeffect: 'no effect',
  miss: 'a miss',
};

export function typeNames(types: readonly string[], dex: Dex): string {
  return types.map((type) => dex.types.find(type)?.name ?? '???').join('/');
}

export function moveNames(moves: readonly string[], dex: Dex): string {
  return moves.map((move) => dex.moves.get(move).name).join(', ');
}

/** A move's accuracy as players know it; Red keeps it out of 256. */
export function accuracyOf({ accuracy }: MoveInfo, dex: Dex): string {
  if (accuracy === 0) return '-';
  return `${Number(((accuracy / dex.features.accuracyScale) * 100).toFixed(1))}%`;
}

/** A team's Pokémon as the game sets them up, with their stats. */
export function viewParty(team: Team, packs: readonly Pack[]): { party: readonly PokemonView[]; notices: string[] } {
  const { setup, notices } = setupBetween(team, team);
  return { party: createBattle({ ...setup, packs }).view().sides[1].party, notices };
}

function heading(set: PokemonSet, view: PokemonView, dex: Dex): string {
  const species = dex.species.get(view.species).name;
  const isNicknamed = set.nickname && set.nickname.toLowerCase() !== species.toLowerCase();
  return `${isNicknamed ? `${set.nickname} (${species})` : species}${view.gender && view.gender !== 'N' ? ` ${view.gender}` : ''}`;
}

/** A row of stats for each Pokémon, with its moves and the rest beneath. */
export function partyTable(
  sets: readonly PokemonSet[],
  views: readonly PokemonView[],
  dex: Dex,
  terminal: Terminal,
): string[] {
  const rows = views.map((view, i) => [
    view.slot,
    terminal.paint('bold', heading(sets[i], view, dex)),
    typeNames(dex.species.get(view.species).types, dex),
    view.level,
    view.hp === view.maxHp ? view.maxHp : `${view.hp}/${view.maxHp}`,
    ...dex.stats.filter((stat) => stat !== 'hp').map((stat) => view.stats[stat] ?? ''),
    view.hp === 0 ? 'fainted' : (view.status ?? ''),
  ]);
  const labels = [
    '',
    '',
    '',
    'Lv',
    'HP',
    ...dex.stats.filter((stat) => stat !== 'hp').map((stat) => STAT_LABELS[stat]),
  ];
  const [top, ...lines] = table([labels, ...rows], { right: labels.map((_, i) => i).slice(3) });
  return [
    terminal.paint('dim', top),
    ...views.flatMap(({ ability, item, moves }, i) => {
      const { nature } = sets[i];
      const traits = [
        ability && dex.abilities.get(ability).name,
        nature && `${dex.natures.get(nature).name} nature`,
        item && `holds ${dex.items.get(item).name}`,
      ].filter(Boolean);
      const known = moveNames(
        moves.map(({ id }) => id),
        dex,
      );
      return [lines[i], ...(traits.length > 0 ? [`   ${traits.join(', ')}`] : []), `   ${known}`];
    }),
  ];
}
