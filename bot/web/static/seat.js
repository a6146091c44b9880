// One seat: its face, its cards and its chips. The stage shows the same, larger.
/** @import { Seat, Table } from "./frames.js" */
import { showCards } from "./cards.js";
import { serverTime } from "./clock.js";
import { element, find, write } from "./dom.js";
import { plainName, showFace } from "./faces.js";
import * as motion from "./motion.js";
import { label, number, signed, word } from "./words.js";

const MOST_CHIPS = 7;

/** @param {"seat" | "hand"} kind */
export function newSeat(kind) {
  const template = /** @type {HTMLTemplateElement} */ (find("#seat"));
  const node = /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
  node.className = kind;
  label(node);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {Table} table
 * @param {{ small: boolean, start: number | null, flies: boolean }} how With no `start`, nothing moves.
 */
export function showSeat(node, seat, table, how) {
  const flags = { banker: seat.bank, out: seat.out, turn: seat.turn, leads: seat.leads, dealt: seat.cards.length > 0 };
  for (const [flag, set] of Object.entries(flags)) node.classList.toggle(flag, set);
  node.setAttribute("aria-current", String(seat.turn));
  showFace(find(".face", node), seat);
  write(find(".name", node), plainName(seat));
  write(find(".chips", node), seat.chips === null ? "" : number(seat.chips));
  const landed = showCards(find(".cards", node), seat, table, how);
  const busts = seat.status === "bust" && node.dataset.status !== "bust";
  node.dataset.status = seat.status ?? "";
  const changed = showMarks(node, seat);
  showNudge(find(".nudge", node), seat, table);
  showClock(node, seat);
  if (how.start === null) return;
  for (const part of changed) motion.appear(part, landed);
  if (busts) motion.shake(find(".cards", node), landed);
}

/**
 * Returns those that are new.
 * @param {HTMLElement} node
 * @param {Seat} seat
 */
function showMarks(node, seat) {
  const [score, note, stake, net] = [".score", ".note", ".stake", ".net"].map((part) => find(part, node));
  const bet = seat.net === null ? seat.bet : 0;
  score.hidden = !seat.total;
  stake.hidden = !bet;
  node.classList.toggle("totalled", Boolean(seat.total));
  node.classList.toggle("noted", Boolean(seat.note));
  net.dataset.sign = String(Math.sign(seat.net ?? 0));
  showPile(find(".pile", stake), bet);
  const texts = /** @type {const} */ ([
    [score, find(".total", score), seat.total],
    [note, note, seat.note],
    [stake, find(".stack", stake), bet ? number(bet) : ""],
    [net, net, seat.net === null ? "" : signed(seat.net)],
  ]);
  return texts.filter(([, holder, text]) => write(holder, text) && text).map(([part]) => part);
}

/**
 * It grows by a chip each time that the amount doubles.
 * @param {HTMLElement} pile
 * @param {number} chips
 */
export function showPile(pile, chips) {
  const count = chips && Math.max(1, Math.min(MOST_CHIPS, Math.floor(Math.log2(chips / 2.5))));
  if (pile.children.length === count) return;
  pile.replaceChildren(...Array.from({ length: count }, (_, place) => element("i", `chip-${Math.floor(place / 2)}`)));
}

/**
 * @param {HTMLElement} button
 * @param {Seat} seat
 * @param {Table} table
 */
function showNudge(button, seat, table) {
  button.hidden = !seat.turn || seat.own || !table.reactions.length;
  button.setAttribute("aria-label", `${word("nudge")}: ${seat.name}`);
  Object.assign(button.dataset, { react: "nudge", to: seat.name });
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 */
function showClock(node, { countdown }) {
  const ring = find("rect", node);
  if (node.dataset.ends === String(countdown?.ends)) return;
  node.dataset.ends = String(countdown?.ends);
  for (const running of ring.getAnimations()) running.cancel();
  if (countdown?.ends) motion.runClock(ring, countdown.ends - serverTime(), countdown.seconds, countdown.overdue);
}
