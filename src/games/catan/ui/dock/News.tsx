import type { ReactNode } from 'react';
import { Note, PhraseText } from 'turnhall/kit';
import type { Table } from '../table.ts';
import { newsFor } from './news-for.ts';

export function News({ table: { events, seat, result } }: { table: Table }): ReactNode {
  const news = seat === null || result ? null : newsFor(events, seat);
  return (
    news && (
      <Note key={news.index} kind="answer">
        <PhraseText text={news.text} />
      </Note>
    )
  );
}
