// Shows scenes one after another, and catches up with the game whenever the viewer has to see it.
/** @import { Table } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import { moving } from "./motion.js";
import { scenesBetween, still } from "./scenes.js";

/** @param {Table} table */
function ownPart({ hand, seats }) {
  const seat = seats.find(({ own }) => own);
  return JSON.stringify([hand, seat?.cards, seat?.bet]);
}

export class Playback {
  /** @param {(scene: Scene, before: Scene | null) => void} paint */
  constructor(paint) {
    this.paint = paint;
    /** @type {(Scene | (() => void))[]} */
    this.waiting = [];
    /** @type {Scene | null} */
    this.shown = null;
    this.timer = 0;
  }

  /**
   * @param {Table} next
   * @param {Table | null} before
   */
  add(next, before) {
    const due = [before, next].some((table) => table?.seats.some((seat) => seat.own && seat.turn));
    if (!before || !moving() || due || ownPart(before) !== ownPart(next)) this.skip();
    this.waiting.push(...(before && moving() ? scenesBetween(before, next) : [still(next)]));
    if (!this.timer) this.advance();
  }

  /**
   * Do something once all that has arrived so far has been shown.
   * @param {() => void} action
   */
  afterwards(action) {
    if (this.timer) this.waiting.push(action);
    else action();
  }

  /** Go straight to the newest table. */
  skip() {
    const last = this.waiting.filter((one) => typeof one !== "function").pop();
    clearTimeout(this.timer);
    this.waiting = last ? [last] : [];
    this.advance();
  }

  advance() {
    this.timer = 0;
    for (let next; !this.timer && (next = this.waiting.shift()); ) {
      if (typeof next === "function") next();
      else this.show(next);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.shown;
    this.shown = scene;
    this.paint(scene, before);
    // It plays faster for each later move that is waiting, and so never falls far behind.
    const behind = this.waiting.filter((one) => typeof one !== "function" && one.kind === "still" && !one.table.result).length;
    if (scene.hold) this.timer = setTimeout(() => this.advance(), scene.hold / Math.max(1, behind));
  }
}
