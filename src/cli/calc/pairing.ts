// From `--attacker` and `--defender` to a setup in which they face each other.
import { existsSync } from 'node:fs';
import { wildTeam, type Team } from '../../formats/index.js';
import type { BattleSetup, Dex, PokemonSet, SideSetup } from '../../index.js';
import { editsOf, type Edit } from '../position/flags.js';
import { splitOut, type PositionFlags } from '../position/load.js';
import { partyIn, placeSide, withSide } from '../position/place.js';
import { refuse } from '../refusals.js';
import { loadSetup, readBadges } from '../setup.js';
import type { Source } from '../teams.js';
import type { Terminal } from '../terminal.js';

export interface PairingFlags extends PositionFlags {
  readonly reflect?: boolean;
  readonly lightScreen?: boolean;
}

export interface Pairing {
  readonly setup: BattleSetup;
  readonly dex: Dex;
  /** The attacker's side: 1 when the game plays it. */
  readonly side: number;
  /** Whether the attacker is a bare species, whose moves nobody chose. */
  readonly isBare: boolean;
  /** Whether each side is a whole team. */
  readonly areTeams: boolean;
  readonly notices: string[];
}

export const ROLES = ['attacker', 'defender'];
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

/** In doubles a lone Pokémon gets a partner that no move can hurt: a Sableye, which has no weakness, with Wonder Guard. */
function partnered(side: SideSetup, dex: Dex): SideSetup {
  const party = partyIn(side, dex);
  if (party.length > 1 || !dex.features.doubles) return side;
  const species = dex.species.find('sableye')?.id ?? party[0].species;
  return {
    ...side,
    party: [...party, { species, moves: party[0].moves, ability: dex.abilities.find('wonderguard')?.id }],
  };
}

/** Badges count only against the game, so a link battle that is given some becomes a trainer's. */
function withBadges(setup: BattleSetup, words: readonly string[], dex: Dex): BattleSetup {
  const [own, foe] = setup.sides;
  const p1 = { ...own, badges: readBadges(words, dex) };
  if (setup.kind !== 'link') return { ...setup, sides: [p1, foe] };
  return {
    ...setup,
    kind: 'trainer',
    sides: [p1, { ...foe, trainer: dex.trainers.all.find(({ doubles }) => !doubles)?.id }],
  };
}

export function editsFor(flags: PairingFlags): Edit[][] {
  const screen = (value: string, where: string): Edit => ({ flag: 'effects', where, who: null, value });
  const [attacker, defender] = ROLES.map((role) => editsOf(flags, role));
  if (flags.reflect) defender.push(screen('reflect', '--reflect'));
  if (flags.lightScreen) defender.push(screen('lightscreen', '--light-screen'));
  return [attacker, defender];
}

export async function loadPairing(args: readonly string[], flags: PairingFlags, terminal: Terminal): Promise<Pairing> {
  if (flags.turn) refuse('Only a replay has earlier turns.', '--turn');
  const edits = editsFor(flags);
  const roles = args
    .map(splitOut)
    .map(([team, out], role) => ({ team, out, edits: edits[role], isSettled: true, isFresh: true }));
  const side = Number(isPlayedByGame(roles[0].team) && !isPlayedByGame(roles[1].team));
  const sides = side === 0 ? roles : roles.toReversed();
  const [first, second] = sides.map(({ team }) => (isSpecies(team) ? speciesSource(team) : team));
  const { setup: plain, dex, notices } = await loadSetup(first, second, { ...flags, badges: undefined }, terminal);
  const sizes = plain.sides.map((each, index) => (sides[index].out.length > 0 ? 1 : partyIn(each, dex).length));

  let setup = flags.badges ? withBadges(plain, flags.badges, dex) : plain;
  if (flags.doubles) setup = { ...setup, sides: [partnered(setup.sides[0], dex), partnered(setup.sides[1], dex)] };
  return {
    setup: sides.reduce((draft, placement, index) => placeSide(draft, index, placement, dex), setup),
    dex,
    side,
    isBare: isSpecies(roles[0].team),
    areTeams: sizes.some((size) => size > 1),
    notices: flags.badges ? notices.filter((notice) => !notice.includes('no badges')) : notices,
  };
}

/** The attacker's set. */
export function attackerOf({ setup, side, dex }: Pairing): PokemonSet {
  const own = setup.sides[side];
  return partyIn(own, dex)[(own.active?.[0].slot ?? 1) - 1];
}

/** The setup with an attacker who knows these moves, keeping as many of its own as fit. */
export function teaching(pairing: Pairing, ids: readonly string[]): BattleSetup {
  const { setup, side, dex } = pairing;
  const set = attackerOf(pairing);
  const known = set.moves.map((move) => dex.moves.get(move).id);
  if (ids.every((id) => known.includes(id))) return setup;
  if (new Set(ids).size > 4) refuse('A Pokémon can know only four different moves.', '--move');
  const taught = { ...set, moves: [...new Set([...ids, ...known])].slice(0, 4), pp: undefined, ppUps: undefined };
  const party = partyIn(setup.sides[side], dex).map((member) => (member === set ? taught : member));
  return withSide(setup, side, { ...setup.sides[side], party });
}
