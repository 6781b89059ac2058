// The one way from TEAM arguments and the battle flags to a setup.
import { describeGrowth, levelCapFor, raiseToCap } from '../analysis/index.js';
import {
  foldNotices,
  healParty,
  pickParty,
  setupBetween,
  type Team,
  GAME_NAMES,
  placeNotices,
} from '../formats/index.js';
import { TallgrassError, type BattleSetup, type Dex } from '../index.js';
import { blame, refuse } from './refusals.js';
import type { BattleFlags, PartyFlags } from './options.js';
import { loadTeams, type Source } from './teams.js';
import type { Terminal } from './terminal.js';

interface Loaded {
  readonly dex: Dex;
  /** What to call each team, the player's first. */
  readonly labels: string[];
  readonly notices: string[];
}

export interface Player {
  /** The player's team, before `--party`, `--heal` and `--cap`. */
  readonly team: Team;
  readonly cap: number | undefined;
  /** Those of the notices that say what `--cap` did to the party. */
  readonly growth: readonly string[];
}

/** Each needs the feature of its name. */
const FEATURE_FLAGS = ['doubles', 'terrain', 'weather'] as const;

interface Defaults {
  /** The solver settles each trainer's surroundings, and says what it took. */
  readonly isForSolver?: boolean;
  /** Any foe counts as a trainer's team, so that the calculator can apply badges. */
  readonly isAgainstGame?: boolean;
}

function isNone(words: readonly string[]): boolean {
  return words.length === 1 && /^(none|0)$/i.test(words[0]);
}

/** A single number is a count, and means the first so many. */
export function readBadges(words: readonly string[], { badges }: Dex): string[] {
  if (isNone(words)) return [];
  const isCount = words.length === 1 && /^(\d+|all)$/i.test(words[0]) && !(Number(words[0]) > badges.length);
  if (isCount) return badges.slice(0, Number(words[0]) || badges.length);
  const named = words.map((word) => {
    const name = word.toLowerCase().replace(/[\s_-]*badge$/, '');
    const badge = badges.find((known, index) => known === name || String(index + 1) === name);
    if (badge) return badge;
    const problem = `Expected a count from 0 to ${badges.length}, or names from ${badges.join(', ')}; not "${word}".`;
    throw new TallgrassError('bad-argument', problem, { where: '--badges' });
  });
  return [...new Set(named)];
}

/** An entry is `potion`, `potion:3`, `potion=3`, `potion x3` or `3 potion`. */
export function readBag(entries: readonly string[], dex: Dex, flag = '--bag'): Record<string, number> {
  const bag: Record<string, number> = {};
  for (const entry of isNone(entries) ? [] : entries) {
    const { name = entry, count = '1' } =
      (
        /^(?<count>\d+)[x×]?\s+(?<name>.+)$/i.exec(entry) ??
        /^(?<name>.+?)\s*(?:[:=*×]|\sx?)\s*(?<count>\d+)$/i.exec(entry)
      )?.groups ?? {};
    const item = dex.items.get(name, flag);
    bag[item.id] = (bag[item.id] ?? 0) + Number(count);
  }
  return bag;
}

/** The team after `--party` and `--heal`. */
export function arrangeParty(team: Team, { party: picks, heal }: PartyFlags, dex: Dex): Team {
  const party = picks ? blame('--party', () => pickParty(team, picks, dex)) : team.party;
  return { ...team, party: heal ? healParty(party) : party };
}

/** The level that `--cap` asks for against these opponents, if it is given. */
export function capOf({ cap }: PartyFlags, foes: readonly Team[]): number | undefined {
  if (cap !== 'auto') return cap;
  if (foes.length === 0) refuse('There is no opponent here, so give a level.', '--cap');
  return levelCapFor(foes.flatMap(({ party }) => party));
}

/** The team after `--cap`, and a note of who has grown. Its boxes are left as they are. */
export function capParty(team: Team, foes: readonly Team[], flags: PartyFlags, dex: Dex): [Team, string[]] {
  const cap = capOf(flags, foes);
  if (cap === undefined) return [team, []];
  const party = raiseToCap(team.party, cap, dex, { evolve: flags.evolve });
  const over = team.party
    .filter(({ level = 100 }) => level > cap)
    .map((set) => set.nickname ?? dex.species.get(set.species).name);
  const notes = [
    describeGrowth(team.party, party, dex),
    over.length > 0 ? `Already over level ${cap}: ${over.join(', ')}.` : null,
  ];
  return [{ ...team, party }, notes.filter((note) => note !== null)];
}

/** A setup for the first TEAM against each of the others. It has a seed only if `--seed` gave one. */
export async function loadSetups(
  first: string | Source,
  others: readonly (string | Source)[],
  flags: BattleFlags,
  terminal: Terminal,
  { isForSolver = false, isAgainstGame = false }: Defaults = {},
): Promise<Loaded & Player & { readonly setups: BattleSetup[] }> {
  const { seed, doubles, terrain, weather, shift, badges, bag } = flags;
  const equip = (team: Team, dex: Dex): Team => ({
    ...team,
    ...(badges && { badges: readBadges(badges, dex) }),
    ...(bag && { bag: readBag(bag, dex) }),
    ...(shift !== undefined && { style: shift ? 'shift' : 'set' }),
  });
  const { packs, dex, teams, labels, notices } = await loadTeams([first, ...others], flags, terminal, equip);
  const lacking = FEATURE_FLAGS.find((name) => flags[name] && flags[name] !== 'none' && !dex.features[name]);
  if (lacking) refuse(`${GAME_NAMES[dex.game]} has no ${lacking}.`, `--${lacking}`);
  const [player, growth] = capParty(arrangeParty(teams[0], flags, dex), teams.slice(1), flags, dex);
  notices.push(...growth);
  const setups = teams.slice(1).map((foe): BattleSetup => {
    const pairing = setupBetween(player, isAgainstGame && foe.source !== 'wild' ? { ...foe, source: 'trainer' } : foe);
    if (pairing.setup.kind === 'link' && (badges || bag || shift)) {
      const problem = '--badges, --bag and --shift apply only against trainer:ID or wild:SPECIES:LEVEL.';
      throw new TallgrassError('bad-argument', problem);
    }
    const setup: BattleSetup = {
      ...pairing.setup,
      seed,
      doubles,
      terrain,
      weather,
      packs,
    };
    notices.push(...pairing.notices, ...(isForSolver ? [] : placeNotices(setup)));
    return setup;
  });
  return {
    setups,
    team: teams[0],
    cap: capOf(flags, teams.slice(1)),
    growth,
    dex,
    labels,
    notices: foldNotices(notices),
  };
}

/** The setup for one TEAM against another. */
export async function loadSetup(
  first: string | Source,
  second: string | Source,
  flags: BattleFlags,
  terminal: Terminal,
  defaults?: Defaults,
): Promise<Loaded & { readonly setup: BattleSetup }> {
  const { setups, ...loaded } = await loadSetups(first, [second], flags, terminal, defaults);
  if (setups.length > 1) {
    refuse(
      `This is ${setups.length} fights, and this command takes one: ${loaded.labels.slice(1).join(', ')}.`,
      String(second),
    );
  }
  return { setup: setups[0], ...loaded };
}
