// Runs every check that needs the material in ../shared, or is too long for `npm test`.
import { spawnSync } from 'node:child_process';

const CHECKS = {
  'Cartridge recordings': 'npm run -s conformance:recordings',
  // Without the project's configuration, `tallgrass` is the bundle in dist/ and not the source.
  'Cartridge recordings, on the built package':
    'TSX_TSCONFIG_PATH=scripts/conformance/tsconfig.built.json npm run -s conformance:recordings',
  'Real saves': 'tsx scripts/conformance/saves.ts',
  Requirements: 'tsx scripts/conformance/requirements.ts',
  'Sample pastes': 'tsx scripts/conformance/teams.ts',
  "Showdown's protocol": 'tsx scripts/conformance/showdown.ts 1000 link',
};

for (const [title, command] of Object.entries(CHECKS)) {
  console.log(`\n${title}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
