// The cards' pictures.
import { element } from "./dom.js";
import { download } from "./download.js";
import { cardName } from "./words.js";

/** @type {Record<string, string[]>} The large drawing of each card, and the small one. */
let pictures = {};
let suits = "";
/** @type {string | null} */
let matta = null;

/** @param {{ suits: string, matta: string | null }} table */
export async function loadDeck(table) {
  if (table.suits !== suits) {
    /** @type {Record<string, string[]>} */
    const drawings = await download(`deck/${table.suits}.json`);
    const address = (/** @type {string} */ svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    pictures = Object.fromEntries(Object.entries(drawings).map(([card, both]) => [card, both.map(address)]));
  }
  ({ suits, matta } = table);
}

/**
 * @param {string | null} card `null` is the back.
 * @param {boolean} small
 */
export const picture = (card, small) => pictures[card === null ? "back" : card === matta ? "matta" : card][Number(small)];

/**
 * @param {string | null} card
 * @param {boolean} small
 */
export function cardImage(card, small) {
  const properties = { src: picture(card, small), alt: cardName(suits, card), draggable: false };
  return Object.assign(element("img", ""), properties);
}
