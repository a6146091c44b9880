// Telegram's side of the page: who opened it, the theme, the safe areas, haptics and the back button.
import { remember } from "./dom.js";

/** @typedef {Record<string, any>} Data */

const ROOM_COLOUR = "#0a1a13";
const THEMED = ["bg_color", "secondary_bg_color", "text_color", "hint_color", "button_color", "button_text_color"];
const host = /** @type {Window & Data} */ (window);
const style = document.documentElement.style;
// A reload can lose the hash.
const launch = new URLSearchParams(remember("sessionStorage", "launch", location.hash.slice(1)));
/** @type {Map<string, (data: Data) => void>} */
const listeners = new Map();

export const initData = launch.get("tgWebAppData") ?? "";

/** For the few words that come before the first frame. */
export function phoneLanguage() {
  return JSON.parse(new URLSearchParams(initData).get("user") ?? "{}").language_code || navigator.language;
}

/**
 * @param {string} eventType
 * @param {Data | ""} [eventData]
 */
export function post(eventType, eventData = "") {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} eventType
 * @param {(data: Data) => void} listener
 */
export function on(eventType, listener) {
  listeners.set(eventType, listener);
}

/** @param {"selection" | "light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  /** @type {Data} */
  let feedback = { type: "notification", notification_type: kind };
  if (kind === "selection") feedback = { type: "selection_change" };
  if (["light", "medium", "heavy"].includes(kind)) feedback = { type: "impact", impact_style: kind };
  post("web_app_trigger_haptic_feedback", feedback);
}

/**
 * @param {string} eventType
 * @param {Data} data
 */
function receiveEvent(eventType, data) {
  listeners.get(eventType)?.(data);
}

/** @param {Data} theme */
function follow(theme) {
  for (const key of THEMED) style.setProperty(`--tg-${key.replaceAll("_", "-")}`, theme[key] ?? "");
  if (theme.bg_color) post("web_app_set_bottom_bar_color", { color: theme.bg_color });
}

/** @param {string} area */
const inset = (area) => (/** @type {Data} */ sides) => {
  for (const side of ["top", "right", "bottom", "left"]) style.setProperty(`--${area}-${side}`, `${sides[side] ?? 0}px`);
};

export function start() {
  // Each of Telegram's apps calls one of these.
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  host.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "string") return;
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  });
  on("theme_changed", (data) => follow(data.theme_params));
  on("safe_area_changed", inset("safe"));
  on("content_safe_area_changed", inset("content"));
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  if (!host.TelegramWebviewProxy) post("iframe_ready", { reload_supported: true });
  follow(JSON.parse(launch.get("tgWebAppThemeParams") ?? "{}"));
  post("web_app_set_header_color", { color: ROOM_COLOUR });
  post("web_app_set_background_color", { color: ROOM_COLOUR });
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // or the slider would close it
  for (const event of ["request_theme", "request_safe_area", "request_content_safe_area", "expand", "ready"]) {
    post(`web_app_${event}`);
  }
}
