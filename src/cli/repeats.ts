import { isDeepStrictEqual } from 'node:util';
import type { Command, Option } from 'commander';

/** Whether the flag's parser adds to what came before, as that of a list does. */
function accumulates({ parseArg }: Option, earlier: string, later: string): boolean {
  if (!parseArg) return false;
  const both = parseArg(later, parseArg(earlier, undefined));
  return !isDeepStrictEqual(both, parseArg(later, undefined));
}

/** Makes a command refuse any flag whose second value would replace its first, which commander allows in silence. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(
    ({ required, optional, variadic }) => (required || optional) && !variadic,
  )) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (given: string | null) => {
      if (given === null) return;
      if (earlier !== undefined && earlier !== given && !accumulates(option, earlier, given)) {
        command.error(`error: ${option.long} takes one value, but is given both "${earlier}" and "${given}".`);
      }
      earlier ??= given;
    });
  }
}
