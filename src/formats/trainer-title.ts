import type { TrainerInfo } from '../core/dex.js';
import { toId } from '../core/names.js';

/** `Tate & Liza` and `tate and liza` are the same. */
export function simplify(name: string): string {
  return toId(name.replaceAll('&', 'and'));
}

/** A trainer's class and name: `Leader Roxanne`, or just `Bug Catcher` for one who has no name. */
export function trainerTitle({ className, name }: TrainerInfo): string {
  return simplify(name).includes(simplify(className)) ? name : `${className} ${name}`;
}
