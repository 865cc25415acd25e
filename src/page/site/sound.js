// The game's sounds, each a few struck tones.

import { recall } from "./memory.js";

/** Each tone's delay in seconds, pitch in hertz, decay in seconds, and volume. */
const SOUNDS = {
  lift: [[0, 1900, 0.008, 0.09], [0, 820, 0.014, 0.07]],
  land: [[0, 520, 0.03, 0.3], [0, 1370, 0.014, 0.2], [0, 3150, 0.006, 0.12]],
  refuse: [[0, 233, 0.04, 0.22], [0.09, 196, 0.055, 0.22]],
  turn: [[0.1, 784, 0.12, 0.14], [0.24, 1047, 0.2, 0.14]],
  phrase: [[0, 880, 0.06, 0.1]],
  win: [[0.1, 523, 0.2, 0.15], [0.23, 659, 0.2, 0.15], [0.36, 784, 0.2, 0.15],
    [0.52, 1047, 0.42, 0.16]],
};
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow sound only after a touch or a key, and take it away when a phone sleeps. */
export function allowSound() {
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      audio = audio || new AudioContext();
      audio.resume();
    }, { capture: true });
  }
}

/** @param {keyof typeof SOUNDS} sound @param {number} rise Steps up the scale, along a chain. */
export function play(sound, rise = 0) {
  if (!audio || audio.state !== "running" || recall("silent")) {
    return;
  }
  const pitch = 2 ** (SCALE[Math.min(rise, SCALE.length - 1)] / 12);
  for (const [delay, hertz, decay, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: hertz * pitch });
    const envelope = new GainNode(audio, { gain: volume });
    envelope.gain.setTargetAtTime(0, start, decay);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 7 * decay);
  }
}
