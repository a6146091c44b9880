// A Bot API message as DOM nodes. Text only ever becomes text nodes, so no name can be markup.
import { element } from "./redraw.js";
import { word } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
  date_time: "time",
  bot_command: "button",
  text_link: "button",
  url: "button",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const PICTURE_WAIT_MS = 500;
let pictures = new Map(); // address → its loading

export function renderMessage(message, viewer) {
  const joined = message.new_chat_members?.[0];
  if (joined) return element("p", "notice", word("added", joined.first_name));
  if (message.write_access_allowed) return element("p", "notice", word("writingAllowed"));

  const shared = isShared(message);
  const mine = message.from.id === viewer;
  const bubble = element("div", "bubble");
  if (!mine && message.chat.type !== "private") {
    bubble.append(element("div", "sender", message.from.first_name));
  }
  if (shared) bubble.append(element("div", "sender", word("sharedBy", message.from.first_name)));
  if (message.reply_to_message) bubble.append(renderQuote(message.reply_to_message));
  if (message.photo) bubble.append(renderPhoto(message.photo[0]));
  const text = message.text ?? message.caption ?? "";
  const entities = [...(message.entities ?? message.caption_entities ?? [])];
  const body = element("span", "text", ...renderText(text, entities, 0, text.length));
  bubble.append(element("div", "body", body, renderStamp(message)));

  const rows = message.reply_markup?.inline_keyboard ?? [];
  const keyboard = rows.map((row) => element("div", "row", ...row.map(renderButton)));
  const answer = Object.assign(element("button", "answer", "↩\uFE0E"), { title: word("reply") });
  answer.ariaLabel = answer.title;
  answer.dataset.reply = message.message_id;
  const node = element("article", mine ? "mine" : `tint-${message.from.id % 7}`, bubble, answer, ...keyboard);
  node.tabIndex = -1;
  node.dataset.initial = message.from.is_bot ? "7½" : message.from.first_name[0];
  node.dataset.message = message.message_id;
  node.dataset.from = message.from.is_bot ? "bot" : message.from.first_name;
  if (shared) {
    node.classList.add("shared");
    answer.remove(); // a reply would go to the bot, not to the friend
    body.querySelector("[data-url]")?.toggleAttribute("data-shared-link");
  }
  return node;
}

// What a friend sent is shown in the chat with the bot, though it is no part of it.
export function isShared({ chat, from }) {
  return chat.type === "private" && !from.is_bot && from.id !== chat.id;
}

export function showTimes(now) {
  const relative = new Intl.RelativeTimeFormat(document.documentElement.lang);
  for (const node of document.querySelectorAll("time[data-unix]")) {
    const left = Math.round(node.dataset.unix - now);
    const [unit, size] = UNITS.find(([, size]) => Math.abs(left) >= size) ?? UNITS.at(-1);
    const text = relative.format(Math.trunc(left / size), unit);
    if (node.textContent !== text) node.textContent = text;
  }
}

// Entities come outermost first, and count UTF-16 units as JavaScript strings do.
function renderText(text, entities, from, to) {
  const nodes = [];
  while (entities.length && entities[0].offset < to) {
    const entity = entities.shift();
    const start = Math.max(entity.offset, from);
    const end = Math.min(entity.offset + entity.length, to);
    nodes.push(text.slice(from, start), renderEntity(entity, renderText(text, entities, start, end)));
    from = end;
    if (BLOCKS.includes(entity.type) && end < to && text[end] === "\n") {
      // A block ends its own line.
      nodes.push(Object.assign(element("span", "", text[from++]), { hidden: true }));
    }
  }
  return [...nodes, text.slice(from, to)];
}

function renderEntity(entity, children) {
  const node = element(TAGS[entity.type] ?? "span", entity.type, ...children);
  const format = entity.date_time_format;
  if (entity.type === "bot_command") node.dataset.command = node.textContent;
  if (entity.type === "expandable_blockquote") Object.assign(node, { tabIndex: 0, ariaExpanded: "false" });
  if (entity.type === "url") node.dataset.url = node.textContent;
  if (entity.url) node.dataset.url = entity.url;
  if (entity.user) node.dataset.mention = entity.user.first_name;
  if (format === "r") node.dataset.unix = entity.unix_time;
  else if (format) node.textContent = formatDate(entity.unix_time, format);
  return node;
}

function formatDate(unix, format) {
  const parts = {
    w: { weekday: "long" },
    d: { day: "numeric", month: "numeric", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  const options = Object.assign({}, ...[...format].map((letter) => parts[letter]));
  return new Date(unix * 1000).toLocaleString(document.documentElement.lang, options);
}

function renderStamp(message) {
  const edited = message.edit_date ? `${word("edited")} ` : "";
  return element("small", "stamp", edited + formatDate(message.date, "t"));
}

export function renderQuote({ message_id, from, text, caption }) {
  const gist = element("span", "", text ?? caption ?? word("photo"));
  const node = element("button", "reply", element("b", "", from.first_name), gist);
  node.dataset.jump = message_id;
  return node;
}

// A picture that is fetched before it is drawn replaces the last one without a blank between.
export function loadPictures(messages) {
  const load = (src) => Object.assign(new Image(), { src }).decode().catch(() => {});
  const addresses = messages.filter(({ photo }) => photo).map(({ photo }) => address(photo[0]));
  pictures = new Map(addresses.map((src) => [src, pictures.get(src) ?? load(src)]));
  const patience = new Promise((giveUp) => setTimeout(giveUp, PICTURE_WAIT_MS));
  return Promise.race([Promise.all(pictures.values()), patience]);
}

function address(photo) {
  return `/page/photo/${photo.file_id}`;
}

function renderPhoto(photo) {
  const { width, height } = photo;
  const image = Object.assign(element("img"), { src: address(photo), width, height, alt: "", decoding: "sync" });
  const frame = element("div", "photo", image);
  image.style.aspectRatio = `${width} / ${height}`;
  frame.style.setProperty("--picture", `url(${address(photo)})`);
  return frame;
}

function renderButton(button) {
  const node = element("button", "", button.text);
  if (button.style) node.dataset.style = button.style;
  if (button.url) node.dataset.url = button.url;
  else if (button.web_app) node.dataset.app = button.web_app.url;
  else if (button.copy_text) node.dataset.copy = button.copy_text.text;
  else node.dataset.callback = button.callback_data;
  return node;
}
