import { nim } from '../engine/nim.fixture.ts';

/** Nim in which a take of 0 is a private note, allowed at any time, and a take can be undone. */
export const withNotes = {
  ...nim,
  schemas: { ...nim.schemas, action: { safeParse: (data) => ({ success: true, data }) } },
  check: (heap, seat, action) => (action.take === 0 ? undefined : nim.check(heap, seat, action)),
  apply(heap, seat, action, effects) {
    if (action.take === 0) effects.log?.confide([seat], { type: 'took', seat, count: 0 });
    else nim.apply(heap, seat, action, effects);
  },
  undoable: (_heap, _seat, action) => action.take > 0,
};
