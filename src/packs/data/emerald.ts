// Writes a pack's data into Emerald's.
import { toId } from '../../core/names.js';
import { byId, Registry } from '../../core/registry.js';
import type { PokemonSet } from '../../core/setup.js';
import { AI_FLAGS, USUAL_AI } from '../../gen3/ai/strategies.js';
import { genderOf, statsFrom } from '../../gen3/data/formulas.js';
import { NATURES } from '../../gen3/data/tables.generated.js';
import type {
  EmeraldItemData,
  EmeraldItemUse,
  EmeraldMoveData,
  EmeraldSpeciesData,
  EmeraldTrainerData,
} from '../../gen3/data/types.js';
import type { Draft } from '../../gen3/build/draft.js';
import { addTypeBoosts } from '../../gen3/build/rows.js';
import type { Faults } from '../faults.js';
import { Editor } from './editor.js';
import { EMERALD_STATS } from './schema.js';
import type { EmeraldContent } from './types.js';

const NO_EVS = statsFrom([0, 0, 0, 0, 0, 0]);
const EVEN_GENDERS = 127;
const MALE_IF_POSSIBLE = 255;

/** What a new move does not say, it takes from the first move with its effect, but for what is that move's own. */
function usualFields(draft: Draft, effect: string, power: number): Pick<EmeraldMoveData, Usual> {
  const model = draft.moves.all().find((move) => move.effect === effect);
  if (!model) {
    const flags = ['protect', 'mirrormove', ...(power > 0 ? (['kingsrock'] as const) : [])] as const;
    return { target: 'selected', priority: 0, effectChance: 100, flags };
  }
  const { target, priority, effectChance, flags } = model;
  return {
    target: target === 'both' ? 'selected' : target,
    priority,
    effectChance,
    flags: flags.filter((flag) => flag !== 'contact' && flag !== 'sound'),
  };
}
type Usual = 'target' | 'priority' | 'effectChance' | 'flags';

function enterMoves(editor: Editor, draft: Draft, entries: EmeraldContent['moves']): void {
  editor.enter('moves', draft.moves, entries, ({ fields, where, need }, base, entry): EmeraldMoveData => {
    const effect = editor.idOf(draft.effects, fields.effect ?? 'hit', `${where}.effect`);
    const type = editor.idOf(draft.types, need(fields.type, 'type', 'normal'), `${where}.type`);
    const power = need(fields.power, 'power', 0);
    if ((fields.priority ?? 0) < draft.lowestPriority) {
      const problem = `The lowest priority is ${draft.lowestPriority}, unless the pack later:priority-range comes first.`;
      editor.faults.add(`${where}.priority`, problem);
    }
    if (fields.target === 'all' && !draft.allBattlersTarget) {
      editor.faults.add(
        `${where}.target`,
        'Emerald has no such target, unless the pack later:all-battlers comes first.',
      );
    }
    const usual = base ?? { accuracy: 100, ...usualFields(draft, effect, power) };
    const row = { ...usual, ...fields, effect, type, power, pp: need(fields.pp, 'pp', 1) };
    return entry.accuracy === 0 ? { ...row, flags: [...new Set([...row.flags, 'alwayshit' as const])] } : row;
  });
}

function enterSpecies(editor: Editor, draft: Draft, entries: EmeraldContent['species']): void {
  editor.enter('species', draft.species, entries, (species, base, entry): EmeraldSpeciesData => {
    const { fields, where, need } = species;
    const {
      index = 0,
      genderRatio = EVEN_GENDERS,
      growthRate = 'mediumfast',
      baseFriendship = 70,
      weight = 100,
    } = fields;
    return {
      ...fields,
      ...editor.speciesFields(species, entry, EMERALD_STATS, { ...base?.baseStats, ...entry.baseStats }),
      ...{ index, genderRatio, growthRate, baseFriendship, weight },
      abilities: editor.idsOf(draft.abilities, need(fields.abilities, 'abilities', []), `${where}.abilities`),
      wildItems: base?.wildItems ?? [],
      evYield: { ...NO_EVS, ...fields.evYield },
      tableStats: entry.baseStats ? undefined : base?.tableStats,
    };
  });
}

