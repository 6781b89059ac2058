import type { Dex } from '../../core/dex.js';
import type { BattleView } from '../../core/view.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';

/** A foe gives at most this much experience for each level and point of its base: half as much again for a trainer, a trade and a Lucky Egg. */
const MOST_EXPERIENCE = 1.5 ** 3 / 7;

/** For each of p1's slots: the moves that it knows, and then those that levelling up in these fights could put in its free slots. */
export function repertoires(fights: readonly BattleView[], dex: Dex): string[][] {
  const foes = fights.flatMap(({ kind, sides }) => (kind === 'link' ? [] : sides[1].party));
  const gain =
    MOST_EXPERIENCE * foes.reduce((sum, { species, level }) => sum + dex.species.get(species).baseExp * level, 0);
  return fights[0].sides[0].party.map(({ species, level, exp, moves }) => {
    const coming = dex.species
      .get(species)
      .learnset.filter(
        ([at, move]) => at > level && dex.moves.find(move) && dex.experienceAt(species, at) <= exp + gain,
      );
    const known = moves.map(({ id }) => id);
    return [...known, ...new Set(coming.map(([, move]) => move).filter((move) => !known.includes(move)))].slice(
      0,
      MOVE_SLOTS,
    );
  });
}
