// Turns the step from one frame to the next into scenes: a card at a time, and then the showdown.
// A scene is a table with the rest still left out, so nothing on the page can tell of it early.
/** @import { Seat, Table } from "./frames.js" */
import { word } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {Table} table
 * @property {string[]} onStage The names of the seats that are shown large.
 * @property {number} hold In milliseconds, until the next.
 * @property {"beat" | "move" | "showdown" | "still"} kind In a beat, a card lies face down and is about to turn.
 */

const CARD_MS = 320;
const BEAT_MS = 950;
const LOOK_MS = 650;
const REALE_MS = 1500;
/** For all of a showdown's hands together, and for the least and the most that one may take. */
const [SHOWDOWN_MS, QUICKEST_MS, SLOWEST_MS] = [3600, 600, 1300];

/**
 * The table as it stands.
 * @param {Table} table
 * @param {string} [mover] Who stays on the stage while several play at once.
 * @returns {Scene}
 */
export function still(table, mover) {
  const awaited = table.seats.filter((seat) => seat.turn && (!table.betting || (seat.own && seat.cards[0])));
  const playing = awaited.find((seat) => seat.own) ?? awaited.find((seat) => seat.name === mover) ?? awaited[0];
  const shown = table.result ? table.seats.find((seat) => seat.bank) : playing;
  return { table, onStage: shown ? [shown.name] : [], hold: 0, kind: "still" };
}

/**
 * @param {Table} before
 * @param {Table} next
 * @returns {Scene[]} The last is `next` as it stands.
 */
export function scenesBetween(before, next) {
  if (before.hand !== next.hand || before.result || next.betting) return [still(next)];
  const earlier = new Map(before.seats.map((seat) => [seat.name, seat]));
  if (next.seats.some(({ name, cards }) => cards.length && !earlier.has(name))) return [still(next)]; // somebody has a new name
  const was = (/** @type {Seat} */ seat) => earlier.get(seat.name) ?? seat;
  const movers = next.seats
    .filter((seat) => seat.cards.length > was(seat).cards.length || (was(seat).turn && !seat.turn && !before.betting))
    .sort((a, b) => Number(a.bank) - Number(b.bank));
  const lastMover = movers[movers.length - 1];
  const script = new Script(before, next);
  if (next.result) {
    for (const seat of movers) script.draw(was(seat), concealed(was(seat), seat), seat === lastMover);
    script.showDown(next, was);
  } else if (next.seats.some((seat) => seat.own && seat.turn)) {
    // Their turn is shown at once. Only the stage stays a moment with whoever has just finished.
    const alone = before.seats.filter((seat) => seat.turn).length === 1;
    if (lastMover && !lastMover.own && alone) return [{ ...still(next), onStage: [lastMover.name], hold: pause(lastMover) }, still(next)];
  } else if (before.seats.filter((seat) => seat.turn).length === 1) {
    for (const seat of movers) script.draw(was(seat), seat, seat === lastMover);
  }
  return [...script.scenes, still(next, lastMover?.name)];
}

/**
 * How long a turn's end is looked at.
 * @param {Seat} seat
 */
const pause = (seat) => (seat.status === "reale" ? REALE_MS : seat.total ? 1.6 * LOOK_MS : LOOK_MS);

/**
 * A seat of a finished hand, as it was before the showdown.
 * @param {Seat} was
 * @param {Seat} seat
 * @returns {Seat}
 */
function concealed(was, seat) {
  const open = seat.status === "bust" || seat.status === "reale";
  const unpaid = { ...was, bet: seat.bet, turn: false, countdown: null };
  if (seat.bank || open || seat.own) {
    const said = open ? seat : { status: null, note: "" };
    return { ...unpaid, cards: seat.cards, total: seat.total, status: said.status, note: said.note };
  }
  return { ...unpaid, cards: seat.cards.map((card, index) => (was.cards[index] === null ? null : card)) };
}

/** Collects scenes, each of which differs from the last in a few seats. */
class Script {
  /**
   * @param {Table} table
   * @param {Table} next
   */
  constructor(table, next) {
    this.table = table;
    this.ends = next.result !== null;
    /** What is said once the cards that were drawn have turned. */
    this.words = this.ends ? { status: word("showdown"), tip: "" } : { status: next.status, tip: next.tip };
    /** @type {Scene[]} */
    this.scenes = [];
  }

  /**
   * @param {Scene["kind"]} kind
   * @param {number} hold
   * @param {Seat[]} onStage
   * @param {Seat[]} [changed]
   */
  add(kind, hold, onStage, changed = onStage) {
    const seats = this.table.seats.map((seat) => changed.find(({ name }) => name === seat.name) ?? seat);
    this.table = { ...this.table, seats };
    this.scenes.push({ table: this.table, onStage: onStage.map(({ name }) => name), hold, kind });
  }

  /**
   * One seat's move. Its owner sees their own card with no wait, as their next tap depends on it.
   * @param {Seat} was
   * @param {Seat} seat
   * @param {boolean} last Whether nobody else has moved after them.
   */
  draw(was, seat, last) {
    const wait = was.decisive || seat.bank ? BEAT_MS : CARD_MS;
    for (let count = was.cards.length; count < seat.cards.length && !seat.own; count++) {
      const dealt = seat.cards.slice(0, count).map((card, index) => (was.cards[index] === null && !seat.bank ? null : card));
      const total = count === was.cards.length ? was.total : "";
      this.add("beat", wait, [{ ...was, cards: [...dealt, null], total }]);
    }
    if (last || seat.own) this.table = { ...this.table, ...this.words };
    this.add(this.ends && last ? "showdown" : "move", seat.turn ? LOOK_MS / 2 : pause(seat), [seat]);
  }

  /**
   * Each player's cards turn beside the bank's, and are paid as they do.
   * @param {Table} table
   * @param {(seat: Seat) => Seat} was
   */
  showDown(table, was) {
    const banker = table.seats.find((seat) => seat.bank);
    if (!banker) return;
    const place = table.seats.indexOf(banker);
    const players = [...table.seats.slice(place + 1), ...table.seats.slice(0, place)].filter((seat) => seat.net !== null);
    const stillIn = players.filter((seat) => seat.status !== "bust");
    const each = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, SHOWDOWN_MS / stillIn.length));
    let bank = concealed(was(banker), banker);
    const pay = (/** @type {Seat} */ seat) => {
      const { chips, leads } = was(seat);
      const net = seat.net ?? 0;
      bank = { ...bank, chips: bank.chips === null ? null : bank.chips - net };
      if (this.table.pot !== null) this.table = { ...this.table, pot: this.table.pot - net };
      return { ...seat, chips: chips === null ? null : chips + net, leads, out: false, note: seat.out ? "" : seat.note };
    };
    this.table = { ...this.table, ...this.words };
    const busts = players.filter((seat) => !stillIn.includes(seat)).map(pay);
    this.add("showdown", stillIn.length ? 0 : LOOK_MS, [bank], [bank, ...busts]);
    for (const seat of stillIn) {
      this.add("showdown", 0.3 * each, [bank, concealed(was(seat), seat)]);
      const paid = pay(seat);
      this.add("showdown", 0.7 * each, [bank, paid]);
    }
  }
}
