import { Fragment, type ReactNode, useState } from 'react';
import { Button } from '../../kit/index.ts';
import type { Sheet } from '../../protocol/admin.ts';
import { useFetched } from '../api/fetched.ts';
import { Panel } from '../components/Page.tsx';

interface PagedListProps<Item> {
  title: string;
  path: string;
  /** What to say when there is nothing. */
  empty: string;
  /** Draws an `li`. */
  children(item: Item, reload: () => void): ReactNode;
}

export function PagedList<Item extends { id: string }>({
  title,
  path,
  empty,
  children,
}: PagedListProps<Item>): ReactNode {
  const [page, setPage] = useState(0);
  const [sheet, reload] = useFetched<Sheet<Item>>(`${path}?page=${page}`);
  const refresh = (
    <Button size="small" tone="quiet" icon="again" onClick={reload}>
      Refresh
    </Button>
  );
  return (
    <Panel title={title} aside={refresh}>
      {sheet?.items.length === 0 && <p className="th-hint">{page > 0 ? 'There are no more.' : empty}</p>}
      <ul className="rows">
        {sheet?.items.map((item) => (
          <Fragment key={item.id}>{children(item, reload)}</Fragment>
        ))}
      </ul>
      <div className="th-row">
        {page > 0 && <Button onClick={() => setPage(page - 1)}>Previous page</Button>}
        {sheet?.more && <Button onClick={() => setPage(page + 1)}>Next page</Button>}
      </div>
    </Panel>
  );
}
