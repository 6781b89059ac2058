// Writes a pack's data into Red's.
import { quote } from '../../core/errors.js';
import {
  RED_STAT_NAMES,
  type RedItemData,
  type RedMoveData,
  type RedSpeciesData,
  type RedTrainerData,
} from '../../gen1/data/types.js';
import type { Draft } from '../../gen1/build/draft.js';
import type { Faults } from '../faults.js';
import { Editor } from './editor.js';
import type { RedContent } from './types.js';

const MOST_STAGES = 2;
const MOST_HITS = 5;
const AMOUNT_LIMITS = new Map([
  ['raise', MOST_STAGES],
  ['lower', MOST_STAGES],
  ['lowerChance', MOST_STAGES],
  ['multiHit', MOST_HITS],
]);

/** The cartridge's way with percentages, which makes 100% one short of certain. */
function outOf256(percent: number): number {
  return Math.floor((percent * 255) / 100);
}

function enterMoves(editor: Editor, draft: Draft, entries: RedContent['moves']): void {
  editor.enter('moves', draft.moves, entries, (move, base, entry): RedMoveData => {
    const { effectChance, target, ...fields } = move.fields;
    const row = {
      ...fields,
      type: editor.idOf(draft.types, move.need(fields.type, 'type', 'normal'), `${move.where}.type`),
      power: move.need(fields.power, 'power', 0),
      pp: move.need(fields.pp, 'pp', 1),
      accuracy: entry.accuracy === undefined && base ? base.accuracy : outOf256(entry.accuracy ?? 100),
      effect: editor.idOf(draft.effects, fields.effect ?? 'hit', `${move.where}.effect`),
      ...(target && { onSelf: target === 'user' }),
      ...(effectChance !== undefined && { chance: effectChance && outOf256(effectChance) + 1 }),
    };
    for (const parameter of draft.effects.get(row.effect)?.needs ?? []) {
      if (Reflect.get(row, parameter) !== undefined) continue;
      const where = `${move.where}.${parameter === 'chance' ? 'effectChance' : parameter}`;
      editor.faults.add(where, `Missing: the effect ${quote(row.effect)} needs this.`);
    }
    const most = AMOUNT_LIMITS.get(row.effect) ?? Infinity;
    if ((row.amount ?? 0) > most) {
      editor.faults.add(`${move.where}.amount`, `The effect ${quote(row.effect)} takes at most ${most}.`);
    }
    return row;
  });
}

export function enterRedData(draft: Draft, data: RedContent, faults: Faults): void {
  const editor = new Editor(draft, faults);
  editor.enterCommon(data);
  enterMoves(editor, draft, data.moves);

  editor.enter('species', draft.species, data.species, (species, base, entry): RedSpeciesData => {
    const { growthRate = 'mediumfast' } = species.fields;
    const common = editor.speciesFields(species, entry, RED_STAT_NAMES, { ...base?.baseStats, ...entry.baseStats });
    return { ...species.fields, ...common, growthRate };
  });

  editor.enter('items', draft.items, data.items, ({ fields, where }, base, entry): RedItemData => {
    const use = fields.use && editor.idOf(draft.itemUses, fields.use, `${where}.use`);
    return { ...fields, use, ...editor.lesson(entry.teaches, base?.teaches, where) };
  });
  editor.enterEvolutions(data.species);

  editor.enter('trainers', draft.trainers, data.trainers, ({ fields, where, need }): RedTrainerData => {
    const party = need(fields.party, 'party', []).map((set, i) => editor.trainersPokemon(set, `${where}.party[${i}]`));
    const trainerClass = need(fields.class, 'class', 'youngster');
    return { ...fields, party, class: editor.idOf(draft.trainerClasses, trainerClass, `${where}.class`) };
  });
}
