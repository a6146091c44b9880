// The buttons, and the choice of a stake.
/** @import { Button, Stake, Table } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import { haptic, post } from "./bridge.js";
import { arrange, element, find, findAll, write } from "./dom.js";
import { counts, renew } from "./taps.js";
import { number } from "./words.js";

const PLACES = { main: "#main", row: "#row", side: "#side", stage: "#offers", menu: "#menu" };
const slider = /** @type {HTMLInputElement} */ (find("#slider input"));
/** @type {Map<string, HTMLButtonElement>} By move and place. */
let buttons = new Map();
/** @type {Stake | null} */
let stake = null;
/** @type {string | undefined} */
let pending;
let [chosen, lastBet] = [0, 0];
let focusLost = false;

/** @param {(move: string, chips: number | undefined, label: string) => void} play */
export function onMove(play) {
  addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-move]"));
    const { move, link } = button?.dataset ?? {};
    if (!button || !move) return;
    if (move === "bet") lastBet = chosen;
    if (link) post("web_app_open_tg_link", { path_full: link.replace("https://t.me", "") });
    else play(move, move === stake?.move ? chosen : undefined, button.textContent.trim());
  });
}

/**
 * @param {Table} table
 * @param {string} facing What a move would be an answer to.
 * @param {Scene | null} scene That on the felt, which may not have got to the table's result.
 */
export function showControls(table, facing, scene) {
  const offered = table.buttons.filter((one) => !table.result || scene?.table.result || isSafe(one, scene));
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const key = (/** @type {Button} */ { move, place }) => `${move} ${place}`;
  buttons = new Map(offered.map((one) => [key(one), labelled(buttons.get(key(one)), one, table.moves, facing)]));
  for (const [place, holder] of Object.entries(PLACES)) {
    arrange(find(holder), [...buttons].filter(([name]) => name.endsWith(place)).map(([, node]) => node));
  }
  showStake(table.stake);
  lock();
  // Reactions and words take the room that no button needs.
  const [footer, row] = [find("footer").classList, find("#row").children.length];
  footer.toggle("busy", Boolean(table.stake) || row > 1);
  footer.toggle("mute", !scene?.table.reactions.length);
  footer.toggle("roomy", !table.stake && !row);
  footer.toggle("idle", footer.contains("roomy") && !find("#main").children.length);
  // A keyboard follows the game, instead of starting again from the top of the page.
  const hidden = focused?.closest("#slider[hidden]");
  if (hidden) focused?.blur();
  focusLost ||= Boolean(hidden) || focused?.isConnected === false;
  const first = find("#main button");
  if (first && focusLost && document.activeElement === document.body && document.hasFocus()) {
    first.focus();
    renew(first);
  }
  focusLost &&= document.activeElement === document.body;
}

/**
 * Whether a button of a finished hand gives nothing away. Even Deal would tell that a card ends the hand.
 * @param {Button} button
 * @param {Scene | null} scene
 */
const isSafe = ({ move, place }, scene) => place === "menu" || move === "join" || (move === "deal" && scene?.kind === "showdown");

/**
 * The move that the server has yet to answer, if any.
 * @param {string} [move]
 */
export function showPending(move) {
  pending = move;
  lock();
}

/** While a move waits, no other can be made, and its stake stays as it was sent. */
function lock() {
  const waiting = pending !== undefined;
  find("main").classList.toggle("waiting", waiting);
  for (const node of buttons.values()) node.setAttribute("aria-busy", String(node.dataset.move === pending));
  for (const node of [...buttons.values(), ...findAll("#slider > *, #usual > *")]) {
    node.toggleAttribute("data-locked", waiting || node.classList.contains("unavailable"));
  }
}

/**
 * @param {HTMLButtonElement | undefined} kept
 * @param {Button} button
 * @param {string[]} moves
 * @param {string} facing
 */
function labelled(kept, { move, label, link }, moves, facing) {
  const node = kept ?? element("button", "", element("span", ""), " ", element("b", ""));
  // Stand is worded anew when the turn comes, and means what it did.
  Object.assign(node.dataset, { move, link: link ?? "", meaning: `${move === "stand" ? move : label} ${facing}` });
  node.classList.toggle("unavailable", !link && !moves.includes(move));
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
  choose(same ? chosen : stake.move === "bet" ? lastBet : stake.usual[0]);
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
  chosen = slider.valueAsNumber;
  slider.style.setProperty("--filled", `${(100 * (chosen - stake.least)) / (stake.most - stake.least || 1)}%`);
  find(`[data-move=${stake.move}] b`).textContent = number(chosen);
  for (const node of findAll("#usual button")) node.setAttribute("aria-pressed", String(node.textContent === String(chosen)));
}

/** @param {number} chips */
function pick(chips) {
  choose(chips);
  haptic("selection");
}

slider.addEventListener("input", (input) => (counts(slider, input) ? pick(slider.valueAsNumber) : choose(chosen)));
slider.addEventListener("keydown", ({ key }) => key === "Enter" && find(`[data-move=${stake?.move}]`).click());
for (const node of findAll("[data-step]")) node.onclick = () => pick(chosen + Number(node.dataset.step));
