// V8 takes a module's functions, imports and exports to be variables: before each call, even an inlined one, it loads
// the name and checks that it still holds the same function. It trusts only a constant that is not itself exported.
import { parseAst } from 'rolldown/parseAst';

type Statement = ReturnType<typeof parseAst>['body'][number];

/**
 * Rewrites a bundled chunk so that its code calls through such constants alone. A constant copies the value that it
 * finds, so a chunk that exports a `let` is refused, and chunks in an import cycle would throw as they load.
 */
export function pinBindings(code: string): string {
  const { body, hashbang } = parseAst(code);
  const top: string[] = hashbang ? [code.slice(hashbang.start, hashbang.end)] : [];
  const rest: string[] = [];
  const source = ({ start, end }: Pick<Statement, 'start' | 'end'>): string => code.slice(start, end);
  const variables = body.flatMap((statement) =>
    statement.type === 'VariableDeclaration' && statement.kind === 'let'
      ? statement.declarations.map(({ id }) => source(id))
      : [],
  );

  for (const statement of body) {
    if (statement.type === 'FunctionDeclaration' && statement.id) {
      // It moves to the top, as a declaration is hoisted.
      const { start, end, id } = statement;
      top.push(`const ${id.name} = ${code.slice(start, id.start)}${code.slice(id.end, end)};`);
    } else if (statement.type === 'ImportDeclaration' && statement.source.value.startsWith('.')) {
      const aliases = statement.specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier') throw new Error(`Cannot pin ${source(statement)}`);
        return `${source(specifier.imported)} as ${specifier.local.name}$in`;
      });
      top.push(`import { ${aliases.join(', ')} } from ${source(statement.source)};`);
      top.push(...statement.specifiers.map(({ local: { name } }) => `const ${name} = ${name}$in;`));
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.source && !statement.declaration) {
      for (const { local, exported } of statement.specifiers) {
        if (variables.includes(source(local))) throw new Error(`Cannot pin the exported variable ${source(local)}`);
        const alias = `${source(exported)}$out`;
        rest.push(`const ${alias} = ${source(local)};`, `export { ${alias} as ${source(exported)} };`);
      }
    } else rest.push(source(statement));
  }
  return [...top, ...rest, ''].join('\n');
}
