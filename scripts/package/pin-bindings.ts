// V8 takes a module's functions, imports and exports to be variables: before each call, even an inlined one, it loads
// the name and checks that it still holds the same function. It trusts only a constant that is not itself exported.
import MagicString, { type SourceMap } from 'magic-string';
import { parseAst } from 'rolldown/parseAst';

type Statement = ReturnType<typeof parseAst>['body'][number];

/**
 * Rewrites a bundled chunk so that its code calls through such constants alone. A constant copies the value that it
 * finds, so a chunk that exports a `let` is refused, and chunks in an import cycle would throw as they load.
 */
export function pinBindings(code: string): { code: string; map: SourceMap } {
  const { body, hashbang } = parseAst(code);
  const edited = new MagicString(code);
  const top = hashbang ? hashbang.end + 1 : 0;
  const source = ({ start, end }: Pick<Statement, 'start' | 'end'>): string => code.slice(start, end);
  const variables = body.flatMap((statement) =>
    statement.type === 'VariableDeclaration' && statement.kind === 'let'
      ? statement.declarations.map(({ id }) => source(id))
      : [],
  );
  // Functions and imports are hoisted, so their constants must come before all else.
  const firstOther = body.find(({ type }) => type !== 'FunctionDeclaration' && type !== 'ImportDeclaration');

  for (const statement of body) {
    const { start, end } = statement;
    if (statement.type === 'FunctionDeclaration' && statement.id) {
      const { id } = statement;
      edited.remove(id.start, id.end).prependRight(start, `const ${id.name} = `).appendLeft(end, ';\n');
      if (firstOther && start > firstOther.start) edited.move(start, end, firstOther.start);
    } else if (statement.type === 'ImportDeclaration' && statement.source.value.startsWith('.')) {
      const aliases = statement.specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier') throw new Error(`Cannot pin ${source(statement)}`);
        return `${source(specifier.imported)} as ${specifier.local.name}$in`;
      });
      const constants = statement.specifiers.map(({ local: { name } }) => `const ${name} = ${name}$in;\n`);
      edited.remove(start, end);
      edited.appendLeft(
        top,
        `import { ${aliases.join(', ')} } from ${source(statement.source)};\n${constants.join('')}`,
      );
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.source && !statement.declaration) {
      const exports = statement.specifiers.map(({ local, exported }) => {
        if (variables.includes(source(local))) throw new Error(`Cannot pin the exported variable ${source(local)}`);
        const alias = `${source(exported)}$out`;
        return `const ${alias} = ${source(local)};\nexport { ${alias} as ${source(exported)} };`;
      });
      edited.update(start, end, exports.join('\n'));
    }
  }
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
}
