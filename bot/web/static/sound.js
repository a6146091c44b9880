// A few notes, made here so that there is nothing to download. Off until asked for.
import { find } from "./dom.js";
import { prefers } from "./preferences.js";

/** The pitch of each note in hertz, and the seconds between them. */
const TUNES = {
  card: { notes: [190], step: 0.04 },
  chips: { notes: [2100, 2500, 1900], step: 0.035 },
  turn: { notes: [660, 880], step: 0.1 },
  bubble: { notes: [520, 780], step: 0.04 },
  announcement: { notes: [392, 392, 523], step: 0.12 },
  win: { notes: [523, 659, 784], step: 0.1 },
  loss: { notes: [311, 233], step: 0.16 },
  reale: { notes: [523, 659, 784, 1047, 784, 1047, 1319], step: 0.1 },
};
/** @type {AudioContext | null} */
let audio = null;

/**
 * @param {keyof typeof TUNES} tune
 * @param {number} [delay]
 */
export function sound(tune, delay = 0) {
  if (!prefers("sound") || !audio || document.hidden) return;
  const { notes, step } = TUNES[tune];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + delay / 1000 + index * step;
    const [note, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * step);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * step);
  }
}

/** Sound needs a tap, and iOS a new context after it has been in the background. */
function wake() {
  if (!prefers("sound") || audio?.state === "running") return;
  audio?.close();
  audio = new AudioContext();
}

find("#sound").addEventListener("click", () => {
  wake();
  sound("turn");
});
addEventListener("click", wake, true);
