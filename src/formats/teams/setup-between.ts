import { argumentCheck as check } from '../../core/check.js';
import { LONGEST_NAME } from '../../core/check-setup.js';
import type { BattleSetup, SideSetup } from '../../core/setup.js';
import { type BattleKind } from '../../core/vocabulary.js';
import type { Team } from './team.js';
import { gameInfo, GAME_NAMES } from '../../games/index.js';

function plainSide({ party, name, source }: Team): SideSetup {
  // A paste's name is the team's, not its owner's.
  return name && source !== 'paste' ? { party, name: name.slice(0, LONGEST_NAME) } : { party };
}

/**
 * The setup for one team against another, and what it assumes. Against a trainer or a wild Pokémon the player brings
 * their badges and bag; any other foe makes it a link battle, which has neither.
 */
export function setupBetween(player: Team, foe: Team): { setup: BattleSetup; notices: string[] } {
  const { game, badges, bag, caught } = player;
  if (foe.game !== game)
    check.fail('foe', `A team for ${GAME_NAMES[game]} cannot meet one for ${GAME_NAMES[foe.game]}.`);
  const kind: BattleKind = foe.source === 'trainer' || foe.source === 'wild' ? foe.source : 'link';
  const { features } = gameInfo(game);
  const belongings = kind === 'link' ? {} : { badges, bag, ...(features.caughtSpecies && { caught }) };
  const p2 =
    foe.trainer === null ? { ...plainSide(foe), ...(kind === 'wild' && { random: true }) } : { trainer: foe.trainer };

  const notices: string[] = [];
  if (kind === 'link' && player.source === 'trainer') {
    notices.push("This is a link battle with the trainer's party. To face the game's own AI, give the trainer second.");
  }
  if (features.dvs && [...player.party, ...foe.party].some((set) => !set.statExp && !set.stats)) {
    const amount =
      kind === 'link' ? 'the maximum, as this is a link battle' : 'none, as this is a single-player battle';
    notices.push(`Where no EVs or Stat Exp are given, assumed ${amount}.`);
  }
  if (!features.dvs && player.source === 'paste' && player.party.some((set) => !set.evs)) {
    notices.push('Where no EVs are given, assumed none.');
  }
  if (kind !== 'link' && player.source === 'paste' && badges.length === 0) notices.push('Assumed no badges.');
  return { setup: { game, kind, sides: [{ ...plainSide(player), ...belongings }, p2] }, notices };
}
