/** A sine wave that is struck and dies away. Times are in seconds. */
interface Note {
  hertz: number;
  at: number;
  lasts: number;
  gain: number;
}

const [G3, B3, C5, E5, G5, C6] = [196, 247, 523, 659, 784, 1047];
const chime = (hertz: number, at: number, lasts: number): Note => ({ hertz, at, lasts, gain: 0.05 });

const TONES = {
  move: [
    { hertz: 210, at: 0, lasts: 0.07, gain: 0.12 },
    { hertz: 620, at: 0, lasts: 0.03, gain: 0.04 },
  ],
  right: [chime(E5, 0.05, 0.18), chime(G5, 0.13, 0.3)],
  // Low notes need more gain to sound as loud.
  wrong: [
    { hertz: B3, at: 0.05, lasts: 0.18, gain: 0.09 },
    { hertz: G3, at: 0.16, lasts: 0.28, gain: 0.09 },
  ],
  finished: [chime(C5, 0, 0.3), chime(E5, 0.1, 0.3), chime(G5, 0.2, 0.3), chime(C6, 0.3, 0.6)],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof TONES;

/** A note that starts at full strength clicks. */
const ATTACK = 0.006;
const INAUDIBLE = 0.0001;

export function playTone(audio: BaseAudioContext, sound: Sound): void {
  for (const { hertz, at, lasts, gain } of TONES[sound]) {
    const [wave, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + at];
    wave.frequency.value = hertz;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(gain, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(INAUDIBLE, start + lasts);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + lasts);
  }
}
