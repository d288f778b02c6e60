import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { Page } from '../../protocol/paging.ts';
import { OPTIONAL } from '../api/query.ts';
import { attempt } from './Toasts.tsx';
import './lists.css';

interface PagedListOptions<Answer extends Page<unknown>> {
  queryKey: readonly unknown[];
  fetchPage(after: string | undefined): Promise<Answer>;
  keyOf(item: Answer['items'][number]): unknown;
  /** The first page, where it came with something else. */
  first?: Answer;
}

interface PagedList<Answer extends Page<unknown>> {
  /** Undefined while it loads. */
  first: Answer | undefined;
  items: Answer['items'][number][];
  /** The button that fetches another page. */
  more: ReactNode;
  reload(): void;
}

export function usePagedList<Answer extends Page<unknown>>({
  queryKey,
  fetchPage,
  keyOf,
  first,
}: PagedListOptions<Answer>): PagedList<Answer> {
  const { data, fetchNextPage, isFetching, refetch } = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: first?.next ?? undefined,
    getNextPageParam: ({ next }) => next,
    ...(first && { ...OPTIONAL, enabled: false }),
  });
  const pages = [...(first ? [first] : []), ...(data?.pages ?? [])];
  // A live first page may gain a row that a later one has too.
  const items = new Map(pages.flatMap((page) => page.items).map((item) => [keyOf(item), item]));
  const more = pages.at(-1)?.next && (
    <Button className="show-more" busy={isFetching} onClick={() => attempt(fetchNextPage({ throwOnError: true }))}>
      {t('site.showMore')}
    </Button>
  );
  return {
    first: pages.at(0),
    items: [...items.values()],
    more,
    reload: () => attempt(refetch({ throwOnError: true })),
  };
}
