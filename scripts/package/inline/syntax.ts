// What the inliner needs to know about a module's syntax.
import type { ESTree } from 'rolldown/utils';

export type Node = ESTree.Node;
export type Callable = ESTree.Function | ESTree.ArrowFunctionExpression;
export type Declared = ESTree.Function & { readonly body: ESTree.FunctionBody };

/** In source order, less the names of properties, so that every identifier among them is a variable. */
export function childrenOf(node: Node): Node[] {
  const isPlain = !('computed' in node && node.computed);
  return Object.entries(node)
    .filter(([key]) => !(isPlain && (key === 'key' || key === 'property')))
    .flatMap(([, value]) => value as Node | null)
    .filter((value): value is Node => value?.type !== undefined)
    .sort((first, second) => first.start - second.start);
}

export function everyNode(node: Node): Node[] {
  return [node, ...childrenOf(node).flatMap(everyNode)];
}

export function isCallable(node: Node): node is Callable {
  return /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);
}

/** The variables that a pattern declares or assigns. */
function targetsOf(pattern: Node): string[] {
  if (pattern.type === 'Identifier') return [pattern.name];
  if (pattern.type === 'MemberExpression') return [];
  return pattern.type === 'AssignmentPattern' ? targetsOf(pattern.left) : childrenOf(pattern).flatMap(targetsOf);
}

/** The variables that this one node declares. */
export function declaredBy(node: Node): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => targetsOf(id));
  if (node.type === 'CatchClause') return node.param ? targetsOf(node.param) : [];
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
  return 'id' in node && node.id && node.type !== 'VariableDeclarator' ? targetsOf(node.id) : [];
}

/** Every parameter and variable within a function, once for each time that it is declared. */
export function localsOf(owner: Node): string[] {
  return everyNode(owner).flatMap((node) => [
    ...(isCallable(node) ? node.params.flatMap(targetsOf) : []),
    ...(node === owner ? [] : declaredBy(node)),
  ]);
}

export function assignedIn(owner: Node): string[] {
  return everyNode(owner).flatMap((node) => {
    if (node.type === 'UpdateExpression') return targetsOf(node.argument);
    if (node.type === 'AssignmentExpression') return targetsOf(node.left);
    const isLoop = node.type === 'ForInStatement' || node.type === 'ForOfStatement';
    return isLoop && node.left.type !== 'VariableDeclaration' ? targetsOf(node.left) : [];
  });
}

const NO_EXPRESSION_FORM = /Function|Class|This|MetaProperty|RestElement|(?<!Block|If|Return|Expression)Statement/;

/** Can its body become one expression, in which each name means one thing and only its own variables change? */
export function fitsExpression(callee: Declared, outerNames: ReadonlySet<string>): boolean {
  const locals = localsOf(callee);
  const isForeign = (node: Node): boolean =>
    NO_EXPRESSION_FORM.test(node.type) ||
    (node.type === 'VariableDeclaration' && node.kind === 'var') ||
    (node.type === 'Identifier' && node.name === 'arguments');
  return (
    !callee.async &&
    !callee.generator &&
    !childrenOf(callee).flatMap(everyNode).some(isForeign) &&
    locals.every((name, index) => locals.indexOf(name) === index && !outerNames.has(name)) &&
    assignedIn(callee).every((name) => locals.includes(name))
  );
}
