// All that moves. The page is already in its final state: these only show how it got there.
import { element, find } from "./dom.js";

export const FLIGHT_MS = 380;
export const TURN_MS = 320;
const CHIPS_MS = 650;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const SOFT = "cubic-bezier(.2, .8, .25, 1)";

export const moving = () => !calm.matches && !document.hidden && !find("main").hidden;

/**
 * @param {Element} node
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {number} delay
 */
function play(node, keyframes, duration, delay, easing = SOFT) {
  return moving() ? node.animate(keyframes, { duration, delay, easing, fill: "backwards" }) : null;
}

/** @param {Element} node */
function centre(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/**
 * @param {Element} origin
 * @param {Element} node
 * @param {number} delay
 */
export function flyFrom(origin, node, delay, degrees = -14) {
  const [from, to] = [centre(origin), centre(node)];
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(${degrees}deg) scale(${Math.min(1, from.height / to.height)})`;
  play(node, [{ transform: start, opacity: 0 }, { opacity: 1, offset: 0.05 }, { transform: "none" }], FLIGHT_MS, delay);
}

/**
 * The back narrows to an edge, and the face widens from it.
 * @param {Element} back
 * @param {Element} face
 * @param {number} delay
 */
export function turnOver(back, face, delay) {
  const [edge, flat] = ["scale(0, 1.08)", "none"];
  const steps = (/** @type {string[]} */ ...transforms) => transforms.map((transform) => ({ transform, opacity: 1 }));
  play(back, steps(flat, edge, edge), TURN_MS, delay, "ease-in-out");
  play(face, steps(edge, edge, flat), TURN_MS, delay, "ease-in-out");
}

/**
 * It is unseen until then, so that no total gives away a card that is still in the air.
 * @param {Element} node
 * @param {number} delay
 */
export function appear(node, delay) {
  const keyframes = [{ opacity: 0, transform: "scale(.6)" }, { opacity: 1, transform: "scale(1.08)", offset: 0.6 }, {}];
  play(node, keyframes, 260, delay, "ease-out");
}

/**
 * @param {Element} node
 * @param {number} delay
 */
export function shake(node, delay) {
  play(node, [0, -6, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}%)` })), 360, delay, "linear");
}

/**
 * @param {HTMLElement} node It is on the page for just that long.
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {number} delay
 */
function flash(node, keyframes, duration, delay, easing = SOFT, within = "#effects") {
  const animation = play(node, keyframes, duration, delay, easing);
  if (!animation) return;
  find(within).append(node);
  animation.onfinish = animation.oncancel = () => node.remove();
}

/**
 * @param {Element} loser
 * @param {Element} winner
 * @param {number} count
 * @param {number} delay
 */
export function slideChips(loser, winner, count, delay) {
  const [from, to] = [loser, winner].map(centre).map(({ x, y }) => `translate(${x}px, ${y}px)`);
  const path = [{ transform: from, opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.9 }, { transform: to, opacity: 0 }];
  for (let chip = 0; chip < count; chip++) {
    flash(element("i", `chip chip-${chip % 4}`), path, CHIPS_MS, delay + 70 * chip, "ease-in-out");
  }
}

/**
 * Rays and a word, on the stage.
 * @param {string} text
 * @param {number} delay
 */
export function fanfare(text, delay) {
  const banner = element("div", "fanfare", element("i", ""), element("b", "", text));
  const keyframes = [
    { opacity: 0, transform: "scale(.3)" },
    { opacity: 1, transform: "scale(1.1)", offset: 0.12 },
    { opacity: 1, transform: "none", offset: 0.2 },
    { opacity: 1, transform: "scale(1.04)", offset: 0.85 },
    { opacity: 0, transform: "scale(1.3)" },
  ];
  flash(banner, keyframes, 1500, delay, "linear", "#stage");
}

/** @param {number} delay */
export function shower(delay) {
  const { x, y } = centre(find("#felt"));
  for (let piece = 0; piece < 44; piece++) {
    const [across, up, spin] = [(Math.random() - 0.5) * 1.1 * innerWidth, Math.random() * y, Math.random() * 900];
    const at = (/** @type {number} */ part, /** @type {number} */ height) =>
      `translate(${x + across * part}px, ${y - height}px) rotate(${spin * part}deg)`;
    const arc = [
      { transform: at(0, 0), opacity: 0, easing: "ease-out" },
      { transform: at(0.6, up), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: at(1, up - 1.5 * y), opacity: 0 },
    ];
    flash(element("i", `confetti chip-${piece % 4}`), arc, 1500 + Math.random() * 700, delay, "linear");
  }
}

/**
 * A clock is information, so it also runs for those who want no motion: in steps.
 * @param {Element} ring
 * @param {number} left
 * @param {number} seconds
 * @param {boolean} overdue
 */
export function runClock(ring, left, seconds, overdue) {
  const [fresh, late] = [overdue ? "#ff6b5b" : "#ffd354", "#ff6b5b"];
  const keyframes = [{ strokeDashoffset: 0, stroke: fresh }, { stroke: fresh, offset: 0.7 }, { strokeDashoffset: 100, stroke: late }];
  const easing = `steps(${calm.matches ? seconds : 20 * seconds})`;
  ring.animate(keyframes, { duration: 1000 * seconds, easing, fill: "both" }).currentTime = 1000 * (seconds - left);
}
