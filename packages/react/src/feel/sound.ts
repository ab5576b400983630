import type { Cue } from './cues';

/** A tone that starts `at` a time, in seconds, dies away, and may slide `to` another pitch. */
interface Note {
  readonly hertz: number;
  readonly to?: number | undefined;
  readonly at?: number | undefined;
  readonly seconds?: number | undefined;
  readonly wave?: OscillatorType | undefined;
}

const VOLUME = 0.12;
const SILENCE = 0.0001;

const tune = (pitches: number[], step: number, seconds: number): Note[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * step, seconds, wave: 'triangle' }));

const knocks = (hertz: number, times: number[]): Note[] =>
  times.map((at, index) => ({ hertz: hertz * (1 + (index % 3) / 5), to: 90, at, seconds: 0.05 }));

const NOTES: Record<Cue, Note[]> = {
  tap: [{ hertz: 620, to: 440 }],
  mark: [{ hertz: 700, to: 1100 }],
  open: tune([392, 523, 659], 0.04, 0.14),
  clear: tune([523, 784, 1047], 0.06, 0.22),
  roll: knocks(900, [0, 0.09, 0.2, 0.27, 0.38, 0.44]),
  chip: tune([2100, 2600], 0.03, 0.04),
  pay: tune([1319, 1568, 2093, 2637], 0.06, 0.16),
  back: [{ hertz: 330, to: 250 }],
  deal: tune([330, 440], 0.06, 0.12),
  win: tune([523, 659, 784, 1047, 1319], 0.09, 0.5),
  lose: tune([330, 262, 196], 0.14, 0.3),
  blast: [{ hertz: 140, to: 30, seconds: 0.6, wave: 'sawtooth' }],
};

/** Milliseconds of buzz and pause, in turn. */
const BUZZES: Partial<Record<Cue, number[]>> = {
  mark: [18],
  roll: [10, 70, 10, 90, 14],
  win: [25, 60, 25, 60, 70],
  lose: [60],
  blast: [140],
};
const LIGHT_BUZZ = [8];

/** One for the page: browsers allow few. */
let audio: AudioContext | undefined;

function sound(context: AudioContext, note: Note): void {
  const { hertz, to = hertz, at = 0, seconds = 0.09, wave = 'sine' } = note;
  const start = context.currentTime + at;
  const end = start + seconds;
  const tone = context.createOscillator();
  tone.type = wave;
  tone.frequency.setValueAtTime(hertz, start);
  tone.frequency.exponentialRampToValueAtTime(to, end);
  const level = context.createGain();
  // A tone that starts at full strength clicks.
  level.gain.setValueAtTime(SILENCE, start);
  level.gain.exponentialRampToValueAtTime(VOLUME, start + 0.005);
  level.gain.exponentialRampToValueAtTime(SILENCE, end);
  tone.connect(level);
  level.connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function play(cue: Cue): void {
  // Before the player has touched the page, a browser would refuse, or save the sounds up.
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(BUZZES[cue] ?? LIGHT_BUZZ);
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  // A phone suspends it after a call or a locked screen.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  for (const note of NOTES[cue]) sound(audio, note);
}
