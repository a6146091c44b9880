// What is said at the table: the buttons that say it, and the bubbles that show it.
/** @import { Reaction, Table } from "./frames.js" */
import { haptic } from "./bridge.js";
import { element, find, findAll } from "./dom.js";
import { newFace } from "./faces.js";
import * as motion from "./motion.js";
import { prefers } from "./preferences.js";
import { seatNamed } from "./seats.js";
import { sound } from "./sound.js";

const BUBBLE_MS = 2600;
const [TAIL_PX, EDGE_PX] = [12, 5];
const [strip, bubbles] = [find("#reactions"), find("#bubbles")];

/** @param {Table} table */
export function offerReactions({ reactions }) {
  const offered = JSON.stringify(reactions);
  if (strip.dataset.offered === offered) return;
  strip.dataset.offered = offered;
  const buttons = reactions.map(({ id, text }, order) => {
    const button = element("button", isEmoji(text) ? "emoji" : "", text);
    button.dataset.react = id;
    button.style.order = String(order); // where they share one line
    return button;
  });
  const lines = ["", "emoji"].map((kind) => element("div", "", ...buttons.filter(({ className }) => className === kind)));
  strip.replaceChildren(...(buttons.length ? lines : []));
}

/** @param {string} text */
const isEmoji = (text) => !/\p{L}/u.test(text);

/**
 * @param {Reaction} reaction
 * @param {Table} table
 */
export function showReaction({ seat: name, text, nudged }, table) {
  const [seat, node] = [table.seats.find((one) => one.name === name), seatNamed(name)];
  if (!seat || !node || !prefers("reactions") || document.hidden) return;
  for (const old of findAll(".bubble", bubbles)) if (old.dataset.seat === name) old.remove();
  const bubble = element("p", "bubble", newFace(seat), element("span", isEmoji(text) ? "emoji" : "", text));
  bubble.dataset.seat = name;
  bubbles.append(bubble);
  place(bubble, find(".face", node));
  motion.flyFrom(find(".face", node), bubble, 0, 0);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
  sound(nudged ? "turn" : "bubble");
  if (!nudged) return;
  find("#spoken").textContent = `${name}: ${text}`;
  motion.shake(find("#words"), 0);
  haptic("heavy");
}

/**
 * On the stage, as near to its speaker as it gets with no seat and, if there is room, no words under it.
 * @param {HTMLElement} bubble
 * @param {HTMLElement} face
 */
function place(bubble, face) {
  const [room, from] = [bubbles, face].map((node) => node.getBoundingClientRect());
  const [x, y] = [from.x + from.width / 2 - room.x, from.y + from.height / 2 - room.y];
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const within = (/** @type {number} */ wanted, /** @type {number} */ most) => Math.max(0, Math.min(most, wanted));
  const inside = (/** @type {number} */ wanted, /** @type {number} */ most) => EDGE_PX + within(wanted - EDGE_PX, most - 2 * EDGE_PX);
  const left = inside(x - width / 2, room.width - width);
  const others = findAll(".bubble, #announcement, #pot, #result").filter((one) => one !== bubble && !one.hidden);
  const free = (/** @type {number} */ top) =>
    others.every(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
      offsetTop >= top + height || offsetTop + offsetHeight <= top || offsetLeft >= left + width || offsetLeft + offsetWidth <= left,
    );
  const nearest = inside(y - height / 2, room.height - height);
  const tops = [0, 1, -1, 2, -2, 3, -3].map((step) => inside(nearest + 0.55 * step * height, room.height - height));
  const top = tops.find(free) ?? tops[0];
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
  const above = y < 0 || y > room.height;
  bubble.style.setProperty("--tail-x", `${above ? TAIL_PX + within(x - left - TAIL_PX, width - 2 * TAIL_PX) : within(x - left, width)}px`);
  bubble.style.setProperty("--tail-y", `${above ? within(y - top, height) : height / 2}px`);
}
