// The buttons, and the choice of a stake.
/** @import { Button, Stake, Table } from "./frames.js" */
import { haptic, post } from "./bridge.js";
import { arrange, element, find, findAll, write } from "./dom.js";
import { isMeant } from "./taps.js";
import { number } from "./words.js";

const PLACES = ["main", "row", "side", "menu"];
const slider = /** @type {HTMLInputElement} */ (find("#slider input"));
/** @type {Map<string, HTMLButtonElement>} By move and place. */
let buttons = new Map();
/** @type {Stake | null} */
let stake = null;
let lastBet = 0;
let focusLost = false;

/** @param {(move: string, chips?: number) => void} play */
export function onMove(play) {
  addEventListener("click", (click) => {
    const button = /** @type {HTMLElement} */ (click.target).closest("[data-move]:not([aria-disabled=true])");
    const { move, link } = /** @type {HTMLElement | null} */ (button)?.dataset ?? {};
    if (!move || !isMeant(move, click)) return;
    if (move === "bet") lastBet = slider.valueAsNumber;
    if (link) post("web_app_open_tg_link", { path_full: link.replace("https://t.me", "") });
    else play(move, move === stake?.move ? slider.valueAsNumber : undefined);
  });
}

/** @param {Table} table */
export function showControls(table) {
  const focused = document.activeElement;
  const key = (/** @type {Button} */ { move, place }) => `${move} ${place}`;
  buttons = new Map(table.buttons.map((one) => [key(one), labelled(buttons.get(key(one)), one, table.moves)]));
  for (const place of PLACES) {
    arrange(find(`#${place}`), [...buttons].filter(([name]) => name.endsWith(place)).map(([, node]) => node));
  }
  find("#more").toggleAttribute("disabled", !find("#menu").children.length);
  showStake(table.stake);
  // The words take the room that no button needs.
  const roomy = !table.stake && !find("#row").children.length;
  find("footer").classList.toggle("roomy", roomy);
  find("footer").classList.toggle("idle", roomy && !find("#main").children.length);
  // A keyboard follows the game, instead of starting again from the top of the page.
  focusLost ||= focused !== null && !focused.isConnected;
  if (focusLost && document.activeElement === document.body && document.hasFocus()) find("#main button")?.focus();
  focusLost &&= document.activeElement === document.body;
}

/**
 * The move that the server has yet to answer, if any.
 * @param {string} [move]
 */
export function showPending(move) {
  for (const node of buttons.values()) node.setAttribute("aria-busy", String(node.dataset.move === move));
}

/**
 * @param {HTMLButtonElement | undefined} kept
 * @param {Button} button
 * @param {string[]} moves
 */
function labelled(kept, { move, label, link }, moves) {
  const node = kept ?? element("button", "", element("span", ""), " ", element("b", ""));
  Object.assign(node.dataset, { move, link: link ?? "" });
  node.setAttribute("aria-disabled", String(!link && !moves.includes(move)));
  write(find("span", node), label);
  return node;
}

/** @param {Stake | null} next */
function showStake(next) {
  const same = JSON.stringify(next) === JSON.stringify(stake);
  stake = next;
  find("#slider").hidden = !stake;
  if (!same) find("#usual").replaceChildren(...(stake?.move === "bet" ? stake.usual.map(chip) : []));
  if (!stake) return;
  Object.assign(slider, { min: stake.least, max: stake.most });
  choose(same ? slider.valueAsNumber : stake.move === "bet" ? lastBet : stake.usual[0]);
}

/**
 * @param {number} chips
 * @param {number} index
 */
function chip(chips, index) {
  const node = element("button", `chip chip-${index}`, String(chips));
  node.onclick = () => pick(chips);
  return node;
}

/** @param {number} chips The slider keeps it within the limits. */
function choose(chips) {
  if (!stake) return;
  slider.valueAsNumber = chips;
  const chosen = slider.valueAsNumber;
  slider.style.setProperty("--filled", `${(100 * (chosen - stake.least)) / (stake.most - stake.least || 1)}%`);
  find(`[data-move=${stake.move}] b`).textContent = number(chosen);
  for (const node of findAll("#usual button")) node.setAttribute("aria-pressed", String(node.textContent === String(chosen)));
}

/** @param {number} chips */
function pick(chips) {
  choose(chips);
  haptic("selection");
}

slider.oninput = () => pick(slider.valueAsNumber);
slider.addEventListener("keydown", ({ key }) => key === "Enter" && find(`[data-move=${stake?.move}]`).click());
for (const node of findAll("[data-step]")) node.onclick = () => pick(slider.valueAsNumber + Number(node.dataset.step));
