// The end of a match or of an evening, in the felt's place.
/** @import { Row, Section } from "./frames.js" */
import { haptic } from "./bridge.js";
import { cardImage } from "./deck.js";
import { element, find } from "./dom.js";
import { newFace, plainName } from "./faces.js";
import { appear, shower } from "./motion.js";
import { figure, section } from "./sheets.js";
import { sound } from "./sound.js";

const RESULT_MS = 2200;
const STEPS = 3;
const STEP_MS = 350;
const ACES = ["1s", "1c", "1d", "1b"];
const podium = find("#podium");
let [arriving, ranked] = [0, ""];

/**
 * @param {Section | null} ranking
 * @param {boolean} live Whether it has only just happened.
 * @param {boolean} afterResult Whether a hand's result is to be read first.
 */
export function showPodium(ranking, live, afterResult) {
  const next = ranking ? JSON.stringify(ranking) : "";
  const shown = Boolean(next && ranked) && !podium.hidden;
  if (next === ranked) return;
  ranked = next;
  clearTimeout(arriving);
  if (!shown) raise(false); // and not just transparent, or it would take taps before it is seen
  if (ranking) arriving = setTimeout(build, live && afterResult ? RESULT_MS : 0, ranking, live && !shown);
}

/** @param {boolean} raised */
function raise(raised) {
  podium.hidden = !raised;
  find("#felt").classList.toggle("ranked", raised);
}

/**
 * @param {Section} ranking
 * @param {boolean} live
 */
function build(ranking, live) {
  const { rows, highlights } = ranking;
  // Somebody who has played alone has no place, and stands there with their first highlight.
  const first = rows.length ? rows.filter(({ place }) => place).slice(0, STEPS) : highlights.slice(0, 1);
  const steps = first.map(step);
  const rest = section({ ...ranking, heading: "", rows: rows.slice(first.length), highlights: highlights.slice(rows.length ? 0 : 1) });
  find("div", podium).replaceChildren(element("h3", "", ranking.heading), element("ol", "steps", ...steps), rest);
  raise(true);
  if (!live) return;
  steps.forEach((node, index) => appear(node, (steps.length - 1 - index) * STEP_MS));
  if (!ranking.won) return;
  shower(steps.length * STEP_MS);
  sound("reale", steps.length * STEP_MS);
  haptic("success");
}

/** @param {Row} row */
function step(row) {
  const place = row.place ?? 1;
  const aces = element("span", "aces", ...(place === 1 ? ACES : []).map((card) => cardImage(card, false)));
  aces.setAttribute("aria-hidden", "true");
  const head = element("span", "head", aces, newFace(row));
  const base = element("span", "base", element("span", "", String(row.place ?? "")), element("small", "", row.note));
  const node = element("li", row.own ? "own" : "", head, element("bdi", "", plainName(row)), figure(row), base);
  node.dataset.place = String(place);
  node.classList.toggle("leads", row.place === 1);
  return node;
}

find(".close", podium).onclick = () => raise(false);
