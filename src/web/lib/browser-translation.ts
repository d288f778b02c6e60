// A browser's translator swaps text nodes for <font> elements of its own, and merges or reorders their neighbours.
// React still holds the old nodes, so it throws on removing one and writes new text where nobody sees it
// (https://github.com/facebook/react/issues/11538). Only silencing the error would leave old scores on screen.
// So an element that React finds changed gets React's children back, and the translator then translates them afresh.

/** The part of React's private tree that is read here. e2e/browser-features.spec.ts fails if a new React changes it. */
interface Fiber {
  stateNode: unknown;
  memoizedProps: unknown;
  return: Fiber | null;
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
}

function fiberOf(node: Node): Fiber | undefined {
  const key = Object.keys(node).find((name) => name.startsWith('__reactFiber$'));
  return key ? Reflect.get(node, key) : undefined;
}

function* ancestorsOf(fiber: Fiber): Generator<Fiber> {
  for (let above = fiber.return; above; above = above.return) yield above;
}

function* childrenOf(fiber: Fiber): Generator<Fiber> {
  for (let child = fiber.child; child; child = child.sibling) yield child;
}

/** React keeps two versions of each fiber, and only the way down from the root tells which is on screen. */
function committed(fiber: Fiber): Fiber | undefined {
  const [root, ...path] = [fiber, ...ancestorsOf(fiber)].reverse();
  let found = (root.stateNode as { current?: Fiber } | null)?.current;
  for (const step of path) found = found && [...childrenOf(found)].find((it) => it === step || it === step.alternate);
  return found;
}

/** The nodes that belong right under a fiber, in order, each with its text if it is text. */
function nodesUnder(fiber: Fiber): [node: Node, text: unknown][] {
  return [...childrenOf(fiber)].flatMap((child): [Node, unknown][] => {
    const { stateNode, memoizedProps } = child;
    if (stateNode instanceof Node) return [[stateNode, memoizedProps]];
    const isPortal = stateNode instanceof Object && 'containerInfo' in stateNode;
    return isPortal ? [] : nodesUnder(child);
  });
}

function restoreChildren(parent: Node): void {
  const known = fiberOf(parent);
  const fiber = known && committed(known);
  if (!fiber) return;
  // Text that is an element's only child has no fiber, and React has already replaced all that was there.
  const { children } = fiber.memoizedProps as { children?: unknown };
  if (typeof children === 'string' || typeof children === 'number') return;
  const wanted = new Map(nodesUnder(fiber));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const [node, text] of wanted) {
    // React hides text by emptying it.
    if (node instanceof Text && node.data !== '') node.data = String(text);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

const changed = new Set<Node>();

/** Waits for the end of React's commit, which is still before the next paint. */
function restoreSoon(parent: Node): void {
  if (changed.has(parent)) return;
  changed.add(parent);
  queueMicrotask(() => {
    changed.delete(parent);
    restoreChildren(parent);
  });
}

/** Lets React and the browser's translator share the page. Until something moves React's nodes, it changes nothing. */
export function tolerateBrowserTranslation(): void {
  const { insertBefore, removeChild } = Node.prototype;
  const wasMoved = (child: Node, parent: Node): boolean => child.parentNode !== parent && fiberOf(child) !== undefined;

  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (!wasMoved(child, this)) return removeChild.call(this, child) as Child;
    restoreSoon(this);
    return child.parentNode?.removeChild(child) ?? child;
  };

  Node.prototype.insertBefore = function <Added extends Node>(this: Node, added: Added, before: Node | null): Added {
    const lost = before && wasMoved(before, this);
    if (lost) restoreSoon(this);
    return insertBefore.call(this, added, lost ? null : before) as Added;
  };

  Object.defineProperty(Text.prototype, 'nodeValue', {
    configurable: true,
    get(this: Text): string {
      return this.data;
    },
    set(this: Text, value: string | null): void {
      const text = String(value ?? '');
      const fiber = text === this.data ? undefined : fiberOf(this);
      this.data = text;
      // Any other text comes from a translator, whose work must not be undone.
      if (!fiber || ![fiber.memoizedProps, fiber.alternate?.memoizedProps, ''].includes(text)) return;
      const home = [...ancestorsOf(fiber)].find(({ stateNode }) => stateNode instanceof Node)?.stateNode;
      if (home instanceof Node && home !== this.parentNode) restoreSoon(home);
    },
  });
}
