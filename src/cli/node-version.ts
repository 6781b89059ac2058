import { MANIFEST } from './manifest.js';

/** Why this version of Node will not do, or null if it will. `engines` lists ranges of the forms `^20.19.0` and `>=22.12.0`. */
export function unsupportedNode(version: string): string | null {
  const [major, minor] = version.split('.').map(Number);
  const ranges = Array.from(MANIFEST.engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)\.0/g), ([, sign, ...least]) => ({
    isOpen: sign === '>=',
    least: least.map(Number),
  }));
  if (ranges.some(({ isOpen, least }) => (major === least[0] ? minor >= least[1] : isOpen && major > least[0])))
    return null;
  const wanted = ranges.map(({ isOpen, least }) => `${least.join('.')} or ${isOpen ? 'later' : `a later ${least[0]}`}`);
  return `Tallgrass needs Node ${wanted.join(', or ')}. This is Node ${version}.`;
}
