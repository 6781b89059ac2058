import { Command, CommanderError } from 'commander';
import { placeInPack } from './crash.js';
import { MANIFEST } from './manifest.js';
import { examples } from './options.js';
import { refuseRepeats } from './repeats.js';
import type { Terminal } from './terminal.js';

interface CommandModule {
  /** Gives the command its arguments, flags and action. */
  define(command: Command, terminal: Terminal): void;
}

// prettier-ignore
const COMMANDS: readonly (readonly [name: string, summary: string, load: () => Promise<CommandModule>])[] = [
  ['solve', 'find the safest way through a fight, and explain it', () => import('./commands/solve.js')],
  ['sim', 'play many battles on every core, and report the odds', () => import('./commands/sim.js')],
  ['merge', 'add up the shards of a sim', () => import('./commands/merge.js')],
  ['serve', 'drive battles with JSON lines on standard input and output', () => import('./commands/serve.js')],
  ['calc', "give an attack's damage, step by step, and its knockout odds", () => import('./commands/calc.js')],
  ['odds', "list a turn's exact odds: the AI, the risks and every outcome", () => import('./commands/odds.js')],
  ['advise', 'rank the choices by the chance to win', () => import('./commands/advise.js')],
  ['follow', 'keep up with a battle on a console, and advise as it goes', () => import('./commands/follow.js')],
  ['battle', 'narrate one battle between bots', () => import('./commands/battle.js')],
  ['play', 'play a battle yourself, in the terminal', () => import('./commands/play.js')],
  ['replay', 'play a recorded battle again', () => import('./commands/replay.js')],
  ['team', 'read, check and print a team or a save', () => import('./commands/team.js')],
  ['next', "list the story's fights that a save has still to win", () => import('./commands/next.js')],
  ['dex', 'look up a species, move, item, ability or trainer', () => import('./commands/dex.js')],
  ['chart', 'show the type chart, or one matchup', () => import('./commands/chart.js')],
  ['web', 'serve the web page on this machine', () => import('./commands/web.js')],
];

export const enum ExitCode {
  Done = 0,
  /** The machine failed, or Tallgrass did. */
  Failed = 1,
  BadInput = 2,
}

/** The program. Only the commands that are `needed` are loaded, which keeps start-up quick. */
export async function buildProgram(terminal: Terminal, needed: (name: string) => boolean): Promise<Command> {
  const program = new Command('tallgrass')
    .description(
      'Pokémon Red, Blue, Yellow, Emerald, FireRed and LeafGreen battles, exactly as the cartridges play them.',
    )
    .version(MANIFEST.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd()),
      writeErr: (text) => terminal.warn(text.trimEnd()),
      outputError: (text, write) => write(text.replace(/^error:/, 'tallgrass:')),
    });
  examples(program, 'solve my.sav trainer:wattson', 'play', 'solve --help');
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).description(summary);
    if (needed(name)) (await load()).define(command, terminal);
    refuseRepeats(command);
  }
  return program;
}

/** The library blames its own option, such as `keep`, for what the user gave as a flag. */
function flagBlamed(fault: Error, command: Command | undefined): string | undefined {
  const where = 'where' in fault && !Reflect.get(fault, 'subject') ? fault.where : undefined;
  const option = command?.options.find((known) => known.attributeName() === where);
  return option && command?.getOptionValueSource(option.attributeName()) === 'cli' ? option.long : undefined;
}

function describeFault(fault: Error, command: Command | undefined): string {
  const message = 'plainMessage' in fault ? String(fault.plainMessage) : fault.message;
  const [place, flag] = [placeInPack(fault), flagBlamed(fault, command)];
  if (place) return `${place}: ${message}`;
  return flag ? message.replace(/^\w+/, flag) : message;
}

/** Runs one command line, and returns its exit code. A fault is reported in words, never as a stack trace. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  let command: Command | undefined;
  try {
    const program = await buildProgram(terminal, (name) => args.includes(name));
    program.hook('preAction', (_, chosen) => void (command = chosen));
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return ExitCode.Done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.Done : ExitCode.BadInput;
    const fault = error instanceof Error ? error : new Error(String(error));
    terminal.warn(`tallgrass: ${describeFault(fault, command)}`);
    // Known by name, since a code pack may have its own copy of the class.
    return fault.name === 'TallgrassError' ? ExitCode.BadInput : ExitCode.Failed;
  }
}
