import { spawnSync } from 'node:child_process';

const TEN_MINUTES = 600_000;

/** Runs a program to its end and returns its standard output. A failure throws with everything that it printed. */
export function run(command: string, args: readonly string[], cwd = '.', env: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, NO_COLOR: '1', ...env },
    encoding: 'utf8',
    timeout: TEN_MINUTES,
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed (${error ?? status}):\n${stdout}${stderr}`);
  return stdout;
}
