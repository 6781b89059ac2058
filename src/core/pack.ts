import { quote, TallgrassError } from './errors.js';
import { GAME_NAMES, type GameId } from './vocabulary.js';

/** A change to a game's data or rules. Make one with the functions of `tallgrass/packs`. */
export interface Pack {
  readonly name: string;
  /** Changes whenever the pack's content does, so that a saved battle can refuse a different pack of the same name. */
  readonly revision: string;
  /** For each game that the pack supports, the function that is handed that game's rule builder. */
  readonly install: { readonly [game in GameId]?: (builder: never) => void };
}

interface CacheNode<R> {
  rules?: R;
  readonly next: WeakMap<Pack, CacheNode<R>>;
}

function checkPack(pack: Pack, game: GameId, where: string): void {
  if (typeof pack?.name !== 'string' || typeof pack.install !== 'object') {
    throw new TallgrassError('bad-pack', `Expected a loaded pack, not ${quote(pack)}.`, { where });
  }
  if (!pack.install[game])
    throw new TallgrassError('bad-pack', `The pack ${quote(pack.name)} is not for ${GAME_NAMES[game]}.`, { where });
}

/** Wraps `build` so that each list of packs is built once, and its battles share the result. */
export function cacheRules<R>(game: GameId, build: (packs: readonly Pack[]) => R): (packs: readonly Pack[]) => R {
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
