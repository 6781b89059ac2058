// The ways in which `battle` and `replay` show a battle.

import { createBattle, type BattleSetup, type Choices } from '../index.js';
import { printBattle } from './narration.js';
import type { Terminal } from './terminal.js';

export interface OutputFlags {
  readonly json?: boolean;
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
  terminal.print(`Seed ${setup.seed ?? 0}`);
  const { result, turn } = printBattle(terminal, setup, choices);
  if (result === null) terminal.print('', `The battle stops here, unfinished, in turn ${turn}.`);
}
