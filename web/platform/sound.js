// Quiet sounds, made here so that there is nothing to download.

/** Each note's pitch in hertz, its start, and its length in seconds. @type {Record<string, number[][]>} */
const TUNES = {
  move: [[210, 0, 0.09]],
  win: [392, 494, 587, 784].map((pitch, index) => [pitch, 0.11 * index, 0.5]),
  loss: [294, 220].map((pitch, index) => [pitch, 0.18 * index, 0.4]),
};
const VOLUME = 0.1;
const IDLE_MS = 1500;

/** @type {AudioContext | undefined} */
let audio;
let idle = 0;

/** @param {string} name */
export function playSound(name) {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  wake();
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const [tone, loudness] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** A running context keeps a phone's speaker awake, so it is suspended between sounds. */
function wake() {
  if (!audio) return;
  audio.resume().catch(() => {});
  clearTimeout(idle);
  idle = setTimeout(() => audio?.suspend().catch(() => {}), IDLE_MS);
}

// Safari lets a context start only during a gesture.
addEventListener("pointerup", wake);
