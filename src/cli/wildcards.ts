import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';

async function expand(argument: string): Promise<string[]> {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const { escapePath, glob } = await import('tinyglobby');
  const pattern = argument
    .split(sep)
    .join('/')
    .replace(/[^*?]+/g, escapePath);
  const paths = await glob(pattern, { absolute: isAbsolute(argument), expandDirectories: false });
  return paths.length > 0 ? paths.sort() : [argument];
}

/** Replaces each argument that has `*` or `?` by the files that fit it, as a POSIX shell does and Windows' do not. */
export async function expandWildcards(args: readonly string[]): Promise<string[]> {
  return (await Promise.all(args.map(expand))).flat();
}
