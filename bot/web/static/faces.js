// Everybody's face, and the choice of one's own.
/** @import { Face, Seat } from "./frames.js" */
import { element, find, findAll } from "./dom.js";
import { faces } from "./words.js";

/**
 * @param {HTMLElement} node
 * @param {Face} face
 */
export function showFace(node, { initial, tint, emoji, mask }) {
  const shown = `${mask} ${emoji || initial}`;
  Object.assign(node.dataset, { tint, kind: mask ? "mask" : emoji ? "emoji" : "initial" });
  if (node.dataset.shown === shown) return node;
  node.dataset.shown = shown;
  const src = new URL(`mask-${mask}.svg`, import.meta.url).href;
  node.replaceChildren(mask ? Object.assign(element("img", ""), { src, alt: "" }) : emoji || initial);
  return node;
}

/** @param {Face} face */
export function newFace(face) {
  const node = showFace(element("span", "face"), face);
  node.setAttribute("aria-hidden", "true");
  return node;
}

/**
 * A name with no robot before it, where the mask is there to be seen.
 * @param {Face & { name: string }} named
 */
export const plainName = ({ name, initial, mask }) => (mask ? name.replace(initial, "").trim() : name);

/** @param {Seat | undefined} own */
export function showFacePicker(own) {
  const list = find("#faces div");
  find("#faces").hidden = !own;
  if (!own) return;
  if (list.dataset.initial !== own.initial) {
    const choice = (/** @type {string} */ emoji) => {
      const button = element("button", "", showFace(element("span", "face"), { ...own, emoji }));
      button.dataset.face = emoji;
      return button;
    };
    list.replaceChildren(...["", ...faces()].map(choice));
    list.dataset.initial = own.initial;
  }
  for (const button of findAll("button", list)) button.setAttribute("aria-pressed", String(button.dataset.face === own.emoji));
}
