import { argumentCheck as check } from '../../core/check.js';
import { LONGEST_NAME } from '../../core/check-setup.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import type { BattleKind } from '../../core/vocabulary.js';
import { GAME_NAMES, gameInfo } from '../../games/index.js';
import { assumed } from './notices.js';
import type { Team } from './team.js';

function plainSide({ party, name, source }: Team): SideSetup {
  // A paste's name is the team's, not its owner's.
  return name && source !== 'paste' ? { party, name: name.slice(0, LONGEST_NAME) } : { party };
}

/**
 * The setup for one team against another, and what it assumes. Against a trainer or a wild Pokémon the player brings
 * their badges, bag and battle style; any other foe makes it a link battle, which has none of them.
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
  const isUntrained = (set: PokemonSet): boolean => !set.statExp && !set.evs && !set.stats;
  const training = !features.dvs ? 'no EVs' : kind === 'link' ? 'the maximum Stat Exp of a link battle' : 'no Stat Exp';
  const defaults = [
    ...([player, foe].some(({ source, party }) => source === 'paste' && party.some(isUntrained)) ? [training] : []),
    ...(kind !== 'link' && player.source === 'paste' && badges.length === 0 ? ['no badges'] : []),
  ];
  const style = kind !== 'link' && player.style === 'shift' && { style: player.style };
  return {
    setup: { game, kind, sides: [{ ...plainSide(player), ...belongings }, p2], ...style },
    notices: [...notices, ...assumed(defaults)],
  };
}
