// Runs every check that needs the material in ../shared, or is too long for `npm test`.
import { spawnSync } from 'node:child_process';

const CARTRIDGE = '../shared/cartridge';
const CHECKS: [title: string, ...command: string[]][] = [
  ['Cartridge recordings', `${CARTRIDGE}/check.mjs`, '--run', 'npm run -s conformance:adapter', CARTRIDGE],
  ["Showdown's protocol", '--import', 'tsx', 'scripts/conformance/showdown.ts'],
];

for (const [title, ...command] of CHECKS) {
  console.log(`\n${title}`);
  if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
