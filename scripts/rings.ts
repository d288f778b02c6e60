// Finds folders that import each other, at every depth. dependency-cruiser's own rule for folders sees only a ring
// between the very folders that hold the files, and misses one that passes through their subfolders.

export type Import = [from: string, to: string];

/** The two children of the deepest folder that holds both files. */
function siblingsOf([from, to]: Import): Import {
  const [a, b] = [from.split('/'), to.split('/')];
  const depth = a.findIndex((name, index) => name !== b[index]) + 1;
  return [a.slice(0, depth).join('/'), b.slice(0, depth).join('/')];
}

/** For each file or folder that lies on a ring of siblings, the imports that make its shortest ring. */
export function ringsOf(imports: readonly Import[]): Import[][] {
  const edges = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = siblingsOf(each);
    edges.set(from, (edges.get(from) ?? new Map<string, Import>()).set(to, each));
  }
  const rings = new Map<string, Import[]>();
  for (const start of edges.keys()) {
    const paths = new Map<string, Import[]>([[start, []]]);
    for (const [node, path] of paths) {
      const back = edges.get(node)?.get(start);
      if (back) {
        const ring = [...path, back].sort();
        rings.set(String(ring), ring);
        break;
      }
      for (const [next, step] of edges.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...path, step]);
    }
  }
  return [...rings.values()];
}
