// From the command line to a battle: two TEAMs and flags, or a saved battle.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { editBattle, placeBattle, type PositionEdit } from '../../analysis/index.js';
import { parseJson, GAME_NAMES, playReplay, textIfAny } from '../../formats/index.js';
import {
  createBattle,
  loadBattle,
  SIDES,
  withGames,
  type Battle,
  type BattleSetup,
  type Dex,
  type Pack,
} from '../../index.js';
import { readInput } from '../input.js';
import { blame, refuse } from '../refusals.js';
import { battleOptions, commaList, TEAM_HELP, wholeNumber, type BattleFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { mismatchNotices } from '../replays.js';
import { loadSetup, readBag } from '../setup.js';
import type { Terminal } from '../terminal.js';
import { assumptionNotices, withEdit, type SideWords } from './edit.js';
import { editsOf } from './flags.js';

export interface PositionFlags extends BattleFlags {
  readonly turn?: number;
  readonly p2Bag?: readonly string[];
}

export interface LoadedPosition {
  readonly battle: Battle;
  readonly notices: readonly string[];
}

export const SIDE_PREFIXES = ['p1', 'p2'];
const SETUP_FLAGS = ['party', 'heal', 'cap', 'doubles', 'badges', 'terrain', 'shift'] as const;

/** Adds the arguments and the flags of `PositionFlags`. */
export function positionOptions(command: Command): Command {
  command.argument('[team]', `a saved battle, or ${TEAM_HELP}`).argument('[foe]', 'the team of the other side');
  return battleOptions(command).option(
    '--turn <n>',
    'go back to the start of this turn of a replay',
    wholeNumber(1, 1e6),
  );
}

/** Adds `--p2-bag`, for the commands in which the trainer acts. */
export function trainerBagOption(command: Command): Command {
  return command.option('--p2-bag <list>', 'the items that the trainer has left: hyperpotion:1, or none', commaList);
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
  const isJson = /^\s*\{/.test(textIfAny(bytes));
  return isJson ? (parseJson(bytes, 'bad-file') as { format?: unknown }) : null;
}

function replayed(
  path: string,
  bytes: Uint8Array,
  packs: readonly Pack[],
  turn: number | undefined,
  terminal: Terminal,
): Battle {
  const playback = blame(path, () => playReplay(bytes, packs));
  terminal.notices(mismatchNotices(playback));
  if (turn === undefined) return playback.battle;
  const battle = createBattle(playback.setup);
  const isThere = (): boolean => battle.request === 'turn' && battle.turn === turn - 1;
  for (const choices of playback.choices) if (!isThere()) battle.step(choices);
  return isThere() ? battle : refuse(`This replay ends after turn ${battle.turn}.`, '--turn');
}

export async function loadSaved(path: string, flags: PositionFlags, terminal: Terminal): Promise<Battle> {
  const needsTwo = 'This is not a saved battle. If it is your team, give an opponent after it, such as trainer:brock.';
  if (/^(trainer|wild|random):/i.test(path)) refuse(needsTwo, path);
  const bytes = await readInput(path, terminal);
  const file = blame(path, () => parsed(bytes));
  if (typeof file?.format !== 'string') refuse(needsTwo, path);
  const flag = SETUP_FLAGS.find((name) => flags[name] !== undefined);
  if (flag) refuse('A saved battle has settled this. To change it, start from two teams.', `--${flag}`);

  const packs = await packsOf(flags);
  const isReplay = file.format !== 'tallgrass-battle';
  if (!isReplay && flags.turn) refuse('Only a replay has earlier turns.', '--turn');
  const battle = await withGames(() =>
    isReplay ? replayed(path, bytes, packs, flags.turn, terminal) : blame(path, () => loadBattle(file, packs)),
  );
  if (flags.game && flags.game !== battle.game) refuse(`This is a battle in ${GAME_NAMES[battle.game]}.`, path);
  if (battle.request === null) refuse(`This battle is over.${isReplay ? ' --turn goes back.' : ''}`, path);
  return battle;
}

/** What the flags say of the weather and the bags. */
export function fieldEdit({ weather, bag, p2Bag }: PositionFlags, dex: Dex): PositionEdit {
  return {
    weather: weather === 'none' ? null : weather,
    p1: { bag: bag && readBag(bag, dex) },
    p2: { bag: p2Bag && readBag(p2Bag, dex, '--p2-bag') },
  };
}

/** Each side's party, and whom its flags are about. */
export function rostersOf(source: Battle | BattleSetup, dex: Dex): Pick<SideWords, 'party' | 'lead'>[] {
  return SIDES.map((side, i) => {
    if (!('sides' in source))
      return { party: source.party(side, { live: true }), lead: source.view().sides[i].active[0].slot };
    const { trainer = '', party = dex.trainers.get(trainer).party } = source.sides[i];
    return { party, lead: Math.max(1, party.findIndex(({ hp }) => hp !== 0) + 1) };
  });
}

/** The position of `odds` and `advise`. */
export async function loadPosition(
  [first, second]: readonly (string | undefined)[],
  flags: PositionFlags,
  terminal: Terminal,
): Promise<LoadedPosition> {
  if (first === undefined) refuse('Give two teams, or a saved battle.');
  const teams = [first, second ?? ''].map(splitOut);
  const wordsFor = (source: Battle | BattleSetup, dex: Dex): SideWords[] =>
    rostersOf(source, dex).map((roster, i) => {
      return { ...roster, prefix: SIDE_PREFIXES[i], out: teams[i][1], entries: editsOf(flags, SIDE_PREFIXES[i]) };
    });

  if (second === undefined) {
    const saved = await loadSaved(teams[0][0], flags, terminal);
    const sides = wordsFor(saved, saved.dex);
    const isEdited =
      sides.some(({ out, entries }) => out.length + entries.length > 0) ||
      [flags.weather, flags.bag, flags.p2Bag].some((flag) => flag !== undefined);
    const battle = isEdited
      ? withEdit(sides, fieldEdit(flags, saved.dex), saved.dex, (edit) => editBattle(saved, edit))
      : saved;
    return { battle, notices: [] };
  }
  if (flags.turn) refuse('Only a replay has earlier turns.', '--turn');
  const { setup, dex, notices } = await loadSetup(teams[0][0], teams[1][0], flags, terminal);
  if (flags.p2Bag && setup.kind !== 'trainer') refuse('This applies only against trainer:ID.', '--p2-bag');
  const { battle, assumptions } = withEdit(wordsFor(setup, dex), fieldEdit(flags, dex), dex, (edit) =>
    placeBattle(setup, edit),
  );
  return { battle, notices: [...notices, ...assumptionNotices(assumptions, SIDE_PREFIXES)] };
}
