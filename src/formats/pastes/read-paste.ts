// Reads one team from text in any of the three formats.
import type { Dex } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import type { Generation } from '../../core/features.js';
import { suggest } from '../../core/names.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE, type GameId, type StatId } from '../../core/vocabulary.js';
import { createBattle, GAME_NAMES, getDex } from '../../games/index.js';
import { assumed } from '../notices.js';
import { healParty } from '../party.js';
import { makeTeam, type Team } from '../team.js';
import { Notes, placeOf, teamCheck as check, type Contents, type Draft } from './draft.js';
import { commonScale } from './gen1-figures.js';
import { ONLY_ENGLISH } from './languages.js';
import { findSpecies, resolve } from './resolve.js';
import { chooseSection, sectionsOf } from './sections.js';

/** Telling a title from a misspelt species is slow, and no real paste has more. */
const MOST_TITLES = 100;
const MOST_POKEMON = 1000;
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

/** A line by itself that is nothing like a species. */
function isTitle({ fields, places, mayBeTitle }: Draft, dex: Dex): boolean {
  if (!mayBeTitle || places.size > 0 || findSpecies(fields.species, dex)) return false;
  return !suggest(
    fields.species,
    dex.species.all.map((species) => species.name),
  );
}

function checkSize(drafts: readonly Draft[], dex: Dex): void {
  if (drafts.length > MOST_POKEMON) {
    throw new TallgrassError('too-large', `A team may have at most ${MOST_POKEMON} Pokémon, boxes included.`);
  }
  const stranger = drafts.length > PARTY_SIZE && drafts.find(({ fields }) => !findSpecies(fields.species, dex));
  if (!stranger) return;
  const { species } = stranger.fields;
  const problem = `${GAME_NAMES[dex.game]} has no species ${quote(species)}. Is this from a ROM hack or a later game?`;
  check.fail(
    stranger.where,
    problem,
    suggest(
      species,
      dex.species.all.map(({ name }) => name),
    ),
  );
}

/** Runs a check by the game, and moves the blame from the setup's path to the place in the text. */
function blamingDraft<T>(draft: Draft, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof TallgrassError)) throw error;
    const [, field] = /party\[\d\]\.?(\w*)/.exec(error.where ?? '') ?? [];
    if (field === undefined) {
      if (error.code !== 'unknown-name' || error.suggestion) throw error;
      throw new TallgrassError(error.code, `${error.problem} ${ONLY_ENGLISH}.`, { where: error.where });
    }
    const problem = field && !draft.places.has(field) ? `${field}: ${error.problem}` : error.problem;
    const advice = field === 'exp' ? ' Experience must fit the level, and may be left out.' : '';
    return check.fail(placeOf(draft, field), problem + advice, error.suggestion);
  }
}

/** The set as the game accepts it, with what depends on its stats settled. */
function checkedSet(set: PokemonSet, draft: Draft, dex: Dex, packs: readonly Pack[], notes: Notes): PokemonSet {
  // Its healthy twin has the computed stats, and lets a fainted Pokémon be checked too.
  const party = [set, ...healParty([{ ...set, stats: undefined }])];
  const computed = createBattle({ game: dex.game, packs, sides: [{ party }, { party }] }).view().sides[0].party[1]
    .stats;
  // Someone who changes the level in a paste made from a save does not expect its old stats to stand.
  if (Object.entries(set.stats ?? {}).some(([stat, value]) => computed[stat as StatId] !== value)) {
    notes.add(
      'Kept the stats given, which are not what the level and training give; leave them out to have them worked out',
      placeOf(draft, 'stats'),
    );
  }
  const percent = check.integer(draft.fields.hpPercent ?? 100, placeOf(draft, 'hpPercent'), 0, 100);
  if (percent === 100) return set;
  return { ...set, hp: Math.ceil((percent * (set.stats?.hp ?? dex.statsOf(set).hp ?? 0)) / 100) };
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
  const contents = section.read(notes, dex);
  const drafts = contents.drafts.filter((draft, index) => {
    if (index >= MOST_TITLES || !isTitle(draft, dex)) return true;
    notes.add(`Ignored ${quote(draft.fields.nickname ?? draft.fields.species)}, which is not a Pokémon`, draft.where);
    return false;
  });
  if (drafts.length === 0) check.fail('', 'There is no Pokémon here.');
  const all = [...drafts, ...(contents.boxes ?? []).flat()];
  checkSize(all, dex);
  const scale = commonScale(all);
  const read = (draft: Draft): PokemonSet =>
    blamingDraft(draft, () => checkedSet(resolve(draft, scale, dex, notes), draft, dex, packs, notes));
  const party = drafts.slice(0, PARTY_SIZE).map(read);
  const spare = drafts.slice(PARTY_SIZE);
  const boxes = [...(spare.length > 0 ? [spare] : []), ...(contents.boxes ?? [])].map((box) => box.map(read));
  if (spare.length > 0)
    notes.add(`Of ${drafts.length} Pokémon, the first ${PARTY_SIZE} are the party and the rest are in a box`);

  const defaults = Object.entries(DEFAULTS[dex.generation]).filter(([key]) => party.some((set) => !(key in set)));
  return makeTeam({
    game,
    source: 'paste',
    name: section.name,
    party,
    boxes,
    ...(contents.style && { style: contents.style }),
    ...belongingsOf(contents, dex),
    notices: [...notes.list(), ...assumed(defaults.map(([, value]) => value))],
  });
}
