// The middle of the felt: whoever is playing, the showdown, the pot and what is announced.
/** @import { Seat } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import { haptic } from "./bridge.js";
import { picture } from "./deck.js";
import { arrange, find, findAll, write } from "./dom.js";
import * as motion from "./motion.js";
import { newSeat, showPile, showSeat } from "./seat.js";
import { seatNamed } from "./seats.js";
import { sound } from "./sound.js";
import { number, word } from "./words.js";

/** With less room than this beside a long result, the cards are left to their seats. */
const [LEAST_PX, LEAST_IN_CROWD_PX] = [64, 110];
/** @type {Map<string, HTMLElement>} By name. */
let hands = new Map();

/**
 * @param {Scene} scene
 * @param {Scene | null} before With none, nothing moves.
 */
export function showStage(scene, before) {
  const { table, kind } = scene;
  const earlier = new Map(before?.table.hand === table.hand ? before.table.seats.map((seat) => [seat.name, seat]) : []);
  find("#deck").setAttribute("src", picture(null, false));
  find("#stage").dataset.kind = kind;
  find("#stage").classList.toggle("betting", table.betting);
  write(find("#rules b"), table.rules);
  find("#rules").hidden = !table.rules;
  find("#pot").hidden = table.pot === null;
  write(find("#pot b"), number(table.pot ?? 0));
  findAll("#pot .pile").forEach((pile, place) => showPile(pile, (table.pot ?? 0) >> (2 * Math.abs(place - 1))));
  if (write(find("#announcement"), table.announcement) && table.announcement && before) {
    motion.appear(find("#announcement"), 0);
    sound("announcement");
  }
  showHands(scene, earlier, before !== null);
  for (const seat of table.seats) {
    const was = earlier.get(seat.name);
    if (was && seat.status === "reale" && was.status !== "reale") celebrate(seat);
    if (was && !seat.bank && seat.net && seat.chips !== was.chips && kind === "showdown") pay(seat, table.seats);
  }
}

/**
 * @param {Scene} scene
 * @param {Map<string, Seat>} earlier
 * @param {boolean} live
 */
function showHands({ table, onStage }, earlier, live) {
  const known = hands;
  hands = new Map(onStage.map((name) => [name, known.get(name) ?? newSeat("hand")]));
  find("#stage").dataset.hands = String(hands.size);
  arrange(find("#hands"), [...hands.values()]);
  for (const seat of table.seats) {
    const [node, was, home] = [hands.get(seat.name), earlier.get(seat.name), seatNamed(seat.name)];
    if (node && !known.has(seat.name) && was && home) {
      showSeat(node, was, table, { small: false, start: null, flies: false });
      motion.flyFrom(find(".cards", home), node, 0, 0);
    }
    if (node) showSeat(node, seat, table, { small: false, start: live ? 0 : null, flies: true });
  }
}

/** @param {Seat} seat */
function celebrate(seat) {
  motion.fanfare(word("reale"), motion.TURN_MS);
  sound("reale", motion.TURN_MS);
  setTimeout(haptic, motion.TURN_MS, "heavy");
  if (seat.own) motion.shower(motion.TURN_MS);
}

/**
 * @param {Seat} player
 * @param {Seat[]} seats
 */
function pay(player, seats) {
  const [net, banker] = [player.net ?? 0, seats.find((seat) => seat.bank)];
  const [own, bank] = [player, banker].map((seat) => seat && seatNamed(seat.name));
  if (!own || !bank) return;
  const [loser, winner] = (net < 0 ? [own, bank] : [bank, own]).map((node) => find(".face", node));
  motion.slideChips(loser, winner, Math.min(7, Math.ceil(Math.abs(net) / 15) + 1), motion.TURN_MS / 2);
  sound("chips", motion.TURN_MS);
}

new ResizeObserver(([{ target, contentRect }]) => {
  const least = find("main").dataset.crowd === "many" ? LEAST_IN_CROWD_PX : LEAST_PX;
  target.classList.toggle("tight", contentRect.height < least);
}).observe(find("#middle"));
