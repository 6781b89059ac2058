import type { Command } from 'commander';
import { TallgrassError } from '../../index.js';
import { outputOptions, showBattle, type OutputFlags } from '../battle-output.js';
import { examples, gameOptions, type GameFlags } from '../options.js';
import { loadReplay, mismatchOf } from '../replays.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  gameOptions(command.argument('<file>', 'a replay from --record, or - for standard input'));
  examples(outputOptions(command), 'replay duel.json', 'replay duel.json --showdown');
  command.action(async (path: string, flags: GameFlags & OutputFlags) => {
    const playback = await loadReplay(path, flags, terminal);
    showBattle(terminal, flags, playback.setup, playback.choices, { matches: playback.mismatch === null });
    const mismatch = mismatchOf(playback);
    if (mismatch) throw new TallgrassError('bad-file', mismatch, { where: path });
  });
}
