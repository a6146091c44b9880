import { isShared, loadPictures, renderMessage, renderQuote, showTimes } from "./messages.js";
import { openApp, showAppOf } from "./mini-apps.js";
import { beingRead, element, keepingFocus, keepingPlace, reconcile } from "./redraw.js";
import { browserLanguage, word } from "./words.js";

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector) => document.querySelectorAll(selector);
const panes = { group: createPane("group"), private: createPane("private") };
const phone = matchMedia("(max-width: 759px)");
const lastRead = JSON.parse(sessionStorage.lastRead ?? "{}"); // chat id → message id
const replyingTo = {}; // "group" or "private" → message id
const lateAnswers = new Map(); // player → what the bot answered once they were out of view
let user = Number(sessionStorage.user ?? 0);
let state, request, toastTimer;
let clockOffset = 0;

// Talking to the server

async function follow() {
  for (;;) {
    request = new AbortController();
    const revision = state?.user === user && !$("#hint.offline") ? state.revision : "";
    let fresh;
    try {
      const url = `/page/state?user=${user}&revision=${revision}&language=${browserLanguage()}`;
      fresh = await (await fetch(url, { signal: request.signal })).json();
      clockOffset = fresh.now - Date.now() / 1000;
      await loadPictures([...fresh.group.messages, ...fresh.private.messages]);
    } catch {
      if (request.signal.aborted) continue;
      Object.assign($("#hint"), { textContent: word("hintOffline"), className: "offline" });
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    if (request.signal.aborted) continue;
    if (fresh.user !== state?.user) handOver();
    state = fresh;
    sessionStorage.user = user = state.user;
    $("#hint").classList.remove("offline");
    render();
    const late = lateAnswers.get(user);
    if (lateAnswers.delete(user)) showAnswer(late);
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
  sessionStorage.switched = true;
  sessionStorage.user = user = id;
  request.abort();
}

// Nothing that one player had under way is left for the next.
function handOver() {
  $("#toast").hidden = true;
  $("#alert").close();
  $("#share").close();
  for (const [chat, pane] of Object.entries(panes)) {
    replyingTo[chat] = null;
    $(".scroller", pane).scrollTop = 0;
    showMenu(chat, false);
  }
}

function openChat(chat) {
  sessionStorage.open = document.body.dataset.open = chat;
  if (state) render();
}

async function say(chat, text) {
  showMenu(chat, false);
  const reply = await post("say", { chat, text, reply_to: replyingTo[chat] });
  if (reply) replyTo(chat, null);
  $(".scroller", panes[chat]).scrollTop = 0;
  if (reply && !reply.heard && text.startsWith("/")) toast(word("unheard"));
  return reply;
}

function replyTo(chat, id) {
  const message = state[chat].messages.find(({ message_id }) => message_id === id);
  const bar = $(".replying", panes[chat]);
  replyingTo[chat] = message?.message_id;
  bar.hidden = !message;
  reconcile($("div", bar), message ? [[id, message]] : [], renderQuote);
}

function sendCommand(chat, command) {
  // In a group, Telegram's apps add the bot's name to a command that is tapped.
  const bare = chat === "group" && !command.includes("@");
  say(chat, bare ? `${command}@${state.bot.username}` : command);
}

async function tap(chat, button) {
  const message = button.closest("[data-message]").dataset.message;
  const tapper = user;
  $("#toast").hidden = true;
  button.ariaBusy = "true";
  const answer = await post("tap", { chat, message, data: button.dataset.callback });
  button.ariaBusy = null;
  if (!answer) return;
  if (tapper === user && tapper === state.user) showAnswer(answer);
  else if (answer.alert) lateAnswers.set(tapper, answer);
}

function showAnswer({ text, alert, url }) {
  if (url) openLink(url);
  else if (text) (alert ? showAlert : toast)(text);
}

function openLink(link) {
  const url = URL.parse(link.includes("://") ? link : `https://${link}`);
  const path = url?.host === "t.me" ? url.pathname.toLowerCase().split("/").slice(1) : [];
  if (path[0] === "c") {
    // The id in a link lacks the "-100" that a supergroup's has in the Bot API.
    if (-1e12 - path[1] !== state.group.id) return toast(word("gone"));
    openChat("group");
    if (path[2]) jumpTo("group", Number(path.at(-1)));
  } else if (path[0] === "share" && url.searchParams.get("url")) {
    showShareSheet(`${url.searchParams.get("url")}\n${url.searchParams.get("text") ?? ""}`);
  } else if (path[0] !== state.bot.username.toLowerCase()) {
    if (url?.protocol.startsWith("http")) window.open(url, "_blank", "noopener");
  } else if (url.searchParams.has("startapp")) {
    launch({ start_param: url.searchParams.get("startapp") });
  } else if (url.searchParams.has("startgroup")) {
    openChat("group");
  } else {
    openChat("private");
    const parameter = url.searchParams.get("start");
    if (parameter === null || !/^[\w-]{0,64}$/.test(parameter)) return;
    replyTo("private", null);
    say("private", `/start ${parameter}`);
  }
}

async function launch(fields) {
  const player = user;
  const app = await post("launch", fields);
  if (app?.url) openApp(player, app.url, app.init_data, state.bot.first_name);
  else if (app) openChat("private"); // the bot has no main Mini App
  render();
}

async function shareWithPlayer({ id, name }, text) {
  if (await post("share", { to: id, text })) toast(word("sentTo", name));
}

function shareWithGroup(text) {
  openChat("group");
  replyTo("group", null);
  say("group", text);
}

function jumpTo(chat, id) {
  const message = $(`[data-message="${id}"]`, panes[chat]);
  if (!message) return toast(word("gone"));
  message.scrollIntoView({ block: "center" });
  message.focus({ preventScroll: true });
  message.animate({ opacity: [0.4, 1] }, 700);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(word("copied"));
  } catch {
    showAlert(text); // the browser said no, so let them copy it by hand
  }
}

function toggleQuote(quote) {
  const open = quote.ariaExpanded === "true";
  keepingPlace(quote.closest(".scroller"), [quote], () => (quote.ariaExpanded = String(!open)));
  if (open) quote.scrollIntoView({ block: "nearest" });
}

function createPane(chat) {
  const pane = $("#chat").content.firstElementChild.cloneNode(true);
  const input = $("input", pane);
  pane.dataset.chat = chat;
  pane.onclick = ({ target }) => {
    const button = target.closest("button");
    const data = button?.dataset ?? {};
    const quote = target.closest(".expandable_blockquote");
    if (target.closest(".spoiler:not(.open)")) target.closest(".spoiler").classList.add("open");
    else if (data.callback) tap(chat, button);
    else if (data.url) openLink(data.url);
    else if (data.app || data.menuApp) launch({ url: data.app || data.menuApp });
    else if (data.copy) copy(data.copy);
    else if (data.command) sendCommand(chat, data.command);
    else if (data.jump) jumpTo(chat, data.jump);
    else if ("start" in data) say(chat, "/start");
    else if (data.reply || "cancel" in data) {
      replyTo(chat, Number(data.reply));
      input.focus();
    } else if (target.matches("code") && quote?.ariaExpanded !== "false") copy(target.textContent);
    else if (quote) toggleQuote(quote);
    showMenu(chat, "menu" in data && $(".menu", pane).hidden);
  };
  pane.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target.matches(".expandable_blockquote")) toggleQuote(target);
    if (key === "Escape") {
      replyTo(chat, null);
      showMenu(chat, false);
    }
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

function showShareSheet(text) {
  const choice = (key, name, tint, share) => {
    const node = element("button", `tint-${tint}`, element("span", "avatar", name[0]), name);
    node.firstChild.ariaHidden = "true";
    node.dataset.shareTo = key;
    node.onclick = share;
    return node;
  };
  const others = state.players.filter(({ id }) => id !== state.user);
  $("#share div").replaceChildren(
    choice("group", `${state.group.title} · ${word("group")}`, 0, () => shareWithGroup(text)),
    ...others.map((friend) => choice(friend.name, friend.name, friend.id % 7, () => shareWithPlayer(friend, text))),
  );
  $("#share").showModal();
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

function unread(chatId, ids) {
  return ids.filter((id) => id > (lastRead[chatId] ?? 0)).length;
}

function showBadge(badge, count) {
  return Object.assign(badge, { textContent: count, hidden: !count });
}

function renderPlayer({ id, name, admin, started, language }) {
  const node = element("button", started ? "" : "stranger", name, element("span", "badge"));
  if (admin || !started) node.title = word(admin ? "admin" : "stranger", name);
  node.dataset.player = name;
  node.dataset.language = language;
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
  const { text = "", web_app } = state[chat].menu_button;
  const opener = Object.assign($(".opens-app", pane), { textContent: text, hidden: !web_app });
  opener.dataset.menuApp = web_app?.url ?? "";
  $("[data-menu]", pane).hidden = Boolean(web_app);
  const about = $(".about", pane);
  about.textContent = state.description;
  about.hidden = inGroup || !messages.every(isShared) || !state.description;
  const [scroller, list] = [$(".scroller", pane), $(".messages", pane)];
  const items = messages.map((m) => [`${id} ${m.message_id}`, [m, m.from.id === me.id]]);
  const redraw = () => reconcile(list, items, ([message]) => renderMessage(message, me.id));
  keepingPlace(scroller, beingRead(scroller), () => keepingFocus(list, redraw));
  replyTo(chat, replyingTo[chat]);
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
  const ownLanguage = word("ownLanguage", me.name);
  Object.assign($("#own-language"), { value: me.language, ariaLabel: ownLanguage, title: ownLanguage });
  $(".own-language").hidden = false;
  showAppOf(me.id);
  renderPane("group", me);
  renderPane("private", me);
  sessionStorage.lastRead = JSON.stringify(lastRead);

  const fromBot = state.group.messages.filter(({ from }) => from.is_bot);
  showBadge($(".badge", panes.private), unread(state.group.id, fromBot.map((m) => m.message_id)));
  showBadge($(".badge", panes.group), unread(me.id, me.inbox));
  reconcile($("#players"), state.players.map(({ inbox, ...player }) => [player.id, player]), renderPlayer);
  state.players.forEach((player, index) => {
    const chip = $("#players").children[index];
    const chosen = player === me && chip.ariaPressed !== "true";
    chip.ariaPressed = String(player === me);
    showBadge($(".badge", chip), unread(player.id, player.inbox));
    if (chosen) chip.scrollIntoView({ block: "nearest", inline: "center" });
  });
  $("#add-player").disabled = state.full;
  if (!$("#hint.offline")) $("#hint").textContent = hint(me);
  // On a phone the hint has no room of its own. It floats over the group until the newcomer has
  // found how to switch player, and from then on scrolls away with the chat.
  $("#hint").classList.toggle("floating", !sessionStorage.switched);
  if (phone.matches) $(".scroller", panes[document.body.dataset.open]).append($("#hint"));
  else $("main").before($("#hint"));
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
$("#own-language").append(...$("#language").cloneNode(true).options);
$("#own-language").onchange = ({ target }) => post("own-language", { language: target.value });
$(".switch", panes.private).before($(".own-language"));
addEventListener("telegram-link", ({ detail }) => openLink(detail));
addEventListener("telegram-allow-writing", ({ detail }) => post("allow-writing", { user: detail }));
phone.onchange = () => openChat(document.body.dataset.open);
document.documentElement.lang = browserLanguage();
openChat(sessionStorage.open ?? "group");
setInterval(tick, 500);
follow();
