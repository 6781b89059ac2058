import type { Command } from 'commander';
import { parseJson } from '../../formats/index.js';
import { TallgrassError, withGames } from '../../index.js';
import { examples, gameOptions, type GameFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { linesOf } from '../serve/lines.js';
import { writeReply, type Reply } from '../serve/reply.js';
import { Server } from '../serve/server.js';
import type { Terminal } from '../terminal.js';

const MEBIBYTE = 2 ** 20;
const LONGEST_LINE = 8 * MEBIBYTE;

function parseLine(line: string | null): { readonly id?: unknown } | null {
  if (line === null) throw new TallgrassError('too-large', `A line may have at most ${LONGEST_LINE / MEBIBYTE} MiB.`);
  return parseJson(line, 'bad-argument') as { readonly id?: unknown } | null;
}

async function reply(server: Server, line: string | null): Promise<Reply> {
  let id: unknown;
  try {
    const message = parseLine(line);
    if (typeof message?.id !== 'object') id = message?.id;
    return { id, ...(await withGames(() => server.answer(message))) };
  } catch (error) {
    const code = error instanceof TallgrassError ? error.code : 'internal';
    return { id, error: { code, message: (error as Error).message } };
  }
}

export function define(command: Command, terminal: Terminal): void {
  command.addHelpText(
    'after',
    '\nEach line in is a request, and gets one line out. Its "op" is describe, teams, create, restart, step,' +
      '\nobserve, view, clone, enumerate or free.',
  );
  gameOptions(command);
  examples(command, 'serve --game emerald < requests.jsonl');
  command.action(async (flags: GameFlags) => {
    const server = new Server(flags.game, await packsOf(flags));
    for await (const line of linesOf(terminal.stdin, LONGEST_LINE)) {
      if (line?.trim() === '') continue;
      await writeReply(await reply(server, line), terminal.stdout);
    }
  });
}
