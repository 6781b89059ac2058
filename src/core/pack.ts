import { quote, TallgrassError } from './errors.js';
import type { GameInfo } from './game.js';

/** A change to a game's data or rules. Make one with the functions of `tallgrass/packs`. */
export interface Pack {
  readonly name: string;
  /** Changes whenever the pack's content does, so that a saved battle can refuse a different pack of the same name. */
  readonly revision: string;
  /** Whether it has code for this game's generation, or data for this game. */
  isFor(game: GameInfo): boolean;
  /**
   * Changes the draft of a game that it is for.
   * @internal
   */
  install(draft: unknown, game: GameInfo): void;
}

interface CacheNode<R> {
  rules?: R;
  readonly next: WeakMap<Pack, CacheNode<R>>;
}

function checkPack(pack: Pack, game: GameInfo, where: string): void {
  if (typeof pack?.name !== 'string' || typeof pack.install !== 'function') {
    throw new TallgrassError('bad-pack', `Expected a loaded pack, not ${quote(pack)}.`, { where });
  }
  if (!pack.isFor(game))
    throw new TallgrassError('bad-pack', `The pack ${quote(pack.name)} is not for ${game.name}.`, { where });
}

/** Wraps `build` so that each list of packs is built once, and its battles share the result. */
export function cacheRules<R>(game: GameInfo, build: (packs: readonly Pack[]) => R): (packs: readonly Pack[]) => R {
  const root: CacheNode<R> = { next: new WeakMap() };
  return (packs) => {
    let node = root;
    for (const [index, pack] of packs.entries()) {
      checkPack(pack, game, `packs[${index}]`);
      if (packs.findIndex(({ name, revision }) => name === pack.name && revision === pack.revision) < index) {
        throw new TallgrassError('bad-pack', `The pack ${quote(pack.name)} is given twice.`);
      }
      const next = node.next.get(pack) ?? { next: new WeakMap() };
      node.next.set(pack, next);
      node = next;
    }
    return (node.rules ??= build([...packs]));
  };
}
