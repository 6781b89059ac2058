import { expect, test } from 'vitest';
import { folderCircles } from './circles.js';

const foldersOn = (imports) => [...folderCircles(new Map(Object.entries(imports))).keys()];

test('files of one folder may import each other, and an index its subfolders', () => {
  expect(foldersOn({ 'a/x': ['a/y'], 'a/y': ['a/x'], 'a/index': ['a/b/z'], 'a/b/z': ['a/x'] })).toEqual([]);
});

test('folders are on a circle even if no file is', () => {
  expect(foldersOn({ 'a/x': ['b/x'], 'b/y': ['c/deep/y'], 'c/z': ['a/z'], 'd/x': ['a/x'] })).toEqual([
    'a/',
    'b/',
    'c/',
  ]);
});

test('a folder and a file beside it can make a circle', () => {
  expect(foldersOn({ 'a/index': ['a/b/x'], 'a/b/y': ['a/index'] })).toEqual(['a/b/']);
});
