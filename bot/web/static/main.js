// The page holds no rule. It offers the newest frame's moves at once, shows how the table got there, and sends what is tapped.
/** @import { Answer, Frame, Reaction, Table } from "./frames.js" */
/** @import { Scene } from "./scenes.js" */
import * as bridge from "./bridge.js";
import { showSeconds } from "./clock.js";
import { onMove, showControls, showPending } from "./controls.js";
import { loadDeck } from "./deck.js";
import { find, findAll, write } from "./dom.js";
import { showFacePicker } from "./faces.js";
import { narrate, outdateToast, showCurtain, showCut, showNews, toast, warn } from "./notices.js";
import { Playback } from "./playback.js";
import { showPodium } from "./podium.js";
import { offerReactions, showReaction } from "./reactions.js";
import { dismissResult, showResult } from "./result.js";
import { showSeats } from "./seats.js";
import { closeSheet, fillSheet, openSheet, openTopic } from "./sheets.js";
import { Line } from "./socket.js";
import { sound } from "./sound.js";
import { showStage } from "./stage.js";
import { renew } from "./taps.js";
import { speak, word } from "./words.js";
import { askForWriteAccess } from "./write-access.js";

/**
 * A move that the server has yet to answer.
 * @typedef {object} Pending
 * @property {{ id: string, move: string, chips?: number, version: number, late?: boolean }} frame
 * @property {string} label
 * @property {string} facing
 * @property {number} [sentAt] When it first left the page.
 */

/** Less than the time for which the server knows a move's id. */
const REMEMBERED_MS = 4 * 60_000;
const hello = { init_data: bridge.initData, table: new URLSearchParams(location.search).get("table") || bridge.startParam };
/** @type {Line | undefined} */
let line;
/** @type {Table | null} */
let table = null;
/** @type {Pending | null} It outlasts the reload into a new release. */
let pending = history.state?.pending ?? null;
if (pending) history.replaceState({ release: history.state.release }, "");
let [online, inFront] = [false, true];
/** Frames are dealt with in order, although one may have to wait for a deck or a language. */
let queue = Promise.resolve();
const playback = new Playback(paint);

/** @param {Table | null} frame */
const ownSeat = (frame) => frame?.seats.find((seat) => seat.own);

/** What a move is an answer to. Somebody who only watches can join whatever the hand. */
function facing() {
  const seat = ownSeat(table);
  return seat ? JSON.stringify([table?.hand, seat.cards, seat.bet]) : "";
}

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
    if (frame.release !== document.documentElement.dataset.release && history.state?.release !== frame.release) {
      history.replaceState({ release: frame.release, pending }, "");
      return location.reload();
    }
    await Promise.all([speak(frame.language), loadDeck(frame)]);
    hello.table = frame.key;
    follow(frame);
    if (!online) comeBack(frame);
  } else if (frame.type === "answer") answered(frame);
  else if (frame.type === "reaction") hear(frame);
  else if (frame.type === "sheet") fillSheet(frame);
  else if (frame.type === "farewell") {
    line?.end();
    closeSheet();
    showCut(false);
    return showCurtain(frame.text, frame.retry ? "retry" : "quit");
  }
  if (ownSeat(table) && !pending) askForWriteAccess();
}

/**
 * What a tap depends on follows the game with no wait.
 * @param {Table} next
 */
function follow(next) {
  const [before, faced, own] = [table, facing(), ownSeat(next)];
  table = next;
  if (facing() !== faced || (next.result && !before?.result)) outdateToast();
  showCurtain(null);
  showSeconds(own?.countdown, next.now);
  playback.add(next, before);
  showControls(next, facing(), playback.shown);
  showFacePicker(own);
  if (online && before && edition(next) !== edition(before)) askForSheet();
  find("main").classList.toggle("own-turn", Boolean(own?.turn));
  if (own?.turn && before && !ownSeat(before)?.turn) {
    closeSheet(); // their clock starts now
    bridge.haptic("medium");
    sound("turn");
  }
}

/**
 * @param {Scene} scene
 * @param {Scene | null} before
 */
function paint(scene, before) {
  const { table: shown, kind } = scene;
  for (const part of /** @type {const} */ (["title", "group", "status", "tip"])) write(find(`#${part}`), shown[part]);
  offerReactions(shown);
  if (table) showControls(table, facing(), scene);
  showPodium(shown.podium, before !== null, showResult(scene, before !== null));
  showNews(shown.news, before?.table.news ?? [], shown.hand !== before?.table.hand);
  showSeats(scene, before);
  showStage(scene, before);
  if (kind !== "beat") narrate(shown);
}

