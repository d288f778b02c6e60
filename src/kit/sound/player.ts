import { useEffect } from 'react';
import { getSettings, useSettings } from '../theme/settings.ts';
import { EFFECT_TEMPO, EFFECTS, type SoundName } from './effects.ts';
import { type Score, scoreOf, type Tune } from './notes.ts';
import { playNote } from './voices.ts';

const MUSIC_VOLUME = 0.35;
const SCHEDULE_MS = 400;
/** Longer than the second to which a hidden tab's timers are slowed. */
const LOOK_AHEAD_SECONDS = 1.5;
/** The same effect is not played twice within this time. */
const REPEAT_MS = 70;

let destination: AudioNode | undefined;
const lastPlayed = new Map<SoundName, number>();

/** Nothing until the visitor has touched the page, since browsers forbid sound before that. */
function openOutput(): AudioNode | undefined {
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (!destination) {
    const context = new AudioContext();
    destination = new DynamicsCompressorNode(context);
    destination.connect(context.destination);
    // Safari wakes a context only from within a gesture.
    const wake = (): void => void context.resume().catch(() => undefined);
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake);
  }
  return destination;
}

/** Plays an effect now, unless sound is off. */
export function playSound(name: SoundName): void {
  const now = performance.now();
  if (!getSettings().sound || now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return;
  const output = openOutput();
  if (!output) return;
  lastPlayed.set(name, now);
  const { notes } = scoreOf({ beatsPerMinute: EFFECT_TEMPO, parts: EFFECTS[name] }, { repeatParts: false });
  for (const note of notes) playNote(output, note, output.context.currentTime);
}

/** Loops a score until the returned function is called. */
function loop({ notes, length }: Score): () => void {
  let volume: GainNode | undefined;
  let origin = 0;
  let next = 0;

  const schedule = (): void => {
    const output = openOutput();
    if (!output) return;
    const now = output.context.currentTime;
    if (!volume) {
      volume = new GainNode(output.context, { gain: MUSIC_VOLUME });
      volume.connect(output);
      origin = now + 0.1;
    }
    while (origin + notes[next].start < now + LOOK_AHEAD_SECONDS) {
      // Notes whose time passed while the page slept are left out.
      if (origin + notes[next].start >= now) playNote(volume, notes[next], origin);
      next = (next + 1) % notes.length;
      if (next === 0) origin += length;
    }
  };

  const timer = setInterval(schedule, SCHEDULE_MS);
  return () => {
    clearInterval(timer);
    volume?.gain.setTargetAtTime(0, volume.context.currentTime, 0.08);
    setTimeout(() => volume?.disconnect(), 1000);
  };
}

/** Loops a tune while the component is shown and music is on. Pass a constant: a new object starts it afresh. */
export function useMusic(tune: Tune | null): void {
  const { music } = useSettings();
  useEffect(() => {
    const score = tune && music ? scoreOf(tune) : null;
    if (score?.notes.length) return loop(score);
  }, [tune, music]);
}
