import { expect, test } from 'vitest';
import { EFFECT_TEMPO, EFFECTS } from './effects.ts';
import { type Score, scoreOf } from './notes.ts';

function atSixty(...parts: string[]): Score {
  return scoreOf({ beatsPerMinute: 60, parts: parts.map((notes) => ({ voice: 'flute', notes })) });
}

test('pitches, lengths, rests and chords are read', () => {
  const { notes, length } = atSixty('A4 -:0.5 | C#5:2 Bb3+A3');
  expect(notes.map((note) => [Math.round(note.hertz), note.start, note.length])).toEqual([
    [440, 0, 1],
    [554, 1.5, 2],
    [233, 3.5, 1],
    [220, 3.5, 1],
  ]);
  expect(length).toBe(4.5);
});

test('a short part repeats until the longest ends', () => {
  expect(atSixty('-:5', 'C3:2', '').notes.map((note) => note.start)).toEqual([0, 2, 4]);
});

test.each(['H4', 'C', 'C4:0', 'C4:long'])('the note %s is refused by name', (word) => {
  expect(() => atSixty(word)).toThrow(`"${word}"`);
});

test.each(Object.entries(EFFECTS))('the effect %s has notes and is short', (_, parts) => {
  const { notes, length } = scoreOf({ beatsPerMinute: EFFECT_TEMPO, parts }, { repeatParts: false });
  expect(notes.length).toBeGreaterThan(0);
  expect(length).toBeLessThan(2);
});