/**
 * A computer's is about the newest table, and must not come before the cards that it is about.
 * @param {Reaction} reaction
 */
function hear(reaction) {
  const show = () => table && showReaction(reaction, table);
  if (table?.seats.some(({ name, computer }) => computer && name === reaction.seat)) playback.afterwards(show);
  else show();
}

/**
 * A move that waits goes again under its id. If the game has left it behind, that only asks whether it counted.
 * @param {Table} frame
 */
function comeBack(frame) {
  online = true;
  reportShown();
  showCut(false);
  if (pending) {
    pending.frame.late ||= pending.facing !== facing() || !frame.moves.includes(pending.frame.move) || isForgotten(pending);
    send(pending);
    showPending(pending.frame.move);
  }
  askForSheet();
}

/**
 * What a sheet's contents depend on. No move within a hand changes them.
 * @param {Table} frame
 */
const edition = ({ hand, result, version, news, language }) => JSON.stringify([hand && !result ? hand : -version, news, language]);

function askForSheet() {
  if (openTopic()) line?.send({ ask: openTopic() });
}

/**
 * Whether it may have counted so long ago that the server no longer knows.
 * @param {Pending} move
 */
const isForgotten = ({ sentAt }) => sentAt !== undefined && Date.now() - sentAt > REMEMBERED_MS;

/** @param {Pending} move */
function send(move) {
  move.sentAt ??= Date.now();
  line?.send(move.frame);
}

function cut() {
  online = false;
  showCut(true, pending?.label);
}

function visibilityChanged() {
  renew(); // the tap that brings a minimised page back is where its buttons are
  reportShown();
}

function reportShown() {
  if (online) line?.send(inFront && !document.hidden ? { shown: table?.revision } : { hidden: true });
}

/**
 * @param {string} move
 * @param {number | undefined} chips
 * @param {string} label
 */
function play(move, chips, label) {
  if (!table || pending) return;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  pending = { frame: { id, move, chips, version: table.version }, label, facing: facing() };
  if (online) send(pending);
  else showCut(true, label);
  showPending(move);
  bridge.haptic("light");
  toast("");
  if (openTopic() !== "settings") closeSheet();
  if (!table.result || move === "deal" || move.startsWith("rematch")) dismissResult();
}

/** @param {Answer} answer */
function answered({ id, refused, text }) {
  if (!id) toast(text);
  if (id !== pending?.frame.id) return;
  if (pending.frame.late && refused === "old-button" && !isForgotten(pending)) warn(word("missed"));
  else toast(text);
  pending = null;
  showPending();
  askForSheet();
  if (refused) bridge.haptic("error");
}

function start() {
  showCurtain("");
  bridge.start();
  // The words, the usual deck and the socket come side by side. If one fails, the first frame tries again.
  const words = speak(bridge.phoneLanguage()).catch(console.error);
  if (!bridge.initData) return words.then(() => showCurtain(word("outside"), bridge.inTelegram() ? "quit" : undefined));
  const deck = loadDeck({ suits: "neapolitan", matta: null }).catch(console.error);
  inOrder(() => words.then(() => showCurtain(word("connecting"))));
  inOrder(() => deck);
  line = new Line(hello, (frame) => inOrder(() => receive(frame)), () => inOrder(cut));
}

onMove(play);
for (const button of findAll("[data-ask]")) {
  button.onclick = () => {
    openSheet(button.dataset.ask ?? "");
    if (online) askForSheet();
  };
}
addEventListener("click", ({ target }) => {
  const tapped = /** @type {Element} */ (target);
  const { react, to, face, choice } = tapped.closest("button")?.dataset ?? {};
  if (react) line?.send({ react, to });
  else if (face !== undefined) line?.send({ face });
  else if (choice) play(choice, undefined, tapped.textContent);
  else if (tapped.closest("#more, #own .head")) openSheet("more");
  else if (tapped.closest("#hands")) playback.skip();
});
document.addEventListener("visibilitychange", visibilityChanged);
bridge.on("visibility_changed", ({ is_visible }) => {
  if (typeof is_visible !== "boolean" || is_visible === inFront) return;
  inFront = is_visible;
  visibilityChanged();
});
if (window.HTMLDialogElement) start();
