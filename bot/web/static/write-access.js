// Asks a seated player to let the bot write to them. Without that, no card or reminder can follow them to the chat.
import { initData, on, post, supports, user } from "./bridge.js";
import { remember } from "./dom.js";
import { warn } from "./notices.js";
import { renew } from "./taps.js";
import { word } from "./words.js";

/** A reload keeps the `initData`, which does not learn of the answer. */
const key = `asked ${initData}`;
let settled = user.allows_write_to_pm === true || Boolean(remember("sessionStorage", key));

/** Ask once for each launch. */
export function askForWriteAccess() {
  if (settled) return;
  settled = true;
  remember("sessionStorage", key, "yes");
  if (supports(6, 9)) post("web_app_request_write_access");
  else warn(word("no-reminders"));
}

on("write_access_requested", ({ status }) => {
  renew(); // Telegram's prompt lay over the page
  if (status !== "allowed") warn(word("no-reminders"));
});
