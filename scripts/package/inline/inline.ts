// Replaces each hot call with the body of its function, written as one expression. V8 inlines at most 920 bytes of
// bytecode into a function, and a turn is some hundreds of small calls.
import type { ESTree } from 'rolldown/utils';
import { Module, type Callee, type Profiled } from './modules.js';
import { assignedIn, childrenOf, everyNode, isCallable, localsOf, type Node } from './syntax.js';

/** In calls a turn. Colder calls gain nothing that shows, and make the package larger. */
const HOT = 0.25;

/** One copy of a function's body, where it was declared or in place of a call. */
interface Copy {
  readonly module: Module;
  readonly locals: readonly string[];
  readonly assigned: readonly string[];
  /** The variables of the function that the copy is in, which keep their names. */
  readonly hiding: readonly string[];
  readonly renamed: ReadonlyMap<string, string>;
  /** The part of the function's runs that this copy takes. */
  readonly share: number;
  readonly enclosing: readonly Node[];
  /** The variables that the outermost function must declare, or null where there is no place to. */
  readonly variables: string[] | null;
}

function calleeOf(node: Node, module: Module): Callee | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return undefined;
  const callee = module.callee(node.callee.name);
  const isPlain = node.arguments.every(({ type }) => type !== 'SpreadElement');
  return callee && isPlain && node.arguments.length <= callee.node.params.length ? callee : undefined;
}

class Rewriter {
  private readonly borrowed = new Map<Module, Set<string>>();
  private copies = 0;

  constructor(
    private readonly module: Module,
    private readonly runsMoved: ReadonlyMap<Node, number>,
  ) {}

  rewrite(): string {
    const { module } = this;
    const top = {
      module,
      locals: [],
      assigned: [],
      hiding: [],
      renamed: new Map(),
      share: 1,
      enclosing: [],
      variables: null,
    };
    const code = this.text(module.program, top);
    // These come last, by when their modules have been loaded, so the order of loading stays as it was.
    const imports = [...this.borrowed].map(([owner, names], index) => {
      const list = [...names].map((name) => `${name}$lent as ${name}$from${index}`);
      return `import { ${list.join(', ')} } from ${JSON.stringify(owner.path)};`;
    });
    return [code, ...imports].join('\n');
  }

  private text(node: Node, copy: Copy): string {
    if (node.type === 'Identifier') return copy.renamed.get(node.name) ?? this.reach(node.name, copy.module);
    if (node.type === 'Property' && node.shorthand) {
      return `${copy.module.code.slice(node.key.start, node.key.end)}: ${this.text(node.value, copy)}`;
    }
    if (isCallable(node)) return this.functionText(node, node.body, copy);
    if (node.type === 'ClassBody') return this.splice(node, { ...copy, variables: null });
    return (node.type === 'CallExpression' && this.inlined(node, copy)) || this.splice(node, copy);
  }

