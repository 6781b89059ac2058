import type { Command } from 'commander';
import { damageOdds, knockoutOdds, matchups, type DamageOdds, type KnockoutOptions } from '../../analysis/index.js';
import { createBattle, POSITIONS, type Battle, type Position } from '../../index.js';
import {
  attackerOf,
  editsFor,
  loadPairing,
  ROLES,
  teaching,
  type Pairing,
  type PairingFlags,
} from '../calc/pairing.js';
import { damageLines, explanationLines, gridLines, knockoutLines, movesTable } from '../calc/report.js';
import { examples, repeatable, wholeNumber } from '../options.js';
import { effortOptions, sideOptions, type EffortFlags } from '../position/flags.js';
import { loadSaved, positionOptions } from '../position/load.js';
import { activeAt, describeActive, sideOf } from '../position/words.js';
import { refuse } from '../refusals.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PairingFlags, EffortFlags {
  readonly attacker?: string;
  readonly defender?: string;
  readonly move?: readonly string[];
  readonly uses?: number;
  readonly explain?: boolean;
}

/** An attacker and a defender, wherever they came from. */
interface Subject {
  readonly attacker: Position;
  readonly defender: Position;
  /** The ids of the moves to tabulate. */
  readonly repertoire: readonly string[];
  readonly notices: string[];
  /** The battle, with the attacker knowing these moves if it can be taught. */
  battle(moves: readonly string[]): Battle;
}

function pairedSubject(pairing: Pairing): Subject {
  const { dex, side, isBare, notices } = pairing;
  const { species, level = 100, moves } = attackerOf(pairing);
  const learnt = dex.species.get(species).learnset.filter(([at, move]) => at <= level && dex.moves.get(move).power > 0);
  const names = isBare && learnt.length > 0 ? learnt.map(([, move]) => move) : moves;
  return {
    attacker: POSITIONS[side],
    defender: POSITIONS[side ^ 1],
    repertoire: [...new Set(names.map((move) => dex.moves.get(move).id))],
    notices,
    battle: (wanted) =>
      createBattle(
        teaching(
          pairing,
          wanted.map((move) => dex.moves.get(move, '--move').id),
        ),
      ),
  };
}

async function savedSubject(path: string, flags: Flags, terminal: Terminal): Promise<Subject> {
  const { battle } = await loadSaved(path, flags, editsFor(flags).flat(), terminal);
  const position = (role: 'attacker' | 'defender', fallback: string): Position =>
    POSITIONS.find((name) => name === (flags[role] ?? fallback).toLowerCase()) ??
    refuse(`In a saved battle this is a position: ${POSITIONS.join(', ')}.`, `--${role}`);
  const attacker = position('attacker', 'p1a');
  const repertoire = (activeAt(battle.view(), attacker)?.moves ?? []).map(({ id }) => id);
  const defender = position('defender', POSITIONS[sideOf(attacker) ^ 1]);
  return { attacker, defender, repertoire, notices: [], battle: () => battle };
}

function show(
  subject: Subject,
  battle: Battle,
  figures: object,
  lines: string[],
  flags: Flags,
  terminal: Terminal,
): void {
  const { attacker, defender, notices } = subject;
  const view = battle.view();
  const member = (at: Position): object => view.sides[sideOf(at)].party[(activeAt(view, at)?.slot ?? 1) - 1];
  terminal.notices(notices);
  if (flags.json)
    return terminal.json({
      game: battle.game,
      attacker: member(attacker),
      defender: member(defender),
      ...figures,
      notices,
    });
  terminal.print(
    `${describeActive(battle, attacker)}  ${terminal.paint('dim', 'attacks')}  ${describeActive(battle, defender)}`,
    ...lines,
  );
}

function optionsFor({ attacker, defender }: Subject, { uses, budget, samples }: Flags): KnockoutOptions {
  return { attacker, defender, uses, budget, samples };
}

