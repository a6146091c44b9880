// Words that come and go: answers, a cut line, the curtain, and what a screen reader is told.
/** @import { Table } from "./frames.js" */
import { find, write } from "./dom.js";
import { cardName, word } from "./words.js";

const MS_A_LETTER = 70;
const [toastNode, curtain] = [find("#toast"), find("#curtain")];
let fading = 0;
/** @type {string[]} */
let spoken = [];

/** @param {string} text */
export function toast(text) {
  write(toastNode, text);
  clearTimeout(fading);
  if (text) fading = setTimeout(toast, 2000 + MS_A_LETTER * text.length, "");
}

/** @param {boolean} cut */
export function showCut(cut) {
  write(find("#offline"), cut ? word("offline") : "");
  find("main").classList.toggle("cut", cut);
}

/**
 * @param {string | null} text `null` raises it.
 * @param {boolean} [final]
 */
export function showCurtain(text, final = false) {
  find("main").hidden = text !== null;
  curtain.hidden = text === null;
  find("p", curtain).textContent = text;
  find("button", curtain).hidden = !final;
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
find("button", curtain).onclick = () => location.reload();
