// Runs the command line of this process on its real streams.
import { ExitCode, run } from './program.js';
import { openStdout } from './stdout.js';
import { Terminal } from './terminal.js';

/** The reader, such as `head`, has all that it wants. Windows says `EOF`, and a socket `ECONNRESET`. */
const READER_GONE = ['EPIPE', 'EOF', 'ECONNRESET'];

const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as it may be',
};

function stopWriting({ code = '', message }: NodeJS.ErrnoException): never {
  if (READER_GONE.includes(code)) process.exit();
  process.stderr.write(`tallgrass: The output stops here, because ${CAUSES[code] ?? message}.\n`);
  process.exit(ExitCode.Failed);
}

export async function start(): Promise<void> {
  const stdout = openStdout();
  stdout.on('error', stopWriting);
  // With standard error gone there is nowhere left to complain, and the output may still be wanted.
  process.stderr.on('error', () => undefined);

  const terminal = new Terminal({
    stdout,
    stderr: process.stderr,
    // Opened only when it is wanted.
    get stdin() {
      return process.stdin;
    },
  });
  const code = await run(process.argv.slice(2), terminal);
  if (code !== ExitCode.Done) process.exitCode = code;
}
