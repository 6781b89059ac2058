// Which game a paste is for, as far as the paste itself tells.
import type { Generation } from '../../core/features.js';
import { toId } from '../../core/names.js';
import type { GameId } from '../../core/vocabulary.js';
import { gameInfo, GAMES, usualGame } from '../../games/index.js';
import { Notes } from './draft.js';
import { hasPkhexFiller } from './gen1-figures.js';
import { candidates, gameOfFormat, sectionsOf } from './sections.js';

/** More than this is no EV, but can be Stat Exp. */
const MOST_EV = 255;

function gamesOf(generation: Generation): GameId[] {
  return GAMES.filter((game) => game.generation === generation).map(({ id }) => id);
}

/** The games that a paste can be for, the likeliest first; null if nothing tells. */
export function gamesOfPaste(text: string, pick?: string): GameId[] | null {
  const sections = sectionsOf(text);
  const possible = new Set(GAMES.flatMap(({ id }) => candidates(sections, id, pick)));
  const named = new Set([...possible].map(gameOfFormat));
  const [first] = named;
  if (named.size === 1 && first) return [...new Set([first, ...gamesOf(gameInfo(first).generation)])];
  if (possible.size !== 1) return null;

  const { drafts } = [...possible][0].read(new Notes());
  const isFirstGeneration = drafts.some((draft) => {
    const { dvs, statExp, ability = '', item, evs = {} } = draft.fields;
    const hasStatExp = !ability && !item && Object.values(evs).some((ev) => ev > MOST_EV);
    return dvs || statExp || hasStatExp || toId(ability) === 'noability' || hasPkhexFiller(draft);
  });
  if (isFirstGeneration) return gamesOf(1);
  // People leave items and natures in teams for the first generation, so these only put the third first.
  if (!drafts.some(({ fields }) => fields.item || fields.nature || fields.natureSigns)) return null;
  return [...new Set([usualGame(3).id, usualGame(1).id, ...gamesOf(3), ...gamesOf(1)])];
}
