// Sound and vibration. The notes are synthesised, so there is nothing to download.
import { settings } from "./settings";

/** Semitones above the A at 440 Hz, then a vibration pattern in milliseconds. */
const CUES = {
  key: [[10], [6]],
  guess: [[3, 7], [15]],
  refused: [
    [-14, -17],
    [40, 40, 40],
  ],
  win: [
    [3, 7, 10, 15],
    [30, 40, 30, 40, 90],
  ],
  lose: [[-2, -5, -9], [160]],
  tick: [[7], [20]],
  go: [[15, 19], [80]],
} satisfies Record<string, [number[], number[]]>;

export type Cue = keyof typeof CUES;

const NOTE_SECONDS = 0.09;
let audio: AudioContext | undefined;

function playNotes(notes: number[], volume: number) {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

export function feedback(cue: Cue) {
  // Browsers allow neither before the first tap or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const [notes, pattern] = CUES[cue];
  if (settings.get().sound) playNotes(notes, cue === "key" ? 0.03 : 0.15);
  if (settings.get().vibration) navigator.vibrate?.(pattern);
}
