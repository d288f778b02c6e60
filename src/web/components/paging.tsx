import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import type { Page } from '../../protocol/lobby.ts';
import { fetchAnswer } from './parts.tsx';
import { attempt } from './Toasts.tsx';

/** A list's first page with those fetched after it, and the button that fetches another. `path` ends in `?` or `&`. */
export function usePages<Item>(
  first: Page<Item>,
  path: string,
  keyOf: (item: Item) => unknown,
): [items: Item[], more: ReactNode] {
  const [later, setLater] = useState<Page<Item>[]>([]);
  const [busy, setBusy] = useState(false);
  const pages = [first, ...later];
  const { next } = later.at(-1) ?? first;
  const fetchMore = async (): Promise<void> => {
    setBusy(true);
    const fetched = fetchAnswer<Page<Item>>(`${path}after=${next}`);
    await attempt(fetched.then((page) => setLater([...later, page])));
    setBusy(false);
  };
  // A live first page may take in a row that a later one has too.
  const items = new Map(pages.flatMap((page) => page.items).map((item) => [keyOf(item), item]));
  const more = next !== null && (
    <Button className="show-more" busy={busy} onClick={fetchMore}>
      Show more
    </Button>
  );
  return [[...items.values()], more];
}
