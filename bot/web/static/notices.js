// Words that come and go: answers, news, a cut line, the curtain, and what a screen reader is told.
/** @import { Table } from "./frames.js" */
import { post } from "./bridge.js";
import { find, findAll, write } from "./dom.js";
import { cardName, word } from "./words.js";

const MS_A_LETTER = 70;
const [toastNode, curtain] = [find("#toast"), find("#curtain")];
const MOST_NEWS = 3;
let [fading, fadingNews, warning] = [0, 0, false];
/** @type {string[]} */
let spoken = [];

/** @param {string} text */
export function toast(text) {
  write(toastNode, text);
  write(find("#sheet-toast"), find("dialog").hasAttribute("open") ? text : "");
  warning = false;
  clearTimeout(fading);
  if (text) fading = setTimeout(toast, 2000 + MS_A_LETTER * text.length, "");
}

/**
 * A toast that stays true whatever happens at the table.
 * @param {string} text
 */
export function warn(text) {
  toast(text);
  warning = true;
}

/**
 * Show for a while the news that the last frame lacked. The sheet of the last hands has it all.
 * @param {string[]} news
 * @param {string[]} known
 * @param {boolean} dealt Whether a hand has begun, which outdates what was said of “the next hand”.
 */
export function showNews(news, known, dealt) {
  const text = news.filter((line) => !known.includes(line)).slice(-MOST_NEWS).join("\n");
  if (!text && !dealt) return;
  write(find("#news"), text);
  clearTimeout(fadingNews);
  fadingNews = setTimeout(write, 2000 + MS_A_LETTER * text.length, find("#news"), "");
}

/** Take away a toast that was about the table as it stood, such as a hint. */
export function outdateToast() {
  if (!warning) toast("");
}

/**
 * @param {boolean} cut
 * @param {string} [waiting] The label of a move that has yet to be answered.
 */
export function showCut(cut, waiting) {
  const lines = waiting ? [word("offline"), `▸ ${waiting}`, word("unsent")] : [word("offline")];
  write(find("#offline"), cut ? lines.join("\n") : "");
  find("main").classList.toggle("cut", cut);
}

/**
 * @param {string | null} text `null` raises it.
 * @param {"retry" | "quit"} [offer] Its button.
 */
export function showCurtain(text, offer) {
  find("main").hidden = text !== null;
  curtain.hidden = text === null;
  find("p", curtain).textContent = text;
  for (const button of findAll("button", curtain)) button.hidden = button.id !== offer;
}

/**
 * Only what is new, and the viewer's own cards first.
 * @param {Table} table
 */
export function narrate({ seats, suits, result, podium, title, status }) {
  const hands = seats
    .filter((seat) => seat.own || seat.bet || seat.cards.some(Boolean) || seat.note)
    .sort((a, b) => Number(b.own) - Number(a.own))
    .map(({ name, bet, cards, total, note }) => [name, bet && `${word("stake")} ${bet}`, ...cards.map((card) => cardName(suits, card)), total, note])
    .map((parts) => `${parts.filter(Boolean).join(", ")}.`);
  const lines = [`${title}.`, result?.headline, result?.why, podium?.heading, ...hands, status].map((line) => line ?? "");
  const news = lines.filter((line) => line && !spoken.includes(line));
  spoken = lines;
  if (news.length) find("#spoken").textContent = news.join(" ");
}

toastNode.onclick = () => toast("");
find("#retry").onclick = () => location.reload();
find("#quit").onclick = () => post("web_app_close");
