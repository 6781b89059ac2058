import { spawnSync } from 'node:child_process';

const TEN_MINUTES = 600_000;

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** Ends a check that cannot run on Windows, with the reason. */
export function skipOnWindows(reason: string): void {
  if (process.platform !== 'win32') return;
  console.log(`Skipped on Windows: ${reason}. It runs under WSL.`);
  process.exit();
}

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
