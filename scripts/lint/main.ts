// Fails if folders of the library or the page import each other in a circle. Imports of types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import ts from 'typescript';
import { folderCircles } from './circles.js';

const files = ['src', 'web/src']
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((path) => `${root}/${String(path).replaceAll(sep, '/')}`),
  )
  .filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path));
const byStem = new Map(files.map((path) => [path.replace(/\.tsx?$/, '.js'), path]));

function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles.flatMap(({ fileName }) => byStem.get(posix.join(posix.dirname(file), fileName)) ?? []);
}

for (const [folder, circle] of folderCircles(new Map(files.map((file) => [file, importsOf(file)])))) {
  console.error([`${folder} is on an import circle:`, ...circle].join('\n  '));
  process.exitCode = 1;
}
