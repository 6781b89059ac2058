// The emitted modules, with what each top-level name stands for and how often each place ran.
import { dirname, resolve } from 'node:path';
import { parseAst } from 'rolldown/parseAst';
import { declaredBy, fitsExpression, type Declared, type Node } from './syntax.js';

/** A module's text, and how many times in a turn each of its characters runs. */
export interface Profiled {
  readonly code: string;
  readonly heat: Float32Array;
}

export interface Callee {
  readonly module: Module;
  readonly node: Declared;
}

export class Module {
  readonly code: string;
  readonly program: ReturnType<typeof parseAst>;
  readonly names: ReadonlySet<string>;
  /** Its names that code moved to other modules uses. */
  readonly lent = new Set<string>();
  private readonly heat: Float32Array;
  private readonly inlinable = new Map<string, Declared>();
  private readonly imports = new Map<string, { path: string; name: string }>();

  constructor(
    readonly path: string,
    { code, heat }: Profiled,
    private readonly others: ReadonlyMap<string, Module>,
  ) {
    this.code = code;
    this.heat = heat;
    this.program = parseAst(code);
    const statements = this.program.body.map(
      (node) => (node.type === 'ExportNamedDeclaration' && node.declaration) || node,
    );
    this.names = new Set(statements.flatMap(declaredBy));
    for (const node of statements) {
      if (node.type === 'FunctionDeclaration' && fitsExpression(node as Declared, this.names)) {
        this.inlinable.set(declaredBy(node)[0], node as Declared);
      } else if (node.type === 'ImportDeclaration') {
        for (const specifier of node.specifiers) {
          if (specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue;
          const from = { path: resolve(dirname(path), node.source.value), name: specifier.imported.name };
          this.imports.set(specifier.local.name, from);
        }
      }
    }
  }

  heatOf(node: Node): number {
    return this.heat[node.start];
  }

  /** The function behind a top-level name, if it is one that can be inlined. */
  callee(name: string): Callee | undefined {
    const from = this.imports.get(name);
    const module = from ? this.others.get(from.path) : this;
    const node = module?.inlinable.get(from?.name ?? name);
    return module && node && { module, node };
  }
}
