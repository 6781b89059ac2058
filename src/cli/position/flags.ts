// The flags that describe one side of a position. `calc`, `odds` and `advise` share them under different prefixes.
import type { Command } from 'commander';
import { commaList, wholeNumber } from '../options.js';

const SIDE_FLAGS = {
  hp: 'HP left: 45 or 30%',
  status: 'slp, psn, tox, brn, frz or par; slp=2 sets the sleep counter',
  stages: 'stat stages: atk+2,spe-1',
  effects: 'effects on it or its side: reflect,confusion=3,spikes=2',
  item: 'held item, or none (Emerald)',
  ability: 'ability (Emerald)',
  nature: 'nature (Emerald)',
  ivs: 'IVs: 0 for all, or atk=0,spe=30 (Emerald)',
  evs: 'EVs, likewise (Emerald)',
  dvs: 'DVs, likewise (Red)',
  'stat-exp': 'stat experience, likewise (Red)',
  pp: "each move's PP left: 10/0/35",
} as const;

export type SideFlag = keyof typeof SIDE_FLAGS;

/** One entry of a side's flag. */
export interface Edit {
  readonly flag: SideFlag;
  /** The flag as typed, to blame. */
  readonly where: string;
  /** The party member, or null for whoever is out. */
  readonly who: string | null;
  readonly value: string;
}

const POSITION_HELP = `
TEAM@NAME or TEAM@3 says who is out. A side's flags are about that Pokémon, except for entries
that name another: 45,Marshtomp:30%. A saved battle is a replay, or the JSON of a battle.`;

export function sideOptions(command: Command, prefixes: readonly string[]): Command {
  for (const prefix of prefixes) {
    command.optionsGroup(`The position of ${prefix.length > 2 ? 'the ' : ''}${prefix}:`);
    for (const [flag, help] of Object.entries(SIDE_FLAGS))
      command.option(`--${prefix}-${flag} <list>`, help, commaList);
  }
  return command.addHelpText('after', POSITION_HELP);
}

export function editsOf(flags: object, prefix: string): Edit[] {
  const given = new Map<string, readonly string[] | undefined>(Object.entries(flags));
  return (Object.keys(SIDE_FLAGS) as SideFlag[]).flatMap((flag) => {
    const key = `${prefix}-${flag}`.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    return (given.get(key) ?? []).map((entry) => {
      const cut = entry.lastIndexOf(':');
      const who = cut < 0 ? null : entry.slice(0, cut).trim();
      return { flag, where: `--${prefix}-${flag}`, who, value: entry.slice(cut + 1).trim() };
    });
  });
}

export interface EffortFlags {
  readonly budget?: number;
  readonly samples?: number;
}

/** Adds the flags of `EffortFlags`. */
export function effortOptions(command: Command): Command {
  return command
    .option('--budget <n>', 'paths through chance to walk before sampling (default: 1,000,000)', wholeNumber(0, 2e7))
    .option('--samples <n>', 'how many samples to take then (default: 20,000)', wholeNumber(1, 1e6));
}
