#!/usr/bin/env node
import { ExitCode, run } from './program.js';
import { Terminal } from './terminal.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  const cause = { EPIPE: 'the pipe was closed', ENOSPC: 'the disk is full' }[error.code ?? ''] ?? error.message;
  process.stderr.write(`tallgrass: The output stops here, because ${cause}.\n`);
  process.exit(ExitCode.Failed);
});
// With standard error gone there is nowhere left to complain, and the output may still be wanted.
process.stderr.on('error', () => undefined);

const code = await run(process.argv.slice(2), new Terminal(process));
if (code !== ExitCode.Done) process.exitCode = code;
