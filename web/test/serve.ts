// Serves the built page as a user would: with `tallgrass web`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  export interface ProvidedContext {
    site: { url: string; folder: string };
  }
}

export default async function serve(project: TestProject): Promise<() => void> {
  const args = ['dist/cli/main.js', 'web', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit').then(() => ['']);
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), stopped]);
  if (!line) throw new Error('"tallgrass web" stopped without giving its address.');
  project.provide('site', JSON.parse(line));
  return () => void server.kill();
}
