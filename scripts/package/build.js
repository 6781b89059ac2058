// Builds dist. It is plain JavaScript because npm runs it on install, as `prepare`.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';

const COMMAND = 'dist/cli/main.js';

// The first `npx tallgrass` in a clone runs `prepare`, which would silently repeat what `npm ci` has just done.
// Before npm 11, so does `npm pack --ignore-scripts`.
const { npm_command: command, npm_config_ignore_scripts: ignoresScripts } = process.env;
if ((command === 'exec' || (command === 'pack' && ignoresScripts === 'true')) && existsSync(COMMAND)) process.exit();

// On another Node, npm leaves out the bundler's native code, and the build would fail with no word of the cause.
const { tsImport } = await import('tsx/esm/api');
const { unsupportedNode } = await tsImport('../../src/cli/node-version.ts', import.meta.url);
const problem = unsupportedNode(process.versions.node);
if (problem) {
  console.error(problem);
  process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
execSync('npm run -s build:library && vite build web', { stdio: 'inherit' });
// npm marks the command as executable only when it links it, so a link would not survive a rebuild.
chmodSync(COMMAND, 0o755);
