import type { Command } from 'commander';
import { textOf } from '../../formats/index.js';
import { inputName, readInput } from '../input.js';
import { examples } from '../options.js';
import { blame } from '../refusals.js';
import { csvOption, printResults, type ResultFlags } from '../sim/output.js';
import { Merger } from '../sim/shards.js';
import type { Terminal } from '../terminal.js';
import { expandWildcards } from '../wildcards.js';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<shard...>', 'what each sim --shard printed, in any order; - for standard input')
    .option('--json', 'print JSON, for programs');
  examples(csvOption(command), 'merge shard-*.json');
  command.action(async (paths: string[], flags: ResultFlags) => {
    const merger = new Merger();
    for (const path of await expandWildcards(paths)) {
      const bytes = await readInput(path, terminal);
      const source = inputName(path);
      merger.read(
        blame(source, () => textOf(bytes, 'bad-file')),
        source,
      );
    }
    printResults(merger.finish(), flags, terminal);
  });
}
