import { element, renderMessage, showTimes } from "./messages.js";
import { browserLanguage, word } from "./words.js";

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector) => document.querySelectorAll(selector);
const panes = { group: createPane("group"), private: createPane("private") };
const lastRead = JSON.parse(sessionStorage.lastRead ?? "{}"); // chat id → message id
let user = Number(sessionStorage.user ?? 0);
let state, request, toastTimer;
let clockOffset = 0;

// Talking to the server

async function follow() {
  for (;;) {
    request = new AbortController();
    const revision = state?.user === user ? state.revision : "";
    try {
      const url = `/page/state?user=${user}&revision=${revision}`;
      state = await (await fetch(url, { signal: request.signal })).json();
    } catch {
      if (request.signal.aborted) continue;
      $("#hint").textContent = word("hintOffline");
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    user = state.user;
    clockOffset = state.now - Date.now() / 1000;
    if (state.language) render();
    else await post("language", { language: browserLanguage() });
  }
}

async function post(action, fields) {
  try {
    const response = await fetch(`/page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ user, ...fields }),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    toast(reply.description);
  } catch {
    toast(word("hintOffline"));
  }
  return null;
}

// What a player does

function playAs(id) {
  sessionStorage.user = user = id;
  $("#toast").hidden = true;
  request.abort();
}

function openChat(chat) {
  document.body.dataset.open = chat;
  if (state?.language) render();
}

async function say(chat, text) {
  showMenu(chat, false);
  const reply = await post("say", { chat, text });
  $(".scroller", panes[chat]).scrollTop = 0;
  if (reply && !reply.heard && text.startsWith("/")) toast(word("unheard"));
  return reply;
}

function sendCommand(chat, command) {
  // In a group, Telegram's apps add the bot's name to a command that is tapped.
  const bare = chat === "group" && !command.includes("@");
  say(chat, bare ? `${command}@${state.bot.username}` : command);
}

async function tap(chat, button) {
  const message = button.closest("[data-message]").dataset.message;
  $("#toast").hidden = true;
  button.ariaBusy = "true";
  const answer = await post("tap", { chat, message, data: button.dataset.callback });
  button.ariaBusy = null;
  if (answer?.url) openLink(answer.url);
  else if (answer?.text) (answer.alert ? showAlert : toast)(answer.text);
}

function openLink(link) {
  const url = new URL(link.replace(/^t\.me/, "https://t.me"));
  if (url.host !== "t.me" || url.pathname !== `/${state.bot.username}`) {
    if (url.protocol.startsWith("http")) window.open(url, "_blank", "noopener");
  } else if (url.searchParams.has("startgroup")) {
    openChat("group");
  } else {
    openChat("private");
    if (url.searchParams.has("start")) say("private", `/start ${url.searchParams.get("start")}`);
  }
}

function createPane(chat) {
  const pane = $("#chat").content.firstElementChild.cloneNode(true);
  const input = $("input", pane);
  pane.dataset.chat = chat;
  pane.onclick = ({ target }) => {
    target.closest(".spoiler, .expandable_blockquote")?.classList.toggle("open");
    const button = target.closest("button");
    const data = button?.dataset ?? {};
    if (data.callback) tap(chat, button);
    else if (data.url) openLink(data.url);
    else if (data.command) sendCommand(chat, data.command);
    else if ("start" in data) say(chat, "/start");
    showMenu(chat, "menu" in data && $(".menu", pane).hidden);
  };
  input.oninput = () => showMenu(chat, input.value.startsWith("/"), input.value);
  $("form", pane).onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await say(chat, text))) input.value ||= text;
  };
  $(".switch", pane).onclick = () => openChat(chat === "group" ? "private" : "group");
  $("main").append(pane);
  return pane;
}

// What a player sees

function toast(text) {
  const node = Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), 4000);
}

function showAlert(text) {
  $("#alert-text").textContent = text;
  $("#alert").showModal();
}

function showMenu(chat, shown, typed = "") {
  const pane = panes[chat];
  const menu = $(".menu", pane);
  const commands = shown ? state[chat].menu : [];
  const items = commands
    .filter(({ command }) => `/${command}`.startsWith(typed.toLowerCase()))
    .map(({ command, description }) => {
      const item = element("button", "", element("b", "", `/${command}`), description);
      item.dataset.command = `/${command}`;
      item.onclick = () => ($("input", pane).value = "");
      return item;
    });
  menu.replaceChildren(...items);
  menu.hidden = !items.length;
  $("[data-menu]", pane).ariaExpanded = String(!menu.hidden);
}

// Only what changed is drawn again, so a button under a finger stays where it is.
function reconcile(parent, items, draw) {
  const keys = items.map((item) => JSON.stringify([state.language, item]));
  for (const node of [...parent.children]) if (!keys.includes(node.key)) node.remove();
  keys.forEach((key, index) => {
    const next = parent.children[index] ?? null;
    if (next?.key !== key) parent.insertBefore(Object.assign(draw(items[index]), { key }), next);
  });
}

function unread(chatId, ids) {
  return ids.filter((id) => id > (lastRead[chatId] ?? 0)).length;
}

function showBadge(badge, count) {
  return Object.assign(badge, { textContent: count, hidden: !count });
}

function renderPlayer({ id, name, admin, started }) {
  const node = element("button", started ? "" : "stranger", name, element("span", "badge"));
  if (admin || !started) node.title = word(admin ? "admin" : "stranger", name);
  node.dataset.player = name;
  node.onclick = () => playAs(id);
  return node;
}

function renderPane(chat, me) {
  const pane = panes[chat];
  const { id, title, messages } = state[chat];
  const inGroup = chat === "group";
  pane.ariaLabel = word(chat);
  $("h2", pane).textContent = title;
  $(".avatar", pane).textContent = inGroup ? title[0] : "7½";
  $(".heading small", pane).textContent = inGroup
    ? word("members", state.players.length + 1)
    : word("privateWith", me.name);
  $(".switch span", pane).textContent = inGroup ? `${word("private")} ›` : `‹ ${word("group")}`;
  $("input", pane).placeholder = `${word("message")} · ${me.name}`;
  $("form", pane).hidden = !inGroup && !me.started;
  $("[data-start]", pane).hidden = inGroup || me.started;
  const items = messages.map((message) => [message, message.from.id === me.id]);
  reconcile($(".messages", pane), items, ([message]) => renderMessage(message, me.id));
  if (pane.offsetParent && messages.length) lastRead[id] = messages.at(-1).message_id;
}

function hint(me) {
  if (!panes.group.offsetParent) return word(me.started ? "hintPrivate" : "hintStranger", me.name);
  const offers = (verb) => $(`[data-callback^="${verb}"]`, panes.group);
  if (["bet", "hit", "stand"].some(offers)) return word("hintPlay");
  return word(offers("deal") || offers("join") ? "hintJoin" : "hintOpen");
}

function render() {
  const me = state.players.find(({ id }) => id === state.user);
  document.documentElement.lang = $("#language").value = state.language;
  for (const node of $$("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of $$("[data-label]")) node.ariaLabel = node.title = word(node.dataset.label);
  renderPane("group", me);
  renderPane("private", me);
  sessionStorage.lastRead = JSON.stringify(lastRead);

  const fromBot = state.group.messages.filter(({ from }) => from.is_bot);
  showBadge($(".badge", panes.private), unread(state.group.id, fromBot.map((m) => m.message_id)));
  showBadge($(".badge", panes.group), unread(me.id, me.inbox));
  reconcile($("#players"), state.players.map(({ inbox, ...player }) => player), renderPlayer);
  state.players.forEach((player, index) => {
    const chip = $("#players").children[index];
    const chosen = player === me && chip.ariaPressed !== "true";
    chip.ariaPressed = String(player === me);
    showBadge($(".badge", chip), unread(player.id, player.inbox));
    if (chosen) chip.scrollIntoView({ block: "nearest", inline: "center" });
  });
  $("#add-player").disabled = state.full;
  $("#hint").textContent = hint(me);
  tick();
}

function tick() {
  showTimes(Date.now() / 1000 + clockOffset);
}

$("#add-player").onclick = async () => {
  const added = await post("players");
  if (added) playAs(added.user);
};
$("#language").onchange = ({ target }) => post("language", { language: target.value });
window.onresize = () => openChat(document.body.dataset.open);
setInterval(tick, 500);
follow();
