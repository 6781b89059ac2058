// The public API as Markdown, read from the built declarations and their doc comments.
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import ts from 'typescript';

interface EntryPoint {
  readonly name: string;
  readonly page: string;
  readonly exports: readonly ts.Symbol[];
}

const { exports: entryMap } = JSON.parse(readFileSync('package.json', 'utf8'));
const files = Object.entries<{ types?: string }>(entryMap).flatMap(([path, { types }]) =>
  types ? [{ name: path.replace('.', 'tallgrass'), file: types }] : [],
);
const program = ts.createProgram(
  files.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();

const entryPoints = files.map(({ name, file }): EntryPoint => {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
  return { name, page: `${name.split('/').at(-1)}.md`, exports: checker.getExportsOfModule(module) };
});
const publicSymbols = new Set(entryPoints.flatMap(({ exports }) => exports.map(resolve)));

function resolve(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Whether an export is there when the program runs, and is not only a type. */
function isValue(symbol: ts.Symbol): boolean {
  const isTypeOnly = symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
  return !isTypeOnly && (resolve(symbol).flags & ts.SymbolFlags.Value) !== 0;
}

/** A symbol's declarations, if they are at the top level of one of this package's files. */
function declarationsOf(symbol: ts.Symbol): ts.Declaration[] {
  const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes('node_modules');
  const isTopLevel = (node: ts.Node): boolean =>
    ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
  return (symbol.declarations ?? []).filter((node) => isOurs(node) && isTopLevel(node));
}

function mentionedBy(node: ts.Node): ts.Symbol[] {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  const own = symbol && declarationsOf(resolve(symbol)).length > 0 ? [resolve(symbol)] : [];
  return [...own, ...node.getChildren().flatMap(mentionedBy)];
}

function docOf(symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker));
}

function codeOf(node: ts.Declaration): string {
  const isPrivate = (member: ts.Declaration): boolean =>
    (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) !== 0;
  const hidden = ts.isClassDeclaration(node) ? node.members.filter(isPrivate) : [];
  const code = hidden.reduce((text, member) => text.replace(member.getFullText(), ''), node.getText());
  // Nearly every field is read-only, and an optional one may be undefined: api.md says so once.
  return `${ts.isVariableDeclaration(node) ? 'const ' : ''}${code}`
    .replace(/^(export )?(declare )?/, '')
    .replace(/^( +)readonly /gm, '$1')
    .replace(/(\?: .*) \| undefined;$/gm, '$1;')
    .replace(/\{\n\s+((?:[^{}/\n]+;\n\s*)+)\}/g, (_, fields: string) => `{ ${fields.replace(/\s+/g, ' ')}}`);
}

async function describe(symbol: ts.Symbol, heading: string): Promise<string> {
  const source = declarationsOf(symbol).map(codeOf).join('\n');
  const code = await format(source, { parser: 'typescript', printWidth: 120, singleQuote: true });
  const title = `${heading} \`${symbol.name}\`${publicSymbols.has(symbol) ? '' : ' (not exported)'}`;
  return [title, docOf(symbol), `\`\`\`ts\n${code}\`\`\``].filter(Boolean).join('\n\n');
}

/** Each value is followed by the types that it is the first to need. */
async function page({ name, exports }: EntryPoint, shown: Set<ts.Symbol>): Promise<string> {
  const own = new Set(exports.map(resolve));
  const repeated = exports.filter((symbol) => shown.has(resolve(symbol))).map((symbol) => `\`${symbol.name}\``);
  const parts = [`# \`${name}\``];
  if (repeated.length > 0) parts.push(`As in [\`tallgrass\`](tallgrass.md): ${repeated.sort().join(', ')}.`);
  for (const root of [...exports.filter(isValue), ...exports].map(resolve)) {
    const queue = [root];
    for (const symbol of queue) {
      const isElsewhere = publicSymbols.has(symbol) && !own.has(symbol);
      if (shown.has(symbol) || isElsewhere) continue;
      shown.add(symbol);
      parts.push(await describe(symbol, symbol === root ? '##' : '###'));
      queue.push(...declarationsOf(symbol).flatMap(mentionedBy));
    }
  }
  return parts.join('\n\n');
}

function summary({ name, page: file, exports }: EntryPoint, listed: Set<ts.Symbol>): string {
  const values = exports.filter(isValue).map(resolve);
  const rows = values
    .filter((symbol) => !listed.has(symbol))
    .map((symbol) => {
      const [sentence] = docOf(symbol)
        .replace(/\s+/g, ' ')
        .split(/(?<=[.?]) (?=[A-Z`])/);
      return `| [\`${symbol.name}\`](api/${file}#${symbol.name.toLowerCase()}) | ${sentence} |`;
    });
  for (const symbol of values) listed.add(symbol);
  return [`## [\`${name}\`](api/${file})\n`, '| Export | Is |', '| --- | --- |', ...rows].join('\n');
}

/** An index and a page for each entry point, by path. Each declaration appears once. */
export async function apiReference(): Promise<Record<string, string>> {
  const [listed, shown] = [new Set<ts.Symbol>(), new Set<ts.Symbol>()];
  const pages: Record<string, string> = {
    'api.md': [
      '# API reference',
      '`npm run reference` writes these pages from the doc comments. Every entry point but `tallgrass/node` runs in a\n' +
        'browser. Treat fields as read-only. An optional one may also be `undefined`.',
      ...entryPoints.map((entryPoint) => summary(entryPoint, listed)),
    ].join('\n\n'),
  };
  for (const entryPoint of entryPoints) pages[`api/${entryPoint.page}`] = await page(entryPoint, shown);
  return pages;
}
