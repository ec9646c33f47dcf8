// The demo's own controls: channel tabs, a clock to skip, notifications, files, the Apps menu,
// and links that work.
// bot/demo/toolbar.py answers its requests.

const POLL_MS = 500;
const BUSY_MS = 1000;
const BANNER_MS = 8000;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

const $ = (selector) => document.querySelector(selector);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const time = element("time", { id: "demo-time", className: "demo" });
const skip = element("button", { id: "demo-skip", className: "demo" }, "Skip ahead ⏩");
const tabs = element("nav", { id: "demo-channels", className: "demo", ariaLabel: "Channels" });
const language = element("select", { id: "demo-language", className: "demo", ariaLabel: "Language" });
const banners = element("div", { id: "demo-banners", ariaLive: "polite" });
const apps = element("div", { id: "demo-app-menu", popover: "auto", role: "menu" });
const files = element("input", { id: "demo-files", type: "file", hidden: true });
const attach = element("button", { id: "demo-attach", type: "button", ariaLabel: "Send a file" }, "+");
const busy = element("div", { id: "demo-busy", role: "status", hidden: true }, "Monstertable is thinking…");
const viewers = $("#viewer-picker");

let channels = [];
let lastNotification = null;
const postsSeen = new Map();

async function ask(toolbar, more = {}, file = null) {
  const context = window.simcordPreview?.contextId;
  if (!context) return null;
  const form = new FormData();
  form.append("payload", JSON.stringify({ toolbar, values: {}, ...more }));
  if (file) form.append("file:files", file);
  const response = await fetch("/api/action", {
    method: "POST",
    headers: { "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": context },
    body: form,
  });
  if (!response.ok) throw new Error(`the demo answered ${response.status}`);
  const state = await response.json();
  showTime(state.now);
  showChannels(state);
  showLanguages(state);
  showNotifications(state);
  return state;
}

// Time

function inLargestUnit(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return [Math.round(seconds / size), unit];
}

function timeOfDay(seconds) {
  const style = { weekday: "short", hour: "numeric", minute: "2-digit" };
  return new Date(seconds * 1000).toLocaleString("en-US", style);
}

function showTime(now) {
  time.textContent = timeOfDay(now);
  const relative = new Intl.RelativeTimeFormat("en-US");
  for (const countdown of document.querySelectorAll('time[data-style="R"]')) {
    const text = relative.format(...inLargestUnit(Date.parse(countdown.dateTime) / 1000 - now));
    if (countdown.textContent !== text) countdown.textContent = text;
  }
}

async function skipAhead() {
  skip.disabled = true;
  banners.replaceChildren();
  try {
    const { skipped } = await ask("skip");
    if (skipped) {
      const [amount, unit] = inLargestUnit(skipped);
      const span = amount.toLocaleString("en-US", { style: "unit", unit, unitDisplay: "long" });
      banners.prepend(banner(`⏩ ${span} later`));
    } else {
      const advice = "Start a game, then skip ahead to see what happens when a player is late.";
      banners.prepend(banner("Nothing is waiting on the clock", advice));
    }
  } finally {
    skip.disabled = false;
  }
}

// Languages

function showLanguages(state) {
  if (language.length) return;
  const named = Object.entries(state.languages);
  language.append(...named.map(([value, name]) => element("option", { value }, name)));
  language.value = state.language;
}

// Channels

const label = (channel) => `${channel.isThread ? "🧵" : "#"} ${channel.name}`;
const turnTo = (channel) => ask("turn", { channel });

function showChannels(state) {
  // A new thread is most likely the table that this user has just asked for.
  const thread = state.channels.find(({ id, isThread }) =>
    isThread && !channels.some((known) => known.id === id));
  if (thread && channels.length && document.hasFocus()) turnTo(thread.id);
  channels = state.channels;
  for (const stale of [...tabs.children]) {
    if (!channels.some(({ id }) => id === stale.value)) stale.remove();
  }
  for (const channel of channels) {
    const isOpen = channel.id === state.channel;
    if (isOpen) postsSeen.set(channel.id, channel.posts);
    const tab = [...tabs.children].find(({ value }) => value === channel.id)
      ?? tabs.appendChild(element("button", { value: channel.id }, label(channel)));
    if (isOpen && tab.ariaCurrent !== "true") tab.scrollIntoView({ block: "nearest" });
    tab.ariaCurrent = String(isOpen);
    tab.classList.toggle("unread", channel.posts > (postsSeen.get(channel.id) ?? 0));
    tab.onclick = () => turnTo(channel.id);
  }
}

// Notifications