function kindOfUse(use: EmeraldItemUse): string {
  if (use.boosts) return 'boost';
  return use.pp ? 'pp' : 'medicine';
}

function enterItems(editor: Editor, draft: Draft, entries: EmeraldContent['items']): void {
  editor.enter('items', draft.items, entries, ({ fields, where }, base, entry): EmeraldItemData => {
    const { id, name, index = 0 } = fields;
    const holdEffect = fields.holdEffect
      ? editor.idOf(draft.holdEffects, fields.holdEffect, `${where}.holdEffect`)
      : null;
    const model = draft.items.all().find((item) => item.holdEffect === holdEffect);
    const use = entry.use ? { ...(entry.use.pp && { ppFor: 'one' as const }), ...entry.use } : null;
    return {
      ...{ id, name, index, holdEffect },
      ...editor.lesson(entry.teaches, base?.teaches, where),
      holdParameter: entry.holdParameter ?? (holdEffect === base?.holdEffect ? base : model)?.holdParameter ?? 0,
      use: use ?? base?.use ?? null,
      battleUse: use ? kindOfUse(use) : (base?.battleUse ?? null),
    };
  });
}

function trainersPokemon(editor: Editor, draft: Draft, set: Omit<PokemonSet, 'moves'>, where: string): PokemonSet {
  const common = editor.trainersPokemon(set, where);
  const species = draft.species.get(common.species);
  const { ability, item, nature = 'hardy' } = set;
  return {
    gender: genderOf(species?.genderRatio ?? EVEN_GENDERS, MALE_IF_POSSIBLE),
    friendship: species?.baseFriendship,
    ...set,
    ...common,
    ability: ability ? editor.idOf(draft.abilities, ability, `${where}.ability`) : species?.abilities[0],
    item: item && editor.idOf(draft.items, item, `${where}.item`),
    nature: editor.idOf(byId('nature', NATURES), nature, `${where}.nature`),
  };
}

function enterTrainers(editor: Editor, draft: Draft, entries: EmeraldContent['trainers']): void {
  const strategies = new Registry(
    'AI strategy',
    AI_FLAGS.map((flag) => [flag, flag]),
  );
  editor.enter('trainers', draft.trainers, entries, ({ fields, where, need }, base, entry): EmeraldTrainerData => {
    const { id, name, location = null, doubles = false, prizeFactor = 5, aiFlags = USUAL_AI } = fields;
    const className = entry.class ?? base?.className ?? 'Trainer';
    const party = need(fields.party, 'party', []).map((set, i) =>
      trainersPokemon(editor, draft, set, `${where}.party[${i}]`),
    );
    if (doubles && party.length < 2) editor.faults.add(`${where}.party`, 'A double battle needs two Pokémon.');
    const items = editor.idsOf(draft.items, fields.items ?? [], `${where}.items`);
    entry.items?.forEach((_, i) => {
      const item = draft.items.get(items[i]);
      if (item && !item.use) editor.faults.add(`${where}.items[${i}]`, `A trainer cannot use ${item.name} in battle.`);
    });
    return {
      ...{ id, name, location, doubles, prizeFactor, className, party, items },
      terrains: base?.terrains ?? ['building'],
      weathers: base?.weathers ?? [null],
      pairs: base?.pairs ?? [],
      isLesson: base?.isLesson,
      class: entry.class === undefined && base ? base.class : toId(className),
      aiFlags: editor.idsOf(strategies, aiFlags, `${where}.aiFlags`),
      genderBytes: entry.party ? undefined : base?.genderBytes,
    };
  });
}

export function enterEmeraldData(draft: Draft, data: EmeraldContent, faults: Faults): void {
  const editor = new Editor(draft, faults);
  editor.enterCommon(data);
  addTypeBoosts(draft);
  enterMoves(editor, draft, data.moves);
  enterSpecies(editor, draft, data.species);
  enterItems(editor, draft, data.items);
  editor.enterEvolutions(data.species);
  enterTrainers(editor, draft, data.trainers);
}
