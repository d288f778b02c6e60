import { Fragment, type ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import type { Page } from '../../protocol/paging.ts';
import { queryClient } from '../api/query.ts';
import { Panel } from '../components/Page.tsx';
import { usePagedList } from '../components/paging.tsx';

interface ListPanelProps<Item> {
  title: string;
  fetchPage(after: string | undefined): Promise<Page<Item>>;
  /** The text for an empty list. */
  empty: string;
  /** Draws an `li`. */
  children(item: Item): ReactNode;
}

/** After a ban or a dismissal, which any of the lists may show. */
export const reloadLists = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['admin'] });

export function ListPanel<Item extends { id: string }>({
  title,
  fetchPage,
  empty,
  children,
}: ListPanelProps<Item>): ReactNode {
  const { first, items, more, reload } = usePagedList({ queryKey: ['admin', title], fetchPage, keyOf: ({ id }) => id });
  const refresh = (
    <Button size="small" tone="quiet" icon="again" onClick={reload}>
      {t('admin.refresh')}
    </Button>
  );
  return (
    <Panel title={title} aside={refresh}>
      {items.length === 0 && <p className="th-hint">{first ? empty : t('admin.loading')}</p>}
      <ul className="rows">
        {items.map((item) => (
          <Fragment key={item.id}>{children(item)}</Fragment>
        ))}
      </ul>
      {more}
    </Panel>
  );
}
