import type { Note, Voice } from './notes.ts';

interface Timbre {
  wave: OscillatorType | 'noise';
  level: number;
  /** Seconds to full volume. */
  attack: number;
  /** A struck voice dies away over this many seconds. The others hold for the note's length. */
  ring?: number;
  /** The filter's frequency, as a multiple of the note's. */
  brightness: number;
  /** A second oscillator, as a multiple of the note's frequency. */
  overtone?: number;
  /** The pitch falls to this share of itself, as a drum skin's does. */
  sag?: number;
}

const TIMBRES: Record<Voice, Timbre> = {
  pluck: { wave: 'sawtooth', level: 0.26, attack: 0.004, ring: 0.9, brightness: 3 },
  flute: { wave: 'triangle', level: 0.24, attack: 0.06, brightness: 3 },
  horn: { wave: 'sawtooth', level: 0.13, attack: 0.04, brightness: 2.5, overtone: 1.004 },
  bell: { wave: 'sine', level: 0.22, attack: 0.003, ring: 1.1, brightness: 8, overtone: 2.76 },
  pad: { wave: 'triangle', level: 0.13, attack: 0.6, brightness: 2, overtone: 1.006 },
  bass: { wave: 'triangle', level: 0.32, attack: 0.02, brightness: 4 },
  drum: { wave: 'sine', level: 0.6, attack: 0.003, ring: 0.25, brightness: 4, sag: 0.45 },
  rattle: { wave: 'noise', level: 0.7, attack: 0.003, ring: 0.13, brightness: 1 },
};

const RELEASE = 0.15;
const SILENT = 0.0005;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** Plays a note into `output`, counting its start from the context's time `origin`. */
export function playNote(output: AudioNode, note: Note, origin: number): void {
  const { context } = output;
  const { wave, level, attack, ring, brightness, overtone, sag } = TIMBRES[note.voice];
  const start = origin + note.start;
  const peak = start + Math.min(attack, note.length / 2);
  const end = start + (ring ?? note.length + RELEASE);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level * note.volume, peak);
  if (!ring) envelope.gain.linearRampToValueAtTime(level * note.volume * 0.7, start + note.length * 0.9);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const filter = new BiquadFilterNode(context, {
    type: wave === 'noise' ? 'bandpass' : 'lowpass',
    frequency: Math.min(note.hertz * brightness, context.sampleRate / 2),
  });
  filter.connect(envelope).connect(output);

  const sources =
    wave === 'noise'
      ? [noiseSource(context)]
      : (overtone ? [1, overtone] : [1]).map((multiple) => {
          const oscillator = new OscillatorNode(context, { type: wave });
          oscillator.frequency.setValueAtTime(note.hertz * multiple, start);
          if (sag) oscillator.frequency.exponentialRampToValueAtTime(note.hertz * sag, end);
          return oscillator;
        });
  for (const source of sources) {
    source.connect(filter);
    source.start(start);
    source.stop(end);
  }
}
