// Reads one team from text in any of the three formats.
import type { Dex } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest } from '../../core/names.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE, type GameId, type StatId } from '../../core/vocabulary.js';
import { createBattle, getDex, GAME_NAMES, GAMES } from '../../games/index.js';
import { makeTeam, type Team } from '../teams/team.js';
import { Notes, placeOf, teamCheck as check, type Contents, type Draft } from './draft.js';
import { findSpecies, resolve } from './resolve.js';
import { candidates, chooseSection, gameOfFormat, sectionsOf } from './sections.js';
import type { Generation } from '../../core/features.js';

/** Telling a title from a misspelt species is slow, and no real paste has more. */
const MOST_TITLES = 100;
const MOST_OF_AN_ITEM = 999;

/** What a set gets for a field that it leaves out. Training can depend on the kind of battle, so the setup speaks of that. */
const DEFAULTS: Record<Generation, { readonly [key in keyof PokemonSet]?: string }> = {
  1: { level: 'level 100', dvs: '15 DVs', ppUps: 'no PP Ups' },
  3: {
    level: 'level 100',
    ivs: '31 IVs',
    nature: 'a neutral nature',
    ability: 'the first ability',
    ppUps: 'no PP Ups',
  },
};

/** A line by itself that is nothing like a species or a move. */
function isTitle({ fields, places, mayBeTitle }: Draft, dex: Dex): boolean {
  if (!mayBeTitle || places.size > 0 || findSpecies(fields.species, dex) || dex.moves.find(fields.species))
    return false;
  return !suggest(
    fields.species,
    dex.species.all.map((species) => species.name),
  );
}

function checkSize(drafts: readonly Draft[], dex: Dex): void {
  if (drafts.length === 0) check.fail('', 'There is no Pokémon here.');
  if (drafts.length <= PARTY_SIZE) return;
  const stranger = drafts.find(({ fields }) => !findSpecies(fields.species, dex));
  const hack = stranger
    ? ` Also, ${GAME_NAMES[dex.game]} has no species ${quote(stranger.fields.species)} (${stranger.where}): is this from a ROM hack or a later game?`
    : '';
  check.fail('', `There are ${drafts.length} Pokémon here, and a party holds at most ${PARTY_SIZE}.${hack}`);
}

/** Has the game check the party, and moves the blame from the setup's path to the place in the text. */
function checkInGame(
  party: readonly PokemonSet[],
  drafts: readonly Draft[],
  game: GameId,
  packs: readonly Pack[],
): void {
  try {
    createBattle({ game, packs, sides: [{ party }, { party }] });
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const [, slot, field] = /party\[(\d)\]\.?(\w*)/.exec(error.where ?? '') ?? [];
    const where = slot && placeOf(drafts[Number(slot)], field);
    const problem = field && !drafts[Number(slot)].places.has(field) ? `${field}: ${error.problem}` : error.problem;
    const advice = field === 'exp' ? ' Experience must fit the level, and may be left out.' : '';
    check.fail(where ?? '', problem + advice, error.suggestion);
  }
}

/** Someone who changes the level in a paste made from a save does not expect its old stats to stand. */
function noteTypedStats(
  party: readonly PokemonSet[],
  drafts: readonly Draft[],
  game: GameId,
  packs: readonly Pack[],
  notes: Notes,
): void {
  if (!party.some(({ stats }) => stats)) return;
  const plain = party.map((set) => ({ ...set, stats: undefined, hp: undefined }));
  const { sides } = createBattle({ game, packs, sides: [{ party: plain }, { party: plain }] }).view();
  party.forEach(({ stats = {} }, slot) => {
    const computed = sides[0].party[slot].stats;
    if (Object.entries(stats).every(([stat, value]) => computed[stat as StatId] === value)) return;
    notes.add(
      'Kept the stats given, which are not what the level and training give; leave them out to have them worked out',
      placeOf(drafts[slot], 'stats'),
    );
  });
}

function belongingsOf({ badges = [], bag = {} }: Contents, dex: Dex): Pick<Team, 'badges' | 'bag'> {
  const counts = Object.entries(bag).map(([item, count]) => [
    dex.items.get(item, 'bag').id,
    check.integer(count, 'bag', 0, MOST_OF_AN_ITEM),
  ]);
  return { badges: badges.map((badge) => check.word(badge, 'badges', dex.badges)), bag: Object.fromEntries(counts) };
}

export function readPaste(text: string, game: GameId, packs: readonly Pack[], pick?: string): Team {
  const dex = getDex(game, packs);
  const notes = new Notes();
  const sections = sectionsOf(text);
  const section = chooseSection(sections, game, pick);
  if (sections.length > 1 && pick === undefined) {
    notes.add(`Took team ${sections.indexOf(section) + 1} of ${sections.length}, the only one for ${GAME_NAMES[game]}`);
  }
  const contents = section.read(notes);
  const drafts = contents.drafts.filter((draft, index) => {
    if (index >= MOST_TITLES || !isTitle(draft, dex)) return true;
    notes.add(`Ignored ${quote(draft.fields.nickname ?? draft.fields.species)}, which is not a Pokémon`, draft.where);
    return false;
  });
  checkSize(drafts, dex);
  const party = drafts.map((draft) => resolve(draft, dex, notes));
  checkInGame(party, drafts, game, packs);
  noteTypedStats(party, drafts, game, packs, notes);

  const assumed = Object.entries(DEFAULTS[dex.generation]).filter(([key]) => party.some((set) => !(key in set)));
  if (assumed.length > 0) notes.add(`Assumed where not given: ${assumed.map(([, value]) => value).join(', ')}`);
  return makeTeam({
    game,
    source: 'paste',
    name: section.name,
    party,
    ...belongingsOf(contents, dex),
    notices: notes.list(),
  });
}

/** The game that a paste's header names, or whose fields it uses. */
export function gameOfPaste(text: string, pick?: string): GameId | null {
  const sections = sectionsOf(text);
  const possible = new Set(GAMES.flatMap(({ id }) => candidates(sections, id, pick)));
  const named = new Set([...possible].map(gameOfFormat));
  const [first] = named;
  if (named.size === 1 && first) return first;
  if (possible.size !== 1) return null;
  const sets = [...possible][0].read(new Notes()).drafts.map(({ fields }) => fields);
  if (sets.some(({ dvs, statExp, ability = '' }) => dvs || statExp || /^no ?ability$/i.test(ability))) return 'red';
  return sets.some(({ item, nature }) => item || nature) ? 'emerald' : null;
}
