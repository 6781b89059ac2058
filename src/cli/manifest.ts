import { createRequire } from 'node:module';
import { PACKAGE_ROOT } from './package-root.js';

/** The package's own package.json. */
export const MANIFEST = createRequire(PACKAGE_ROOT)('./package.json') as {
  readonly version: string;
  readonly engines: { readonly node: string };
};
