// The ways in which `battle` and `replay` show a battle.

import { Option, type Command } from 'commander';
import { showdownLog } from '../formats/index.js';
import { createBattle, type BattleSetup, type Choices, type Side } from '../index.js';
import { printBattle } from './narration.js';
import { parseSide } from './options.js';
import type { Terminal } from './terminal.js';

export interface OutputFlags {
  readonly json?: boolean;
  readonly showdown?: boolean;
  readonly viewer?: Side;
}

/** Adds the flags of `OutputFlags`, apart from `--json`. */
export function outputOptions(command: Command): Command {
  const viewer = new Option('--viewer <side>', 'give that log as p1 or p2 sees it, with requests').argParser(parseSide);
  return command
    .addOption(new Option('--showdown', "print a log in Showdown's protocol").conflicts('json'))
    .addOption(viewer.implies({ showdown: true }));
}

function printLog(terminal: Terminal, setup: BattleSetup, choices: readonly Choices[], viewer?: Side): void {
  const battle = createBattle(setup);
  const log = showdownLog(battle, viewer);
  terminal.print(...log.opening());
  for (const answer of choices) terminal.print(...log.write(battle.step(answer)));
}

function printJson(terminal: Terminal, setup: BattleSetup, choices: readonly Choices[], extra: object): void {
  const battle = createBattle(setup);
  const events = [battle.opening(), ...choices.map((answer) => battle.step(answer))].flat();
  const { game, result, turn } = battle;
  terminal.json({ game, seed: setup.seed ?? 0, result, turns: turn, ...extra, events });
}

/** `extra` goes into the JSON. */
export function showBattle(
  terminal: Terminal,
  flags: OutputFlags,
  setup: BattleSetup,
  choices: readonly Choices[],
  extra: object,
): void {
  if (flags.json) return printJson(terminal, setup, choices, extra);
  if (flags.showdown) return printLog(terminal, setup, choices, flags.viewer);
  terminal.print(`Seed ${setup.seed ?? 0}`);
  const { result, turn } = printBattle(terminal, setup, choices);
  if (result === null) terminal.print('', `The battle stops here, unfinished, in turn ${turn}.`);
}
