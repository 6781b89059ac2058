// The project is also built and tested on Windows, and in folders with spaces in their names.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

test('no npm script needs a POSIX shell', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const posixOnly = /['$`*;]|(^|&& )(\w+=|(sh|bash|rm|cp|cat) )/;
  expect(Object.values<string>(scripts).filter((script) => posixOnly.test(script))).toEqual([]);
});

test("no file takes a URL's pathname for a path", () => {
  const files = globSync(['{src,scripts,web,examples}/**/*.{ts,js}', '*.{ts,js}'], { ignore: '**/node_modules' });
  const takesPathname = /(import\.meta\.url|PACKAGE_ROOT)\)\s*\.pathname/;
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => takesPathname.test(readFileSync(file, 'utf8')))).toEqual([]);
});
