// A row of cards, as large as its room allows. What differs from the last scene is what moves.
/** @import { Seat, Table } from "./frames.js" */
import { cardImage } from "./deck.js";
import { arrange, element, find, findAll } from "./dom.js";
import * as motion from "./motion.js";
import { word } from "./words.js";

/** @param {Element} node */
function measure(node) {
  const { style, offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (node);
  style.setProperty("--wide", `${offsetWidth}px`);
  style.setProperty("--high", `${offsetHeight}px`);
}

/** Container units would do this, from Safari 16 on. */
const rooms = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) measure(target);
    else rooms.unobserve(target);
  }
});

/**
 * Returns in how many milliseconds the last card that has changed can be read.
 * @param {HTMLElement} row
 * @param {Seat} seat
 * @param {Table} table
 * @param {{ small: boolean, start: number | null, flies: boolean }} how With no `start`, nothing moves.
 */
export function showCards(row, seat, table, { small, start, flies }) {
  const dealt = `${table.hand} ${table.suits} ${table.language}`;
  const slots = row.dataset.dealt === dealt ? findAll(".slot", row).slice(0, seat.cards.length) : [];
  const wanted = seat.cards.map((card, index) => {
    const held = slots[index]?.dataset.card;
    if (held === "" || held === card) return slots[index];
    return element("span", "slot", element("span", "card", Object.assign(cardImage(null, small), { alt: "" })));
  });
  if (!row.dataset.dealt) rooms.observe(row);
  row.dataset.dealt = dealt;
  row.style.setProperty("--count", String(wanted.length));
  arrange(row, wanted);
  let end = 0;
  for (const [index, slot] of wanted.entries()) {
    const [card, body] = [seat.cards[index], find(".card", slot)];
    body.title = index === seat.hidden ? word("secret") : "";
    if (slot.dataset.card === (card ?? "")) continue;
    const arrives = flies && slot.dataset.card === undefined;
    slot.dataset.card = card ?? "";
    body.children[1]?.remove();
    body.append(cardImage(card, small));
    if (start === null) continue;
    measure(row);
    if (arrives) motion.flyFrom(find("#deck"), body, start);
    const turns = start + (arrives ? motion.FLIGHT_MS / 2 : 0);
    if (card) motion.turnOver(body.children[0], body.children[1], turns);
    end = turns + motion.TURN_MS * 0.6;
  }
  return end;
}
