import type { Command } from 'commander';
import { GAME_NAMES } from '../../formats/index.js';
import { getDex, TallgrassError, type Catalog, type Dex, type GameId, type Named } from '../../index.js';
import { ENTRY_KINDS, publicFields, type EntryKind, type Finding } from '../dex/entries.js';
import { lookUpTrainers } from '../dex/trainers.js';
import { inEachGame } from '../refusals.js';
import { examples, gameOptions, type GameFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';

function refuseUnknown(name: string, kinds: readonly EntryKind[], dex: Dex): never {
  const suggestionIn = (catalog: Catalog<Named>): string[] => {
    try {
      return [catalog.get(name).name];
    } catch (error) {
      return error instanceof TallgrassError && error.suggestion ? [error.suggestion] : [];
    }
  };
  const suggestion = kinds.flatMap(({ catalog }) => suggestionIn(dex[catalog])).join(' or ');
  throw new TallgrassError('unknown-name', `Nothing is called ${JSON.stringify(name)}.`, { suggestion });
}

function lookUp(words: readonly string[], dex: Dex, terminal: Terminal): Finding {
  const only = ENTRY_KINDS.find(
    ({ kind, catalog }) => words[0].toLowerCase() === kind || words[0].toLowerCase() === catalog,
  );
  const name = words.slice(only ? 1 : 0).join(' ');
  if (only && name === '') {
    const { all } = dex[only.catalog];
    if (all.length === 0) return { json: { [only.catalog]: [] }, lines: [`There are no ${only.catalog}.`] };
    const rows = all.map((entry) => [entry.name, ...(only.summarise?.(entry.id, dex) ?? [])]);
    return { json: { [only.catalog]: all.map(publicFields) }, lines: table(rows) };
  }
  const kinds = only ? [only] : ENTRY_KINDS;
  for (const { kind, catalog, describe } of kinds) {
    const entry = dex[catalog].find(name);
    if (entry)
      return {
        json: { kind, ...publicFields(entry) },
        lines: [terminal.paint('bold', `${entry.name} (${kind})`), ...describe(entry.id, dex)],
      };
  }
  return refuseUnknown(name, kinds, dex);
}

/** Games that say the same share a page. */
function pagesOf(findings: readonly (Finding & { readonly game: GameId })[], terminal: Terminal): string[] {
  const namesByText = new Map<string, string[]>();
  for (const { game, lines } of findings) {
    const text = lines.join('\n');
    namesByText.set(text, [...(namesByText.get(text) ?? []), GAME_NAMES[game]]);
  }
  return [...namesByText].map(([text, names]) => `${terminal.paint('dim', names.join(' and '))}\n${text}`);
}

export function define(command: Command, terminal: Terminal): void {
  const kinds = [...ENTRY_KINDS.map(({ kind }) => kind), 'trainer'].join(', ');
  gameOptions(
    command.argument('<name...>', `a name, which may follow its kind: ${kinds}; a kind alone lists them all`),
  );
  examples(
    command,
    'dex mudkip',
    'dex move psychic --game red',
    'dex trainer wattson',
    'dex trainer "victory road"',
    'dex trainer hiker onix --game red',
  );

  command.action(async (words: string[], flags: GameFlags) => {
    const packs = await packsOf(flags);
    const [, trainerQuery] = /^trainers?(?:[: ]|$)(.*)$/is.exec(words.join(' ')) ?? [];
    const findings = await inEachGame(
      flags.game,
      packs,
      (game) => {
        const dex = getDex(game, packs);
        return {
          game,
          ...(trainerQuery === undefined
            ? lookUp(words, dex, terminal)
            : lookUpTrainers(trainerQuery, dex, packs, terminal)),
        };
      },
      { triesAll: trainerQuery !== undefined },
    );
    if (!flags.json) return terminal.print(pagesOf(findings, terminal).join('\n\n'));
    const [first, ...others] = findings.map(({ game }) => game);
    if (others.length > 0)
      terminal.notices([`This is ${GAME_NAMES[first]}'s entry; --game ${others.join(' or ')} gives another.`]);
    terminal.json({ game: findings[0].game, ...findings[0].json });
  });
}
