// Telegram's side of the page: who opened it, the theme, the safe areas, haptics and the back button.
// Whatever comes from there may be missing or malformed.
import { remember } from "./dom.js";
import { applyTheme } from "./theme.js";

/** @typedef {Record<string, unknown>} Data */

const ROOM_COLOUR = "#0a1a13";
const MAX_INSET_PX = 200;
const host = /** @type {Window & Record<string, any>} */ (window);
// A reload can lose the hash.
const hash = location.hash.includes("tgWebAppData=") ? location.hash.slice(1) : "";
const launch = new URLSearchParams(remember("sessionStorage", "launch", hash));
/** @type {Map<string, (data: Data) => void>} */
const listeners = new Map();

export const inTelegram = () => Boolean(host.TelegramWebviewProxy) || parent !== window;
export const initData = launch.get("tgWebAppData") ?? "";
const fields = new URLSearchParams(initData);
export const user = asData(fields.get("user"));
export const startParam = fields.get("start_param") ?? "";

/** For the few words that come before the first frame. */
export const phoneLanguage = () => (typeof user.language_code === "string" && user.language_code) || navigator.language;

/**
 * Whether Telegram's app has that version of the bridge. One that does not say is taken to.
 * @param {number} major
 * @param {number} minor
 */
export function supports(major, minor) {
  const [itsMajor, itsMinor] = (launch.get("tgWebAppVersion") || "?").split(".").map(Number);
  return !(itsMajor < major || (itsMajor === major && itsMinor < minor));
}

/**
 * An object, or the one in a JSON text. Anything else gives an empty one.
 * @param {unknown} given
 * @returns {Data}
 */
function asData(given) {
  try {
    const data = typeof given === "string" ? JSON.parse(given) : given;
    return data && typeof data === "object" ? data : {};
  } catch {
    return {};
  }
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
 * @param {unknown} eventType
 * @param {unknown} data
 */
function receiveEvent(eventType, data) {
  listeners.get(String(eventType))?.(asData(data));
}

/** @param {unknown} theme */
function follow(theme) {
  post("web_app_set_bottom_bar_color", { color: applyTheme(asData(theme)) });
}

/** @param {string} area */
const inset = (area) => (/** @type {Data} */ sides) => {
  for (const side of ["top", "right", "bottom", "left"]) {
    const pixels = Number(sides[side]);
    document.documentElement.style.setProperty(`--${area}-${side}`, `${pixels > 0 && pixels <= MAX_INSET_PX ? pixels : 0}px`);
  }
};

export function start() {
  // Each of Telegram's apps calls one of these.
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  host.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = asData(data);
    if (source === parent) receiveEvent(eventType, eventData);
  });
  on("theme_changed", (data) => follow(data.theme_params));
  on("safe_area_changed", inset("safe"));
  on("content_safe_area_changed", inset("content"));
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  if (!host.TelegramWebviewProxy) post("iframe_ready", { reload_supported: true });
  follow(launch.get("tgWebAppThemeParams"));
  post("web_app_set_header_color", { color: ROOM_COLOUR });
  post("web_app_set_background_color", { color: ROOM_COLOUR });
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // or the slider would close it
  for (const event of ["request_theme", "request_safe_area", "request_content_safe_area", "expand", "ready"]) {
    post(`web_app_${event}`);
  }
}
