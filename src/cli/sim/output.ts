import { Option, type Command } from 'commander';
import type { Terminal } from '../terminal.js';
import { answerLines } from './answer.js';
import { csvLines } from './csv.js';
import { toJson, type Results } from './results.js';

export interface ResultFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function csvOption(command: Command): Command {
  return command.addOption(new Option('--csv', 'print the win rates as CSV').conflicts('json'));
}

/** `extras` are added to the JSON. */
export function printResults(results: Results, { json, csv }: ResultFlags, terminal: Terminal, extras = {}): void {
  if (!json && !csv) return terminal.print(...answerLines(results, terminal));
  terminal.notices(results.notices);
  if (json) terminal.json({ ...toJson(results), ...extras });
  else terminal.print(...csvLines(results));
}
