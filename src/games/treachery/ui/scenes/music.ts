import type { Tune } from 'turnhall/kit';

/** A slow melody over a drone, in the Phrygian dominant mode. */
export const DESERT_TUNE: Tune = {
  beatsPerMinute: 58,
  parts: [
    { voice: 'pad', volume: 0.5, notes: 'D3+A3:8 | D3+A3:8 | C3+G3:4 D#3+A#3:4 | D3+A3:8' },
    {
      voice: 'flute',
      volume: 0.45,
      notes:
        '-:2 D4 D#4:0.5 F#4:0.5 G4:2 F#4 D#4 | D4:3 - A4:1.5 A#4:0.5 A4 G4 | G4:2 C5 A#4:0.5 A4:0.5 G4:2 F#4 D#4 | D4:4 -:4',
    },
    { voice: 'pluck', volume: 0.35, notes: 'D3:3 A3:5 | D3:3 F#3:5 | C3:4 D#3:4 | D3:3 A3:1.5 D4:3.5' },
  ],
};
