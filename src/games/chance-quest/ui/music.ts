import type { Tune } from 'turnhall/kit';

/** A slow march in D Dorian: eight bars for the flute, and eight higher ones. */
export const MARCH: Tune = {
  beatsPerMinute: 88,
  parts: [
    {
      voice: 'flute',
      notes: `
        D4:1.5 E4:0.5 F4 A4 | G4:1.5 F4:0.5 E4 C4 | D4 F4:0.5 G4:0.5 A4 C5 | B4:1.5 G4:0.5 A4:2 |
        A4:1.5 G4:0.5 F4 A4 | G4 E4:0.5 F4:0.5 G4 E4 | F4:0.5 E4:0.5 D4 E4 C4 | D4:3 - |
        A4 D5:1.5 C5:0.5 A4 | C5 E5:1.5 D5:0.5 C5 | D5:1.5 F5:0.5 E5:0.5 D5:0.5 C5 | B4 D5 A4:2 |
        F4:0.5 G4:0.5 A4 C5 A4 | G4:1.5 A4:0.5 G4 E4 | F4 G4:0.5 F4:0.5 E4 C4 | D4:2 -:2 | -:32`,
    },
    {
      voice: 'pluck',
      volume: 0.55,
      notes: `
        D3 A3 D4 A3 | C3 G3 C4 G3 | D3 A3 F3 A3 | G3 B3 D3 A3 |
        F3 A3 C4 A3 | C3 G3 E3 G3 | D3 A3 C3 G3 | D3 A3 D4:2`,
    },
    { voice: 'pad', volume: 0.7, notes: 'D3+A3:4 C3+G3:4 D3+A3:4 G2+D3:4 F3+C4:4 C3+G3:4 A2+E3:4 D3+A3:4' },
    { voice: 'drum', volume: 0.4, notes: 'D3:2 A2:1.5 A2:0.5' },
    { voice: 'rattle', volume: 0.15, notes: '- D6:0.75 D6:0.25 - D6' },
  ],
};
