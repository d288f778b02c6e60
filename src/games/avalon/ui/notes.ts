import { stored, useStored } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';

/** A player's guesses about a seat, in the order that taps go through them. */
const MARKS = ['good', 'evil', 'merlin'] as const;
export type Mark = (typeof MARKS)[number];

/** The notes of older matches are forgotten. */
const MOST_KEPT = 50;

interface Page {
  key: string;
  awake: boolean;
  marks: Partial<Record<Seat, Mark>>;
}

function readPages(found: unknown): Page[] {
  if (!Array.isArray(found)) return [];
  return found.slice(0, MOST_KEPT).map((page) => ({
    key: String(page?.key),
    awake: page?.awake === true,
    marks: Object.fromEntries(Object.entries(page?.marks ?? {}).filter(([, mark]) => MARKS.includes(mark as Mark))),
  })) as Page[];
}

const notebook = stored('avalon.notes', readPages);

/** What one player keeps about one match. It stays in this browser, and the host never hears of it. */
export interface Notes extends Pick<Page, 'awake' | 'marks'> {
  wake(): void;
  /** Gives the seat the next mark, or none after the last. */
  mark(seat: Seat): void;
}

/** Null for an onlooker and in a replay. Players who share a device have notes of their own. */
export function useNotes(matchId: string | undefined, seat: Seat | null): Notes | null {
  const pages = useStored(notebook);
  if (matchId === undefined || seat === null) return null;
  const key = `${matchId} ${seat}`;
  const page = pages.find((kept) => kept.key === key) ?? { key, awake: false, marks: {} };
  const write = (change: Partial<Page>): void =>
    notebook.set([{ ...page, ...change }, ...pages.filter((kept) => kept !== page)].slice(0, MOST_KEPT));
  return {
    ...page,
    wake: () => write({ awake: true }),
    mark(other) {
      const now = page.marks[other];
      write({ marks: { ...page.marks, [other]: MARKS[now ? MARKS.indexOf(now) + 1 : 0] } });
    },
  };
}
