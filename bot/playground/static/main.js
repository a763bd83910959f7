// Puts the page together: the server's channels on one side, and my DMs with the bot on the other.

import { showBar } from "./bar.js";
import { el, notice, show } from "./dom.js";
import { act } from "./form.js";
import { keepInAddress, me, subscribe, world } from "./connection.js";
import { avatar } from "./message.js";
import { Pane } from "./pane.js";
import { tick } from "./times.js";

const server = new Pane(document.getElementById("channel"));
const dms = new Pane(document.getElementById("dms"));
/** The last message that this tab has shown, by channel. */
const read = new Map();
let dmsInSight = false;

const lastOf = (channel) => channel.messages.findLast((message) => !message.private)?.id;
const hasNews = (channel) => lastOf(channel) !== read.get(channel.id);
const dot = () => el("span.dot", { role: "img", "aria-label": "new" });

function draw() {
  const openChannel = new URLSearchParams(location.search).get("channel");
  const channel = world.channels.find(({ id }) => id === openChannel) ?? world.channels[0];
  read.set(channel.id, lastOf(channel));
  if (dmsInSight) read.set(world.dms.id, lastOf(world.dms));
  showBar();
  const tabs = world.channels.map((each) => [each.id, each.name, each.thread, each === channel, hasNews(each)]);
  show(server.heading, tabs, () => el("nav.channels", { "aria-label": "Channels" }, tabs.map(channelTab)));
  show(server.intro, [channel.id, channel.name], () => welcome(channel));
  server.show(channel, `Message #${channel.name}`);
  show(dms.heading, [me().name, me().dmsClosed, hasNews(world.dms), dmsInSight], dmsHeading);
  show(dms.intro, me().name, dmsIntro);
  dms.show(world.dms, `Message @${world.bot.name}`);
  tick();
}

function channelTab([id, name, thread, open, news]) {
  const attributes = { "aria-current": open && "page", onclick: () => jump({ channel: id }) };
  return el(
    "button",
    attributes,
    el("span.sign", { "aria-hidden": "true" }, thread ? "↳" : "#"),
    el("bdi", {}, name),
    news && dot(),
  );
}

function welcome(channel) {
  if (channel !== world.channels[0]) return el("h2", {}, channel.thread ? channel.name : `Welcome to #${channel.name}`);
  const tip = ({ title, about, command }) =>
    el(
      "button.tip",
      { onclick: () => act({ do: "say", channel: channel.id, text: command }).then(() => server.scrollToBottom()) },
      el("strong", {}, title),
      el("small", {}, about),
      el("span.mention", {}, command),
    );
  return [
    el("h2", {}, `Welcome to #${channel.name}`),
    el("p", {}, "The real bot, on a pretend Discord. You play everyone: switch between people at the top."),
    el(".tips", { role: "group", "aria-label": "Things to try" }, world.tips.map(tip)),
  ];
}

function dmsHeading([name, closed, news]) {
  const onclick = () => (dmsInSight ? server : dms).element.scrollIntoView();
  return [
    avatar(world.bot),
    el("h2", {}, el("bdi", {}, name), "’s DMs"),
    news && dot(),
    closed && el("span.tag.closed", {}, "CLOSED"),
    el("button.plain.other-pane", { onclick }, dmsInSight ? "Channel ↑" : "Show DMs ↓"),
  ];
}

function dmsIntro(name) {
  const about = ["Only ", el("bdi", {}, name), " sees what is sent here: hands, secret moves and reminders."];
  return [avatar(world.bot), el("h2", {}, world.bot.name), el("p", {}, about)];
}

function jump({ channel, message }) {
  const pane = channel === world.dms.id ? dms : server;
  if (pane === server) keepInAddress("channel", channel);
  draw();
  if (!pane.reveal(message) && message) notice("That message is no longer there.");
}

document.addEventListener("jump", (event) => jump(event.detail));
document.addEventListener("compose", (event) => {
  (dms.element.contains(document.activeElement) ? dms : server).composer.write(event.detail);
});
new IntersectionObserver(
  (entries) => {
    dmsInSight = entries.at(-1).intersectionRatio >= 0.5;
    if (world.me) draw();
  },
  { threshold: 0.5 },
).observe(dms.element);
setInterval(tick, 500);
subscribe(draw);
