// A hand's result.
/** @import { Result } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import { haptic } from "./bridge.js";
import { find, write } from "./dom.js";
import { appear } from "./motion.js";
import { sound } from "./sound.js";

const READING_MS = 8000;
const GLANCE_MS = 1000;
const card = find("#result");
let [settledHand, shownAt, leaving] = [0, 0, 0];

/**
 * A result outlasts the next deal: until its reader moves or taps it, or has had time and the bets are in.
 * Returns whether it is a new one.
 * @param {Scene} scene
 * @param {boolean} live Whether it has only just happened.
 */
export function showResult({ table: { result, betting }, kind }, live) {
  if (kind === "showdown") card.hidden = true;
  clearTimeout(leaving);
  card.classList.toggle("past", !result);
  if (!result && !betting) leaving = setTimeout(() => (card.hidden = true), shownAt + READING_MS - Date.now());
  if (result) describe(result);
  if (!result || result.hand === settledHand) return false;
  [settledHand, shownAt, card.hidden] = [result.hand, Date.now(), false];
  if (live) appear(card, 0);
  if (live && result.net) {
    sound(result.net > 0 ? "win" : "loss");
    haptic(result.net > 0 ? "success" : "warning");
  }
  return true;
}

/** Unless it has had no chance to be read. */
export function dismissResult() {
  if (Date.now() > shownAt + GLANCE_MS) card.hidden = true;
}

/** @param {Result} result */
function describe({ title, headline, why, notes, net }) {
  write(find("em", card), title);
  write(find("strong", card), headline);
  write(find("span", card), why);
  write(find("small", card), notes);
  card.dataset.sign = net === null ? "" : String(Math.sign(net));
}

card.onclick = dismissResult;
