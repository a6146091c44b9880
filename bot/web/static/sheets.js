// What slides up over the table: the last hands, the standings, the rules and the menu.
/** @import { Row, Section, Sheet } from "./frames.js" */
import { on, post } from "./bridge.js";
import { cardImage } from "./deck.js";
import { element, find } from "./dom.js";
import { counts } from "./taps.js";
import { word } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const closer = find(".close", dialog);

/** @param {string} topic */
export function openSheet(topic) {
  dialog.dataset.topic = topic;
  find("#topic").textContent = word(topic);
  find("#sheet").replaceChildren();
  dialog.showModal();
  post("web_app_setup_back_button", { is_visible: true });
}

export function closeSheet() {
  dialog.close();
}

/** The one that the server has to fill, if it is open. */
export const openTopic = () => (dialog.open && dialog.dataset.topic !== "more" ? dialog.dataset.topic : undefined);

/** @param {Sheet} sheet */
export function fillSheet({ topic, sections }) {
  if (topic === openTopic()) find("#sheet").replaceChildren(...sections.map(section));
}

/** @param {Section} section */
export function section({ heading, text, cards, rows }) {
  const node = element("section", cards.length ? "example" : "");
  if (heading) node.append(element("h3", "", heading));
  if (cards.length) node.append(held(cards));
  if (text) node.append(element("p", "", text));
  if (rows.length) node.append(element("ul", "", ...rows.map(row)));
  return node;
}

/** @param {string[]} cards */
const held = (cards) => element("span", "held", ...cards.map((card) => cardImage(card, true)));

/** @param {Row} row */
function row({ name, figure, net, place, own, cards, note }) {
  const node = element("li", own ? "own" : "", element("bdi", "", name), held(cards), element("small", "", note));
  if (place) node.prepend(element("span", `place place-${place}`, String(place)));
  const amount = element("b", "", figure);
  amount.dataset.sign = String(Math.sign(net));
  node.append(amount);
  return node;
}

closer.onclick = closeSheet;
dialog.addEventListener("click", (click) => {
  if (click.target === dialog && counts(closer, click)) closeSheet(); // the backdrop
});
dialog.onclose = () => post("web_app_setup_back_button", { is_visible: false });
on("back_button_pressed", closeSheet);
