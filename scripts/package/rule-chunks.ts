// Inlining works within a chunk, so the rules that a turn runs make one chunk for each generation.
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const TURN_FOLDERS = 'ai|damage|effects|move|solo|state|turn';
const NOT_IN_A_TURN = /\b(state.(view|layout|faults)|solo.(stored|walking))\.js$/;
/** The rules call these all the time. They hold no state, so each generation can have its own copy. */
const HELPERS = /core.(bits|chance|choice|generator|menu)\.js$/;

/** What ends the id of a helper's copy. */
export const COPY_MARK = /\?gen\d$/;

/** In characters. Inlining longer functions gains nothing, and slows start-up. */
const LONGEST_INLINED = { gen1: 200, gen3: 120 };

export const RULE_CHUNKS = Object.entries(LONGEST_INLINED).map(([generation, longest]) => {
  const inFolders = new RegExp(`lib.${generation}.(${TURN_FOLDERS})\\b`);
  return {
    name: `${generation}-rules`,
    longest,
    test: (id: string): boolean => id.endsWith(`?${generation}`) || (inFolders.test(id) && !NOT_IN_A_TURN.test(id)),
  };
});

/** The tables that the rules import. In a chunk with code that imports the rules, they would close a circle. */
export const FIGURE_CHUNKS = [
  { name: 'gen1-figures', test: /gen1.data.(types|figures.generated)\.js$/ },
  { name: 'gen3-figures', test: /gen3.data.(formulas|tables.generated)\.js$/ },
];

export const copyHelpers: Plugin = {
  name: 'copy-helpers',
  resolveId(source, importer = '') {
    const id = resolve(dirname(importer), source);
    const generation = /(?:\blib.|\?)(gen\d)\b/.exec(importer)?.[1];
    return generation && source.startsWith('.') && HELPERS.test(id) ? `${id}?${generation}` : null;
  },
};
