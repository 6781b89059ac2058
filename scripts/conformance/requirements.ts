// Checks that each requirement is named by a test's title, or is listed here as having no behaviour.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const WITHOUT_BEHAVIOUR: Record<string, string> = {
  R5: 'background to R4, with no effect on play',
  E119: 'where the cartridge keeps its state in memory, which has no effect on play',
};

const spec = readFileSync('../shared/spec/requirements.md', 'utf8');
const required = Array.from(spec.matchAll(/^\| ([REL]\d+) \|/gm), ([, id]) => id);

const titles = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .flatMap((file) => readFileSync(join('src', file), 'utf8').match(/(?<=['"`])[REL]\d+(,? [REL]\d+)*(?=[ :,])/g) ?? []);
const tested = new Set(titles.flatMap((title) => title.split(/,? /)));

const missing = required.filter((id) => !tested.has(id) && !(id in WITHOUT_BEHAVIOUR));
console.log(
  `${required.length - missing.length}/${required.length} requirements are named by a test or have no behaviour`,
);
if (missing.length > 0) console.log(`No test's title starts with: ${missing.join(', ')}`);
process.exitCode = required.length > 0 && missing.length === 0 ? 0 : 1;
