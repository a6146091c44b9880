// A tap counts only on a control that has been there long enough to be aimed at: in the same place, with
// the same meaning, and uncovered. Until then it is `aria-disabled`, and looks no different.
// Other modules give a control's `data-meaning`, and mark it `data-locked` for as long as it must not count.
import { find, findAll } from "./dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** Longer than a drawn card takes to land and show its total. */
const MOVE_MS = 700;
/** For what changes nothing in the game, a double tap is all there is to rule out. */
const OTHER_MS = 450;
const SLACK_PX = 12;
const CONTROLS = "button:not(#result), input";
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
/** @type {WeakMap<Element, { box: Box, state: string, readyAt: number }>} */
let known = new WeakMap();
let timer = 0;

/**
 * Whether a tap on this control counts.
 * @param {Element} control
 * @param {Event} tap On a busy phone, it may have waited while the control became ready.
 */
export const counts = (control, tap) =>
  control.getAttribute("aria-disabled") !== "true" && tap.timeStamp >= (known.get(control)?.readyAt ?? Infinity);

/**
 * Treat a control as having just appeared, or with none all of them, as when Telegram has covered the page.
 * @param {Element} [control]
 */
export function renew(control) {
  if (control) known.delete(control);
  else known = new WeakMap();
  review();
}

/**
 * Where it is laid out, which no animation changes.
 * @param {HTMLElement} node
 * @returns {Box}
 */
function boxOf(node) {
  let [left, top] = [0, 0];
  for (let part = node; part; part = /** @type {HTMLElement} */ (part.offsetParent)) {
    left += part.offsetLeft;
    top += part.offsetTop;
  }
  return { left, top, right: left + node.offsetWidth, bottom: top + node.offsetHeight };
}

/** @type {(inner: Box, outer: Box) => boolean} */
const isWithin = (inner, outer) =>
  Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) <= SLACK_PX;

function review() {
  const now = performance.now();
  let next = Infinity;
  for (const control of findAll(CONTROLS)) {
    const [box, before] = [boxOf(control), known.get(control)];
    const state = JSON.stringify([control.dataset.meaning, dialog.open]);
    const same = before?.state === state && isWithin(box, before.box);
    const readyAt = same ? before.readyAt : now + (control.dataset.move ? MOVE_MS : OTHER_MS);
    known.set(control, { box, state, readyAt });
    const disabled = String(now < readyAt || control.hasAttribute("data-locked"));
    if (control.getAttribute("aria-disabled") !== disabled) control.setAttribute("aria-disabled", disabled);
    if (now < readyAt) next = Math.min(next, readyAt);
  }
  clearTimeout(timer);
  if (next < Infinity) timer = setTimeout(review, Math.ceil(next - now));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Only − and + are meant to be tapped fast, or held.
 * @param {Element} control
 */
const repeats = (control) => control.matches("[data-step]");

/** @param {MouseEvent} click */
function screenClick(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  if (!control?.matches("button")) return;
  if (!counts(control, click)) swallow(click);
  else if (!repeats(control)) renew(control);
}

/** @param {KeyboardEvent} press */
function screenKey(press) {
  const control = /** @type {Element} */ (press.target);
  if (press.key === "Enter" && press.repeat && !repeats(control)) swallow(press);
}

addEventListener("click", screenClick, true);
addEventListener("keydown", screenKey, true);
addEventListener("resize", review);
new MutationObserver(review).observe(document.documentElement, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open", "class", "style", "data-meaning", "data-locked"],
});
