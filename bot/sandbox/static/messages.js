// A Bot API message as DOM nodes. Text only ever becomes text nodes, so no name can be markup.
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
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function renderMessage(message, viewer) {
  const joined = message.new_chat_members?.[0];
  if (joined) return element("p", "notice", word("added", joined.first_name));

  const mine = message.from.id === viewer;
  const bubble = element("div", "bubble");
  if (!mine && message.chat.type !== "private") {
    bubble.append(element("div", `sender tint-${message.from.id % 7}`, message.from.first_name));
  }
  if (message.reply_to_message) bubble.append(renderReply(message.reply_to_message));
  if (message.photo) bubble.append(renderPhoto(message.photo[0]));
  const text = message.text ?? message.caption ?? "";
  const entities = [...(message.entities ?? message.caption_entities ?? [])];
  const body = element("span", "text", ...renderText(text, entities, 0, text.length));
  bubble.append(element("div", "body", body, renderStamp(message)));

  const rows = message.reply_markup?.inline_keyboard ?? [];
  const keyboard = rows.map((row) => element("div", "row", ...row.map(renderButton)));
  const node = element("article", mine ? "mine" : "", bubble, ...keyboard);
  node.dataset.message = message.message_id;
  node.dataset.from = message.from.is_bot ? "bot" : message.from.first_name;
  return node;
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
  }
  return [...nodes, text.slice(from, to)];
}

function renderEntity(entity, children) {
  const node = element(TAGS[entity.type] ?? "span", entity.type, ...children);
  const format = entity.date_time_format;
  if (entity.type === "bot_command") node.dataset.command = node.textContent;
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

function renderReply(parent) {
  const name = element("b", "", parent.from.first_name);
  return element("div", "reply", name, element("div", "", parent.text ?? parent.caption ?? ""));
}

function renderPhoto({ file_id, width, height }) {
  const image = element("img", height > width * 1.3 ? "tall" : "");
  return Object.assign(image, { src: `/page/photo/${file_id}`, width, height, alt: "" });
}

function renderButton(button) {
  const node = element("button", "", button.text);
  if (button.style) node.dataset.style = button.style;
  if (button.url) node.dataset.url = button.url;
  else node.dataset.callback = button.callback_data;
  return node;
}
