// What slides up over the table: the last hands, the standings, the rules and the menu.
/** @import { Choice, Row, Section, Sheet } from "./frames.js" */
import { on, post } from "./bridge.js";
import { cardImage } from "./deck.js";
import { element, find, findAll } from "./dom.js";
import { newFace, plainName } from "./faces.js";
import { counts } from "./taps.js";
import { word } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const closer = find(".close", dialog);
let filled = "";

/** @param {string} topic */
export function openSheet(topic) {
  dialog.dataset.topic = topic;
  find("#topic").textContent = word(topic);
  find("#sheet").replaceChildren();
  filled = "";
  if (!dialog.open) dialog.showModal();
  post("web_app_setup_back_button", { is_visible: true });
}

export function closeSheet() {
  dialog.close();
}

/** The one that the server has to fill, if it is open. */
export const openTopic = () => (dialog.open && dialog.dataset.topic !== "more" ? dialog.dataset.topic : undefined);

/** @param {Sheet} sheet */
export function fillSheet({ topic, sections }) {
  if (topic !== openTopic() || JSON.stringify(sections) === filled) return;
  filled = JSON.stringify(sections);
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.choice;
  find("#sheet").replaceChildren(...sections.map(section));
  findAll("[data-choice]").find((node) => node.dataset.choice === focused)?.focus({ preventScroll: true });
}

/** @param {Section} section */
export function section({ heading, text, cards, rows, highlights, choices }) {
  const node = element("section", cards.length ? "example" : "");
  if (heading) node.append(element("h3", "", heading));
  if (cards.length) node.append(held(cards));
  if (text) node.append(element("p", "", text));
  if (rows.length) node.append(element("ul", "rows", ...rows.map(row)));
  if (highlights.length) node.append(element("ul", "highlights", ...highlights.map(highlight)));
  if (choices.length) node.append(element("div", "choices", ...choices.map(choice)));
  return node;
}

/** @param {string[]} cards */
const held = (cards) => element("span", "held", ...cards.map((card) => cardImage(card, true)));

/** @param {Row} row */
export function figure({ figure, net }) {
  const node = element("b", "", figure);
  node.dataset.sign = String(Math.sign(net));
  return node;
}

/** @param {Row} row */
function row(row) {
  const { place, own, initial, cards, note } = row;
  const node = element("li", own ? "own" : "", element("bdi", "", plainName(row)), held(cards), element("small", "", note), figure(row));
  if (initial) node.prepend(newFace(row));
  if (place) node.prepend(element("span", `place place-${place}`, String(place)));
  return node;
}

/** @param {Row} row */
function highlight(row) {
  const words = element("span", "told", element("small", "", row.note), element("bdi", "", plainName(row)));
  return element("li", "", ...(row.initial ? [newFace(row)] : []), words, held(row.cards), figure(row));
}

/** @param {Choice} choice */
function choice({ move, label, note, chosen, enabled }) {
  // The same button as before, which need not be aimed at anew.
  const node = findAll("[data-choice]").find((one) => one.dataset.choice === move) ?? element("button", "");
  node.replaceChildren(element("b", "", label), ...(note ? [element("small", "", note)] : []));
  node.dataset.choice = move;
  node.setAttribute("aria-pressed", String(chosen));
  node.toggleAttribute("data-locked", !enabled);
  return node;
}

closer.onclick = closeSheet;
dialog.addEventListener("click", (click) => {
  if (click.target === dialog && counts(closer, click)) closeSheet(); // the backdrop
});
dialog.onclose = () => post("web_app_setup_back_button", { is_visible: false });
on("back_button_pressed", closeSheet);
