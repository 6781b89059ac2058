import type { Command } from 'commander';
import { calculate, matchups, pairUp, type Assumption, type DamageOdds, type Pairing } from '../../analysis/index.js';
import type { BattleSetup, Position } from '../../index.js';
import { damageLines, explanationLines, gridLines, knockoutLines, movesTable } from '../calc/report.js';
import { loadSubject, ROLES, savedSubject, type PairingFlags, type Subject } from '../calc/subject.js';
import { examples, repeatable, wholeNumber } from '../options.js';
import { assumptionNotices, withEdit } from '../position/edit.js';
import { effortOptions, sideOptions, type EffortFlags } from '../position/flags.js';
import { fieldEdit, positionOptions } from '../position/load.js';
import { activeAt, describeActive, sideOf } from '../position/words.js';
import { refuse } from '../refusals.js';
import type { Terminal } from '../terminal.js';

interface Flags extends PairingFlags, EffortFlags {
  readonly move?: readonly string[];
  readonly uses?: number;
  readonly explain?: boolean;
}

function paired({ source, dex, sides, attacker, defender }: Subject, steps: readonly string[], flags: Flags): Pairing {
  return withEdit(sides, fieldEdit(flags, dex), dex, (edit) => pairUp(source, { attacker, defender, edit, steps }));
}

function noticesOf({ sides, notices }: Subject, assumptions: readonly Assumption[]): string[] {
  return [
    ...new Set([
      ...notices,
      ...assumptionNotices(
        assumptions,
        sides.map(({ prefix }) => prefix),
      ),
    ]),
  ];
}

function show(
  subject: Subject,
  pairing: Pairing,
  figures: object,
  lines: string[],
  flags: Flags,
  terminal: Terminal,
): void {
  const { battle, combatants, assumptions } = pairing;
  const { attacker, defender, helped } = combatants;
  const view = battle.view();
  const member = (at: Position): object => view.sides[sideOf(at)].party[(activeAt(view, at)?.slot ?? 1) - 1];
  const notices = noticesOf(subject, assumptions);
  terminal.notices(notices);
  if (flags.json)
    return terminal.json({
      game: battle.game,
      attacker: member(attacker),
      defender: member(defender),
      ...figures,
      notices,
    });
  const attacking = `${describeActive(battle, attacker)}${helped ? ', Helping Hand' : ''}`;
  terminal.print(`${attacking}  ${terminal.paint('dim', 'attacks')}  ${describeActive(battle, defender)}`, ...lines);
}

function showSequence(subject: Subject, steps: readonly string[], flags: Flags, terminal: Terminal): void {
  const { dex } = subject;
  const pairing = paired(subject, steps, flags);
  const { sequence, ...figures } = calculate(pairing, flags);
  const isNews = (odds: DamageOdds, i: number): boolean =>
    (sequence.length === 1 || dex.moves.get(odds.move).power > 0) &&
    JSON.stringify(odds) !== JSON.stringify(sequence[i - 1]);
  const lines = sequence
    .filter(isNews)
    .flatMap((odds) => [
      ...damageLines(odds, dex, terminal),
      ...(flags.explain ? explanationLines(odds, terminal) : []),
    ]);
  const json = { ...figures, ...(steps.length > 1 && { sequence }) };
  show(subject, pairing, json, [...lines, ...knockoutLines(figures, terminal)], flags, terminal);
}

/** The attacker's moves or, for a bare species, the attacks that it learns by its level. */
function repertoireOf({ dex, isBare }: Subject, { battle, combatants: { attacker } }: Pairing): string[] {
  const view = battle.view();
  const { slot = 1, moves = [] } = activeAt(view, attacker) ?? {};
  const { species, level } = view.sides[sideOf(attacker)].party[slot - 1];
  const learnt = dex.species.get(species).learnset.filter(([at, move]) => at <= level && dex.moves.get(move).power > 0);
  return [...new Set(isBare && learnt.length > 0 ? learnt.map(([, move]) => move) : moves.map(({ id }) => id))];
}

function showTable(subject: Subject, flags: Flags, terminal: Terminal): void {
  const pairing = paired(subject, [], flags);
  const moves = repertoireOf(subject, pairing).map((move) => {
    return { ...calculate(paired(subject, [move], flags), { uses: 3, ...flags }), sequence: undefined };
  });
  show(subject, pairing, { moves }, movesTable(moves, subject.dex, terminal), flags, terminal);
}

function showGrid(subject: Subject, setup: BattleSetup, flags: Flags, terminal: Terminal): void {
  const { dex, sides } = subject;
  const { battle } = paired(subject, [], flags);
  const duels = withEdit(sides, fieldEdit(flags, dex), dex, (edit) => matchups(setup, edit));
  const notices = noticesOf(
    subject,
    duels.flatMap(({ assumptions }) => assumptions.filter(({ kind }) => kind === 'badgeBoosts')),
  );
  terminal.notices(notices);
  if (flags.json) terminal.json({ game: setup.game, matchups: duels, notices });
  else terminal.print(...gridLines(battle, duels, terminal));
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
  const subject = isSaved ? await savedSubject(first, flags, terminal) : await loadSubject(args, flags, terminal);
  if (flags.move) showSequence(subject, flags.move, flags, terminal);
  else if (subject.areTeams && 'sides' in subject.source) showGrid(subject, subject.source, flags, terminal);
  else showTable(subject, flags, terminal);
}

export function define(command: Command, terminal: Terminal): void {
  positionOptions(command)
    .option('--attacker <who>', 'Species[:level], TEAM@MEMBER or a whole TEAM; in a saved battle, a position')
    .option('--defender <who>', 'the same')
    .option(
      '--move <move>',
      'a move, known or not, or an X item; repeat it for a sequence (default: a table of all)',
      repeatable,
    )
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
