// The page's few words of its own, which the server takes from its catalogs.
import { findAll } from "./dom.js";
import { download } from "./download.js";

/** @type {{ language: string, words: Record<string, string>, cards: Record<string, Record<string, string>>, faces: string[] }} */
let spoken = { language: "", words: {}, cards: {}, faces: [] };
let numbers = new Intl.NumberFormat();

/** @param {string} language */
export async function speak(language) {
  if (language === spoken.language) return;
  spoken = await download(`words/${encodeURIComponent(language)}.json`);
  document.documentElement.lang = spoken.language;
  numbers = new Intl.NumberFormat(spoken.language);
  label(document);
}

/** @param {ParentNode} root */
export function label(root) {
  for (const node of findAll("[data-word]", root)) node.textContent = word(node.dataset.word ?? "");
  for (const node of findAll("[data-label]", root)) {
    node.setAttribute("aria-label", word(node.dataset.label ?? ""));
    if (node.matches("button")) node.title = word(node.dataset.label ?? "");
  }
}

/** The emoji that one can pick as a face. */
export const faces = () => spoken.faces;

/** @param {string} key */
export const word = (key) => spoken.words[key] ?? "";

/**
 * @param {string} suits
 * @param {string | null} card
 */
export const cardName = (suits, card) => (card ? spoken.cards[suits][card] : word("face-down"));

/** @param {number} chips */
export const number = (chips) => numbers.format(chips);

/** @param {number} net A bare 0 would run on from the balance beside it. */
export const signed = (net) => (net > 0 ? "+" : net < 0 ? "−" : "±") + number(Math.abs(net));
