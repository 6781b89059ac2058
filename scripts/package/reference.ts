// Writes docs/reference. The files are committed, so that any change to the API or the flags shows in review.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { apiReference } from './api-reference.js';
import { run } from './run.js';

const FOLDER = 'docs/reference';

function commandReference(): string {
  const help = (...command: string[]): string => run(process.execPath, ['dist/cli/main.js', ...command, '--help']);
  const listing = /^Commands:\n((?: .*\n)+)/m.exec(help())?.[1] ?? '';
  const commands = Array.from(listing.matchAll(/^ {2}([a-z]+)/gm), ([, name]) => name).filter(
    (name) => name !== 'help',
  );
  return [[], ...commands.map((name) => [name])]
    .map((command) => `## \`${['tallgrass', ...command].join(' ')}\`\n\n\`\`\`text\n${help(...command).trim()}\n\`\`\``)
    .join('\n\n');
}

const PAGES = {
  'api.md': `# API reference\n\n\`npm run reference\` writes this page from the doc comments.\n\n${apiReference()}\n`,
  'commands.md': `# Command reference\n\n\`npm run reference\` writes this page from \`--help\`.\n\n${commandReference()}\n`,
};

mkdirSync(FOLDER, { recursive: true });
for (const [name, text] of Object.entries(PAGES)) {
  const file = `${FOLDER}/${name}`;
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  if (readFileSync(file, 'utf8') !== text)
    throw new Error(`${file} is out of date: run "npm run reference" and review the change.`);
}
