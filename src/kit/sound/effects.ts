import type { Part } from './notes.ts';

/** An effect is a tiny tune, in which a beat is a tenth of a second. */
export const EFFECT_TEMPO = 600;

/** The palette that all games share, so that a die or a card sounds the same at every table. */
export const EFFECTS = {
  turn: [{ voice: 'bell', notes: 'G5:1.3 D6', volume: 0.6 }],
  hurry: [{ voice: 'bell', notes: 'D6:0.6 D6:0.6 D6', volume: 0.6 }],
  chat: [{ voice: 'flute', notes: 'A5:0.5 C6:0.5', volume: 0.5 }],
  tap: [{ voice: 'drum', notes: 'E5', volume: 0.25 }],
  place: [
    { voice: 'drum', notes: 'A3', volume: 0.7 },
    { voice: 'rattle', notes: 'A5', volume: 0.5 },
  ],
  march: [
    { voice: 'rattle', notes: 'D5:1.1 A4:1.1 D5', volume: 0.7 },
    { voice: 'drum', notes: 'D3:2.2 D3', volume: 0.3 },
  ],
  dice: [
    { voice: 'rattle', notes: 'C7:0.5 G6:0.4 D7:0.7 A6:0.6 E7:0.9 B6', volume: 0.7 },
    { voice: 'drum', notes: 'B4:0.9 D5:1.3 G4:0.9 C5', volume: 0.15 },
  ],
  card: [{ voice: 'rattle', notes: 'A6:0.3 A7', volume: 0.5 }],
  shuffle: [{ voice: 'rattle', notes: 'A6:0.4 B6:0.4 C7:0.4 D7:0.4 E7:0.4 F7:0.4 G7:1.2 A5', volume: 0.4 }],
  coin: [{ voice: 'bell', notes: 'B6:0.7 E7', volume: 0.35 }],
  clash: [
    { voice: 'bell', notes: 'F6+B6:1.4 G#6+C#7', volume: 0.35 },
    { voice: 'rattle', notes: 'C8:1.4 A7' },
  ],
  hit: [
    { voice: 'drum', notes: 'E3' },
    { voice: 'rattle', notes: 'E4' },
  ],
  seal: [{ voice: 'drum', notes: 'C3:1.2 G3', volume: 0.7 }],
  reveal: [{ voice: 'pluck', notes: 'D4:0.6 A4:0.6 D5:0.6 E5', volume: 0.7 }],
  wind: [
    { voice: 'rattle', notes: 'C4:0.5 E4:0.5 G4:0.5 B4:0.5 D5:0.5 F5:0.5 D5:0.5 B4:0.5 G4:0.5 E4:0.5 C4' },
    { voice: 'pad', notes: 'D3+Eb3:7' },
  ],
  good: [{ voice: 'horn', notes: 'G4:1.2 C5:2.5', volume: 0.7 }],
  bad: [{ voice: 'horn', notes: 'Eb3:1.5 C3:3', volume: 0.8 }],
  victory: [
    { voice: 'horn', notes: 'G4:1.5 C5:1.5 E5:1.5 G5:3 E5:1.5 C5+E5+G5:8' },
    { voice: 'drum', notes: 'C3:4.5 G2:4.5 C3' },
  ],
  defeat: [{ voice: 'horn', notes: 'G4:3 F4:3 Eb4:3 C3+G3+C4:9', volume: 0.8 }],
} satisfies Record<string, Part[]>;

export type SoundName = keyof typeof EFFECTS;
