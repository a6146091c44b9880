// Telegram's colours, changed as far as it takes for text to be legible in any theme.

/** @typedef {number[]} Colour Red, green and blue, each up to 255. */

/** What WCAG asks of small text. */
const CONTRAST = 4.5;
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];

/** @param {number} rgb */
const fromInteger = (rgb) => [16, 8, 0].map((shift) => (rgb >> shift) & 255);

/**
 * Older Android apps send a signed ARGB integer in place of "#rrggbb".
 * @param {unknown} given
 */
function parse(given) {
  if (Number.isInteger(given)) return fromInteger(Number(given));
  return typeof given === "string" && /^#[\da-f]{6}$/i.test(given) ? fromInteger(parseInt(given.slice(1), 16)) : null;
}

/** @param {Colour} colour */
const hex = (colour) => `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((part, index) => Math.round(part + (to[index] - part) * share));

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(a: Colour, b: Colour) => number} */
function contrast(a, b) {
  const both = [a, b].map((colour) => luminance(colour) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** @param {Colour} colour */
const opposite = (colour) => (contrast(colour, BLACK) > contrast(colour, WHITE) ? BLACK : WHITE);

/**
 * The colour, made just so much darker or lighter that it stands out against all the others.
 * @param {Colour} colour
 * @param {...Colour} others
 */
function legible(colour, ...others) {
  const limit = opposite(others[0]);
  const steps = Array.from({ length: 20 }, (_, step) => mix(colour, limit, step / 20));
  return steps.find((step) => others.every((other) => contrast(step, other) >= CONTRAST)) ?? limit;
}

/**
 * Set the page's colours from Telegram's `theme_params`, and return that of the buttons' panel.
 * @param {Record<string, unknown>} theme
 */
export function applyTheme(theme) {
  const given = (/** @type {string} */ key, /** @type {number} */ otherwise) => parse(theme[key]) ?? fromInteger(otherwise);
  const paper = given("bg_color", 0x1d2835);
  const second = parse(theme.secondary_bg_color);
  const wash = second && contrast(second, opposite(paper)) >= 2 * CONTRAST ? second : paper;
  const highlight = mix(wash, fromInteger(0xf7c02e), 0.15);
  const text = (/** @type {Colour} */ colour) => legible(colour, paper, wash, highlight);
  const onAccent = given("button_text_color", 0xffffff);
  const colours = {
    paper,
    wash,
    highlight,
    ink: text(parse(theme.text_color) ?? opposite(paper)),
    muted: text(given("hint_color", 0x9aa9b8)),
    red: text(fromInteger(0xe0483e)),
    green: text(fromInteger(0x23994a)),
    focus: text(fromInteger(0x4db2ff)),
    accent: legible(given("button_color", 0x2a7fc9), onAccent),
    "on-accent": onAccent,
  };
  for (const [name, colour] of Object.entries(colours)) document.documentElement.style.setProperty(`--${name}`, hex(colour));
  return hex(paper);
}
