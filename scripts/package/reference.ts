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
  ...(await apiReference()),
  'commands.md': `# Command reference\n\n\`npm run reference\` writes this page from \`--help\`.\n\n${commandReference()}`,
};

mkdirSync(`${FOLDER}/api`, { recursive: true });
for (const [name, page] of Object.entries(PAGES)) {
  const [file, text] = [`${FOLDER}/${name}`, `${page}\n`];
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  if (readFileSync(file, 'utf8') !== text)
    throw new Error(`${file} is out of date: run "npm run reference" and review the change.`);
}
