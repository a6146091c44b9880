// What each phone keeps for itself: sound, reactions and large type. Each that is on is a class of the page.
import { findAll, remember } from "./dom.js";

const ON_AT_FIRST = ["reactions"];
const page = document.documentElement.classList;

/** @param {"sound" | "reactions" | "large-type"} name */
export const prefers = (name) => page.contains(name);

for (const toggle of findAll("[data-toggle]")) {
  const name = toggle.dataset.toggle ?? "";
  const show = (/** @type {string} */ state) => toggle.setAttribute("aria-pressed", String(page.toggle(name, state === "on")));
  show(remember("localStorage", name) || (ON_AT_FIRST.includes(name) ? "on" : "off"));
  toggle.addEventListener("click", () => show(remember("localStorage", name, page.contains(name) ? "off" : "on")));
}
