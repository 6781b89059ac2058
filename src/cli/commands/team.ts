import { Option, type Command } from 'commander';
import { foldNotices, GAME_NAMES, packTeam, printTeam, teamMembers, type Team } from '../../formats/index.js';
import type { Dex } from '../../index.js';
import { moveNames, partyTable, viewParty } from '../describe.js';
import { examples, gameOptions, partyOptions, TEAM_HELP, type GameFlags, type PartyFlags } from '../options.js';
import { arrangeParty, capParty } from '../setup.js';
import { table } from '../table.js';
import { loadTeams } from '../teams.js';
import type { Terminal } from '../terminal.js';

interface Flags extends GameFlags, PartyFlags {
  readonly boxes?: boolean;
  readonly paste?: boolean;
  readonly packed?: boolean;
}

function belongings({ source, badges, bag, style }: Team, dex: Dex): string[] {
  const items = Object.entries(bag).map(([item, count]) => `${dex.items.get(item).name} ×${count}`);
  if (source !== 'save' && badges.length + items.length === 0) return [];
  return [
    '',
    `Badges: ${badges.join(', ') || 'none'}`,
    `Bag: ${items.join(', ') || 'nothing for battle'}`,
    ...(style ? [`Battle style: ${style === 'shift' ? 'Shift' : 'Set'}`] : []),
  ];
}

function boxLines(team: Team, dex: Dex, isWanted: boolean): string[] {
  const rows = teamMembers(team)
    .slice(team.party.length)
    .map(({ set, place }) => [
      place,
      dex.species.get(set.species).name,
      set.level ?? '',
      set.nickname ?? '',
      moveNames(set.moves, dex),
    ]);
  if (isWanted) return ['', ...(rows.length > 0 ? table(rows, { right: [2] }) : ['No Pokémon are in boxes.'])];
  return rows.length > 0
    ? [`${team.dayCare?.length ? 'Boxes and Day Care' : 'Boxes'}: ${rows.length} Pokémon, which --boxes lists`]
    : [];
}

export function define(command: Command, terminal: Terminal): void {
  partyOptions(gameOptions(command.argument('<team>', TEAM_HELP)))
    .option('--boxes', 'list those in boxes and the Day Care too')
    .addOption(new Option('--paste', 'print it as a paste').conflicts(['json', 'packed', 'boxes']))
    .addOption(new Option('--packed', "print it in Showdown's packed format").conflicts(['json', 'boxes']));
  examples(command, 'team my.sav --boxes', 'team backup.txt#2 --game red', 'team my.sav --party 2,box1:4 --paste');

  command.action(async (argument: string, flags: Flags) => {
    const { game, packs, dex, teams, notices } = await loadTeams([argument], flags, terminal);
    const [team, growth] = capParty(arrangeParty(teams[0], flags, dex), [], flags, dex);
    notices.push(...growth);
    if (flags.paste || flags.packed) {
      terminal.notices(notices);
      return terminal.print((flags.paste ? printTeam : packTeam)(team.party, dex).trimEnd());
    }
    // A trainer whose party has been rearranged is no longer the game's.
    const shown = viewParty(flags.party || flags.cap ? { ...team, source: 'paste', trainer: null } : team, packs);
    const folded = foldNotices([...notices, ...shown.notices]);
    terminal.notices(folded);
    if (flags.json) {
      const party = team.party.map((set, i) => ({ ...set, level: shown.party[i].level, stats: shown.party[i].stats }));
      const { name, badges, bag, boxes, dayCare, owned, style } = team;
      const rest =
        team.source === 'save' ? { badges, bag, boxes, dayCare, owned, style } : boxes.length > 0 && { boxes };
      return terminal.json({ game, name, party, ...rest, notices: folded });
    }
    terminal.print(
      `${GAME_NAMES[game]}${team.name ? `: ${team.name}` : ''}`,
      ...partyTable(team.party, shown.party, dex, terminal),
      ...belongings(team, dex),
      ...boxLines(teams[0], dex, flags.boxes ?? false),
    );
  });
}
