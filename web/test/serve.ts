// Serves the built page as a user would: with `tallgrass web`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { ProvidedContext } from 'vitest';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  export interface ProvidedContext {
    site: { url: string; folder: string };
  }
}

export async function startSite(): Promise<{ site: ProvidedContext['site']; stop: () => void }> {
  const args = ['dist/cli/main.js', 'web', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit').then(() => ['']);
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), stopped]);
  if (!line) throw new Error('"tallgrass web" stopped without giving its address.');
  return { site: JSON.parse(line) as ProvidedContext['site'], stop: () => void server.kill() };
}

export default async function serve(project: TestProject): Promise<() => void> {
  const { site, stop } = await startSite();
  project.provide('site', site);
  return stop;
}
