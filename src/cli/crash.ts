import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_ROOT } from './package-root.js';

const OWN_CODE = ['dist/', 'src/'].map((folder) => new URL(folder, PACKAGE_ROOT).href);
const FRAME = /^\s+at .*?(file:\/\/.+?):(\d+):\d+\)?$/gm;

/** The file and line of a code pack at which an error arose, on this thread or another. */
export function placeInPack(error: Error): string | undefined {
  if (error.cause instanceof Error) return placeInPack(error.cause);
  const frames = Array.from(error.stack?.matchAll(FRAME) ?? []);
  const [, url, line] =
    frames.find(([, file]) => !OWN_CODE.some((own) => file.startsWith(own)) && !file.includes('/node_modules/')) ?? [];
  return url && `${relative('.', fileURLToPath(url))}, line ${line}`;
}
