import type { Command } from 'commander';
import { readWholeFile } from '../../node/index.js';
import { examples } from '../options.js';
import { csvOption, printResults, type OutputFlags } from '../sim/output.js';
import { Merger } from '../sim/shards.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  command
    .argument('<shard...>', 'what each sim --shard printed, in any order; - for standard input')
    .option('--json', 'print JSON, for programs');
  examples(csvOption(command), 'merge shard-*.json');
  command.action(async (paths: string[], flags: OutputFlags) => {
    const merger = new Merger();
    for (const path of paths) {
      const bytes = await readWholeFile(path === '-' ? terminal.stdin : path);
      merger.read(new TextDecoder().decode(bytes), path === '-' ? 'standard input' : path);
    }
    printResults(merger.finish(), flags, terminal);
  });
}
