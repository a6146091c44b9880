// Each player's Mini App in a sheet, and Telegram's side of the bridge, as its web clients have it.

/** @typedef {{ sheet: HTMLElement, frame: HTMLIFrameElement, prompt: HTMLElement, origin: string, mayWrite: boolean }} App */

// The Android app's own. Neither's hints or buttons have enough contrast to be used as they are.
const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#f0f0f0",
    text_color: "#222222",
    hint_color: "#a8a8a8",
    button_color: "#50a8eb",
    button_text_color: "#ffffff",
  },
  dark: {
    bg_color: "#212d3b",
    secondary_bg_color: "#151e27",
    text_color: "#ffffff",
    hint_color: "#7d8b99",
    button_color: "#50a8eb",
    button_text_color: "#ffffff",
  },
};
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };
const dark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<number, App>} */
const apps = new Map();
let onScreen = 0;

const theme = () => THEMES[dark.matches ? "dark" : "light"];

/** The theme in signed ARGB integers, as older Android apps send it. */
const themeInIntegers = () =>
  Object.fromEntries(Object.entries(theme()).map(([key, colour]) => [key, parseInt(`ff${colour.slice(1)}`, 16) | 0]));

/**
 * @param {number} player
 * @param {string} url
 * @param {string} initData
 * @param {string} title
 */
export function openApp(player, url, initData, title) {
  close(player);
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("app"));
  const sheet = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const [header, frame, prompt] = /** @type {[HTMLElement, HTMLIFrameElement, HTMLElement]} */ ([...sheet.children]);
  const [closer, heading, folder] = header.children;
  const person = JSON.parse(new URLSearchParams(initData).get("user") ?? "{}");
  const app = { sheet, frame, prompt, origin: new URL(url).origin, mayWrite: Boolean(person.allows_write_to_pm) };
  const launch = Object.entries({
    tgWebAppData: initData,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "weba",
    tgWebAppThemeParams: JSON.stringify(theme()),
  });
  frame.src = `${url}#${launch.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}`;
  heading.textContent = frame.title = title;
  closer.addEventListener("click", () => close(player));
  folder.addEventListener("click", () => {
    const visible = !sheet.classList.toggle("folded");
    folder.ariaExpanded = String(visible);
    tell(app, "visibility_changed", { is_visible: visible });
  });
  prompt.addEventListener("click", ({ target }) => {
    const status = /** @type {HTMLElement} */ (target).dataset.write;
    if (!status) return;
    prompt.hidden = true;
    app.mayWrite = status === "allowed";
    if (app.mayWrite) dispatchEvent(new CustomEvent("telegram-allow-writing", { detail: player }));
    tell(app, "write_access_requested", { status });
  });
  sheet.dataset.appOf = String(player);
  apps.set(player, app);
  document.querySelector("main")?.append(sheet);
  showAppOf(onScreen);
}

/** @param {number} player */
export function showAppOf(player) {
  onScreen = player;
  for (const [owner, { sheet }] of apps) sheet.toggleAttribute("inert", owner !== player);
}

/** @param {number} player */
function close(player) {
  apps.get(player)?.sheet.remove();
  apps.delete(player);
}

/**
 * @param {App} app
 * @param {string} eventType
 * @param {object} eventData
 */
function tell({ frame, origin }, eventType, eventData) {
  frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), origin);
}

/**
 * @param {number} player
 * @param {App} app
 * @param {{ eventType: string, eventData: Record<string, string> }} event
 */
function serve(player, app, { eventType, eventData }) {
  switch (eventType) {
    case "web_app_close":
      return close(player);
    case "web_app_open_tg_link":
      return dispatchEvent(new CustomEvent("telegram-link", { detail: `https://t.me${eventData.path_full}` }));
    case "web_app_request_theme":
      return tell(app, "theme_changed", { theme_params: theme() });
    case "web_app_request_write_access":
      return app.mayWrite ? tell(app, "write_access_requested", { status: "allowed" }) : (app.prompt.hidden = false);
    case "web_app_request_safe_area":
      return tell(app, "safe_area_changed", NO_INSETS);
    case "web_app_request_content_safe_area":
      return tell(app, "content_safe_area_changed", NO_INSETS);
    case "web_app_set_header_color":
      return Object.assign(app.sheet.style, { background: eventData.color, color: "#fff" });
    case "web_app_trigger_haptic_feedback": // a desk does not shake, but a test can read it
      return Object.assign(app.sheet.dataset, { haptic: Object.values(eventData).join(" ") });
  }
}

addEventListener("message", ({ source, origin, data }) => {
  for (const [player, app] of apps) {
    if (source === app.frame.contentWindow && origin === app.origin) serve(player, app, JSON.parse(data));
  }
});
dark.addEventListener("change", () => {
  for (const app of apps.values()) tell(app, "theme_changed", { theme_params: themeInIntegers() });
});
