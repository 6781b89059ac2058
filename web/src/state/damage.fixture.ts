import fc from 'fast-check';

function pathsIn(value: unknown, path: string[] = []): string[][] {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

const oddities = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(undefined, null, [], {}, -1, 0, 1.5, 1e9),
  fc.constantFrom('', '__proto__', 'constructor', 'wild', 'trainer', 'emerald'),
);

/** The JSON with any one value replaced. Each depth is as likely as another, so that a long list does not get it all. */
export function damaged(json: string): fc.Arbitrary<string> {
  const paths = pathsIn(JSON.parse(json));
  const depths = [...new Set(paths.map(({ length }) => length))];
  const levels = depths.map((depth) => paths.filter(({ length }) => length === depth));
  return fc.tuple(fc.constantFrom(...levels), fc.nat(), oddities).map(([level, place, value]) => {
    const path = level[place % level.length];
    const file = JSON.parse(json);
    path.slice(0, -1).reduce((parent, key) => parent[key], file)[path[path.length - 1]] = value;
    return JSON.stringify(file);
  });
}