function banner(title, text = "", open = () => {}) {
  const made = element("button", {}, element("strong", {}, title), element("span", {}, text));
  made.onclick = () => {
    made.remove();
    open();
  };
  setTimeout(() => made.remove(), text ? BANNER_MS : BANNER_MS / 2);
  return made;
}

function showNotifications({ notifications, channel: openChannel }) {
  const newest = notifications.at(-1);
  const isNew = newest && lastNotification !== null && newest.number > lastNotification;
  lastNotification = Math.max(lastNotification, newest?.number ?? 0);
  // A phone does not ring for the channel that is on its screen.
  const isSeen = newest?.channel === openChannel && newest.users.includes(viewers.value);
  if (isNew || isSeen) banners.querySelector(".notification")?.remove();
  if (!isNew || isSeen) return;
  const { users, channel, text } = newest;
  const names = [...viewers.options].filter(({ value }) => users.includes(value));
  const whose = new Intl.ListFormat("en-US").format(names.map((name) => name.label));
  const words = text.replace(/<t:(\d+)(:\w)?>/g, (_, seconds) => timeOfDay(seconds));
  const place = channels.find(({ id }) => id === channel);
  const made = banner(`🔔 ${whose} · ${place ? label(place) : "direct message"}`, words, async () => {
    if (!users.includes(viewers.value)) await viewAs(users[0]);
    if (place) await turnTo(place.id);
  });
  made.className = "notification";
  banners.append(made);
}

async function viewAs(user) {
  viewers.value = user;
  viewers.dispatchEvent(new Event("change"));
  await waitFor(() => window.simcordPreview.viewerId === user);
}

// The page draws nothing until the bot has finished, so the bot's own "one moment" is never seen.
let awaited;
function showBusy() {
  const pending = window.simcordPreview?.pendingAction?.requestId;
  busy.hidden = !pending || pending !== awaited;
  awaited = pending;
}

// Files and message commands, which simcord's page lacks

async function sendFile() {
  const box = $("#channel-composer-input");
  try {
    await ask("attach", { text: box.value }, files.files[0]);
    box.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } catch {
    banners.prepend(banner("That file was not sent", "Choose one of at most 10 MB."));
  }
  files.value = "";
}

async function openApps(event) {
  const message = event.target.closest(".demo-apps")?.closest("article").dataset.messageId;
  if (!message) return;
  const run = (name) => {
    apps.hidePopover();
    ask("app", { name, message });
  };
  apps.replaceChildren(...(await ask("look")).apps.map((name) =>
    element("button", { role: "menuitem", onclick: () => run(name) }, name)));
  apps.showPopover();
}

// Links in messages

async function waitFor(find) {
  for (let tries = 0; tries < 100 && !find(); tries++) await pause(50);
  return find();
}

async function typeCommand(name) {
  $(".command-context-close")?.click();
  const box = $("#channel-composer-input");
  box.focus();
  box.value = name;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const entries = () => [...document.querySelectorAll(".command-entry strong")];
  (await waitFor(() => entries().find((entry) => entry.textContent === name)))?.click();
}

function followLink(event) {
  const command = event.target.closest(".command-mention");
  const link = event.target.closest('a[href^="https://discord.com/channels/"]');
  const mention = event.target.closest(".mention");
  const channel = channels.find(({ id, name }) =>
    link ? link.pathname.split("/")[3] === id : mention?.textContent === `#${name}`);
  if (link) event.preventDefault();
  if (command) typeCommand(command.textContent);
  else if (channel) turnTo(channel.id);
}

document.title = "Monstertable demo";
$(".brand-mark").textContent = "👾";
$(".preview-brand strong").textContent = "Monstertable";
$(".preview-brand small").textContent = "Demo, on SimCord";
$("#toolbar").append(time, skip);
$(".channel-header").append(tabs, language);
language.onchange = () => ask("language", { code: language.value });
$(".composer-row").prepend(attach);
document.body.append(banners, busy, apps, files);
setInterval(showBusy, BUSY_MS);
attach.onclick = () => files.click();
files.onchange = sendFile;
skip.onclick = skipAhead;
$("#channel-message-list").addEventListener("click", followLink);
$("#channel-message-list").addEventListener("click", openApps);
// A finger cannot hover, so a tap gives a message the focus, which also shows its actions.
$("#channel-message-list").addEventListener("pointerdown", (event) =>
  event.target.closest("article")?.setAttribute("tabindex", "-1"));

try {
  for (;;) {
    await ask("look");
    await pause(POLL_MS);
  }
} catch {
  const advice = "Reload the page. If that fails, start the demo again.";
  banners.replaceChildren(element("button", {}, element("strong", {}, "The demo has stopped"), advice));
}
