export type Voice = 'pluck' | 'flute' | 'horn' | 'bell' | 'pad' | 'bass' | 'drum' | 'rattle';

export interface Part {
  voice: Voice;
  /**
   * Notes with spaces between them: `D4` lasts a beat, `F#4:1.5` a beat and a half, `D3+A3:4` is a chord and `-:2` a
   * rest. Bar lines (`|`) are for the reader. A part that is shorter than the others repeats.
   */
  notes: string;
  /** From 0 to 1. The default is 1. */
  volume?: number;
}

/** A piece of music as data. It loops. */
export interface Tune {
  beatsPerMinute: number;
  parts: Part[];
}

/** Its start and length are in seconds. */
export interface Note {
  voice: Voice;
  hertz: number;
  start: number;
  length: number;
  volume: number;
}

export interface Score {
  /** In the order in which they start. */
  notes: Note[];
  length: number;
}

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

function hertzOf(pitch: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a pitch such as C4, F#3 or Bb5.`);
  const semitones = SEMITONES_FROM_A[letter] + Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (semitones / 12 + Number(octave) - 4);
}

function readPart({ voice, notes: text, volume = 1 }: Part, beat: number): Score {
  const notes: Note[] = [];
  let start = 0;
  for (const word of text.match(/[^\s|]+/g) ?? []) {
    const [chord, beats = '1'] = word.split(':');
    const length = Number(beats) * beat;
    if (!(length > 0 && length < Infinity)) throw new Error(`"${word}" needs a length of more than 0 beats.`);
    const pitches = chord === '-' ? [] : chord.split('+');
    for (const pitch of pitches)
      notes.push({ voice, hertz: hertzOf(pitch), start, length, volume: volume / Math.sqrt(pitches.length) });
    start += length;
  }
  return { notes, length: start };
}

/** Times every note of one pass through a tune. It throws on a note that it cannot read. */
export function scoreOf(tune: Tune, { repeatParts = true } = {}): Score {
  const parts = tune.parts.map((part) => readPart(part, 60 / tune.beatsPerMinute));
  const length = Math.max(0, ...parts.map((part) => part.length));
  const notes = parts.flatMap((part) => {
    const passes = repeatParts && part.length > 0 ? Math.ceil(length / part.length) : 1;
    return Array.from({ length: passes }, (_, pass) =>
      part.notes.map((note) => ({ ...note, start: note.start + pass * part.length })),
    ).flat();
  });
  // The margin keeps a rounding error from doubling the first note at the end of the loop.
  return { notes: notes.filter(({ start }) => start < length - 1e-6).sort((a, b) => a.start - b.start), length };
}
