// The page holds no rule. It paints the newest frame, and sends what is tapped.
/** @import { Answer, Frame, Table } from "./frames.js" */
import * as bridge from "./bridge.js";
import { showSeconds } from "./clock.js";
import { onMove, showControls, showPending } from "./controls.js";
import { loadDeck } from "./deck.js";
import { find, findAll, write } from "./dom.js";
import { narrate, showCurtain, showCut, toast } from "./notices.js";
import { dismissResult, showOutcome } from "./outcome.js";
import { showSeats } from "./seats.js";
import { closeSheet, fillSheet, openSheet, openTopic } from "./sheets.js";
import { Line } from "./socket.js";
import { sound } from "./sound.js";
import { number, speak, word } from "./words.js";

const hello = { init_data: bridge.initData, table: new URLSearchParams(location.search).get("table") ?? "" };
/** @type {Line | undefined} */
let line;
/** @type {Table | null} */
let table = null;
/** @type {{ frame: { id: string, move: string, chips?: number, version: number }, facing: string } | null} */
let pending = null;
let [report, online, inFront] = [0, false, true];
/** Frames are dealt with in order, although one may have to wait for a deck or a language. */
let queue = Promise.resolve();

/** @param {Table | null} frame */
const ownSeat = (frame) => frame?.seats.find((seat) => seat.own);

/** What a move is an answer to. */
const facing = () => JSON.stringify([table?.hand, ownSeat(table)?.cards, ownSeat(table)?.bet]);

/** @param {() => void | Promise<void>} work */
function inOrder(work) {
  queue = queue.then(work).catch((error) => {
    console.error(error);
    line?.mend();
  });
}

/** @param {Frame} frame */
async function receive(frame) {
  if (frame.type === "table") {
    // Once for each, as the old and the new release may both answer during a deploy.
    if (frame.release !== document.documentElement.dataset.release && history.state !== frame.release) {
      history.replaceState(frame.release, "");
      return location.reload();
    }
    await Promise.all([speak(frame.language), loadDeck(frame)]);
    hello.table = frame.key;
    paint(frame);
    if (!online) comeBack(frame);
  } else if (frame.type === "answer") answered(frame);
  else if (frame.type === "sheet") fillSheet(frame);
  else if (frame.type === "farewell") {
    line?.end();
    closeSheet();
    showCut(false);
    showCurtain(frame.text, true);
  }
  cancelAnimationFrame(report);
  report = requestAnimationFrame(reportShown); // which never comes for a page in the background
}

/** @param {Table} next */
function paint(next) {
  const [before, faced] = [table, facing()];
  table = next;
  if (facing() !== faced || (next.result && !before?.result)) toast(""); // such as a hint
  showCurtain(null);
  for (const part of /** @type {const} */ (["title", "group", "status", "tip"])) write(find(`#${part}`), next[part]);
  find("#pot").hidden = next.pot === null;
  find("#pot b").textContent = number(next.pot ?? 0);
  showControls(next);
  showOutcome(next, showSeats(next, before), before !== null);
  showSeconds(ownSeat(next)?.countdown, next.now);
  narrate(next);
  const turn = Boolean(ownSeat(next)?.turn);
  find("main").classList.toggle("own-turn", turn);
  if (turn && before && !ownSeat(before)?.turn) {
    closeSheet(); // their clock starts now
    bridge.haptic("medium");
    sound("turn");
  }
}

/**
 * A move that may have been lost goes again under its id, unless the game has left it behind.
 * @param {Table} frame
 */
function comeBack(frame) {
  online = true;
  showCut(false);
  if (pending?.facing === facing() && frame.moves.includes(pending.frame.move)) line?.send(pending.frame);
  else pending = null;
  showPending(pending?.frame.move);
  if (openTopic()) line?.send({ ask: openTopic() });
}

function cut() {
  online = false;
  showCut(true);
}

function reportShown() {
  if (online) line?.send(inFront && !document.hidden ? { shown: table?.revision, again: true } : { hidden: true });
}

/**
 * @param {string} move
 * @param {number} [chips]
 */
function play(move, chips) {
  if (!table || pending) return;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  pending = { frame: { id, move, chips, version: table.version }, facing: facing() };
  if (online) line?.send(pending.frame);
  showPending(move);
  bridge.haptic("light");
  toast("");
  closeSheet();
  if (!table.result || move === "deal" || move.startsWith("rematch")) dismissResult();
}

/** @param {Answer} answer */
function answered({ id, refused, text }) {
  if (id !== pending?.frame.id) return;
  pending = null;
  showPending();
  toast(text);
  if (refused) bridge.haptic("error");
}

async function start() {
  showCurtain("");
  bridge.start();
  await speak(bridge.phoneLanguage()).catch(console.error); // the first frame tries again
  if (!bridge.initData) return showCurtain(word("outside"));
  showCurtain(word("connecting"));
  line = new Line(hello, (frame) => inOrder(() => receive(frame)), () => inOrder(cut));
}

onMove(play);
for (const button of findAll("[data-ask]")) {
  button.onclick = () => {
    openSheet(button.dataset.ask ?? "");
    if (online) line?.send({ ask: openTopic() });
  };
}
find("#more").onclick = () => openSheet("more");
document.addEventListener("visibilitychange", reportShown);
bridge.on("visibility_changed", ({ is_visible }) => {
  inFront = is_visible;
  reportShown();
});
if (window.HTMLDialogElement) start();
