// The seats and their cards. What differs from the last frame is what moves.
/** @import { Seat, Table } from "./frames.js" */
import { haptic } from "./bridge.js";
import { cardImage, picture } from "./deck.js";
import { arrange, element, find, findAll, write } from "./dom.js";
import { crowd, places } from "./layout.js";
import * as motion from "./motion.js";
import { sound } from "./sound.js";
import { label, number, signed, word } from "./words.js";

const DEAL_MS = 70;
const DRAW_MS = 650;
const REALE_MS = 1300;
/** @type {Map<string, HTMLElement>} By name. */
let nodes = new Map();

/**
 * Returns in how many milliseconds all has landed.
 * @param {Table} table
 * @param {Table | null} before With none, nothing moves.
 */
export function showSeats(table, before) {
  takePlaces(table.seats);
  const sameHand = before?.hand === table.hand;
  const earlier = (/** @type {Seat} */ seat) => (sameHand ? before.seats.find(({ name }) => name === seat.name) : undefined);
  // The players' draws, then the bank's, and last the cards that a showdown turns up.
  const rank = (/** @type {Seat} */ seat) => (seat.bank ? 1 : table.result && earlier(seat)?.cards.length === seat.cards.length ? 2 : 0);
  let landed = 0;
  let showdown = 0;
  for (const [index, seat] of [...table.seats].sort((a, b) => rank(a) - rank(b)).entries()) {
    const node = nodeOf(seat);
    const start = sameHand ? [0, landed, showdown][rank(seat)] : seat.own ? 0 : index * DEAL_MS;
    const end = showCards(node, seat, table, before && start);
    showMarks(node, seat, before && end);
    landed = Math.max(landed, end);
    if (before && seat.status !== earlier(seat)?.status) landed += react(node, seat, end);
    if (seat.bank) showdown = landed;
    showClock(node, seat, table.now);
  }
  for (const seat of table.seats) showChips(nodeOf(seat), seat, before && (table.result ? landed : 0));
  if (before && table.result && table.result.hand !== before.result?.hand) pay(table.seats, landed);
  return motion.moving() && before ? landed : 0;
}

/** @param {Seat} seat */
const nodeOf = (seat) => /** @type {HTMLElement} */ (nodes.get(seat.name));

/** @param {Seat[]} seats */
function takePlaces(seats) {
  nodes = new Map(seats.map((seat) => [seat.name, nodes.get(seat.name) ?? newSeat(seat)]));
  const own = seats.findIndex((seat) => seat.own);
  const others = own < 0 ? seats : [...seats.slice(own + 1), ...seats.slice(0, own)];
  find("main").dataset.crowd = crowd(others.length);
  find("#watching").hidden = own >= 0 || !seats.length;
  find("#deck").setAttribute("src", picture(null, false));
  places(others.length).forEach(([x, y], index) => Object.assign(nodeOf(others[index]).style, { left: `${x}%`, top: `${y}%` }));
  arrange(find("#own"), own < 0 ? [] : [nodeOf(seats[own])]);
  arrange(find("#others"), others.map(nodeOf));
}

/** @param {Seat} seat */
function newSeat({ name, initial, computer }) {
  const template = /** @type {HTMLTemplateElement} */ (find("#seat"));
  const node = /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
  label(node);
  find(".name", node).textContent = computer ? name.replace(initial, "").trim() : name;
  find(".avatar", node).textContent = initial;
  if (computer) find(".plate", node).dataset.mark = initial;
  return node;
}

/**
 * Returns when the last of them has landed.
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {Table} table
 * @param {number | null} start
 */