/** A move in a sequence gains from the status moves before it, such as Swords Dance. */
function showSequence(subject: Subject, moves: readonly string[], flags: Flags, terminal: Terminal): void {
  const battle = subject.battle(moves);
  const { attacker, defender } = subject;
  const isStatusMove = (move: string): boolean => battle.dex.moves.get(move, '--move').power === 0;
  const sequence = moves.map((move, i) =>
    damageOdds(battle, move, { attacker, defender, after: moves.slice(0, i).filter(isStatusMove) }),
  );
  const knockouts = knockoutOdds(battle, moves, optionsFor(subject, flags));
  const isNews = (odds: DamageOdds, i: number): boolean =>
    i === 0
      ? moves.length === 1 || !isStatusMove(odds.move)
      : !isStatusMove(odds.move) && JSON.stringify(odds) !== JSON.stringify(sequence[i - 1]);
  const lines = sequence
    .filter(isNews)
    .flatMap((odds) => [
      ...damageLines(odds, battle.dex, terminal),
      ...(flags.explain ? explanationLines(odds, terminal) : []),
    ]);
  const figures = { ...sequence.at(-1), ...knockouts, ...(moves.length > 1 && { sequence }) };
  show(subject, battle, figures, [...lines, ...knockoutLines(knockouts, terminal)], flags, terminal);
}

function showTable(subject: Subject, flags: Flags, terminal: Terminal): void {
  const battle = subject.battle([]);
  const { attacker, defender } = subject;
  const options = optionsFor(subject, { uses: 3, ...flags });
  const moves = subject.repertoire.map((move) => {
    const taught = subject.battle([move]);
    return { ...damageOdds(taught, move, { attacker, defender }), ...knockoutOdds(taught, [move], options) };
  });
  show(subject, battle, { moves }, movesTable(moves, battle.dex, terminal), flags, terminal);
}

function showGrid({ setup, notices }: Pairing, flags: Flags, terminal: Terminal): void {
  const duels = matchups(setup);
  terminal.notices(notices);
  if (flags.json) terminal.json({ game: setup.game, matchups: duels, notices });
  else terminal.print(...gridLines(createBattle(setup), duels, terminal));
}

async function calc(
  first: string | undefined,
  second: string | undefined,
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  if (flags.explain && !flags.move) refuse('Name the move to explain with --move.', '--explain');
  const args = [first, second, flags.attacker, flags.defender].filter((argument) => argument !== undefined);
  const isSaved = first !== undefined && second === undefined;
  if (!isSaved && args.length !== 2) refuse('Give an --attacker and a --defender, or two teams, or a saved battle.');
  const source = isSaved ? await savedSubject(first, flags, terminal) : await loadPairing(args, flags, terminal);
  if ('areTeams' in source && source.areTeams && !flags.move) return showGrid(source, flags, terminal);
  const subject = 'areTeams' in source ? pairedSubject(source) : source;
  return flags.move ? showSequence(subject, flags.move, flags, terminal) : showTable(subject, flags, terminal);
}

export function define(command: Command, terminal: Terminal): void {
  positionOptions(command)
    .option('--attacker <who>', 'Species[:level], TEAM@MEMBER or a whole TEAM; in a saved battle, a position')
    .option('--defender <who>', 'the same')
    .option('--move <move>', 'the move, known or not; repeat it for a sequence (default: a table of all)', repeatable)
    .option(
      '--uses <n>',
      'give the knockout odds up to this many uses (default: 4, or 3 in a table)',
      wholeNumber(1, 32),
    )
    .option('--explain', 'show the calculation line by line')
    .option('--reflect', 'the defender is behind Reflect')
    .option('--light-screen', 'the defender is behind Light Screen');
  examples(
    sideOptions(effortOptions(command), ROLES),
    'calc --game red --attacker Jynx:50 --defender Gyarados:50 --move "Ice Beam" --explain',
    'calc --attacker trainer:wattson@Magneton --defender my.sav@1 --defender-hp 60%',
    'calc --game emerald --attacker Swampert --defender Snorlax --move Earthquake --attacker-stages atk+1 --badges 1',
    'calc my.sav trainer:wattson',
  );
  command.action((first: string | undefined, second: string | undefined, flags: Flags) =>
    calc(first, second, flags, terminal),
  );
}
