import type { Command } from 'commander';
import { GAME_NAMES, nextFights, progressOf, type Meeting } from '../../formats/index.js';
import type { Dex } from '../../index.js';
import { commaList, examples, gameOptions, type GameFlags } from '../options.js';
import { refuse } from '../refusals.js';
import { readBadges } from '../setup.js';
import { table } from '../table.js';
import { loadTeams } from '../teams.js';
import type { Terminal } from '../terminal.js';

interface Flags extends GameFlags {
  readonly badges?: readonly string[];
}

function fightLines(fights: readonly Meeting[], dex: Dex, terminal: Terminal): string[] {
  if (fights.length === 0) return ['No fight of the story is left.'];
  const rows = fights.map(({ id, name, place, cap, optional }) => [
    id,
    name,
    optional ? `${place} (optional)` : place,
    cap,
  ]);
  const [top, ...lines] = table([['trainer:', 'Who', 'Where', 'Cap'], ...rows], { right: [3] });
  return [
    terminal.paint('dim', top),
    ...fights.flatMap(({ party, alternatives }, i) => [
      terminal.paint('bold', lines[i]),
      `   ${party.map(({ species, level }) => `${dex.species.get(species).name} ${level}`).join(', ')}`,
      ...(alternatives.length > 0 ? [`   or instead ${alternatives.join(', ')}`] : []),
    ]),
  ];
}

export function define(command: Command, terminal: Terminal): void {
  gameOptions(command.argument('<save>', 'a save file, - for standard input, or a paste with --badges')).option(
    '--badges <list>',
    "a paste's badges: how many, or their names",
    commaList,
  );
  examples(command, 'next my.sav', 'next team.txt --game emerald --badges 3', 'sim my.sav trainer:next');

  command.action(async (argument: string, flags: Flags) => {
    const { game, dex, teams, notices } = await loadTeams([argument], flags, terminal);
    const { source, progress, cartridge } = teams[0];
    if (flags.badges && progress) refuse('A save knows its own progress. --badges is for a paste.', '--badges');
    if (source === 'save' && !progress && !flags.game) {
      refuse(
        `This is a ${cartridge} save, whose story is not ${GAME_NAMES[game]}'s. To go by its badges, add --game ${game}.`,
        argument,
      );
    }
    if (source !== 'save' && !flags.badges && teams[0].badges.length === 0) {
      refuse('Only a save tells how far the story has got. Give one, or add --badges.', argument);
    }
    const team = { ...teams[0], ...(flags.badges && { badges: readBadges(flags.badges, dex) }) };
    const { name, badges } = team;
    const { starter = null } = progressOf(team, dex);
    const fights = nextFights(team, dex);
    if (!progress) notices.push('The fights are judged from the badges, and the starter from the team.');
    terminal.notices(notices);
    if (flags.json) return terminal.json({ game, name, starter, badges, fights, notices });
    const facts = [
      name,
      starter && `started with ${dex.species.get(starter).name}`,
      `${badges.length} of ${dex.badges.length} badges`,
    ];
    terminal.print(`${GAME_NAMES[game]}: ${facts.filter(Boolean).join(', ')}`, ...fightLines(fights, dex, terminal));
  });
}
