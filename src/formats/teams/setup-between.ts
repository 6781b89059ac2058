import { argumentCheck as check } from '../../core/check.js';
import type { BattleSetup, PokemonSet, SideSetup } from '../../core/setup.js';
import { LONGEST_NAME, SHARED_PARTY_SIZE, type BattleKind } from '../../core/vocabulary.js';
import { GAME_NAMES, gameInfo, getDex } from '../../games/index.js';
import { assumed } from '../notices.js';
import type { Team } from '../team.js';

function plainSide({ party, name, source }: Team): SideSetup {
  // A paste's name is the team's, not its owner's.
  return name && source !== 'paste' ? { party, name: name.slice(0, LONGEST_NAME) } : { party };
}

/** Beside a partner the player brings three Pokémon at most, and none that has fainted. */
function enteredAgainst(foe: Team, player: Team): { party: readonly PokemonSet[]; notices: string[] } {
  const dex = foe.trainer?.includes('+') ? getDex(foe.game) : undefined;
  const partner = dex?.trainers.find(foe.trainer ?? '')?.partner;
  if (!partner) return { party: player.party, notices: [] };
  const fit = player.party.filter(({ hp }) => hp !== 0).slice(0, SHARED_PARTY_SIZE);
  const party = fit.length > 0 ? fit : player.party.slice(0, SHARED_PARTY_SIZE);
  const taken = party.length < player.party.length ? ' You bring the first three of your party that can fight.' : '';
  return { party, notices: [`${partner.name} fights beside you, played by the game.${taken}`] };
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

  const { party, notices } = enteredAgainst(foe, player);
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
    setup: { game, kind, sides: [{ ...plainSide({ ...player, party }), ...belongings }, p2], ...style },
    notices: [...notices, ...assumed(defaults)],
  };
}
