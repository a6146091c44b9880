// A few notes, made here so that there is nothing to download. Off until asked for.
import { find, remember } from "./dom.js";

/** The pitch of each note in hertz, and the seconds between them. */
const TUNES = {
  card: { notes: [190], step: 0.04 },
  chips: { notes: [2100, 2500, 1900], step: 0.035 },
  turn: { notes: [660, 880], step: 0.1 },
  win: { notes: [523, 659, 784], step: 0.1 },
  loss: { notes: [311, 233], step: 0.16 },
  reale: { notes: [523, 659, 784, 1047, 784, 1047, 1319], step: 0.1 },
};
const toggle = find("#sound");
let wanted = remember("localStorage", "sound") === "on";
/** @type {AudioContext | null} */
let audio = null;

/**
 * @param {keyof typeof TUNES} tune
 * @param {number} [delay]
 */
export function sound(tune, delay = 0) {
  if (!wanted || !audio || document.hidden) return;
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
  if (!wanted || audio?.state === "running") return;
  audio?.close();
  audio = new AudioContext();
}

toggle.setAttribute("aria-pressed", String(wanted));
toggle.onclick = () => {
  wanted = !wanted;
  remember("localStorage", "sound", wanted ? "on" : "off");
  toggle.setAttribute("aria-pressed", String(wanted));
  wake();
  sound("turn");
};
addEventListener("click", wake, true);
