// Reads the entries of a side's flags. The engine judges whether the position that they make is possible.
import type { PokemonEdit } from '../../analysis/index.js';
import type { Boosts, Dex, Effects, Status } from '../../index.js';
import { refuse } from '../refusals.js';
import type { Edit } from './flags.js';

const STATUSES: readonly (readonly [Status | undefined, RegExp])[] = [
  ['slp', /^(slp|a?sleep)$/],
  ['psn', /^(psn|poison(ed)?)$/],
  ['tox', /^(tox|toxic)$/],
  ['brn', /^(brn|burn(ed|t)?)$/],
  ['frz', /^(frz|freeze|frozen)$/],
  ['par', /^(par|paraly[sz](is|ed))$/],
  [undefined, /^(none|healthy)$/],
];

const STAT_WORDS = new Map(
  Object.entries({
    attack: 'atk',
    defense: 'def',
    defence: 'def',
    special: 'spc',
    spatk: 'spa',
    spdef: 'spd',
    speed: 'spe',
    acc: 'accuracy',
    eva: 'evasion',
  }),
);

function expected(edit: Edit, what: string): never {
  return refuse(`Expected ${what}, not ${JSON.stringify(edit.value)}.`, edit.where);
}

/** The letters and the number of an entry, whichever comes first: `atk+2`, `+2 Atk`, `confusion=3`. */
function split(edit: Edit, what: string): [word: string, count: number | undefined] {
  const text = edit.value.toLowerCase();
  const { word = '', count } =
    (
      /^(?<count>[+-]?\d+)\s*(?<word>[a-z. _-]*)$/.exec(text) ??
      /^(?<word>[a-z][a-z. _-]*?)(?:\s*=?\s*(?<count>[+-]?\d+))?$/.exec(text)
    )?.groups ?? expected(edit, what);
  return [word.replace(/[^a-z]/g, ''), count === undefined ? undefined : Number(count)];
}

function statNamed(edit: Edit, word: string, known: readonly string[]): string {
  const stat = STAT_WORDS.get(word) ?? word;
  return known.includes(stat) ? stat : expected(edit, `one of ${known.join(', ')} with a number`);
}

function readStage(edit: Edit, dex: Dex): Boosts {
  const what = 'a stat and its stage, such as atk+2';
  const [word, stage = expected(edit, what)] = split(edit, what);
  return { [statNamed(edit, word, [...dex.stats.filter((stat) => stat !== 'hp'), 'accuracy', 'evasion'])]: stage };
}

/** Perish Song and Red's Substitute can stand at 0, so only for other effects does 0 mean that they are over. */
function readEffect(edit: Edit): Effects {
  const [word, count] = split(edit, 'an effect, such as reflect or confusion=3');
  return { [word]: count === 0 && !['perishsong', 'substitute', 'toxic'].includes(word) ? false : (count ?? true) };
}

function readHp(edit: Edit): PokemonEdit['hp'] {
  const [, points, share] =
    /^(?:(\d+)|(\d+(?:\.\d+)?)\s*%)$/.exec(edit.value) ?? expected(edit, 'HP, such as 45 or 30%');
  return points ? Number(points) : `${Number(share)}%`;
}

function readPp(edit: Edit): number[] {
  if (!/^\d+(\s*\/\s*\d+)*$/.test(edit.value)) expected(edit, "each move's PP, such as 10/0/35");
  return edit.value.split('/').map(Number);
}

function readStatus(edit: Edit): PokemonEdit {
  const what = 'slp, psn, tox, brn, frz, par or none';
  const [word, sleepTurns] = split(edit, what);
  const [status = null] = STATUSES.find(([, spellings]) => spellings.test(word)) ?? expected(edit, what);
  return status === 'slp' || sleepTurns === undefined ? { status, sleepTurns } : expected(edit, what);
}

function readSpread(edit: Edit, stats: readonly string[]): Record<string, number> {
  const what = 'a number, or a stat and a number such as atk=0';
  const [word, count = expected(edit, what)] = split(edit, what);
  return Object.fromEntries((word === '' ? stats : [statNamed(edit, word, stats)]).map((stat) => [stat, count]));
}

/** What one entry says about a Pokémon. */
export function readEntry(edit: Edit, dex: Dex): PokemonEdit {
  const { flag, value, where } = edit;
  if (flag === 'hp') return { hp: readHp(edit) };
  if (flag === 'pp') return { pp: readPp(edit) };
  if (flag === 'status') return readStatus(edit);
  if (flag === 'stages') return { boosts: readStage(edit, dex) };
  if (flag === 'effects') return { effects: readEffect(edit) };
  const isOld = flag === 'dvs' || flag === 'stat-exp';
  if (isOld !== dex.features.dvs) refuse(`This is only for the ${isOld ? 'first' : 'third'} generation.`, where);
  if (flag === 'item') return { item: /^none$/i.test(value) ? null : dex.items.get(value, where).id };
  if (flag === 'ability') return { ability: dex.abilities.get(value, where).id };
  if (flag === 'nature') return { nature: dex.natures.get(value, where).id };
  const stats = dex.stats.filter((stat) => flag !== 'dvs' || stat !== 'hp');
  return { [flag === 'stat-exp' ? 'statExp' : flag]: readSpread(edit, stats) };
}