function showCards(node, seat, table, start) {
  const row = find(".cards", node);
  const small = !seat.own;
  node.classList.toggle("dealt", seat.cards.length > 0);
  const dealt = `${table.hand} ${table.suits} ${table.language} ${small}`;
  const slots = row.dataset.dealt === dealt ? findAll(".slot", row).slice(0, seat.cards.length) : [];
  const wanted = seat.cards.map((card, index) => {
    const held = slots[index]?.dataset.card;
    if (held === "" || held === card) return slots[index];
    return element("span", "slot", element("span", "card", Object.assign(cardImage(null, small), { alt: "" })));
  });
  row.dataset.dealt = dealt;
  arrange(row, wanted);
  let [time, end] = [start ?? 0, 0];
  for (const [index, slot] of wanted.entries()) {
    const [card, body] = [seat.cards[index], find(".card", slot)];
    body.title = index === seat.hidden ? word("secret") : "";
    if (slot.dataset.card === (card ?? "")) continue;
    const flies = slot.dataset.card === undefined;
    slot.dataset.card = card ?? "";
    body.children[1]?.remove();
    body.append(cardImage(card, small));
    if (start === null) continue;
    if (flies) motion.flyFromDeck(body, time);
    const turns = time + (flies ? motion.FLIGHT_MS / 2 : 0);
    if (card) motion.turnOver(body.children[0], body.children[1], turns);
    sound("card", time);
    end = turns + motion.TURN_MS * 0.7;
    time += seat.bank ? DRAW_MS : DRAW_MS / 2;
  }
  return end;
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {number | null} delay
 */
function showMarks(node, seat, delay) {
  const flags = { banker: seat.bank, out: seat.out, turn: seat.turn };
  for (const [flag, set] of Object.entries(flags)) node.classList.toggle(flag, set);
  node.setAttribute("aria-current", String(seat.turn));
  Object.assign(node.dataset, { tint: seat.tint, status: seat.status ?? "" });
  find(".score", node).hidden = !seat.total;
  if (write(find(".total", node), seat.total) && delay !== null) motion.appear(find(".score", node), delay);
  if (write(find(".note", node), seat.note) && delay !== null) motion.appear(find(".note", node), delay);
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {number | null} delay
 */
function showChips(node, seat, delay) {
  const [chips, stake, net] = [".chips", ".stake", ".net"].map((part) => find(part, node));
  const settled = seat.net !== null;
  chips.dataset.next = seat.chips === null ? "" : number(seat.chips);
  const count = () => write(chips, chips.dataset.next ?? "");
  if (delay && motion.moving()) setTimeout(count, delay);
  else count();
  const changed = [
    write(find(".stack", stake), seat.bet && !settled ? number(seat.bet) : "") && stake,
    write(net, settled ? signed(seat.net ?? 0) : "") && net,
  ];
  stake.hidden = settled || !seat.bet;
  net.dataset.sign = String(Math.sign(seat.net ?? 0));
  if (delay === null) return;
  for (const part of changed) if (part) motion.appear(part, part === net ? Math.max(delay, motion.FLIGHT_MS) : delay);
  if (changed[0] && !stake.hidden) sound("chips");
}

/**
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {number} now The server's time.
 */
function showClock(node, { countdown }, now) {
  const ring = find("rect", node);
  if (node.dataset.ends === String(countdown?.ends)) return;
  node.dataset.ends = String(countdown?.ends);
  for (const running of ring.getAnimations()) running.cancel();
  if (countdown?.ends) motion.runClock(ring, countdown.ends - now, countdown.seconds, countdown.overdue);
}

/**
 * Returns how much longer the rest should wait.
 * @param {HTMLElement} node
 * @param {Seat} seat
 * @param {number} delay
 */
function react(node, seat, delay) {
  if (seat.status === "bust") {
    motion.shake(find(".cards", node), delay);
    if (seat.own) setTimeout(haptic, delay, "error");
  }
  if (seat.status !== "reale") return 0;
  motion.celebrate(word("reale"), seat.name, delay);
  sound("reale", delay);
  setTimeout(haptic, delay, "heavy");
  return REALE_MS;
}

/**
 * @param {Seat[]} seats
 * @param {number} delay
 */
function pay(seats, delay) {
  const plate = (/** @type {Seat} */ seat) => find(".plate", nodeOf(seat));
  const bank = seats.find((seat) => seat.bank);
  for (const seat of seats) {
    if (!bank || seat === bank || !seat.net) continue;
    const count = Math.min(7, Math.ceil(Math.abs(seat.net) / 15) + 1);
    if (seat.net < 0) motion.slideChips(plate(seat), plate(bank), count, delay);
    else motion.slideChips(plate(bank), plate(seat), count, delay + 300);
  }
  sound("chips", delay);
}
