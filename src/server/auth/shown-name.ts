import { listedName, safeName, tagOf } from '../../protocol/names.ts';

/** A name for the site's lists. Any number of guests may share one, so each of them has a tag to show beside it. */
export function shownName(id: string, stored: string, kind: string): { name: string; tag?: string } {
  const listed = listedName({ id, name: stored, kind });
  if (kind !== 'guest') return { name: listed };
  const name = safeName({ id, name: stored });
  return name === listed ? { name } : { name, tag: tagOf(id) };
}
