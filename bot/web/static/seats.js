// The seats around the stage, and what is heard and felt of them.
/** @import { Seat } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import { haptic } from "./bridge.js";
import { arrange, find } from "./dom.js";
import { layout } from "./layout.js";
import * as motion from "./motion.js";
import { newSeat, showSeat } from "./seat.js";
import { sound } from "./sound.js";

const DEAL_MS = 70;
/** @type {Map<string, HTMLElement>} By name. */
let nodes = new Map();

/** @param {string} name */
export const seatNamed = (name) => nodes.get(name);

/**
 * @param {Scene} scene
 * @param {Scene | null} before With none, nothing moves.
 */
export function showSeats({ table, onStage }, before) {
  takePlaces(table.seats);
  const sameHand = before?.table.hand === table.hand;
  for (const [index, seat] of table.seats.entries()) {
    const start = before && (sameHand || seat.own ? 0 : index * DEAL_MS);
    const flies = !(sameHand && onStage.includes(seat.name)); // the stage has the card that flies
    showSeat(/** @type {HTMLElement} */ (nodes.get(seat.name)), seat, table, { small: true, start, flies });
    const was = sameHand ? before.table.seats.find(({ name }) => name === seat.name) : undefined;
    if (start !== null) signal(seat, was, start);
  }
}

/** @param {Seat[]} seats */
function takePlaces(seats) {
  nodes = new Map(seats.map(({ name }) => [name, nodes.get(name) ?? newSeat("seat")]));
  const [all, own] = [[...nodes.values()], seats.findIndex((seat) => seat.own)];
  const others = own < 0 ? all : [...all.slice(own + 1), ...all.slice(0, own)];
  const { crowd, columns, rows, stage, cells } = layout(others.length);
  find("main").dataset.crowd = crowd;
  find("#ring").style.setProperty("--columns", String(columns));
  find("#ring").style.setProperty("--rows", String(rows));
  find("#stage").style.gridArea = stage;
  find("#watching").hidden = own >= 0 || !seats.length;
  for (const node of all) node.style.gridArea = cells[others.indexOf(node)] ?? "";
  arrange(find("#own"), own < 0 ? [] : [all[own]]);
  arrange(find("#others"), others);
}

/**
 * @param {Seat} seat
 * @param {Seat | undefined} was
 * @param {number} delay
 */
function signal(seat, was, delay) {
  if (String(seat.cards) !== String(was?.cards ?? "") || seat.cards.length > (was?.cards.length ?? 0)) sound("card", delay);
  if (seat.bet > (was?.bet ?? seat.bet)) sound("chips");
  if (was && seat.own && seat.status === "bust" && was.status !== "bust") setTimeout(haptic, motion.FLIGHT_MS, "error");
}
