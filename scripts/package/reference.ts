// Writes docs/reference. The files are committed, so that any change to the API or the flags shows in review.
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { globSync } from 'tinyglobby';
import { writeApiReference } from './api-reference.js';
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

const folder = process.argv.includes('--check') ? 'build/reference' : FOLDER;
await writeApiReference(folder);
const commands = `# Command reference\n\n\`npm run reference\` writes this page from \`--help\`.\n\n${commandReference()}\n`;
writeFileSync(`${folder}/commands.md`, commands);

const pagesIn = (cwd: string): string[][] =>
  globSync('**', { cwd })
    .sort()
    .map((name) => [name, readFileSync(`${cwd}/${name}`, 'utf8')]);
if (!isDeepStrictEqual(pagesIn(folder), pagesIn(FOLDER)))
  throw new Error(`${FOLDER} is out of date: run "npm run reference" and review the change.`);
