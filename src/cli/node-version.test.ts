import { expect, test } from 'vitest';
import { unsupportedNode } from './node-version.js';

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '26.1.0'])('Node %s is accepted', (version) => {
  expect(unsupportedNode(version)).toBeNull();
});

test.each(['18.20.8', '20.9.0', '21.7.3', '22.11.0'])(
  'Node %s gets one line with the versions that work',
  (version) => {
    expect(unsupportedNode(version)).toBe(
      `Tallgrass needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${version}.`,
    );
  },
);
