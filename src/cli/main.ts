#!/usr/bin/env node
import { ExitCode, run } from './program.js';
import { openStdout } from './stdout.js';
import { Terminal } from './terminal.js';

const CAUSES: Partial<Record<string, string>> = {
  EPIPE: 'the pipe was closed',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as it may be',
};

const stdout = openStdout();
stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.stderr.write(`tallgrass: The output stops here, because ${CAUSES[error.code ?? ''] ?? error.message}.\n`);
  process.exit(ExitCode.Failed);
});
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
