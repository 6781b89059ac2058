#!/usr/bin/env node
// The rest is imported only after the check, since an older Node would fail while loading it.
import Module from 'node:module';
import { unsupportedNode } from './node-version.js';

const problem = unsupportedNode(process.versions.node);
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  // From Node 22, compiled code is kept between runs.
  (Module as { enableCompileCache?: () => void }).enableCompileCache?.();
  await (await import('./start.js')).start();
}
