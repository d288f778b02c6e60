import { expect, test } from 'vitest';
import { mergeNotes } from './note-merge.ts';

test.each([
  ['both add a line', 'a', 'a\nmine', 'a\ntheirs', 'a\ntheirs\nmine'],
  ['both begin a note', '', 'mine', 'theirs', 'theirs\nmine'],
  ['each changes another line', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['both change one line', 'a', 'a mine', 'a theirs', 'a theirs\na mine'],
  ['one deletes a line and one adds', 'a\nb', 'b', 'a\nb\nc', 'b\nc'],
  ['one deletes what the other changes', 'a', '', 'a!', 'a!'],
  ['a line is repeated', 'pass', 'pass\npass', 'x\npass', 'x\npass\npass'],
  ['both made the same edit', 'a', 'b\n\nc', 'b\n\nc', 'b\n\nc'],
  ['only they edited', 'a\nb', 'a\nb', 'b\na', 'b\na'],
])('notes are merged when %s', (_case, base, mine, theirs, merged) => {
  expect(mergeNotes(base, mine, theirs)).toBe(merged);
});
