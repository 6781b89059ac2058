import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { scratchFile } from '../cli/run.fixture.js';
import { readWholeFile, writeWholeFile } from './files.js';

test('writing replaces a file, through a link too, and leaves no draft', ({ skip }) => {
  skip(process.platform === 'win32', 'links need a privilege on Windows');
  const path = scratchFile('a.json', 'old');
  symlinkSync(path, `${path}.link`);
  writeWholeFile(`${path}.link`, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
  expect(readlinkSync(`${path}.link`)).toBe(path);
  expect(readdirSync(dirname(path))).toEqual(['a.json', 'a.json.link']);
});

test('a write that fails names the file and the cause, and leaves nothing behind', () => {
  const path = scratchFile('folder');
  mkdirSync(path);
  expect(() => writeWholeFile(`${path}/missing/a.json`, 'x')).toThrow(
    'missing/a.json: Cannot write this file: no such file or directory.',
  );
  expect(() => writeWholeFile(path, 'x')).toThrow(expect.objectContaining({ code: 'bad-file' }));
  expect(readdirSync(dirname(path), { recursive: true })).toEqual(['folder']);
});

test('endless input is refused at the limit', async () => {
  const endless = new Readable({ read: () => void endless.push(Buffer.alloc(2 ** 16)) });
  await expect(readWholeFile(endless)).rejects.toMatchObject({ code: 'too-large' });
});
