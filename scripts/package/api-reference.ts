// The public API as Markdown, read from the built declarations and their doc comments.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

type Declaration = ts.NamedDeclaration & { name: ts.Node };

const { exports: entryMap } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries<{ types?: string }>(entryMap).flatMap(([path, { types }]) =>
  types ? [{ name: path.replace('.', 'tallgrass'), file: types }] : [],
);
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();

function resolve(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A symbol's declarations, if they are at the top level of one of this package's files. */
function declarationsOf(symbol: ts.Symbol): Declaration[] {
  const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes('node_modules');
  const isTopLevel = (node: ts.Node): boolean =>
    ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
  return (symbol.declarations ?? []).filter((node) => isOurs(node) && isTopLevel(node)) as Declaration[];
}

function mentionedBy(node: ts.Node, found: Set<ts.Symbol>): void {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  if (symbol && declarationsOf(resolve(symbol)).length > 0) found.add(resolve(symbol));
  node.forEachChild((child) => mentionedBy(child, found));
}

function describe(symbol: ts.Symbol, name: string, isExported: boolean): string {
  const code = declarationsOf(symbol)
    .map((node) =>
      node
        .getText()
        .replace(/^(export )?(declare )?/, '')
        .replace(/^ +private .*\n/gm, '')
        .replaceAll('    ', '  '),
    )
    .join('\n');
  const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return [`### \`${name}\`${isExported ? '' : ' (not exported)'}`, doc, `\`\`\`ts\n${code}\n\`\`\``]
    .filter(Boolean)
    .join('\n\n');
}

/** Each declaration appears once, under the first entry point that exports or mentions it. */
export function apiReference(): string {
  const exported = entries.map(({ file }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  });
  const publicSymbols = new Set(exported.flat().map(resolve));
  const shown = new Set<ts.Symbol>();

  const sections = entries.map(({ name }, index) => {
    const own = exported[index].filter((symbol) => !shown.has(resolve(symbol)));
    const repeated = exported[index].filter((symbol) => !own.includes(symbol)).map((symbol) => `\`${symbol.name}\``);
    const reached = new Set(own.map(resolve));
    for (const symbol of reached) declarationsOf(symbol).forEach((node) => mentionedBy(node, reached));
    const supporting = [...reached].filter((symbol) => !publicSymbols.has(symbol) && !shown.has(symbol));
    for (const symbol of [...own.map(resolve), ...supporting]) shown.add(symbol);
    return [
      `## \`${name}\``,
      ...(repeated.length > 0 ? [`As above: ${repeated.join(', ')}.`] : []),
      ...own.map((symbol) => describe(resolve(symbol), symbol.name, true)),
      ...supporting.map((symbol) => describe(symbol, symbol.name, false)),
    ];
  });
  return sections.flat().join('\n\n');
}