  private splice(node: Node, copy: Copy, textOf = (child: Node): string => this.text(child, copy)): string {
    const { code } = copy.module;
    let text = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      // A name that is imported or exported as it stands is two nodes in one place.
      if (child.start < at) continue;
      text += code.slice(at, child.start) + textOf(child);
      at = child.end;
    }
    return text + code.slice(at, node.end);
  }

  /** A top-level name of the module that some code came from, as the module being written knows it. */
  private reach(name: string, owner: Module): string {
    if (owner === this.module || !owner.names.has(name)) return name;
    owner.lent.add(name);
    this.borrowed.set(owner, (this.borrowed.get(owner) ?? new Set<string>()).add(name));
    return `${name}$from${[...this.borrowed.keys()].indexOf(owner)}`;
  }

  private functionText(node: Node, body: Node | null, outer: Copy): string {
    const locals = [...outer.locals, ...localsOf(node)];
    const signature: Copy = {
      ...outer,
      locals,
      hiding: locals,
      assigned: [...outer.assigned, ...assignedIn(node)],
      share: 1 - (this.runsMoved.get(node) ?? 0) / (this.module.heatOf(body ?? node) || 1),
      enclosing: [node],
      variables: null,
    };
    return this.splice(node, signature, (child) => {
      if (child !== body || body.type !== 'BlockStatement') return this.text(child, signature);
      const variables: string[] = [];
      const text = this.text(body, { ...signature, variables });
      return variables.length === 0 ? text : `{ let ${variables.join(', ')};${text.slice(1)}`;
    });
  }

  /** The callee's body in place of a call, or null if the call is to stay. */
  private inlined(call: ESTree.CallExpression, caller: Copy): string | null {
    const runs = caller.module.heatOf(call) * caller.share;
    const callee = runs >= HOT && calleeOf(call, caller.module);
    if (!callee || caller.variables === null || caller.enclosing.includes(callee.node)) return null;
    if (this.isShadowed(call, callee, caller)) return null;

    const { module, node } = callee;
    const locals = localsOf(node);
    const suffix = `$${this.copies++}_`;
    const renamed = new Map(locals.map((name) => [name, name + suffix]));
    const share = runs / module.heatOf(node.body);
    const enclosing = [...caller.enclosing, node];
    const copy = { ...caller, module, locals, assigned: assignedIn(node), renamed, share, enclosing };
    const steps = node.params.flatMap((param, index) => this.bind(param, call.arguments[index], caller, copy, renamed));
    caller.variables.push(...[...renamed.values()].filter((name) => name.endsWith(suffix)));
    // The 0 keeps a returned method from being called on its object.
    return `(${[0, ...steps, this.expression(node.body.body, copy)].join(', ')})`;
  }

  /** Does a variable of the function being written hide the callee, or a name that the callee uses? */
  private isShadowed({ callee: name }: ESTree.CallExpression, { module, node }: Callee, caller: Copy): boolean {
    if (name.type === 'Identifier' && caller.locals.includes(name.name)) return true;
    const own = localsOf(node);
    const keepsName = (used: string): boolean =>
      !own.includes(used) && (module === this.module || !module.names.has(used));
    const isHidden = (used: string): boolean =>
      caller.hiding.includes(used) || (module !== this.module && this.module.names.has(used));
    return everyNode(node).some((part) => part.type === 'Identifier' && keepsName(part.name) && isHidden(part.name));
  }

  /** The assignments that give a parameter its value. One that never changes just takes its argument's name. */
  private bind(param: Node, given: Node | undefined, caller: Copy, copy: Copy, renamed: Map<string, string>): string[] {
    const value = given ? this.text(given, caller) : 'undefined';
    if (param.type === 'AssignmentPattern') {
      const target = this.text(param.left, copy);
      return [`${target} = ${value}`, `${target} === undefined && (${target} = ${this.text(param.right, copy)})`];
    }
    const isSteady =
      given?.type === 'Identifier' && caller.locals.includes(given.name) && !caller.assigned.includes(given.name);
    if (!isSteady || param.type !== 'Identifier' || copy.assigned.includes(param.name)) {
      return [`(${this.text(param, copy)} = ${value})`];
    }
    renamed.set(param.name, value);
    return [];
  }

  private expression([first, ...rest]: readonly Node[], copy: Copy): string {
    const then = (step: string): string => `(${step}), ${this.expression(rest, copy)}`;
    const valueOf = (node: Node | null): string => (node ? this.text(node, copy) : 'undefined');
    switch (first?.type) {
      case 'BlockStatement':
        return this.expression([...first.body, ...rest], copy);
      case 'ReturnStatement':
        return valueOf(first.argument);
      case 'ExpressionStatement':
        return then(valueOf(first.expression));
      case 'VariableDeclaration':
        return then(first.declarations.map(({ id, init }) => `${valueOf(id)} = ${valueOf(init)}`).join(', '));
      case 'IfStatement': {
        // Where a branch may return, what follows has to go inside both.
        const returns = everyNode(first).some(({ type }) => type === 'ReturnStatement');
        const branch = (taken: Node | null): string =>
          `(${this.expression([...(taken ? [taken] : []), ...(returns ? rest : [])], copy)})`;
        const choice = `(${valueOf(first.test)}) ? ${branch(first.consequent)} : ${branch(first.alternate)}`;
        return returns ? choice : then(choice);
      }
      default:
        return 'undefined';
    }
  }
}

/** How many of each function's runs come from hot calls, and so no longer reach its own copy. */
function runsMovedFrom(modules: Iterable<Module>): Map<Node, number> {
  const moved = new Map<Node, number>();
  for (const module of modules) {
    for (const node of everyNode(module.program)) {
      const callee = module.heatOf(node) >= HOT && calleeOf(node, module);
      if (callee) moved.set(callee.node, (moved.get(callee.node) ?? 0) + module.heatOf(node));
    }
  }
  return moved;
}

/** The new text of each module, by its absolute path. */
export function inlineHotCalls(profile: ReadonlyMap<string, Profiled>): Map<string, string> {
  const modules = new Map<string, Module>();
  for (const [path, profiled] of profile) modules.set(path, new Module(path, profiled, modules));
  const runsMoved = runsMovedFrom(modules.values());
  const rewritten = [...modules.values()].map((module) => ({
    module,
    code: new Rewriter(module, runsMoved).rewrite(),
  }));
  return new Map(
    rewritten.map(({ module: { path, lent }, code }) => {
      const exports = [...lent].map((name) => `${name} as ${name}$lent`);
      return [path, `${code}\nexport { ${exports.join(', ')} };\n`];
    }),
  );
}
