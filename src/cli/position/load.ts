// From the command line to a battle: two TEAMs and flags, or a saved battle.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { GAME_NAMES, playReplay } from '../../formats/index.js';
import { parseJson } from '../../formats/text.js';
import { createBattle, loadBattle, withGames, type Battle, type Pack } from '../../index.js';
import { readInput } from '../input.js';
import { blame, refuse } from '../refusals.js';
import { battleOptions, TEAM_HELP, wholeNumber, type BattleFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { refuseMismatch } from '../replays.js';
import { loadSetup } from '../setup.js';
import type { Terminal } from '../terminal.js';
import { editsOf, type Edit } from './flags.js';
import { placeSide } from './place.js';

export interface PositionFlags extends BattleFlags {
  readonly turn?: number;
}

export interface LoadedPosition {
  readonly battle: Battle;
  readonly notices: readonly string[];
}

export const SIDE_PREFIXES = ['p1', 'p2'];
const SETUP_FLAGS = ['party', 'heal', 'doubles', 'badges', 'bag', 'terrain', 'weather', 'shift'] as const;

/** Adds the arguments and the flags of `PositionFlags`. */
export function positionOptions(command: Command): Command {
  command.argument('[team]', `a saved battle, or ${TEAM_HELP}`).argument('[foe]', 'the team of the other side');
  return battleOptions(command).option(
    '--turn <n>',
    'go back to the start of this turn of a replay',
    wholeNumber(1, 1e6),
  );
}

/** Cuts `TEAM@WHO` in two. */
export function splitOut(argument: string): [team: string, out: string[]] {
  const cut = argument.lastIndexOf('@');
  const out = argument.slice(cut + 1);
  if (cut <= 0 || existsSync(argument) || /[\\/#]/.test(out)) return [argument, []];
  return [argument.slice(0, cut), out.split(',').map((name) => name.trim())];
}

/** Null for a file that is not meant to be JSON, such as a paste or a save. */
function parsed(bytes: Uint8Array): { format?: unknown } | null {
  const isJson = /^\s*\{/.test(Buffer.from(bytes.subarray(0, 100)).toString());
  return isJson ? (parseJson(bytes, 'bad-file') as { format?: unknown }) : null;
}

function replayed(path: string, bytes: Uint8Array, packs: readonly Pack[], turn: number | undefined): Battle {
  const playback = blame(path, () => playReplay(bytes, packs));
  refuseMismatch(path, playback);
  if (turn === undefined) return playback.battle;
  const battle = createBattle(playback.setup);
  const isThere = (): boolean => battle.request === 'turn' && battle.turn === turn - 1;
  for (const choices of playback.choices) if (!isThere()) battle.step(choices);
  return isThere() ? battle : refuse(`This replay ends after turn ${battle.turn}.`, '--turn');
}

export async function loadSaved(
  path: string,
  flags: PositionFlags,
  edits: readonly Edit[],
  terminal: Terminal,
): Promise<LoadedPosition> {
  const needsTwo = 'This is not a saved battle. To start from two teams, give both.';
  if (/^(trainer|wild):/i.test(path)) refuse(needsTwo, path);
  const bytes = await readInput(path, terminal);
  const file = blame(path, () => parsed(bytes));
  if (typeof file?.format !== 'string') refuse(needsTwo, path);
  const flag = SETUP_FLAGS.find((name) => flags[name] !== undefined);
  const stray = flag ? `--${flag}` : edits.at(0)?.where;
  if (stray) refuse('A saved battle is taken as it is; this needs two teams.', stray);

  const packs = await packsOf(flags);
  const isReplay = file.format !== 'tallgrass-battle';
  if (!isReplay && flags.turn) refuse('Only a replay has earlier turns.', '--turn');
  const battle = await withGames(() =>
    isReplay ? replayed(path, bytes, packs, flags.turn) : blame(path, () => loadBattle(file, packs)),
  );
  if (flags.game && flags.game !== battle.game) refuse(`This is a battle in ${GAME_NAMES[battle.game]}.`, path);
  if (battle.request === null) refuse(`This battle is over.${isReplay ? ' --turn goes back.' : ''}`, path);
  return { battle, notices: [] };
}

/** The position of `odds` and `advise`. */
export async function loadPosition(
  [first, second]: readonly (string | undefined)[],
  flags: PositionFlags,
  terminal: Terminal,
): Promise<LoadedPosition> {
  if (first === undefined) refuse('Give two teams, or a saved battle.');
  const edits = SIDE_PREFIXES.map((prefix) => editsOf(flags, prefix));
  if (second === undefined) return loadSaved(first, flags, edits.flat(), terminal);
  if (flags.turn) refuse('Only a replay has earlier turns.', '--turn');

  const sides = [first, second].map(splitOut);
  const { setup, dex, notices } = await loadSetup(sides[0][0], sides[1][0], flags, terminal);
  const isUnderWay = sides.some(([, out]) => out.length > 0) || edits.flat().some(isAboutTheField);
  const placed = sides.reduce(
    (draft, [, out], side) => placeSide(draft, side, { edits: edits[side], out, isSettled: isUnderWay }, dex),
    setup,
  );
  if (isUnderWay && dex.features.abilities) notices.push('The battle is under way, so abilities do not act on entry.');
  return { battle: createBattle(placed), notices };
}

function isAboutTheField({ flag }: Edit): boolean {
  return flag === 'stages' || flag === 'effects';
}
