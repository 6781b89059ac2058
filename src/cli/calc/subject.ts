// From `--attacker` and `--defender` to what the library pairs up.
import { existsSync } from 'node:fs';
import { wildTeam, type Team } from '../../formats/index.js';
import { POSITIONS, type Battle, type BattleSetup, type Dex, type Position } from '../../index.js';
import type { SideWords } from '../position/edit.js';
import { editsOf, type Edit } from '../position/flags.js';
import { loadSaved, rostersOf, splitOut, type PositionFlags } from '../position/load.js';
import { activeAt, sideOf } from '../position/words.js';
import { refuse } from '../refusals.js';
import { loadSetups } from '../setup.js';
import type { Source } from '../teams.js';
import type { Terminal } from '../terminal.js';

export interface PairingFlags extends PositionFlags {
  readonly attacker?: string;
  readonly defender?: string;
  readonly reflect?: boolean;
  readonly lightScreen?: boolean;
}

/** An attacker and a defender, wherever they came from. */
export interface Subject {
  readonly source: BattleSetup | Battle;
  readonly dex: Dex;
  /** `p2a` when the game plays it. */
  readonly attacker: Position;
  readonly defender: Position | undefined;
  /** p1's and p2's. */
  readonly sides: readonly SideWords[];
  /** Whether the attacker is a bare species, whose moves nobody chose. */
  readonly isBare: boolean;
  /** Whether either side is a whole team. */
  readonly areTeams: boolean;
  readonly notices: readonly string[];
}

export const ROLES = ['attacker', 'defender'] as const;
const FULL_STAT_EXP = 65535;

function isPlayedByGame(argument: string): boolean {
  return /^(trainer|wild):/i.test(argument);
}

function isSpecies(argument: string): boolean {
  const [path] = argument.split('#');
  return !isPlayedByGame(argument) && path !== '-' && !existsSync(path) && !/[\\/]|\.(txt|json|sav|srm)$/i.test(path);
}

/** `Species[:level]`, with the same defaults in every kind of battle. */
function speciesSource(argument: string): Source {
  const [, name, level = '100'] = /^(.*?)(?::\s*(?:lv?\.?\s*)?(\d+)\s*)?$/is.exec(argument) ?? [];
  const read = (dex: Dex): Team => {
    const team = wildTeam(name, Number(level), dex);
    const statExp = dex.features.dvs ? Object.fromEntries(dex.stats.map((stat) => [stat, FULL_STAT_EXP])) : undefined;
    return { ...team, source: 'paste', party: [{ ...team.party[0], statExp }], notices: [] };
  };
  return { label: argument, read };
}

function entriesOf(flags: PairingFlags): Edit[][] {
  const screen = (value: string, where: string): Edit => ({ flag: 'effects', where, who: null, value });
  const [attacker, defender] = ROLES.map((role) => editsOf(flags, role));
  if (flags.reflect) defender.push(screen('reflect', '--reflect'));
  if (flags.lightScreen) defender.push(screen('lightscreen', '--light-screen'));
  return [attacker, defender];
}

/** Of a saved battle, in which `--attacker` and `--defender` are positions. */
export async function savedSubject(path: string, flags: PairingFlags, terminal: Terminal): Promise<Subject> {
  const battle = await loadSaved(path, flags, terminal);
  const [attacker = 'p1a', defender] = ROLES.map((role) => {
    const given = flags[role]?.toLowerCase();
    const problem = `In a saved battle this is a position: ${POSITIONS.join(', ')}.`;
    return given === undefined ? undefined : (POSITIONS.find((name) => name === given) ?? refuse(problem, `--${role}`));
  });
  const view = battle.view();
  const positions = [attacker, defender ?? POSITIONS[sideOf(attacker) ^ 1]];
  const entries = entriesOf(flags).map((given, role) =>
    given.map((entry) => ({ ...entry, who: entry.who ?? String(activeAt(view, positions[role])?.slot ?? 1) })),
  );
  const sides = rostersOf(battle, battle.dex).map((roster, side): SideWords => {
    const own = entries.filter((_, role) => sideOf(positions[role]) === side).flat();
    return { ...roster, prefix: ROLES[side ^ sideOf(attacker)], out: [], entries: own };
  });
  return { source: battle, dex: battle.dex, attacker, defender, sides, isBare: false, areTeams: false, notices: [] };
}

export async function loadSubject(args: readonly string[], flags: PairingFlags, terminal: Terminal): Promise<Subject> {
  if (flags.turn) refuse('Only a replay has earlier turns.', '--turn');
  const entries = entriesOf(flags);
  const roles = args.map(splitOut).map(([team, out], i) => ({ team, out, prefix: ROLES[i], entries: entries[i] }));
  const side = Number(isPlayedByGame(roles[0].team) && !isPlayedByGame(roles[1].team));
  const ordered = side === 0 ? roles : roles.toReversed();
  const [first, second] = ordered.map(({ team }) => (isSpecies(team) ? speciesSource(team) : team));
  const { setups, dex, notices } = await loadSetups(first, [second], flags, terminal, {
    isAgainstGame: flags.badges !== undefined,
  });
  const sides = rostersOf(setups[0], dex).map((roster, i): SideWords => ({ ...roster, ...ordered[i] }));
  return {
    source: setups[0],
    dex,
    attacker: POSITIONS[side],
    defender: undefined,
    sides,
    isBare: isSpecies(roles[0].team),
    areTeams: sides.some(({ party, out }) => out.length === 0 && party.length > 1),
    notices,
  };
}
