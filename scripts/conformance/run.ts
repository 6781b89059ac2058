// Runs every check that needs the material in ../shared, or is too long for `npm test`.
import { spawnSync } from 'node:child_process';

const ON_PACKAGE = 'Cartridge recordings, on the built package';
/** Without the project's configuration, `tallgrass` is the bundle in dist/ and not the source. */
const BUILT = { TSX_TSCONFIG_PATH: 'scripts/conformance/tsconfig.built.json' };

const CHECKS = {
  'Cartridge recordings': 'npm run -s conformance:recordings',
  [ON_PACKAGE]: 'npm run -s conformance:recordings',
  'Real saves': 'tsx scripts/conformance/saves.ts',
  Requirements: 'tsx scripts/conformance/requirements.ts',
  'Sample pastes': 'tsx scripts/conformance/teams.ts',
  "Showdown's protocol": 'tsx scripts/conformance/showdown.ts 300',
};

for (const [title, command] of Object.entries(CHECKS)) {
  console.log(`\n${title}`);
  const env = { ...process.env, ...(title === ON_PACKAGE && BUILT) };
  if (spawnSync(command, { env, shell: true, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
