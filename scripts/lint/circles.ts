// Finds import circles between folders. Files of one folder may need each other, but two folders may not.

/** For each file, the files that it imports. Paths have forward slashes. */
export type Imports = ReadonlyMap<string, readonly string[]>;

/** For each file or folder, its neighbours that it imports from, each with one import as an example. */
type Graph = Map<string, Map<string, string>>;

/** An import joins the two entries of the innermost folder that holds both of its ends. A folder's name ends in a slash. */
function graphOf(imports: Imports): Graph {
  const graph: Graph = new Map();
  for (const [file, targets] of imports) {
    for (const target of targets) {
      const [from, to] = [file, target].map((path) => path.split(/(?<=\/)/));
      const depth = from.findIndex((part, i) => part !== to[i]) + 1;
      const [source, sink] = [from, to].map((parts) => parts.slice(0, depth).join(''));
      graph.set(source, (graph.get(source) ?? new Map()).set(sink, `${file} imports ${target}`));
    }
  }
  return graph;
}

/** The imports along a shortest way from `start` back to itself, or null. */
function circleThrough(graph: Graph, start: string): string[] | null {
  const ways = new Map<string, string[]>([[start, []]]);
  for (const [node, way] of ways) {
    for (const [next, example] of graph.get(node) ?? []) {
      if (next === start) return [...way, example];
      if (!ways.has(next)) ways.set(next, [...way, example]);
    }
  }
  return null;
}

/** For each folder that is on a circle, the imports that make one. */
export function folderCircles(imports: Imports): Map<string, string[]> {
  const graph = graphOf(imports);
  const folders = [...graph.keys()].filter((node) => node.endsWith('/'));
  return new Map(
    folders.flatMap((folder) => {
      const circle = circleThrough(graph, folder);
      return circle ? [[folder, circle]] : [];
    }),
  );
}
