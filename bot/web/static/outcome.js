// A hand's result and a match's podium.
/** @import { Result, Section, Table } from "./frames.js" */
import { haptic } from "./bridge.js";
import { find, write } from "./dom.js";
import { appear, shower } from "./motion.js";
import { section } from "./sheets.js";
import { sound } from "./sound.js";
import { counts } from "./taps.js";

const READING_MS = 8000;
const GLANCE_MS = 1000;
const PODIUM_MS = 3000;
const [card, podium] = [find("#result"), find("#podium")];
let [settledHand, shownAt, leaving, arriving, ranked] = [0, 0, 0, 0, ""];

/**
 * A result outlasts the next deal: until its reader moves or taps it, or has had time and the bets are in.
 * @param {Table} table
 * @param {number} landed When the cards will have, in milliseconds.
 * @param {boolean} live Whether it has only just happened.
 */
export function showOutcome(table, landed, live) {
  const fresh = table.result !== null && table.result.hand !== settledHand;
  if (table.result) describe(table.result);
  clearTimeout(leaving);
  if (!table.result && !table.betting) leaving = setTimeout(() => (card.hidden = true), shownAt + READING_MS - Date.now());
  card.classList.toggle("past", !table.result);
  if (table.result && fresh) announce(table.result, landed, live);

  const ranking = table.podium ? JSON.stringify(table.podium) : "";
  if (ranking === ranked) return;
  ranked = ranking;
  podium.hidden = true; // and not just transparent, or it would take taps before it is seen
  clearTimeout(arriving);
  if (table.podium) arriving = setTimeout(showPodium, live && fresh ? landed + PODIUM_MS : 0, table.podium, live);
}

/**
 * @param {Section} ranking
 * @param {boolean} live
 */
function showPodium(ranking, live) {
  find("div", podium).replaceChildren(section(ranking));
  podium.classList.toggle("trophy", ranking.trophy);
  podium.hidden = false;
  appear(podium, 0);
  const first = ranking.rows.some(({ own, place, net }) => own && place === 1 && net >= 0);
  if (live && (ranking.trophy || first)) shower(0);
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

/**
 * @param {Result} result
 * @param {number} landed
 * @param {boolean} live
 */
function announce({ hand, net }, landed, live) {
  [settledHand, shownAt, card.hidden] = [hand, Date.now() + landed, false];
  if (!live) return;
  for (const telling of [card, find("#words")]) appear(telling, landed);
  if (!net) return;
  sound(net > 0 ? "win" : "loss", landed);
  setTimeout(haptic, landed, net > 0 ? "success" : "warning");
}

card.onclick = dismissResult;
const closer = find(".close", podium);
podium.addEventListener("click", (click) => {
  if (click.target === closer || counts(closer, click)) podium.hidden = true;
});
