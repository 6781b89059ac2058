// From the command line to the simulations that it asks for.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import {
  settleBetween,
  vary,
  type BetweenOptions,
  type PlayerName,
  type Simulation,
  type StakeOptions,
} from '../../analysis/index.js';
import { textOf, STATUS_NAMES } from '../../formats/index.js';
import { createBattle, type BattleSetup } from '../../index.js';
import { readWholeFile } from '../../node/index.js';
import type { BattleFlags } from '../options.js';
import { blame, refuse } from '../refusals.js';
import { loadSetups } from '../setup.js';
import { stakesFrom } from '../stake-options.js';
import type { Terminal } from '../terminal.js';
import { pairsOf, type FirstPlayer, type Results } from './results.js';
import { loadRoster } from './roster.js';

export interface StudyFlags extends BattleFlags, BetweenOptions, StakeOptions {
  readonly p1?: FirstPlayer;
  readonly p2?: PlayerName;
  readonly plan?: string;
  readonly turnLimit?: number;
  readonly vary?: readonly string[];
  readonly roundRobin?: boolean;
  readonly level?: number;
}

/** The simulations to run, and how to present their tallies. */
export interface Study {
  readonly simulations: readonly Simulation[];
  /** What the short solve plays for, if one is to play p1. */
  readonly solve?: StakeOptions | undefined;
  readonly about: Omit<Results, 'tallies'>;
}

/** A plan is a file if there is one of that name. Text with no space in it can only have been meant as a file. */
async function loadPlan(argument: string | undefined): Promise<string | undefined> {
  if (argument === undefined || (!existsSync(argument) && /\s|^$|^\w{2,}:/.test(argument))) return argument;
  const bytes = await readWholeFile(argument);
  return blame(argument, () => textOf(bytes, 'bad-plan'));
}

/** A save is often made far from a Pokémon Center, and odds that silently counted that would mislead. */
export function hurtNotices(setup: BattleSetup): string[] {
  const battle = createBattle(setup);
  const hurt = battle.view().sides[0].party.filter(({ hp, maxHp, status }) => hp < maxHp || status !== null);
  const states = hurt.map(({ species, hp, maxHp, status }) => {
    return `${battle.dex.species.get(species).name} (${hp}/${maxHp} HP${status ? `, ${STATUS_NAMES[status]}` : ''})`;
  });
  return hurt.length === 0 ? [] : [`Starting hurt: ${states.join(', ')}. --heal restores the party.`];
}

function averagingNotices({ averageOver = [], setup }: Simulation): string[] {
  const battle = createBattle(setup);
  return averageOver.map(({ slot, stats }) => {
    const { name } = battle.dex.species.get(battle.view().sides[0].party[slot - 1].species);
    return `Each battle draws ${name}'s ${battle.dex.features.dvs ? 'DVs' : 'IVs'} afresh: ${stats.join(', ')}.`;
  });
}

/** The fights after the first. */
export function gauntletOf(
  setups: readonly BattleSetup[],
  { between, revive }: BetweenOptions,
): NonNullable<Simulation['gauntlet']> {
  if (setups.length === 1 && (between || revive)) refuse('--between and --revive are for several opponents in a row.');
  return setups
    .slice(1)
    .map(({ sides, kind, doubles, terrain, weather }) => ({ opponent: sides[1], kind, doubles, terrain, weather }));
}

/** Refuses a goal or a favourite that this player would not heed. */
function checkStakes(p1: FirstPlayer, { goal, keep, expendable, useBag }: StakeOptions): void {
  if (p1 !== 'solver' && (keep || expendable || useBag))
    refuse('--keep, --expendable and --use-bag are for the solver, which plays only against the game.');
  if (goal && p1 !== 'solver' && p1 !== 'search')
    refuse(`${p1} has no goal: it is for the solver and search.`, '--goal');
}

async function oneTeam(args: readonly string[], flags: StudyFlags, terminal: Terminal): Promise<Study> {
  const [first, ...foes] = args;
  if (foes.length === 0)
    refuse('Give your TEAM and at least one opponent, as in: tallgrass sim my.sav trainer:wattson');
  if (flags.level !== undefined) refuse('--level is for --round-robin. To try other levels, use --vary level=14-20.');
  const { setups, labels, notices } = await loadSetups(first, foes, flags, terminal);
  const isLink = setups.some((setup) => createBattle(setup).view().kind === 'link');
  if (flags.p2 && !isLink) refuse('--p2 is for link battles: the game itself plays trainers and wild Pokémon.');

  const { p1 = isLink ? 'greedy' : 'solver', p2 = 'greedy', seed = 0, turnLimit } = flags;
  if (p1 === 'solver' && isLink) refuse('The solver plays only against the game. Try search.', '--p1');
  checkStakes(p1, flags);
  const player = p1 === 'solver' ? {} : { p1, goal: flags.goal };
  const plan = await loadPlan(flags.plan);
  const gauntlet = gauntletOf(setups, flags);
  const care = settleBetween(flags, setups[0].sides[0]);
  const simulation: Simulation = { setup: { ...setups[0], seed }, gauntlet, ...player, p2, plan, turnLimit, ...care };
  const variations = flags.vary === undefined ? null : vary(simulation, flags.vary);
  return {
    simulations: variations?.map((variation) => variation.simulation) ?? [simulation],
    solve: p1 === 'solver' ? stakesFrom(flags) : undefined,
    about: {
      kind: variations ? 'vary' : 'odds',
      game: setups[0].game,
      seed,
      players: { p1, p2: isLink ? p2 : null },
      plan: plan ?? null,
      teams: labels.map((label) => basename(label)),
      names: variations?.map(({ label }) => label) ?? [],
      values: variations?.map(({ values }) => values) ?? [],
      between: gauntlet.length > 0 ? care : null,
      notices: [...notices, ...hurtNotices(setups[0]), ...averagingNotices(variations?.[0].simulation ?? simulation)],
    },
  };
}

async function roundRobin(args: readonly string[], flags: StudyFlags, terminal: Terminal): Promise<Study> {
  const { game, packs, entrants, notices } = await loadRoster(args, flags, terminal);
  const { p1 = 'greedy', p2 = p1, seed = 0, turnLimit, doubles, terrain, weather } = flags;
  if (p1 === 'solver' || flags.goal)
    refuse('A round robin is of link battles, which have no solver and no goal but to win.');
  checkStakes(p1, flags);
  if (p1 !== p2) refuse('In a round robin both sides need the same player, or the order of the roster would count.');
  const simulations = pairsOf(entrants).map(([first, second], pair): Simulation => {
    // An entrant's interval counts all its battles as independent, so no two pairs may have the same luck.
    const pairSeed = (seed + Math.imul(pair, 0x9e3779b1)) >>> 0;
    const sides = [{ party: first.party }, { party: second.party }] as const;
    return { setup: { game, packs, seed: pairSeed, doubles, terrain, weather, sides }, p1, p2, turnLimit };
  });
  const names = entrants.map(({ name }) => name);
  const players = { p1, p2 };
  return {
    simulations,
    about: {
      kind: 'round-robin',
      game,
      seed,
      players,
      plan: null,
      teams: [],
      names,
      values: [],
      between: null,
      notices,
    },
  };
}

export function loadStudy(args: readonly string[], flags: StudyFlags, terminal: Terminal): Promise<Study> {
  return (flags.roundRobin ? roundRobin : oneTeam)(args, flags, terminal);
}
